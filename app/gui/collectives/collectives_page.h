#pragma once

#include "gui/collectives/plot_view.h"
#include "gui/page.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"

#include <QLabel>
#include <QTabBar>

namespace clustertune::gui {

/// One collective's predicted bandwidth against size, above its tuning table.
class CollectivesPage : public Page {
    Q_OBJECT

public:
    explicit CollectivesPage(Session& session);

protected:
    void present(const Evaluation& evaluation) override;

private:
    void presentCollective();
    void markSelectedSize();

    QTabBar* m_tabs;
    QWidget* m_results;
    PlotView* m_plot;
    TableModel* m_choices;
    TableView* m_table;
    QLabel* m_caveat;
    QLabel* m_whyNone;
    std::shared_ptr<const CollectivesResult> m_shown;
};

} // namespace clustertune::gui
