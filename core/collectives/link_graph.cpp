#include "collectives/link_graph.h"

namespace clustertune {

LinkId LinkGraph::connect(VertexId a, VertexId b, LinkKind kind, double gbs, std::optional<double> gbsBack) {
    const LinkId forward(links.size());
    const LinkId back(links.size() + 1);
    vertices[a].outgoing.push_back(links.add({a, b, kind, gbs, back}));
    vertices[b].outgoing.push_back(links.add({b, a, kind, gbsBack.value_or(gbs), forward}));
    return forward;
}

} // namespace clustertune
