#include "gui/collectives/scale_views.h"

#include "gui/language.h"
#include "picture/node_trees.h"
#include "picture/winner_map.h"

#include <QStackedLayout>

namespace clustertune::gui {

WinnerMapView::WinnerMapView(const Catalogue& catalogue)
    : m_catalogue(catalogue), m_picture(new PictureView(tr("Map of the winner over size and node count"))) {
    (new QStackedLayout(this))->addWidget(m_picture);
}

void WinnerMapView::present(const CollectivesSubject& subject) {
    m_collective = subject.collective;
    if (m_madeFor == subject.evaluation.collectives) {
        draw();
        return;
    }
    m_madeFor = subject.evaluation.collectives;
    m_plans.clear();
    draw();
    m_worker.calculate(
        [this, shown = subject.evaluation](const std::stop_token& stop, const Worker::Progress& /*progress*/) {
            return [this, plans = predictAcrossSizes(*shown.node, shown.project.nodes, shown.project.collectives,
                                                     m_catalogue, stop)] {
                m_plans = plans;
                draw();
            };
        });
}

/// Until the other rows are ready, it has that of the job.
void WinnerMapView::draw() {
    const CollectivePlan& own = m_madeFor->plan.value();
    m_picture->setPicture(
        drawWinnerMap(m_plans.empty() ? std::vector{own} : m_plans, m_collective, own.hosts, textToolsFor(font())));
}

NodeTreesView::NodeTreesView() : m_picture(new PictureView(tr("The trees between nodes"))) {
    (new QStackedLayout(this))->addWidget(m_picture);
}

void NodeTreesView::present(const CollectivesSubject& subject) {
    m_picture->setPicture(drawNodeTrees(subject.plan().nodes(), textToolsFor(font())));
}

} // namespace clustertune::gui
