#include "gui/job/audit_view.h"

#include "affinity/layout_table.h"
#include "gui/language.h"
#include "gui/page.h"
#include "gui/widgets/folder_export.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_view.h"

#include <QTimer>
#include <QVBoxLayout>

namespace clustertune::gui {

AuditView::AuditView(Session& session, Selection& selection)
    : m_session(session),
      m_selection(selection),
      m_picture(new TopologyView(selection)),
      m_verdict(newParagraph()),
      m_adopt(new QPushButton(tr("Adopt this layout"))),
      m_adoptCorrected(new QPushButton(tr("Adopt the corrected one"))),
      m_saveCorrected(new QPushButton(tr("Save the corrected scripts…"))) {
    auto* content = new QWidget;
    splitAbove("audit", content, m_picture, new TableView(m_ranks, tr("Ranks of the audited script")));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 2, 4, 2);
    buttons->setSpacing(6);
    buttons->addStretch();
    for (QPushButton* button : {m_adopt, m_adoptCorrected, m_saveCorrected})
        buttons->addWidget(button);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_verdict);
    rows->addWidget(content, 1);
    rows->addLayout(buttons);

    connect(m_adopt, &QPushButton::clicked, this, [this] { adopt(m_audit->asWritten); });
    connect(m_adoptCorrected, &QPushButton::clicked, this, [this] { adopt(m_audit->corrected); });
    connect(m_saveCorrected, &QPushButton::clicked, this, [this] {
        askToWriteFolder(this, m_session,
                         [audit = m_audit](const auto&...) { return FolderContent{audit->correctedScripts}; });
    });
}

void AuditView::present(const Evaluation& evaluation) {
    m_node = evaluation.node;
    const bool isNew = std::exchange(m_audit, evaluation.audit) != evaluation.audit;
    const Layout* layout = m_audit ? m_audit->asWritten.shownLayout() : nullptr;
    m_picture->present(m_node, layout ? rankOverlay(*layout) : Overlay());
    m_ranks->setTable(layoutTable(*m_node, layout ? *layout : Layout()));
    m_adopt->setEnabled(layout != nullptr);
    m_adoptCorrected->setEnabled(m_audit && m_audit->corrected.shownLayout());
    m_saveCorrected->setEnabled(m_audit && !m_audit->correctedScripts.empty());
    if (!m_audit) {
        m_verdict->setText(tr("Drop a job script and its wrappers here, to see what they would bind. Nothing is run."));
        return;
    }
    const Findings faults =
        filtered(m_audit->asWritten.findings, [](const Finding& one) { return one.severity != Severity::Note; });
    m_verdict->setText(faults.empty()
                           ? tr("No fault was found.")
                           : tr("Errors and warnings: %1. The ranks that they concern are lit.").arg(faults.size()));
    std::vector<ObjectId> lit;
    for (const Finding& fault : faults)
        append(lit, fault.objects);
    // After the session has restored its own selection.
    if (isNew)
        QTimer::singleShot(0, this, [this, lit, audit = m_audit] {
            if (audit == m_audit && m_session.evaluation()->node == m_node)
                m_selection.select(lit);
        });
}

void AuditView::adopt(const Audit& audit) {
    m_session.change([&](Project& project) { project.layout = optionsFor(*m_node, *audit.shownLayout()); });
}

} // namespace clustertune::gui
