#include "collectives/rccl/graphs.h"

#include "collectives/packing_problem.h"
#include "collectives/search/graph_search.h"

namespace clustertune::rccl {
namespace {

constexpr int mostSearchedChannels = 64;

std::vector<Route> betweenDifferentGpus(const DomainRoutes& routes) {
    return filtered(routes.gpuToGpu.cells(), [](const Route& route) { return !route.links.empty(); });
}

int mostRings(const Job& job, const DomainRoutes& routes) {
    // A side effect of comparing such a node with the presets.
    const bool capped = job.settings.presets && job.nodes == 1 && job.gpus >= 5 && job.gpus <= 8 &&
                        contains(mapped(routes.gpuToGpu.cells(), &Route::type), RouteType::Nvl);
    return capped ? 2 : mostSearchedChannels;
}

search::SearchRules completed(search::SearchRules rules, const Job& job, const Router& router,
                              const search::Problem& problem, const RcclTable& table) {
    const DomainRoutes& routes = router.routes();
    const bool hasNets = routes.netCount() > 0;
    const auto goals = hasNets ? routes.gpuToNet.cells() : betweenDifferentGpus(routes);
    const double widestRoute = goals.empty() ? unlimitedGbs : std::ranges::max(mapped(goals, &Route::gbs));
    const double widestCard = goals.empty() ? unlimitedGbs : router.graph().widestCardGbs();
    const double room = widestCard * (rules.pattern != Pattern::Ring && job.gpus > 1 ? job.gpus / (job.gpus - 1.0) : 1);
    rules.ladder = mapped(table.ladder, toMegabytes);
    rules.enough = toMegabytes(widestCard);
    rules.fastestChannel = std::min(toMegabytes(widestRoute), toMegabytes(room) / rules.fewestChannels);
    rules.typesFollowNets = hasNets;
    rules.oneOrderAcrossCpus = router.graph().cpuMaker == CpuMaker::Amd;
    if (hasNets)
        rules.worstTypeInter = std::ranges::max(mapped(goals, &Route::type));
    rules.crossNics = search::crossNicsToTry(problem, job.settings.crossNic);
    rules.splitsChannels = [](Megabytes intra, int /*channels*/) { return intra >= toMegabytes(25); };
    if (job.gpus == 1 && rules.pattern != Pattern::Ring)
        rules.pattern = Pattern::PlainTree;
    return rules;
}

template <typename Items, typename Number>
int positionOf(int number, const Items& items, const Number& numberOf, Message what) {
    const auto found = std::ranges::find(items, number, numberOf);
    if (found == items.end())
        throw InputError(msg("NCCL_RINGS names {what} {number}, which the job lacks.")
                             .with("what", std::move(what))
                             .with("number", number));
    return static_cast<int>(found - items.begin());
}

} // namespace

ChannelLinks channelLinksOf(const Job& job, const Router& router, const RcclTable& table) {
    ChannelLinks links{router.graph(),
                       router.routes().gpus,
                       makeProblem(router, router.routes(), job.nodes > 1, Library::Rccl),
                       isAllXgmi(router.routes()),
                       job.settings.crossNic == CrossNic::SamePort,
                       table.ladder.front(),
                       mostSearchedChannels};
    links.problem.prefersDirectPairs = true;
    links.problem.repeatsFirst = true;
    return links;
}

Graphs searchGraphs(const Job& job, const Router& router, const ChannelLinks& links, const RcclTable& table,
                    const std::stop_token& stop) {
    const auto searchFor = [&](const search::SearchRules& counts) {
        const search::SearchRules rules = completed(counts, job, router, links.problem, table);
        const ChannelGraph found = search::searchGraph(links.problem, rules, stop);
        return found.channels.empty() ? search::fallback(links.problem, rules.pattern, {0}, {0}) : found;
    };
    const DomainRoutes& routes = router.routes();
    const ChannelGraph ring = searchFor({Pattern::Ring, routes.linkIslands() == 2 ? 2 : 1, mostRings(job, routes)});
    return {ring, searchFor({Pattern::BalancedTree, job.simulator && routes.netCount() > 0 ? 1 : ring.count(),
                             ring.count()})};
}

Graphs nominalGraphs(const Router& router, std::vector<Channel> rings, int share) {
    const auto bestOf = [](const std::vector<Route>& routes, RouteType otherwise) {
        return routes.empty() ? otherwise : std::ranges::min(mapped(routes, &Route::type));
    };
    const Megabytes each = toMegabytes(router.graph().widestCardGbs() / share);
    const ChannelGraph ring{
        .shape = {Pattern::Ring, each, each, bestOf(betweenDifferentGpus(router.routes()), RouteType::Loc),
                  bestOf(router.routes().gpuToNet.cells(), RouteType::Pix), CrossNic::SamePort, true},
        .channels = std::move(rings),
        .stopReason = StopReason::NotSearched};
    ChannelGraph tree = ring;
    tree.shape.pattern = Pattern::BalancedTree;
    for (Channel& chain : tree.channels)
        chain.netOut = chain.netIn;
    return {ring, tree};
}

std::vector<Channel> usersRings(const Job& job, const ChannelLinks& links) {
    const auto netAt = [&](std::optional<int> number, size_t otherwise) {
        return number
                   ? positionOf(
                         *number, links.graph.nets, [](const GraphNet& net) { return net.port.number; }, msg("the net"))
                   : static_cast<int>(otherwise % links.graph.nets.size());
    };
    std::vector<Channel> rings;
    for (const Channel& given : job.settings.rings) {
        Channel ring{mapped(
            given.gpus, [&](int number) { return positionOf(number, links.gpus, &GraphGpu::number, msg("the GPU")); })};
        if (!std::ranges::is_permutation(ring.gpus, std::views::iota(0, job.gpus)))
            throw InputError(
                msg("Ring {number} of NCCL_RINGS does not hold each of the {count} GPUs once, so RCCL would drop it.")
                    .with("number", rings.size() + 1)
                    .with("count", job.gpus));
        if (job.nodes > 1) {
            ring.netIn = netAt(given.netIn, rings.size());
            ring.netOut = netAt(given.netOut, rings.size() + 1);
        }
        rings.push_back(std::move(ring));
    }
    return rings;
}

} // namespace clustertune::rccl
