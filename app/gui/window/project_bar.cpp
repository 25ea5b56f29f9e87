#include "gui/window/project_bar.h"

#include "base/limits.h"
#include "gui/language.h"
#include "gui/widgets/tool_button.h"

#include <QLayout>
#include <QLineEdit>

namespace clustertune::gui {

ProjectBar::ProjectBar(Session& session, QAction* openAction, QAction* exportAction)
    : QToolBar(tr("Project")),
      m_session(session),
      m_picker(new QComboBox),
      m_nodeCount(new QSpinBox),
      m_facts(new QLabel) {
    setObjectName(QStringLiteral("project"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setSpacing(6);
    setContentsMargins(6, 0, 6, 4);

    m_picker->setObjectName(QStringLiteral("node-picker"));
    m_picker->setMinimumContentsLength(22);
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [name, node] : listKnownNodes(session.catalogue()).nodes)
        m_picker->addItem(toQt(node.name), QByteArray::fromStdString(name));
    m_picker->addItem(tr("This machine"), QByteArray("live"));
    m_nodeCount->setObjectName(QStringLiteral("nodes"));
    m_nodeCount->setRange(1, limits::nodes);
    m_facts->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_facts->setIndent(12);

    addLabelled(tr("&Node"), m_picker);
    addAction(openAction);
    addSeparator();
    addLabelled(tr("Node &count"), m_nodeCount);
    addWidget(m_facts);
    addWhatIfField();
    addSeparator();
    addAction(exportAction);
    for (QAction* action : {openAction, exportAction})
        makePlainButton(widgetForAction(action));

    connect(m_picker, &QComboBox::activated, this,
            [this] { m_session.open(m_picker->currentData().toByteArray().toStdString()); });
    connect(m_nodeCount, &QSpinBox::valueChanged, this,
            [this](int count) { m_session.change("nodes", QString::number(count)); });
    connect(&session, &Session::evaluated, this, &ProjectBar::refresh);
    connect(&session, &Session::failed, this, &ProjectBar::refresh);
    refresh();
}

void ProjectBar::addLabelled(const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    field->setAccessibleName(withoutMnemonic(text));
    addWidget(label);
    addWidget(field);
}

void ProjectBar::addWhatIfField() {
    auto* field = new QLineEdit;
    field->setObjectName(QStringLiteral("edit"));
    field->setPlaceholderText(tr("remove gpu3, or right-click a part"));
    field->setMaximumWidth(20 * fontMetrics().height());
    addLabelled(tr("&What if"), field);
    connect(field, &QLineEdit::returnPressed, this, [this, field] {
        if (!field->text().trimmed().isEmpty())
            m_session.addWhatIf(field->text().trimmed().toStdString());
    });
    // A what-if that was refused stays, to be corrected.
    connect(&m_session, &Session::evaluated, field, [this, field] {
        if (const auto& edits = m_session.project().edits;
            !edits.empty() && toQt(edits.back()) == field->text().trimmed()) {
            field->setText({});
        }
    });
}

void ProjectBar::refresh() {
    const Evaluation* evaluation = m_session.evaluation();
    if (!evaluation) {
        m_picker->setCurrentIndex(-1);
        return;
    }
    // Files that were opened stay in the list, to switch between.
    const Project& project = m_session.project();
    const QByteArray argument = QByteArray::fromStdString(project.source.argument);
    if (m_picker->findData(argument) < 0 && !project.source.pasted)
        m_picker->addItem(toQt(evaluation->node->name), argument);
    m_picker->setPlaceholderText(tr("Pasted text"));
    m_picker->setCurrentIndex(m_picker->findData(argument));
    if (const QSignalBlocker quiet(m_nodeCount); m_nodeCount->value() != project.nodes)
        m_nodeCount->setValue(project.nodes);

    const QString ranks = tr("Ranks: %L1").arg(evaluation->project.nodes * evaluation->layout->ranks.count());
    const auto& plan = evaluation->collectives->plan;
    m_facts->setText(plan ? tr("%1    Library: %2").arg(ranks, toQt(plan->libraryTitle())) : ranks);
}

} // namespace clustertune::gui
