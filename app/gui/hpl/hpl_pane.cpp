#include "gui/hpl/hpl_pane.h"

#include "gui/language.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "hpl/dat_writer.h"
#include "picture/hpl_pictures.h"

#include <QStackedWidget>

namespace clustertune::gui {

HplPane::HplPane(Session& session, const QTabBar* tabs)
    : m_session(session),
      m_whyNone(newParagraph()),
      m_grid(new PictureView(tr("The process grid over the nodes"))),
      m_table(new TableView(m_candidates, tr("Candidates"))),
      m_memoryText(newParagraph()) {
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setToolTip(tr("The first row is the plan. Double-click another to take it."));
    m_memory->setAccessibleName(tr("Share of the memory"));
    m_whyNone->setAlignment(Qt::AlignCenter);
    auto* lower = new QWidget;
    auto* grid = new QGridLayout(lower);
    grid->setContentsMargins(0, 0, 6, 0);
    grid->setSpacing(0);
    grid->addWidget(m_memoryText, 0, 0);
    grid->addWidget(m_memory, 0, 1);
    grid->addWidget(m_table, 1, 0, 1, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 1);
    splitAbove("hpl", m_content, makeViews(tabs), lower, 0.66);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_content);
    column->addWidget(m_whyNone);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HplPane::presentCandidate);
    connect(m_table, &QAbstractItemView::activated, this, &HplPane::adopt);
}

QStringList HplPane::viewTitles() {
    return {tr("Rates"), tr("Process grid"), tr("Reasons"), tr("File")};
}

QWidget* HplPane::makeViews(const QTabBar* tabs) {
    auto* rates = new Splitter("hpl-rates", Qt::Horizontal, m_bySize, m_byNodes);
    auto* reasons = new TableView(m_reasons, tr("Each choice with its reason"));
    reasons->wrapLastColumn();
    auto* views = new QStackedWidget;
    for (QWidget* view : std::initializer_list<QWidget*>{rates, m_grid, reasons, m_file})
        views->addWidget(view);
    views->setCurrentIndex(tabs->currentIndex());
    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    return views;
}

void HplPane::present(const Evaluation& evaluation, const Evaluation* other) {
    m_table->clearSelection();
    m_study = evaluation.hplStudy;
    const HplPlan* plan = m_study->plan();
    m_content->setVisible(plan != nullptr);
    m_whyNone->setVisible(plan == nullptr);
    if (!plan) {
        m_whyNone->setText(toQt(m_study->findings.front().withFix()));
        return;
    }
    m_otherFile =
        other && other->hplStudy->plan() ? toQt(writeHplDat(*other->hplStudy->plan())) : toQt(writeHplDat(*plan));
    m_bySize->present(rateBySizePlot(*m_study));
    m_byNodes->present(rateByNodesPlot(*evaluation.node, *m_study, m_session.catalogue().hpl()));
    m_reasons->setTable(
        {{{msg("Choice")}, {msg("Value and reason")}}, mapped(summaryOf(*m_study), [](const Property& row) {
             return std::vector{row.name.render(translate), row.value.render(translate)};
         })});
    m_candidates->setTable(candidatesTable(*m_study));
    m_table->selectRow(0);
}

void HplPane::presentCandidate() {
    const std::vector<int> rows = m_table->selectedRowNumbers();
    if (rows.empty())
        return;
    const HplPlan& plan = m_study->candidates.at(rows.front()).plan;
    const auto [share, words] = memoryUseOf(plan);
    m_memory->setValue(qRound(100 * std::min(share, 1.0)));
    m_memoryText->setText(toQt(words));
    m_grid->setPicture(drawProcessGrid(plan, textToolsFor(font())));
    m_file->present(toQt(writeHplDat(plan)), m_otherFile);
}

void HplPane::adopt(const QModelIndex& row) {
    const HplPlan plan = m_study->candidates.at(row.row()).plan;
    const HplPlan& current = *m_study->plan();
    m_session.change([&](Project& project) {
        if (plan.build.nb != current.build.nb)
            project.hpl.nb = plan.build.nb;
        if (plan.ranks() != current.ranks())
            project.layout.ranksPerNode = plan.ranksPerNode();
        else if (plan.grid != current.grid)
            project.hpl.grid = plan.grid;
    });
}

} // namespace clustertune::gui
