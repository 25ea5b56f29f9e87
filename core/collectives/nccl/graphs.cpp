#include "collectives/nccl/graphs.h"

#include "collectives/packing_problem.h"

namespace clustertune::nccl {
namespace {

constexpr int mostSearchedChannels = 32;
constexpr int mostCollNetHeads = 8;

bool splitsChannels(int sm, Megabytes intra, int channels) {
    return intra >= toMegabytes(25) && (sm <= ampereSm || intra >= toMegabytes(50) || channels <= 4);
}

} // namespace

DomainSearch::DomainSearch(const Router& router, const DomainRoutes& routes, bool multiNode, const Settings& settings,
                           const NcclTable& table)
    : m_router(router),
      m_routes(routes),
      m_settings(settings),
      m_table(table),
      m_lowestSm(std::ranges::min(routes.gpus, {}, &GraphGpu::sm).sm),
      m_problem(makeProblem(router, routes, multiNode, Library::Nccl)) {
    m_problem.mostNetsPerGpu = settings.mostNetsPerGpu;
}

Graphs DomainSearch::searchAll(const std::stop_token& stop) const {
    Graphs graphs;
    int ringChannels = 0;
    const auto searchFor = [&](GraphKind kind) {
        const search::SearchRules rules = rulesFor(kind, ringChannels);
        ChannelGraph& graph = graphs[kind] = search::searchGraph(m_problem, rules, stop);
        if (graph.channels.empty() && (kind == GraphKind::Ring || kind == GraphKind::Tree))
            graph = search::fallback(m_problem, rules.pattern, m_problem.preferredNets.front(),
                                     m_problem.preferredNets.back());
        return graph.count();
    };
    ringChannels = searchFor(GraphKind::Ring);
    searchFor(GraphKind::Tree);
    if (m_settings.collNet) {
        searchFor(GraphKind::CollNetChain);
        searchFor(GraphKind::CollNetDirect);
    }
    if (m_settings.nvls && m_problem.hasSwitch() && m_lowestSm >= hopperSm && m_problem.gpuCount() > 1)
        searchFor(GraphKind::Nvls);
    return graphs;
}

search::SearchRules DomainSearch::rulesFor(GraphKind kind, int ringChannels) const {
    const int gpus = m_problem.gpuCount();
    const int heads = std::min(gpus, mostSearchedChannels);
    search::SearchRules rules;
    switch (kind) {
    case GraphKind::Ring: rules = {Pattern::Ring, m_routes.linkIslands() == 2 ? 2 : 1, mostSearchedChannels}; break;
    case GraphKind::Tree: rules = {Pattern::BalancedTree, ringChannels, ringChannels}; break;
    case GraphKind::CollNetChain: rules = {Pattern::PlainTree, ringChannels, ringChannels, true}; break;
    case GraphKind::CollNetDirect: rules = {Pattern::CollNetDirect, 1, std::min(gpus, mostCollNetHeads), true}; break;
    case GraphKind::Nvls: rules = {Pattern::Nvls, m_problem.multiNode ? 1 : heads, heads}; break;
    }
    if (kind == GraphKind::Ring || kind == GraphKind::Tree)
        rules.crossNics = search::crossNicsToTry(m_problem, m_settings.crossNic);
    if (gpus == 1 && kind != GraphKind::Ring)
        rules.pattern = Pattern::PlainTree;

    const NcclTable::Generation& generation = m_table.generation(m_lowestSm);
    rules.ladder = mapped(m_problem.multiNode ? generation.ladderSeveralNodes : generation.ladderOneNode, toMegabytes);
    const bool alone = !m_problem.multiNode && m_router.graph().gpus.size() == 1;
    const double widestCard = alone ? unlimitedGbs : m_router.graph().widestCardGbs();
    rules.enough = toMegabytes(widestCard);
    // In a chain one GPU need not send, so the cards together have room for a little more.
    const auto cards = static_cast<double>(m_router.graph().gpus.size());
    const double room = widestCard * (kind != GraphKind::Ring && cards > 1 ? cards / (cards - 1) : 1);
    rules.fastestChannel = std::min(toMegabytes(widestRouteGbs()), toMegabytes(room) / rules.fewestChannels);

    rules.alsoPlainTree = m_lowestSm >= hopperSm;
    rules.oneOrderAcrossCpus = m_router.graph().cpuMaker == CpuMaker::Amd;
    if (m_lowestSm >= hopperSm && m_problem.netCount() > 0)
        rules.worstTypeInter = std::ranges::max(m_problem.gpuToNet.cells(), {}, &search::Hop::type).type;
    rules.splitsChannels = [sm = m_lowestSm](Megabytes intra, int channels) {
        return splitsChannels(sm, intra, channels);
    };
    return rules;
}

/// NCCL's maxBw. It counts the cards of the other domains too.
double DomainSearch::widestRouteGbs() const {
    const LinkGraph& graph = m_router.graph();
    if (!m_problem.multiNode && graph.gpus.size() == 1)
        return unlimitedGbs;
    const auto goals =
        m_problem.multiNode ? mapped(graph.nets, &GraphNet::vertex) : mapped(graph.gpus, &GraphGpu::vertex);
    double widest = 0;
    for (const GraphGpu& gpu : graph.gpus)
        for (const VertexId goal : goals)
            if (goal != gpu.vertex)
                widest = std::max(widest, m_router.base().between(gpu.card, goal).gbs);
    return widest;
}

} // namespace clustertune::nccl
