#pragma once

#include "gui/page.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/table_view.h"
#include "gui/widgets/topology_view.h"

namespace clustertune::gui {

/// The node coloured by rank, above the table of ranks. Selecting in either lights up the other.
class AffinityPage : public Page {
    Q_OBJECT

public:
    explicit AffinityPage(Session& session);

protected:
    void present(const Evaluation& evaluation) override;

private:
    void selectObjectsOfRows();
    void selectRowsOfObjects();

    TopologyView* m_picture;
    TableModel* m_ranks;
    TableView* m_table;
    std::shared_ptr<const Layout> m_layout;
    bool m_following = false; ///< One selection is being made to match the other.
};

} // namespace clustertune::gui
