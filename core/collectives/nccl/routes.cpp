#include "collectives/nccl/routes.h"

namespace clustertune::nccl {
namespace {

/// A route passes through another GPU's card only by NVLink, and only if one more link ends it: an NVLink to the
/// destination GPU, or that card's own link to the destination CPU.
std::optional<RouteType> typeOf(const LinkGraph& graph, bool nvb, const Link& link, const Route& rest,
                                VertexId destination) {
    if (!passesThroughCard(graph, link, rest))
        return graph.typeOf(link);
    const VertexKind goal = graph.kindOf(destination);
    const bool lastRelay = (goal == VertexKind::Gpu && rest.hops() == 2 && rest.type == RouteType::Nvl) ||
                           (goal == VertexKind::Cpu && rest.hops() == 1);
    if (!nvb || !lastRelay || link.kind != LinkKind::GpuLink || graph.kindOf(link.from) != VertexKind::Card)
        return std::nullopt;
    return rest.type == RouteType::Nvl ? RouteType::Nvb : RouteType::Nvl;
}

RoutingRules routingRules(const LinkGraph& graph, const Settings& settings) {
    return {[&](const Link& link, const Route& rest, VertexId destination) {
                return rest.links.empty() ? graph.typeOf(link) : typeOf(graph, settings.nvb, link, rest, destination);
            },
            [](const Route& a, const Route& b) {
                return std::tuple(a.type, -a.gbs, a.hops()) < std::tuple(b.type, -b.gbs, b.hops());
            }};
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

LinkGraph linkGraphOf(const Node& node, const std::vector<PortId>& ports, const NcclTable& table) {
    return buildLinkGraph(node, ports, table, [&](const Gpu& gpu) {
        const int sm = gpu.computeCapability().value_or(0);
        return GpuRating{sm, table.nvlinkGbs(sm)};
    });
}

Router::Router(const LinkGraph& graph, const Settings& settings)
    : clustertune::Router(graph, routingRules(graph, settings), {true, settings.mostNetsPerGpu}),
      m_settings(settings) {}

DomainRoutes Router::routesAmong(std::vector<GraphGpu> gpus) const {
    DomainRoutes routes(graph(), base(), std::move(gpus));
    routeBetweenGpus(routes);
    markC2cToNets(routes);
    routeToNets(routes, m_settings.pxn);
    return routes;
}

bool Router::sendsWithGdr(const DomainRoutes& routes, int gpu, int net) const {
    const auto isPeer = [&](int other) { return routes.gpuToGpu.at(gpu, other).type == RouteType::Nvl; };
    const bool byDefault = routes.gpus[gpu].sm >= ampereSm || routes.gpuCount() == 1 ||
                           std::ranges::any_of(std::views::iota(0, routes.gpuCount()), isPeer);
    return m_settings.gdrRead.value_or(byDefault) && receivesWithGdr(routes, gpu, net);
}

VertexId Router::homeCpu(const GraphGpu& gpu) const {
    const auto routeTo = [&](int cpu) -> const Route& { return base().between(gpu.vertex, graph().cpus[cpu]); };
    const std::vector<int> closest = closestOf(static_cast<int>(graph().cpus.size()), routeTo);
    return graph().cpus[std::ranges::min(closest, {}, [&](int cpu) { return routeTo(cpu).hops(); })];
}

void Router::routeBetweenGpus(DomainRoutes& routes) const {
    const bool smallAmdHost = graph().cpuMaker == CpuMaker::Amd && routes.gpuCount() <= 2;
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
        if (base().between(routes.gpus[gpu].vertex, home).type != RouteType::C2c)
            continue;
        for (const int net : routes.closestNets(gpu))
            if (base().between(graph().nets[net].vertex, home).type == RouteType::Phb)
                for (Route* route : {&routes.gpuToNet.at(gpu, net), &routes.netToGpu.at(net, gpu)})
                    route->type = std::min(route->type, RouteType::P2c);
    }
}

bool Router::sendsThrough(const DomainRoutes& routes, int gpu, int net, int owner) const {
    const Route& own = routes.gpuToNet.at(gpu, net);
    const Route& owners = routes.gpuToNet.at(owner, net);
    return owners.type <= RouteType::P2c && routes.gpuToGpu.at(owner, gpu).type == RouteType::Nvl &&
           (owners.gbs > own.gbs || own.type >= RouteType::Phb) && sendsWithGdr(routes, owner, net);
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
