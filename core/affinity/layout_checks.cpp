#include "affinity/layout_checks.h"

#include "affinity/homes.h"
#include "affinity/layout_table.h"

namespace clustertune {
namespace {

void checkSharing(const Node& node, const Layout& layout, const IndexedList<CoreIndex, int>& users,
                  Findings& findings) {
    const auto shared = filtered(node.cores.indices(), [&](CoreIndex core) { return users[core] > 1; });
    if (shared.empty())
        return;
    const auto free = std::ranges::count_if(node.cores, [&](const Core& core) {
        return !core.threads.intersects(layout.reservedCpus | CpuSet(layout.commCpus));
    });
    findings.push_back(
        {"shared-cores", Severity::Warning,
         msg("Several ranks share each of the cores {list}.").with("list", firstThreadsOf(node, shared).list()),
         free < layout.ranks.count()
             ? msg("There are fewer cores than ranks. Start fewer ranks, or reserve fewer CPUs.")
             : msg("Give each rank cores of its own."),
         idsOf(shared)});
}

void checkCoreUse(const Node& node, const Layout& layout, Findings& findings) {
    IndexedList<CoreIndex, int> users(node.cores.size());
    for (const Placement& placement : layout.ranks)
        for (const CoreIndex core : placement.cores)
            ++users[core];
    checkSharing(node, layout, users, findings);
    const auto touches = [&](const CpuSet& cpus) {
        return [&, cores = coresOf(node, cpus)](LocalRank rank) {
            return std::ranges::find_first_of(layout.ranks[rank].cores, cores) != layout.ranks[rank].cores.end();
        };
    };
    reportRanks(findings, layout, touches(layout.reservedCpus),
                {"reserved-cores", Severity::Error,
                 msg("The binding includes cores that are reserved, and so not part of the job."),
                 msg("Leave out the cores of CPUs {list}.").with("list", layout.reservedCpus.list())});
    reportRanks(findings, layout, touches(CpuSet(layout.commCpus)),
                {"comm-cores-shared", Severity::Warning,
                 msg("The binding includes cores that serve the communication library."),
                 msg("Leave out the cores of CPUs {list}.").with("list", layout.commList())});

    const CpuSet aside = layout.reservedCpus | CpuSet(layout.commCpus);
    const auto idle = filtered(node.cores.indices(), [&](CoreIndex core) {
        return users[core] == 0 && !aside.intersects(node.cores[core].threads);
    });
    const auto [fewest, most] =
        std::ranges::minmax(mapped(layout.ranks, [](const Placement& rank) { return rank.cores.size(); }));
    if (!idle.empty() && fewest > 0 && !layout.partOfNode)
        findings.push_back({"idle-cores",
                            Severity::Note,
                            msg("{count} of {all} cores stay idle: {list}.")
                                .with("count", idle.size())
                                .with("all", node.cores.size())
                                .with("list", firstThreadsOf(node, idle).list()),
                            {},
                            idsOf(idle)});
    if (most > 0)
        reportRanks(findings, layout, [&](LocalRank rank) { return layout.ranks[rank].cores.empty(); },
                    {"rank-unbound", Severity::Warning,
                     msg("No CPUs are assigned, so those of the other ranks are used."),
                     msg("Give each rank cores of its own.")});
    if (fewest > 0 && fewest < most)
        findings.push_back(
            {"unequal-ranks", Severity::Note,
             msg("The ranks have between {fewest} and {most} cores, so the larger may wait for the smaller.")
                 .with("fewest", fewest)
                 .with("most", most)});
}

void checkSockets(const Node& node, const Layout& layout, Findings& findings) {
    const auto packagesOf = [&](const CpuSet& cpus) {
        return std::ranges::count_if(node.packages,
                                     [&](const Package& package) { return package.cpus.intersects(cpus); });
    };
    // With fewer ranks than packages, spanning them is the only way to use them.
    const bool avoidable = layout.ranks.count() >= packagesOf(node.cpus());
    reportRanks(
        findings, layout,
        [&](LocalRank rank) {
            const Placement& placement = layout.ranks[rank];
            const bool gpusSpan = placement.gpus.size() > 1 && packagesOf(homeOf(node, placement.gpus).cpus) > 1;
            return avoidable && !gpusSpan && packagesOf(placement.cpus) > 1;
        },
        {"across-sockets", Severity::Warning, msg("The cores are in more than one package, so threads use far memory."),
         msg("Keep each rank within a package, even if some cores then stay idle.")});
}

bool hasFarMemory(const Node& node, const Placement& placement) {
    const auto isLocal = [&](NumaIndex numa) { return node.numaNodes[numa].cpus.intersects(placement.cpus); };
    const bool localExists = std::ranges::any_of(node.numaNodes.indices(), [&](NumaIndex numa) {
        return isLocal(numa) && node.numaNodes[numa].primary && node.numaNodes[numa].memory != 0;
    });
    const CpuSet near = packagesAround(node, placement.cpus);
    const auto isInAnotherPackage = [&](NumaIndex numa) { return !node.numaNodes[numa].cpus.intersects(near); };
    return localExists && !placement.memory.empty() &&
           (std::ranges::none_of(placement.memory, isLocal) ||
            std::ranges::any_of(placement.memory, isInAnotherPackage));
}

} // namespace

Message aboutRanks(const CpuSet& ranks, const Message& message) {
    return (ranks.count() == 1 ? msg("Local rank {ranks}: {message}") : msg("Local ranks {ranks}: {message}"))
        .with("ranks", ranks.list())
        .with("message", message);
}

void reportRanks(Findings& findings, const Layout& layout, const std::function<bool(LocalRank)>& applies,
                 Finding finding) {
    CpuSet ranks;
    for (const LocalRank rank : filtered(layout.ranks.indices(), std::cref(applies))) {
        ranks.add(rank.value());
        append(finding.objects, objectsOf(layout.ranks[rank]));
    }
    if (ranks.empty())
        return;
    finding.message = aboutRanks(ranks, finding.message);
    findings.push_back(std::move(finding));
}

Findings checkLayout(const Node& node, const Layout& layout) {
    Findings findings;
    if (node.cores.empty())
        findings.push_back({"cpus-unknown", Severity::Note,
                            msg("The file lists no CPUs, so the ranks are not bound to any."),
                            msg("The XML of lstopo has the whole node.")});
    if (layout.partOfNode)
        findings.push_back(
            {"part-of-node", Severity::Note,
             msg("On part of a node the scheduler picks the cores and GPUs. The amounts hold, and the numbers are an example.")});
    checkCoreUse(node, layout, findings);
    checkSockets(node, layout, findings);
    reportRanks(findings, layout, [&](LocalRank rank) { return hasFarMemory(node, layout.ranks[rank]); },
                {"far-memory", Severity::Warning, msg("The memory is bound away from the cores."),
                 msg("Bind each rank to the NUMA nodes of its cores.")});
    append(findings, checkDevices(node, layout));
    return findings;
}

} // namespace clustertune
