#pragma once

#include "collectives/link_graph.h"

#include <functional>
#include <map>

namespace clustertune {

struct Route {
    RouteType type = RouteType::Dis;
    double gbs = 0; ///< Of its narrowest link.
    std::vector<LinkId> links;

    int hops() const { return static_cast<int>(links.size()); }
};

/// One route after the other.
Route joinRoutes(const Route& first, const Route& second);
/// Whether `link` enters a GPU's card that `rest` leaves again.
bool passesThroughCard(const LinkGraph& graph, const Link& link, const Route& rest);

/// The part of routing in which libraries differ.
struct RoutingRules {
    /// The type that `link` has when it is put before `rest`; nothing if a route may not go that way.
    std::function<std::optional<RouteType>(const Link& link, const Route& rest, VertexId destination)> typeOf;
    std::function<bool(const Route& a, const Route& b)> isBetter;
};

/// The one route that the library takes from each vertex to each CPU, GPU, net and GPU switch, before any detour.
class BaseRoutes {
public:
    BaseRoutes(const LinkGraph& graph, const RoutingRules& rules);

    const Route& between(VertexId from, VertexId to) const { return m_routesTo.at(to)[from]; }

private:
    std::map<VertexId, IndexedList<VertexId, Route>> m_routesTo;
};

} // namespace clustertune
