#include "collectives/nccl/predict.h"

#include "collectives/nccl/choice.h"
#include "collectives/nccl/cost_table.h"
#include "collectives/nccl/link_graph.h"
#include "topology/locality.h"

namespace clustertune::nccl {
namespace {

void summariseRoutes(CollectivePlan& plan, const Router& router, const DomainRoutes& routes) {
    const std::vector<GraphNet>& nets = router.graph().nets;
    auto byNumber = toVector(std::views::iota(0, routes.netCount()));
    std::ranges::sort(byNumber, {}, [&](int net) { return nets[net].port.number; });
    plan.nets = mapped(byNumber, [&](int net) { return nets[net].id; });
    plan.gpus.resize(routes.gpus.size());
    plan.gpuToGpu = {routes.gpuCount(), routes.gpuCount()};
    plan.gpuToNet = {routes.gpuCount(), routes.netCount()};
    for (int gpu = 0; gpu < routes.gpuCount(); ++gpu) {
        const int rank = routes.gpus[gpu].localRank;
        plan.gpus[rank] = routes.gpus[gpu].index;
        for (int other = 0; other < routes.gpuCount(); ++other) {
            const Route& route = routes.gpuToGpu.at(gpu, other);
            plan.gpuToGpu.at(rank, routes.gpus[other].localRank) = {route.type, route.gbs};
        }
        for (int column = 0; column < routes.netCount(); ++column) {
            const Route& route = routes.gpuToNet.at(gpu, byNumber[column]);
            plan.gpuToNet.at(rank, column) = {route.type, route.gbs,
                                              router.receivesWithGdr(routes, gpu, byNumber[column])};
        }
    }
}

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

Graphs inRanksAndPortNumbers(const SearchedDomain& domain, const LinkGraph& graph) {
    Graphs graphs = domain.graphs;
    for (ChannelGraph& one : graphs | std::views::values) {
        for (Channel& channel : one.channels) {
            channel.gpus = mapped(channel.gpus, [&](int gpu) { return domain.routes.gpus[gpu].localRank; });
            for (std::optional<int>* net : {&channel.netIn, &channel.netOut})
                if (*net)
                    *net = graph.nets[**net].port.number;
        }
    }
    return graphs;
}

void fillTuningTable(CollectivePlan& plan, const Communicator& comm, const Settings& settings, const NcclTable& table) {
    plan.channelsPerGraph = comm.graph(GraphKind::Ring).channels;
    plan.commChannels = comm.channels;
    plan.nvlsChannels = comm.nvlsChannels;
    plan.costs = costTable(comm, settings, table);
    for (CostEntry& entry : plan.costs)
        entry.timesUs = mapped(tuningSizes(), [&](Bytes bytes) { return timeUs(entry, bytes, comm, table); });
    for (const Collective collective : collectiveNames.values())
        for (const Bytes bytes : tuningSizes())
            if (const auto choice = choose(collective, bytes, plan.costs, comm, table))
                plan.choices.push_back(*choice);
}

void checkGraphs(const CollectivePlan& plan, Findings& findings) {
    if (plan.domains.size() > 1)
        findings.push_back(
            {"node-splits", Severity::Note,
             msg("NCCL takes each host for {count} nodes, because some of its GPUs reach each other better through the network than inside the host.")
                 .with("count", plan.domains.size()),
             msg("On isolated rails, NCCL_NET_DISABLE_INTRA=1 keeps the host whole.")});
    for (const GraphKind kind : {GraphKind::Ring, GraphKind::Tree})
        if (plan.graphs.at(kind).stopReason == StopReason::NoSolution)
            findings.push_back(
                {"graph-fallback", Severity::Warning,
                 msg("NCCL finds no {graph} that fits the links, and falls back to a single channel for both rings and trees.")
                     .with("graph", graphKindNames.of(kind)),
                 msg("Look for a very slow link in the routes, or give NCCL a graph in NCCL_GRAPH_FILE.")});
}

void checkRings(const CollectivePlan& plan, Findings& findings) {
    const ChannelGraph& ring = plan.graphs.at(GraphKind::Ring);
    const ChannelGraph& tree = plan.graphs.at(GraphKind::Tree);
    if (tree.stopReason != StopReason::NoSolution && tree.count() < ring.count())
        findings.push_back(
            {"tree-limits-ring", Severity::Note,
             msg("{rings} rings fit the links, but only {trees} trees, and NCCL keeps the lower count for both.")
                 .with("rings", ring.count())
                 .with("trees", tree.count())});
    if (plan.nodes() > 1 &&
        std::ranges::any_of(ring.channels, [](const Channel& one) { return one.netIn != one.netOut; }))
        findings.push_back(
            {"rings-cross-rails", Severity::Note,
             msg("Rings enter and leave a node by different NICs. With an odd number of nodes or channels, unlike nodes or a NIC down, traffic then crosses rails."),
             msg("On isolated rails, set NCCL_CROSS_NIC=0; --env NCCL_CROSS_NIC=0 shows what it costs.")});
}

void checkSettings(const CollectivePlan& plan, const Settings& settings, Findings& findings) {
    const auto broken = filtered(collectiveNames.values(), [&](Collective collective) {
        return std::ranges::find(plan.choices, collective, &Choice::collective) == plan.choices.end();
    });
    if (!broken.empty())
        findings.push_back(
            {"no-algorithm", Severity::Error,
             msg("NCCL_ALGO and NCCL_PROTO leave no algorithm for {collectives}, so calling one fails.")
                 .with("collectives",
                       join(mapped(broken, [](Collective one) { return collectiveNames.of(one); }), ", ")),
             msg("Name the collective that the list is for, as in NCCL_ALGO=allreduce:tree.")});
    if (!settings.notModelled.empty())
        findings.push_back({"setting-not-modelled", Severity::Note,
                            msg("These variables do not enter the prediction: {names}.")
                                .with("names", join(settings.notModelled, ", "))});
}

Finding whyNoNetwork(const Node& node, const std::vector<PortId>& withoutSpeed) {
    if (withoutSpeed.empty())
        return {"no-network", Severity::Note,
                msg("The file lists no network port that is up, so there is no table of collectives across nodes."),
                msg("Use --nodes 1, or a file that has the NICs.")};
    return {"nic-speed-unknown", Severity::Note,
            msg("The speed of {ports} is not known, so there is no table of collectives across nodes.")
                .with("ports", join(mapped(withoutSpeed, [&](PortId port) { return node.portLabel(port); }), ", ")),
            msg("Give it with --nic-speed, such as 200G."),
            mapped(withoutSpeed, [](PortId port) { return idOf(port.nic); })};
}

} // namespace

CollectivesResult predict(const Node& node, int hosts, const LibrarySettings& variables, const NcclTable& table,
                          const std::stop_token& stop) {
    const Settings settings = parseSettings(variables);
    std::vector<PortId> ports = collectivePorts(node);
    const auto withoutSpeed = filtered(ports, [&](PortId port) { return !node.port(port).megabits; });
    if (!withoutSpeed.empty())
        ports.clear();
    const LinkGraph graph = buildLinkGraph(node, ports, table);
    const Router router(graph, settings);
    const DomainRoutes whole = router.routesAmong(graph.gpus);
    std::vector<SearchedDomain> domains = splitIntoDomains(router, whole);
    const bool multiNode = hosts > 1 || domains.size() > 1;
    if (multiNode && ports.empty())
        return {std::nullopt, {whyNoNetwork(node, withoutSpeed)}};

    CollectivePlan plan{.library = "nccl",
                        .version = table.version(),
                        .hosts = hosts,
                        .ranks = hosts * whole.gpuCount(),
                        .settings = variables};
    summariseRoutes(plan, router, whole);
    for (SearchedDomain& domain : domains) {
        domain.graphs = DomainSearch(router, domain.routes, multiNode, settings, table).searchAll(stop);
        std::ranges::sort(plan.domains.emplace_back(mapped(domain.routes.gpus, &GraphGpu::localRank)));
    }
    plan.graphs = inRanksAndPortNumbers(domains.front(), graph);
    fillTuningTable(plan, joinDomains(router, domains, hosts, settings), settings, table);

    Findings findings;
    checkGraphs(plan, findings);
    checkRings(plan, findings);
    checkSettings(plan, settings, findings);
    if (graph.cpuMaker == CpuMaker::Unknown && graph.cpus.size() > 1)
        findings.push_back(
            {"assumed-cpu-link", Severity::Note,
             msg("The file does not name the CPU, so the links between NUMA nodes are taken to set no limit.")});
    return {std::move(plan), std::move(findings)};
}

} // namespace clustertune::nccl
