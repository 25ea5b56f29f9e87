#pragma once

#include "gui/collectives/collectives_view.h"
#include "gui/widgets/plot_view.h"
#include "gui/widgets/table_model.h"

#include <QComboBox>
#include <QLabel>

namespace clustertune::gui {

/// Our own expected bandwidth, under any measured run, with the verdict on it.
class ForecastView : public CollectivesView {
    Q_OBJECT

public:
    ForecastView();

    void present(const CollectivesSubject& subject) override;

private:
    void presentRun();

    std::shared_ptr<const Forecast> m_forecast;
    std::shared_ptr<const LogReview> m_review;
    Collective m_collective = Collective::AllReduce;
    QComboBox* m_runs = new QComboBox;
    QLabel* m_verdict;
    PlotView* m_plot = new PlotView;
    TableModel* m_rows = new TableModel;
    TableModel* m_debug = new TableModel;
    QWidget* m_debugTable;
    QWidget* m_content = new QWidget;
};

} // namespace clustertune::gui
