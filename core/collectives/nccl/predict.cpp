#include "collectives/nccl/predict.h"

#include "collectives/channel_links.h"
#include "collectives/nccl/choice.h"
#include "collectives/nccl/cost_table.h"
#include "collectives/plan_steps.h"

namespace clustertune::nccl {
namespace {

/// Each domain with its own routes, in the order of their lowest ranks.
std::vector<SearchedDomain> splitIntoDomains(const Router& router, const DomainRoutes& whole) {
    const auto groups = findDomains(whole);
    if (groups.size() == 1)
        return {{whole}};
    auto domains = mapped(groups, [&](const std::vector<int>& members) {
        return SearchedDomain{router.routesAmong(mapped(members, [&](int gpu) { return whole.gpus[gpu]; }))};
    });
    std::ranges::sort(domains, {}, [](const SearchedDomain& domain) {
        return std::ranges::min(domain.routes.gpus, {}, &GraphGpu::localRank).localRank;
    });
    return domains;
}

void reportVariables(CollectivesResult& result, const Settings& settings) {
    std::vector<std::string> unused;
    for (const std::string& name : settings.notModelled) {
        if (name.starts_with("RCCL_") || name == "NCCL_RINGS")
            reportIgnored(result, name, msg("only RCCL reads it."));
        else
            unused.push_back(name);
    }
    reportUnused(result, unused);
}

} // namespace

CollectivesResult predict(const Node& node, int hosts, const LibrarySettings& variables, const NcclTable& table,
                          const std::stop_token& stop) {
    const Settings settings = parseSettings(variables);
    const LinkGraph graph = linkGraphOf(node, ratedPorts(node), table);
    const Router router(graph, settings);
    const DomainRoutes whole = router.routesAmong(graph.gpus);
    std::vector<SearchedDomain> domains = splitIntoDomains(router, whole);
    const bool multiNode = hosts > 1 || domains.size() > 1;
    if (multiNode && graph.nets.empty())
        return {std::nullopt, {whyNoNetwork(node)}};

    CollectivePlan plan{.library = Library::Nccl,
                        .version = table.version(),
                        .hosts = hosts,
                        .ranks = hosts * whole.gpuCount(),
                        .settings = variables};
    summariseRoutes(plan, router, whole);
    for (SearchedDomain& domain : domains) {
        const DomainSearch search(router, domain.routes, multiNode, settings, table);
        domain.graphs = search.searchAll(stop);
        std::ranges::sort(plan.domains.emplace_back(mapped(domain.routes.gpus, &GraphGpu::localRank)));
        if (const search::SearchRules rules = search.rulesFor(GraphKind::Ring, 0); !plan.links)
            plan.links = std::make_shared<const ChannelLinks>(
                ChannelLinks{graph, domain.routes.gpus, search.problem(), false,
                             settings.crossNic == CrossNic::SamePort, toGbs(rules.ladder.front()), rules.mostChannels});
    }
    for (const auto& [kind, one] : domains.front().graphs)
        plan.graphs[kind] = plan.links->named(one);

    const Communicator comm = joinDomains(router, domains, hosts, settings);
    plan.channelsPerGraph = comm.graph(GraphKind::Ring).channels;
    plan.commChannels = comm.channels;
    plan.nvlsChannels = comm.nvlsChannels;
    plan.model = costModelOf(comm, table);
    fillCosts(plan, comm, settings, table);
    plan.fillTuningTable();

    CollectivesResult result{std::move(plan)};
    reportVariables(result, settings);
    return result;
}

} // namespace clustertune::nccl
