#include "collectives/router.h"

#include <bit>

namespace clustertune {
namespace {

/// Spreads consecutive numbers over a power of two: 0, 1, 2, 3 become 0, 2, 1, 3.
unsigned reversedBits(unsigned value, unsigned range) {
    unsigned reversed = 0;
    for (; range > 1; range /= 2, value /= 2)
        reversed = reversed * 2 + value % 2;
    return reversed;
}

} // namespace

Router::Router(const LinkGraph& graph, const RoutingRules& rules, NetPreference preference)
    : m_graph(graph), m_base(graph, rules), m_preference(preference) {}

std::vector<int> Router::preferredNets(const DomainRoutes& routes, int gpu) const {
    std::vector<int> nets = routes.closestNets(gpu);
    if (nets.empty())
        return nets;
    const auto count = static_cast<unsigned>(nets.size());
    const auto sharers = static_cast<unsigned>(routes.closestGpus(nets.front()).size());
    unsigned start = routes.gpus[gpu].number;
    if (m_preference.startsWithinSharers)
        start %= sharers;
    if (std::has_single_bit(count))
        start = reversedBits(start, count);
    std::ranges::rotate(nets, nets.begin() + start % count);
    nets.resize(m_preference.most ? std::min<unsigned>(*m_preference.most, count) : (count + sharers - 1) / sharers);
    return nets;
}

std::optional<int> Router::ownerOf(const DomainRoutes& routes, int net) const {
    std::optional<int> owner;
    std::ptrdiff_t earliest = routes.netCount();
    for (const int gpu : routes.closestGpus(net)) {
        const std::vector<int> preferred = preferredNets(routes, gpu);
        if (const auto place = std::ranges::find(preferred, net);
            place != preferred.end() && place - preferred.begin() < earliest) {
            earliest = place - preferred.begin();
            owner = gpu;
        }
    }
    return owner;
}

bool Router::receivesWithGdr(const DomainRoutes& routes, int gpu, int net) const {
    RouteType type = routes.gpuToNet.at(gpu, net).type;
    if (type == RouteType::Pxn) {
        // What counts is the route of the GPU that does the sending, which is the last one on the way.
        for (const LinkId link : routes.gpuToNet.at(gpu, net).links)
            for (int relay = 0; relay < routes.gpuCount(); ++relay)
                if (m_graph.links[link].to == routes.gpus[relay].vertex)
                    type = routes.gpuToNet.at(relay, net).type;
    }
    return routes.gpus[gpu].gpuDirect && m_graph.nets[net].port.gpuDirect == true &&
           type <= gdrLimit(routes.gpus[gpu], m_graph.nets[net]);
}

Route Router::detour(VertexId from, VertexId cpu, VertexId to) const {
    const Route& first = m_base.between(from, cpu);
    const Route& second = m_base.between(cpu, to);
    Route whole = joinRoutes(first, second);
    if (whole.type == RouteType::Phb && std::min(first.type, second.type) == RouteType::C2c)
        whole.type = RouteType::P2c;
    return whole;
}

void Router::routeToNets(DomainRoutes& routes, bool pxn) const {
    const auto homes = mapped(routes.gpus, [&](const GraphGpu& gpu) { return homeCpu(gpu); });
    for (int net = 0; net < routes.netCount(); ++net) {
        const VertexId netVertex = m_graph.nets[net].vertex;
        std::optional<int> owner;
        bool changed = true; // A changed route can change who is closest, and so the owner.
        for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
            if (changed && pxn)
                owner = ownerOf(routes, net);
            changed = owner && owner != gpu && sendsThrough(routes, gpu, net, *owner);
            if (changed) {
                Route& own = routes.gpuToNet.at(gpu, net);
                own = joinRoutes(routes.gpuToGpu.at(gpu, *owner), routes.gpuToNet.at(*owner, net));
                own.type = RouteType::Pxn;
            }
            if (routes.gpuToNet.at(gpu, net).type < RouteType::Phb && !receivesWithGdr(routes, gpu, net)) {
                routes.gpuToNet.at(gpu, net) = detour(routes.gpus[gpu].vertex, homes[gpu], netVertex);
                routes.netToGpu.at(net, gpu) = detour(netVertex, homes[gpu], routes.gpus[gpu].vertex);
                changed = true;
            }
        }
    }
}

} // namespace clustertune
