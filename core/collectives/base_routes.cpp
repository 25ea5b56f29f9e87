#include "collectives/base_routes.h"

#include <deque>

namespace clustertune {
namespace {

using Neighbours = IndexedList<VertexId, std::vector<LinkId>>;

/// The links into each vertex. The widest come first, which settles ties between equal relays.
Neighbours incomingLinks(const LinkGraph& graph) {
    Neighbours incoming;
    for (const Vertex& vertex : graph.vertices) {
        std::vector<LinkId> links = vertex.outgoing;
        std::ranges::stable_sort(links, std::greater(), [&](LinkId link) { return graph.links[link].gbs; });
        incoming.add(mapped(links, [&](LinkId link) { return graph.links[link].reverse; }));
    }
    return incoming;
}

/// Grows outward from the destination, and keeps the best route of each vertex.
IndexedList<VertexId, Route> routesTo(VertexId destination, const LinkGraph& graph, const Neighbours& incoming,
                                      const RoutingRules& rules) {
    IndexedList<VertexId, Route> routes(graph.vertices.size());
    routes[destination] = {RouteType::Loc, unlimitedGbs};
    Route candidate;
    for (std::deque improved{destination}; !improved.empty(); improved.pop_front()) {
        const Route& rest = routes[improved.front()];
        for (const LinkId id : incoming[improved.front()]) {
            const Link& link = graph.links[id];
            const auto type = rules.typeOf(link, rest, destination);
            if (!type)
                continue;
            candidate.type = std::max(*type, rest.type);
            candidate.gbs = std::min(link.gbs, rest.gbs);
            candidate.links.assign(1, id);
            append(candidate.links, rest.links);
            if (routes[link.from].type != RouteType::Dis && !rules.isBetter(candidate, routes[link.from]))
                continue;
            routes[link.from] = candidate;
            if (!contains(improved, link.from))
                improved.push_back(link.from);
        }
    }
    return routes;
}

} // namespace

Route joinRoutes(const Route& first, const Route& second) {
    Route whole{std::max(first.type, second.type), std::min(first.gbs, second.gbs), first.links};
    append(whole.links, second.links);
    return whole;
}

bool passesThroughCard(const LinkGraph& graph, const Link& link, const Route& rest) {
    return graph.kindOf(link.to) == VertexKind::Card && link.kind != LinkKind::Inside &&
           graph.links[rest.links.front()].kind != LinkKind::Inside;
}

BaseRoutes::BaseRoutes(const LinkGraph& graph, const RoutingRules& rules) {
    const Neighbours incoming = incomingLinks(graph);
    for (const VertexId vertex : graph.vertices.indices())
        if (contains(std::array{VertexKind::Cpu, VertexKind::Gpu, VertexKind::Net, VertexKind::GpuSwitch},
                     graph.kindOf(vertex)))
            m_routesTo[vertex] = routesTo(vertex, graph, incoming, rules);
}

} // namespace clustertune
