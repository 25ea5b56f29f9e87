#include "collectives/nccl/routes.h"

#include <bit>

namespace clustertune::nccl {
namespace {

RouteType plainTypeOf(const LinkGraph& graph, const Link& link) {
    switch (link.kind) {
    case LinkKind::Inside:
    case LinkKind::Port: return RouteType::Loc;
    case LinkKind::GpuLink: return RouteType::Nvl;
    case LinkKind::C2c: return RouteType::C2c;
    case LinkKind::CpuToCpu: return RouteType::Sys;
    case LinkKind::Pci: break;
    }
    const VertexKind from = graph.kindOf(link.from);
    const VertexKind to = graph.kindOf(link.to);
    if (from == VertexKind::Cpu || to == VertexKind::Cpu)
        return RouteType::Phb;
    return from == VertexKind::PciSwitch && to == VertexKind::PciSwitch ? RouteType::Pxb : RouteType::Pix;
}

/// A route passes through another GPU's card only by NVLink, and only if one more link ends it: an NVLink to the
/// destination GPU, or that card's own link to the destination CPU.
std::optional<RouteType> typeOf(const LinkGraph& graph, bool nvb, const Link& link, const Route& rest,
                                VertexId destination) {
    const bool throughCard = graph.kindOf(link.to) == VertexKind::Card && link.kind != LinkKind::Inside &&
                             graph.links[rest.links.front()].kind != LinkKind::Inside;
    if (!throughCard)
        return plainTypeOf(graph, link);
    const VertexKind goal = graph.kindOf(destination);
    const bool lastRelay = (goal == VertexKind::Gpu && rest.hops() == 2 && rest.type == RouteType::Nvl) ||
                           (goal == VertexKind::Cpu && rest.hops() == 1);
    if (!nvb || !lastRelay || link.kind != LinkKind::GpuLink || graph.kindOf(link.from) != VertexKind::Card)
        return std::nullopt;
    return rest.type == RouteType::Nvl ? RouteType::Nvb : RouteType::Nvl;
}

RoutingRules routingRules(const LinkGraph& graph, const Settings& settings) {
    return {[&](const Link& link, const Route& rest, VertexId destination) {
                return rest.links.empty() ? plainTypeOf(graph, link)
                                          : typeOf(graph, settings.nvb, link, rest, destination);
            },
            [](const Route& a, const Route& b) {
                return std::tuple(a.type, -a.gbs, a.hops()) < std::tuple(b.type, -b.gbs, b.hops());
            }};
}

/// Spreads consecutive numbers over a power of two: 0, 1, 2, 3 become 0, 2, 1, 3.
unsigned reversedBits(unsigned value, unsigned range) {
    unsigned reversed = 0;
    for (; range > 1; range /= 2, value /= 2)
        reversed = reversed * 2 + value % 2;
    return reversed;
}

/// The best rate at which a GPU reaches a net without the CPU.
double nearNetGbs(const DomainRoutes& routes, int gpu) {
    double best = 0;
    for (int net = 0; net < routes.netCount(); ++net)
        if (const Route& route = routes.gpuToNet.at(gpu, net); route.type <= RouteType::Pxb)
            best = std::max(best, route.gbs);
    return best;
}

} // namespace

Router::Router(const LinkGraph& graph, const Settings& settings)
    : m_graph(graph), m_settings(settings), m_base(graph, routingRules(graph, settings)) {}

DomainRoutes Router::routesAmong(std::vector<GraphGpu> gpus) const {
    DomainRoutes routes(m_graph, m_base, std::move(gpus));
    routeBetweenGpus(routes);
    markC2cToNets(routes);
    routeToNets(routes);
    return routes;
}

std::vector<int> Router::preferredNets(const DomainRoutes& routes, int gpu) const {
    std::vector<int> nets = routes.closestNets(gpu);
    if (nets.empty())
        return nets;
    const auto count = static_cast<unsigned>(nets.size());
    const auto sharers = static_cast<unsigned>(routes.closestGpus(nets.front()).size());
    unsigned start = static_cast<unsigned>(routes.gpus[gpu].number) % sharers;
    if (std::has_single_bit(count))
        start = reversedBits(start, count);
    std::ranges::rotate(nets, nets.begin() + start % count);
    nets.resize(m_settings.mostNetsPerGpu ? std::min<unsigned>(*m_settings.mostNetsPerGpu, count)
                                          : (count + sharers - 1) / sharers);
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
    return routes.gpus[gpu].gpuDirect && m_graph.nets[net].port.gpuDirect == true && type <= m_settings.gdrLevel;
}

bool Router::sendsWithGdr(const DomainRoutes& routes, int gpu, int net) const {
    const auto isPeer = [&](int other) { return routes.gpuToGpu.at(gpu, other).type == RouteType::Nvl; };
    const bool byDefault = routes.gpus[gpu].sm >= ampereSm || routes.gpuCount() == 1 ||
                           std::ranges::any_of(std::views::iota(0, routes.gpuCount()), isPeer);
    return m_settings.gdrRead.value_or(byDefault) && receivesWithGdr(routes, gpu, net);
}

VertexId Router::homeCpu(const GraphGpu& gpu) const {
    const auto routeTo = [&](int cpu) -> const Route& { return m_base.between(gpu.vertex, m_graph.cpus[cpu]); };
    const std::vector<int> closest = closestOf(static_cast<int>(m_graph.cpus.size()), routeTo);
    return m_graph.cpus[std::ranges::min(closest, {}, [&](int cpu) { return routeTo(cpu).hops(); })];
}

Route Router::detour(VertexId from, VertexId cpu, VertexId to) const {
    const Route& first = m_base.between(from, cpu);
    const Route& second = m_base.between(cpu, to);
    Route whole = joinRoutes(first, second);
    if (whole.type == RouteType::Phb && std::min(first.type, second.type) == RouteType::C2c)
        whole.type = RouteType::P2c;
    return whole;
}

void Router::routeBetweenGpus(DomainRoutes& routes) const {
    const bool smallAmdHost = m_graph.cpuMaker == CpuMaker::Amd && routes.gpuCount() <= 2;
    const RouteType p2pLevel = m_settings.p2pLevel.value_or(smallAmdHost ? RouteType::Sys : RouteType::Pxb);
    const auto netGbs =
        mapped(std::views::iota(0, routes.gpuCount()), [&](int gpu) { return nearNetGbs(routes, gpu); });
    for (int to = 0; to < routes.gpuCount(); ++to) {
        const VertexId home = homeCpu(routes.gpus[to]);
        for (int from = 0; from < routes.gpuCount(); ++from) {
            Route& route = routes.gpuToGpu.at(from, to);
            const bool p2p = route.type <= p2pLevel;
            if (!p2p)
                route = detour(routes.gpus[from].vertex, home, routes.gpus[to].vertex);
            const bool networkIsFaster = m_settings.netInsideNode && std::min(netGbs[from], netGbs[to]) > route.gbs &&
                                         (!p2p || route.type != RouteType::Nvb);
            if (networkIsFaster || (!p2p && !m_settings.sharedMemory))
                route.type = RouteType::Net;
        }
    }
}

void Router::markC2cToNets(DomainRoutes& routes) const {
    for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
        const VertexId home = homeCpu(routes.gpus[gpu]);
        if (m_base.between(routes.gpus[gpu].vertex, home).type != RouteType::C2c)
            continue;
        for (const int net : routes.closestNets(gpu))
            if (m_base.between(m_graph.nets[net].vertex, home).type == RouteType::Phb)
                for (Route* route : {&routes.gpuToNet.at(gpu, net), &routes.netToGpu.at(net, gpu)})
                    route->type = std::min(route->type, RouteType::P2c);
    }
}

