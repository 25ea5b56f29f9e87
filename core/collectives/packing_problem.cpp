#include "collectives/packing_problem.h"

namespace clustertune {
namespace {

using search::Hop;
using search::Share;

class HopMaker {
public:
    HopMaker(const LinkGraph& graph, Library library) : m_graph(graph), m_countsCards(library == Library::Nccl) {}

    Hop make(const Route& route, const Route& back) const {
        Hop hop{route.type, back.type, route.hops(), static_cast<int>(route.gbs)};
        if (route.links.empty())
            return hop;
        const VertexKind start = m_graph.kindOf(m_graph.links[route.links.front()].from);
        // Intel's root complex cuts a GPU's writes into small packets.
        const bool intelOverhead =
            m_graph.cpuMaker == CpuMaker::Intel && route.type == RouteType::Phb && start == VertexKind::Gpu;
        for (const LinkId id : route.links) {
            const Link& link = m_graph.links[id];
            hop.length -= link.kind == LinkKind::Inside && !m_countsCards ? 1 : 0;
            if (link.kind != LinkKind::Inside)
                hop.charges.push_back(
                    {id.value(), intelOverhead && link.kind == LinkKind::Pci ? Share::SixFifths : Share::Whole});
            if (start == VertexKind::Net && isCardBeforeAmpere(link.to))
                hop.charges.push_back({link.reverse.value(), Share::Eighth});
            if (m_graph.cpuMaker == CpuMaker::Power && link.kind == LinkKind::GpuLink &&
                m_graph.kindOf(link.to) == VertexKind::Cpu)
                hop.charges.push_back({link.reverse.value(), Share::Whole});
        }
        return hop;
    }

    Matrix<Hop> makeAll(const Matrix<Route>& routes, const Matrix<Route>& back) const {
        Matrix<Hop> hops(routes.rows(), routes.columns());
        for (int from = 0; from < routes.rows(); ++from)
            for (int to = 0; to < routes.columns(); ++to)
                hops.at(from, to) = make(routes.at(from, to), back.at(to, from));
        return hops;
    }

private:
    bool isCardBeforeAmpere(VertexId vertex) const {
        return m_graph.kindOf(vertex) == VertexKind::Card &&
               std::ranges::any_of(m_graph.gpus,
                                   [&](const GraphGpu& gpu) { return gpu.card == vertex && gpu.sm < 80; });
    }

    const LinkGraph& m_graph;
    bool m_countsCards; ///< For RCCL a GPU and its card are one.
};

search::Net makeNet(const Router& router, const DomainRoutes& routes, int position) {
    const auto& nets = router.graph().nets;
    const auto socketOf = [](const GraphNet& net) {
        return std::pair(net.port.guid.value_or(net.port.number), net.port.portOnCard);
    };
    const Port& port = nets[position].port;
    return {.physicalPort =
                static_cast<int>(std::ranges::find(nets, socketOf(nets[position]), socketOf) - nets.begin()),
            .rate = port.megabits.value_or(0) / 8,
            .collNet = port.collNet.value_or(true),
            .latencyUs = port.latencyUs,
            .rail = port.rail,
            .plane = port.plane,
            .owner = router.ownerOf(routes, position),
            .closestGpus = routes.closestGpus(position)};
}

} // namespace

search::Problem makeProblem(const Router& router, const DomainRoutes& routes, bool multiNode, Library library) {
    const LinkGraph& graph = router.graph();
    const HopMaker hops(graph, library);
    search::Problem problem{.multiNode = multiNode,
                            .capacities = mapped(graph.links, [](const Link& link) { return toMegabytes(link.gbs); }),
                            .gpuToGpu = hops.makeAll(routes.gpuToGpu, routes.gpuToGpu),
                            .gpuToNet = hops.makeAll(routes.gpuToNet, routes.netToGpu),
                            .netToGpu = hops.makeAll(routes.netToGpu, routes.gpuToNet)};
    for (int net = 0; net < routes.netCount(); ++net)
        problem.nets.push_back(makeNet(router, routes, net));
    for (int position = 0; position < routes.gpuCount(); ++position) {
        const GraphGpu& gpu = routes.gpus[position];
        problem.pciLinks.push_back({gpu.pciLink.value(), graph.links[gpu.pciLink].reverse.value()});
        problem.preferredNets.push_back(router.preferredNets(routes, position));
        if (graph.gpuSwitch) {
            const Route& up = router.base().between(gpu.vertex, *graph.gpuSwitch);
            const Route& down = router.base().between(*graph.gpuSwitch, gpu.vertex);
            problem.gpuToSwitch.push_back(hops.make(up, down));
            problem.switchToGpu.push_back(hops.make(down, up));
        }
    }
    return problem;
}

} // namespace clustertune
