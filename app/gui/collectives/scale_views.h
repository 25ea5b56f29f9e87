#pragma once

#include "gui/collectives/collectives_view.h"
#include "gui/widgets/picture_view.h"
#include "gui/worker.h"

namespace clustertune::gui {

/// The winner over size and node count. Its further predictions are made off the UI thread.
class WinnerMapView : public CollectivesView {
    Q_OBJECT

public:
    explicit WinnerMapView(const Catalogue& catalogue);

    void present(const CollectivesSubject& subject) override;

private:
    void draw();

    const Catalogue& m_catalogue;
    PictureView* m_picture;
    std::shared_ptr<const CollectivesResult> m_madeFor;
    std::vector<CollectivePlan> m_plans;
    Collective m_collective = Collective::AllReduce;
    Worker m_worker{this};
};

class NodeTreesView : public CollectivesView {
    Q_OBJECT

public:
    NodeTreesView();

    void present(const CollectivesSubject& subject) override;

private:
    PictureView* m_picture;
};

} // namespace clustertune::gui