bool Router::sendThroughOwner(DomainRoutes& routes, int gpu, int net, int owner) const {
    Route& own = routes.gpuToNet.at(gpu, net);
    const Route& owners = routes.gpuToNet.at(owner, net);
    if (owner == gpu || owners.type > RouteType::P2c || routes.gpuToGpu.at(owner, gpu).type != RouteType::Nvl ||
        (owners.gbs <= own.gbs && own.type < RouteType::Phb) || !sendsWithGdr(routes, owner, net))
        return false;
    own = joinRoutes(routes.gpuToGpu.at(gpu, owner), owners);
    own.type = RouteType::Pxn;
    return true;
}

void Router::routeToNets(DomainRoutes& routes) const {
    const auto homes = mapped(routes.gpus, [&](const GraphGpu& gpu) { return homeCpu(gpu); });
    for (int net = 0; net < routes.netCount(); ++net) {
        const VertexId netVertex = m_graph.nets[net].vertex;
        std::optional<int> owner;
        bool changed = true; // A changed route can change who is closest, and so the owner.
        for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
            if (changed && m_settings.pxn)
                owner = ownerOf(routes, net);
            changed = owner && sendThroughOwner(routes, gpu, net, *owner);
            if (routes.gpuToNet.at(gpu, net).type < RouteType::Phb && !receivesWithGdr(routes, gpu, net)) {
                routes.gpuToNet.at(gpu, net) = detour(routes.gpus[gpu].vertex, homes[gpu], netVertex);
                routes.netToGpu.at(net, gpu) = detour(netVertex, homes[gpu], routes.gpus[gpu].vertex);
                changed = true;
            }
        }
    }
}

std::vector<std::vector<int>> findDomains(const DomainRoutes& routes) {
    std::vector<std::vector<int>> domains;
    for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
        const auto isReached = [&](int other) { return routes.gpuToGpu.at(gpu, other).type < RouteType::Net; };
        auto* domain = findFirst(
            domains, [&](const std::vector<int>& members) { return std::ranges::any_of(members, isReached); });
        (domain ? *domain : domains.emplace_back()).push_back(gpu);
    }
    return domains;
}

} // namespace clustertune::nccl
