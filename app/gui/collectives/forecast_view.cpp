#include "gui/collectives/forecast_view.h"

#include "gui/language.h"
#include "gui/page.h"
#include "gui/widgets/paragraph.h"
#include "gui/widgets/splitter.h"
#include "gui/widgets/table_view.h"
#include "picture/forecast_plots.h"

#include <QVBoxLayout>

namespace clustertune::gui {

ForecastView::ForecastView()
    : m_verdict(newParagraph()), m_debugTable(new TableView(m_debug, tr("What the library used"))) {
    m_runs->setAccessibleName(tr("Measured run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* tables =
        new Splitter("forecast-tables", Qt::Horizontal, new TableView(m_rows, tr("Forecast by size")), m_debugTable);
    splitAbove("forecast", m_content, m_plot, tables, 0.62);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_runs);
    rows->addWidget(m_verdict);
    rows->addWidget(m_content, 1);
    connect(m_runs, &QComboBox::activated, this, &ForecastView::presentRun);
}

void ForecastView::present(const CollectivesSubject& subject) {
    m_forecast = subject.evaluation.forecast;
    m_review = subject.evaluation.review;
    m_collective = subject.collective;
    const int chosen = m_runs->currentIndex();
    m_runs->clear();
    for (size_t position = 0; m_review && position < m_review->runs.size(); ++position)
        if (const ReviewedRun& run = m_review->runs[position]; run.measured.collective == m_collective)
            m_runs->addItem(
                toQt(std::filesystem::path(run.place.file).filename().string() + ":" + std::to_string(run.place.line)),
                static_cast<int>(position));
    m_runs->setCurrentIndex(std::min(std::max(chosen, 0), m_runs->count() - 1));
    m_runs->setVisible(m_runs->count() > 1);
    presentRun();
}

void ForecastView::presentRun() {
    const ReviewedRun* run = m_runs->count() > 0 ? &m_review->runs.at(m_runs->currentData().toInt()) : nullptr;
    const DebugComparison* debug =
        m_review ? findFirst(m_review->comparisons,
                             [&](const DebugComparison& one) { return !run || one.file == run->place.file; })
                 : nullptr;
    m_content->setVisible(m_forecast != nullptr);
    m_debugTable->setVisible(debug != nullptr);
    m_debug->setTable(debug ? debug->table(translate) : TextTable());
    if (!m_forecast) {
        m_verdict->setText(tr("Turn on the forecast, or drop a log of nccl-tests here."));
        return;
    }
    m_plot->present(run ? reviewPlot(*run) : forecastPlot(*m_forecast, m_collective));
    m_rows->setTable(run ? run->table() : forecastRows(*m_forecast, m_collective));
    m_verdict->setText(
        run ? toQt(Message::joined(
                  {run->verdict, run->suspects.empty()
                                     ? Message()
                                     : msg("Likeliest cause: {fault}.").with("fault", run->suspects.front().name)},
                  " "))
            : tr("Our own prediction, fitted to published runs. Drop a log of nccl-tests here to compare yours."));
}

} // namespace clustertune::gui
