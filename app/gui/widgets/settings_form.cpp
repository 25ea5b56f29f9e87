#include "gui/widgets/settings_form.h"

#include "gui/language.h"
#include "gui/widgets/glossary.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace clustertune::gui {

SettingsForm::SettingsForm(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_rows(new QFormLayout(this)) {
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void SettingsForm::bind(QWidget* field, std::string_view flag, const QString& label,
                        const std::function<void(const QString&)>& show) {
    field->setObjectName(toQt(std::string(flag)));
    field->setAccessibleName(label);
    const auto* line = qobject_cast<const QLineEdit*>(field);
    const QString example = line ? line->placeholderText() : QString();
    const QString asFlag =
        setting(flag).help.empty() ? QString() : QStringLiteral(" <code>--%1</code>").arg(field->objectName());
    field->setToolTip(
        QStringLiteral("<p><b>%1</b> %2%3</p>").arg(label.toHtmlEscaped(), example.toHtmlEscaped(), asFlag) +
        explainTerms(label));
    if (QWidget* title = m_rows->labelForField(field))
        title->setToolTip(field->toolTip());
    const auto refresh = [this, flag, show] { show(toQt(settingText(m_session.project(), flag))); };
    connect(&m_session, &Session::evaluated, field, refresh);
    // A choice that was refused goes back. Text stays, to be corrected.
    if (!line)
        connect(&m_session, &Session::failed, field, refresh);
}

void SettingsForm::beginFold(const QString& title) {
    auto* handle = new QToolButton;
    handle->setText(title);
    handle->setCheckable(true);
    handle->setAutoRaise(true);
    handle->setArrowType(Qt::RightArrow);
    handle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* fold = new QWidget;
    auto* outer = qobject_cast<QFormLayout*>(layout());
    outer->addRow(handle);
    outer->addRow(fold);
    fold->hide();
    m_rows = new QFormLayout(fold);
    m_rows->setContentsMargins({});
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(handle, &QToolButton::toggled, fold, [handle, fold](bool open) {
        handle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        fold->setVisible(open);
    });
}

void SettingsForm::applyWhileTyping(QLineEdit* field, std::string_view flag) {
    auto* pause = new QTimer(field);
    pause->setSingleShot(true);
    pause->setInterval(200);
    connect(field, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, field, flag] {
        // Half a value is no mistake yet, so it gets no message.
        Project trial = m_session.project();
        if (field->isModified() && attempt([&] { applySettingText(trial, flag, field->text().toStdString()); }).empty())
            m_session.change(flag, field->text());
    });
}

void SettingsForm::addWords(std::string_view flag, const QString& label, const QString& usual,
                            std::span<const std::string_view> words) {
    std::vector<Choice> choices{{usual, QStringLiteral("")}};
    for (const std::string_view word : words)
        choices.push_back({toQt(std::string(word)), toQt(std::string(word))});
    addChoice(flag, label, choices);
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
    if (flag == "command") {
        addHint(label);
        m_rows->addRow(field);
    } else {
        m_rows->addRow(label, field);
    }
    if (m_followsTyping)
        applyWhileTyping(field, flag);
    bind(field, flag, label, [field](const QString& text) {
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
    bind(field, flag, label, [field](const QString& text) {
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
    bind(field, flag, label, [field](const QString& text) { field->setChecked(!text.isEmpty()); });
    connect(field, &QCheckBox::clicked, this,
            [this, flag](bool on) { m_session.change(flag, on ? QStringLiteral("true") : QString()); });
}

} // namespace clustertune::gui
