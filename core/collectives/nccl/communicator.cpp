#include "collectives/nccl/communicator.h"

namespace clustertune::nccl {
namespace {

/// Each figure is that of the domain for which it is worst.
JoinedGraph joinGraph(const std::vector<SearchedDomain>& domains, GraphKind kind) {
    const auto isMissing = [&](const SearchedDomain& domain) { return !domain.graphs.contains(kind); };
    if (std::ranges::any_of(domains, isMissing))
        return {};
    const ChannelGraph& first = domains.front().graphs.at(kind);
    JoinedGraph joined{first.shape, first.count(), first.netLatencyUs};
    for (const SearchedDomain& domain : domains) {
        const ChannelGraph& graph = domain.graphs.at(kind);
        joined.channels = std::min(joined.channels, graph.count());
        joined.shape = {std::max(joined.shape.pattern, graph.shape.pattern),
                        std::min(joined.shape.intra, graph.shape.intra),
                        std::min(joined.shape.inter, graph.shape.inter),
                        std::max(joined.shape.typeIntra, graph.shape.typeIntra),
                        std::max(joined.shape.typeInter, graph.shape.typeInter),
                        std::max(joined.shape.crossNic, graph.shape.crossNic),
                        joined.shape.sameChannels && graph.shape.sameChannels};
    }
    return joined;
}

std::set<int> headsOf(const SearchedDomain& domain, GraphKind kind) {
    std::set<int> heads;
    if (const auto graph = domain.graphs.find(kind); graph != domain.graphs.end())
        for (const Channel& channel : graph->second.channels)
            heads.insert(channel.gpus.front());
    return heads;
}

void setUpCollNet(Communicator& comm, const SearchedDomain& domain, const Settings& settings) {
    comm.collNet = comm.graph(GraphKind::CollNetChain).channels > 0 && comm.nodes >= settings.collNetFromNodes;
    const std::set<int> heads =
        headsOf(domain, comm.graph(GraphKind::Nvls).channels > 0 ? GraphKind::Nvls : GraphKind::CollNetDirect);
    comm.everyGpuIsHead = std::ssize(heads) == domain.routes.gpuCount();
    comm.everyChainStartsAtHead = std::ranges::includes(heads, headsOf(domain, GraphKind::CollNetChain));
    comm.directHeads = static_cast<int>(headsOf(domain, GraphKind::CollNetDirect).size());
}

int channelsOf(const Communicator& comm, const Settings& settings) {
    int channels = 2 * comm.graph(GraphKind::Ring).channels;
    const GraphShape& chain = comm.graph(GraphKind::CollNetChain).shape;
    if (comm.collNet && chain.intra > chain.inter && comm.ranks > comm.nodes)
        channels = std::min(Settings::mostChannels, channels + channels / 2);
    if (comm.lowestSm >= hopperSm && comm.nodes > 1 && comm.graph(GraphKind::Ring).intraGbs() > 45 && channels < 16)
        channels *= 2;
    return std::max(
        {std::min({channels, settings.maxCtas, settings.maxChannels}), settings.minCtas, settings.minChannels});
}

double slowestPreferredNetGbs(const Router& router, const DomainRoutes& routes) {
    double slowest = unlimitedGbs;
    for (int gpu = 0; gpu < routes.gpuCount(); ++gpu)
        for (const int net : router.preferredNets(routes, gpu))
            slowest = std::min(slowest, routes.gpuToNet.at(gpu, net).gbs);
    return slowest;
}

int nvlsChannelsOf(const Communicator& comm, double netGbs, const Settings& settings) {
    if (comm.graph(GraphKind::Nvls).channels == 0)
        return 0;
    int channels = 16;
    if (comm.lowestSm >= blackwellSm) {
        const bool needsMore = netGbs < 48 || comm.nodes == 2 || (netGbs >= 96 && comm.ranksPerNode() > 8);
        channels = comm.nodes > 1 && needsMore ? 32 : 24;
    }
    return std::clamp(settings.nvlsChannels.value_or(channels), settings.minCtas, settings.maxCtas);
}

} // namespace

Communicator joinDomains(const Router& router, const std::vector<SearchedDomain>& domains, int hosts,
                         const Settings& settings) {
    const LinkGraph& graph = router.graph();
    const auto [oldest, newest] = std::ranges::minmax(mapped(graph.gpus, &GraphGpu::sm));
    Communicator comm{.ranks = hosts * static_cast<int>(graph.gpus.size()),
                      .nodes = hosts * static_cast<int>(domains.size()),
                      .lowestSm = oldest,
                      .highestSm = newest,
                      .cpuMaker = graph.cpuMaker,
                      .hasSwitch = graph.gpuSwitch.has_value()};
    for (const SearchedDomain& domain : domains)
        comm.mostGpusInNode = std::max(comm.mostGpusInNode, domain.routes.gpuCount());
    for (const GraphKind kind : graphKindNames.values())
        comm.graphs[static_cast<size_t>(kind)] = joinGraph(domains, kind);
    int& rings = comm.graphs[static_cast<size_t>(GraphKind::Ring)].channels;
    int& trees = comm.graphs[static_cast<size_t>(GraphKind::Tree)].channels;
    rings = trees = std::min(rings, trees);

    setUpCollNet(comm, domains.front(), settings);
    comm.channels = channelsOf(comm, settings);
    comm.nvlsChannels = nvlsChannelsOf(comm, slowestPreferredNetGbs(router, domains.front().routes), settings);
    return comm;
}

} // namespace clustertune::nccl
