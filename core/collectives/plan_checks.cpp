#include "collectives/plan_checks.h"

#include "collectives/channel_links.h"
#include "topology/details.h"

namespace clustertune {
namespace {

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
                 msg("{library} finds no {graph} that fits the links, and falls back to a single channel for both rings and trees.")
                     .with("library", plan.libraryTitle())
                     .with("graph", graphKindNames.of(kind)),
                 msg("Look for a very slow link in the routes, or give the library the rings of --best in NCCL_GRAPH_FILE.")});
    const ChannelGraph& tree = plan.graphs.at(GraphKind::Tree);
    if (tree.stopReason != StopReason::NoSolution && tree.count() < plan.rings().count())
        findings.push_back(
            {"tree-limits-ring", Severity::Note,
             msg("{rings} rings fit the links, but only {trees} trees, and the library keeps the lower count for both.")
                 .with("rings", plan.rings().count())
                 .with("trees", tree.count())});
}

/// The GPUs at the ends of rings that go without GPUDirect, though they have it to another port.
std::vector<ObjectId> endsWithoutGpuDirect(const CollectivePlan& plan, const Node& node) {
    const auto numbers = mapped(plan.nets, [&](PortId port) { return node.port(port).number; });
    std::vector<ObjectId> ends;
    for (const Channel& ring : plan.rings().channels) {
        for (const auto& end : {std::pair(ring.gpus.front(), ring.netIn), std::pair(ring.gpus.back(), ring.netOut)}) {
            const auto hasIt = [&](int column) { return plan.gpuToNet.at(end.first, column).gpuDirect; };
            if (!hasIt(static_cast<int>(std::ranges::find(numbers, end.second) - numbers.begin())) &&
                std::ranges::any_of(std::views::iota(0, plan.gpuToNet.columns()), hasIt))
                appendIfNew(ends, idOf(plan.gpus[end.first]));
        }
    }
    return ends;
}

void checkRingEnds(const CollectivePlan& plan, const Node& node, Findings& findings) {
    if (std::ranges::any_of(plan.rings().channels, [](const Channel& one) { return one.netIn != one.netOut; }))
        findings.push_back(
            {"rings-cross-rails", Severity::Note,
             msg("Rings enter and leave a node by different NICs. With an odd number of nodes or channels, unlike nodes or a NIC down, traffic then crosses rails."),
             msg("On isolated rails, set NCCL_CROSS_NIC=0; --env NCCL_CROSS_NIC=0 shows what it costs.")});
    if (const auto ends = endsWithoutGpuDirect(plan, node); !ends.empty())
        findings.push_back(
            {"rings-lose-gpudirect", Severity::Note,
             msg("Some rings reach the network from {devices} without GPUDirect, which those have to another NIC.")
                 .with("devices", titlesOf(node, ends)),
             msg("--best shows whether other rings carry more."), ends});
}

void checkChoices(const CollectivePlan& plan, Findings& findings) {
    const auto broken =
        filtered(collectiveNames.values(), [&](Collective collective) { return !plan.choose(collective, gibibyte); });
    if (!broken.empty())
        findings.push_back(
            {"no-algorithm", Severity::Error,
             msg("NCCL_ALGO and NCCL_PROTO leave no algorithm for {collectives}, so calling one fails.")
                 .with("collectives",
                       join(mapped(broken, [](Collective one) { return collectiveNames.of(one); }), ", ")),
             msg("Name the collective that the list is for, as in NCCL_ALGO=allreduce:tree.")});
    for (const Collective collective : collectiveNames.values())
        if (!contains(broken, collective) && !plan.choose(collective, 8))
            findings.push_back(
                {"no-algorithm", Severity::Error,
                 msg("NCCL_ALGO and NCCL_PROTO leave no algorithm for {collective} below 64 bytes, so such a call fails.")
                     .with("collective", collectiveNames.of(collective)),
                 msg("Allow another protocol as well.")});
}

} // namespace

Findings checkPlan(const CollectivePlan& plan, const Node& node) {
    Findings findings;
    checkGraphs(plan, findings);
    if (plan.nodes() > 1 && !plan.isNominal())
        checkRingEnds(plan, node, findings);
    checkChoices(plan, findings);
    if (const LinkGraph& graph = plan.links->graph; graph.cpuMaker == CpuMaker::Unknown && graph.cpus.size() > 1)
        findings.push_back(
            {"assumed-cpu-link", Severity::Note,
             msg("The file does not name the CPU, so the links between NUMA nodes are taken to set no limit.")});
    return findings;
}

} // namespace clustertune
