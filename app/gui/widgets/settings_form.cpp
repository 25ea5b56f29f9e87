#include "gui/widgets/settings_form.h"

#include "gui/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace clustertune::gui {

SettingsForm::SettingsForm(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_rows(new QFormLayout(this)) {
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void SettingsForm::bind(QWidget* field, std::string_view flag, const std::function<void(const QString&)>& show) {
    field->setObjectName(toQt(std::string(flag)));
    connect(&m_session, &Session::evaluated, field,
            [this, flag, show] { show(toQt(settingText(m_session.project(), flag))); });
}

void SettingsForm::addHint(const QString& text) {
    auto* hint = new QLabel(text);
    hint->setWordWrap(true);
    m_rows->addRow(hint);
}

void SettingsForm::addText(std::string_view flag, const QString& label, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    // A program is too long to stand beside its label.
    if (flag == "command")
        m_rows->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_rows->addRow(label, field);
    bind(field, flag, [field](const QString& text) {
        if (!field->isModified())
            field->setText(text);
    });
    connect(&m_session, &Session::finishEditing, field, &QLineEdit::editingFinished);
    connect(field, &QLineEdit::editingFinished, this, [this, field, flag] {
        if (!field->isModified())
            return;
        field->setModified(false);
        m_session.change(flag, field->text());
    });
}

void SettingsForm::addChoice(std::string_view flag, const QString& label, const std::vector<Choice>& choices) {
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Choice& choice : choices)
        field->addItem(choice.title, choice.value);
    m_rows->addRow(label, field);
    bind(field, flag, [field](const QString& text) {
        // A project file may spell a value in another way than the list does.
        if (field->findData(text) < 0)
            field->addItem(text, text);
        field->setCurrentIndex(field->findData(text));
    });
    connect(field, &QComboBox::activated, this,
            [this, field, flag] { m_session.change(flag, field->currentData().toString()); });
}

QPushButton* SettingsForm::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    m_rows->addRow(button);
    return button;
}

void SettingsForm::addSwitch(std::string_view flag, const QString& label) {
    auto* field = new QCheckBox(label);
    m_rows->addRow(field);
    bind(field, flag, [field](const QString& text) { field->setChecked(!text.isEmpty()); });
    connect(field, &QCheckBox::clicked, this,
            [this, flag](bool on) { m_session.change(flag, on ? QStringLiteral("true") : QString()); });
}

} // namespace clustertune::gui
