#pragma once

#include "gui/collectives/collectives_view.h"
#include "gui/widgets/plot_view.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "picture/model_plots.h"

#include <QLabel>
#include <QSortFilterProxyModel>

namespace clustertune::gui {

/// Each entry against size, above the tuning table and the reasons for the row that is selected in it.
class CurvesView : public CollectivesView {
    Q_OBJECT

public:
    explicit CurvesView(Measure measure);

    void present(const CollectivesSubject& subject) override;

private:
    void explainSelectedSize();

    Measure m_measure;
    PlotView* m_plot;
    TableModel* m_choices;
    QSortFilterProxyModel* m_sorted;
    TableView* m_table;
    QWidget* m_reasons;
    QLabel* m_summary;
    TableModel* m_standings;
    std::shared_ptr<const CollectivesResult> m_shown;
    Collective m_collective = Collective::AllReduce;
    bool m_roomy = true;
};

} // namespace clustertune::gui
