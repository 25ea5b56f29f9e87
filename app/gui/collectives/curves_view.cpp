#include "gui/collectives/curves_view.h"

#include "collectives/explanation.h"
#include "collectives/tuning_table.h"
#include "gui/language.h"
#include "gui/page.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace clustertune::gui {
namespace {

Plot plotOf(const Evaluation* evaluation, Collective collective, Measure measure) {
    return evaluation && evaluation->collectives->plan ? modelPlot(*evaluation->collectives->plan, collective, measure)
                                                       : Plot();
}

} // namespace

CurvesView::CurvesView(Measure measure)
    : m_measure(measure),
      m_plot(new PlotView),
      m_choices(new TableModel(this)),
      m_sorted(new QSortFilterProxyModel),
      m_table(new TableView(m_sorted, tr("Tuning table"))),
      m_reasons(new QWidget),
      m_summary(newParagraph()),
      m_standings(new TableModel) {
    m_sorted->setSourceModel(m_choices);
    m_sorted->setSortRole(TableModel::sortingRole);
    m_table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    auto* standings = new TableView(m_standings, tr("Where each entry stands at this size"));
    standings->wrapLastColumn();
    auto* column = new QVBoxLayout(m_reasons);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_summary);
    column->addWidget(standings);
    auto* tables = new Splitter("curve-tables", Qt::Horizontal, m_table, m_reasons, 0.64);
    splitAbove("curves", this, m_plot, tables, 0.58);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CurvesView::explainSelectedSize);
}

void CurvesView::present(const CollectivesSubject& subject) {
    m_shown = subject.evaluation.collectives;
    m_collective = subject.collective;
    m_roomy = subject.beside == nullptr;
    Plot plot = plotOf(&subject.evaluation, m_collective, m_measure);
    if (const Evaluation* kept = subject.kept; kept && kept->collectives->plan)
        plot.curves.push_back(comparisonCurve(*kept->collectives->plan, kept->node->name, m_collective, m_measure));
    m_plot->present(std::move(plot), plotOf(subject.beside, m_collective, m_measure));
    m_choices->setTable(tuningTable(subject.plan(), m_collective));
    explainSelectedSize();
}

void CurvesView::explainSelectedSize() {
    const std::vector<Choice> choices = choicesFor(m_shown->plan.value(), m_collective);
    const std::vector<int> rows = m_table->selectedRowNumbers();
    const int row = rows.empty() ? -1 : m_sorted->mapToSource(m_sorted->index(rows.front(), 0)).row();
    const auto selected = row >= 0 && row < std::ssize(choices) ? std::optional(choices[row].bytes) : std::nullopt;
    const Explanation explanation = explain(*m_shown->plan, m_collective, selected.value_or(4 * mebibyte));
    m_plot->mark(selected ? std::optional(static_cast<double>(*selected)) : std::nullopt);
    m_summary->setText(toQt(summaryOf(explanation)));
    m_standings->setTable(standingsTable(explanation, translate));
    m_reasons->setVisible(m_roomy || selected);
}

} // namespace clustertune::gui
