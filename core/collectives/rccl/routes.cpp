#include "collectives/rccl/routes.h"

#include "collectives/graph_builder.h"
#include "collectives/plan_steps.h"
#include "topology/writers/addresses.h"

namespace clustertune::rccl {
namespace {

constexpr int ratedSm = 60; // What RCCL takes for the compute capability of any GPU.

/// No route passes through a GPU.
RoutingRules routingRules(const LinkGraph& graph) {
    return {[&](const Link& link, const Route& rest, VertexId /*destination*/) -> std::optional<RouteType> {
                return passesThroughCard(graph, link, rest) ? std::nullopt : std::optional(graph.typeOf(link));
            },
            [](const Route& a, const Route& b) { return std::pair(a.hops(), -a.gbs) < std::pair(b.hops(), -b.gbs); }};
}

std::optional<PciAddress> addressOf(const Node& node, std::optional<PciIndex> device) {
    return device ? PciAddress::parse(node.pci[*device].busId) : std::nullopt;
}

std::vector<PortId> withoutSlowerPortsOfACard(const Node& node, const std::vector<PortId>& ports) {
    const auto cardOf = [&](PortId port) { return node.port(port).guid.value_or(node.port(port).number); };
    return filtered(ports, [&](PortId port) {
        return std::ranges::none_of(ports, [&](PortId other) {
            return cardOf(other) == cardOf(port) && node.port(other).megabits > node.port(port).megabits;
        });
    });
}

/// A single node keeps its nets if they could carry traffic between its hives.
bool netsServeInside(const Router& router) {
    const DomainRoutes& routes = router.routes();
    return !isAllXgmi(routes) && std::ranges::all_of(std::views::iota(0, routes.gpuCount()), [&](int gpu) {
        const std::vector<int> nets = router.preferredNets(routes, gpu);
        return !nets.empty() && router.receivesWithGdr(routes, gpu, nets.front());
    });
}

} // namespace

LinkGraph linkGraphOf(const Job& job, const Catalogue& catalogue) {
    const auto build = [&](const std::vector<PortId>& ports) {
        return buildLinkGraph(job.node, ports, catalogue.nccl(), [&](const Gpu& gpu) {
            return GpuRating{ratedSm, catalogue.rccl().xgmiGbs(gpu.architecture)};
        });
    };
    LinkGraph graph = build(withoutSlowerPortsOfACard(job.node, ratedPorts(job.node)));
    if (job.nodes == 1 && !netsServeInside(Router(graph, job)))
        return build({});
    return graph;
}

Router::Router(const LinkGraph& graph, const Job& job)
    : clustertune::Router(graph, routingRules(graph), {.startsWithinSharers = false}),
      m_job(job),
      m_routes(graph, base(), graph.gpus) {
    routeBetweenGpus();
    pairByAddress();
    routeToNets(m_routes, job.usesPxn());
}

VertexId Router::homeCpu(const GraphGpu& gpu) const {
    return std::ranges::min(graph().cpus, {}, [&](VertexId cpu) { return base().between(gpu.vertex, cpu).hops(); });
}

/// On Rome, a NIC in the same quadrant of the CPU as a GPU works through the CPU.
RouteType Router::gdrLimit(const GraphGpu& gpu, const GraphNet& net) const {
    const Node& node = m_job.node;
    const auto nic = node.nics[net.id.nic].pci;
    const PciIndex card = node.gpus[gpu.index].pci;
    const auto gpuAddress = addressOf(node, card);
    const auto nicAddress = addressOf(node, nic);
    const bool sameQuadrant = m_job.isRomeClass() && gpuAddress && nicAddress && !node.pci[*nic].parent &&
                              node.pci[*nic].numa == node.pci[card].numa &&
                              base().between(gpu.card, homeCpu(gpu)).hops() == 2 &&
                              gpuAddress->bus / 16 == nicAddress->bus / 16;
    return m_job.settings.gdrLevel.value_or(sameQuadrant ? RouteType::Phb : RouteType::Pxb);
}

bool Router::sendsThrough(const DomainRoutes& routes, int gpu, int net, int owner) const {
    const Route& own = routes.gpuToNet.at(gpu, net);
    const Route& owners = routes.gpuToNet.at(owner, net);
    return owners.type <= RouteType::Pxb && routes.gpuToGpu.at(owner, gpu).type == RouteType::Nvl &&
           (owners.gbs > own.gbs || own.type > RouteType::Pxb);
}

void Router::routeBetweenGpus() {
    const RouteType level =
        m_job.hasFixedP2pLevel() ? RouteType::Pxb : m_job.settings.p2pLevel.value_or(RouteType::Sys);
    for (int from = 0; from < m_routes.gpuCount(); ++from)
        for (int to = 0; to < m_routes.gpuCount(); ++to)
            if (Route& route = m_routes.gpuToGpu.at(from, to); route.type > level)
                route = detour(m_routes.gpus[from].vertex, homeCpu(m_routes.gpus[to]), m_routes.gpus[to].vertex);
}

/// Hyper-V hides the PCI tree, but gives each GPU and its NIC addresses that lie a fixed distance apart.
void Router::pairByAddress() {
    const Node& node = m_job.node;
    if (node.processor.maker != CpuMaker::Intel || !m_job.isRecent() ||
        (m_job.nodes == 1 && (m_routes.gpuCount() != 8 || m_routes.netCount() != 8)))
        return;
    const auto numberOf = [&](std::optional<PciIndex> device) -> std::optional<std::int64_t> {
        const auto address = addressOf(node, device);
        return address ? std::optional(address->number()) : std::nullopt;
    };
    const auto gpus = mapped(m_routes.gpus, [&](const GraphGpu& gpu) { return numberOf(node.gpus[gpu.index].pci); });
    const auto nics = mapped(graph().nets, [&](const GraphNet& net) { return numberOf(node.nics[net.id.nic].pci); });
    for (const std::int64_t gap : {0x100000, 0x1000, 0xff00000}) {
        const auto partners = mapped(gpus, [&](std::optional<std::int64_t> gpu) {
            return static_cast<int>(
                std::ranges::find_if(nics, [&](auto nic) { return gpu && nic && std::abs(*gpu - *nic) == gap; }) -
                nics.begin());
        });
        if (contains(partners, m_routes.netCount()))
            continue;
        for (int gpu = 0; gpu < m_routes.gpuCount(); ++gpu) {
            RouteType& type = m_routes.gpuToNet.at(gpu, partners[gpu]).type;
            m_usedVirtualMachineRule = m_usedVirtualMachineRule || type > RouteType::Pxb;
            type = RouteType::Pxb;
        }
        return;
    }
}

Matrix<std::optional<int>> xgmiDistances(const DomainRoutes& routes) {
    Matrix<std::optional<int>> distances(routes.gpuCount(), routes.gpuCount());
    for (int from = 0; from < routes.gpuCount(); ++from) {
        distances.at(from, from) = 0;
        std::vector reached{from};
        for (size_t next = 0; next < reached.size(); ++next) {
            for (int to = 0; to < routes.gpuCount(); ++to) {
                if (distances.at(from, to) || routes.gpuToGpu.at(reached[next], to).type != RouteType::Nvl)
                    continue;
                distances.at(from, to) = *distances.at(from, reached[next]) + 1;
                reached.push_back(to);
            }
        }
    }
    return distances;
}

bool allWithinHops(const DomainRoutes& routes, int hops) {
    return std::ranges::all_of(xgmiDistances(routes).cells(),
                               [&](std::optional<int> distance) { return distance && *distance <= hops; });
}

} // namespace clustertune::rccl
