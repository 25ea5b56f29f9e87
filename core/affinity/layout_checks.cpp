#include "affinity/layout_checks.h"

namespace clustertune {
namespace {

/// The ranks for which `applies` holds, with their GPUs as the objects concerned.
struct Affected {
    CpuSet ranks;
    std::vector<ObjectId> objects;
};

template <typename Predicate>
Affected ranksWhere(const Layout& layout, Predicate applies) {
    Affected affected;
    for (const LocalRank rank : layout.ranks.indices()) {
        if (!applies(layout.ranks[rank]))
            continue;
        affected.ranks.add(rank.value());
        for (const GpuIndex gpu : layout.ranks[rank].gpus)
            affected.objects.push_back(idOf(gpu));
    }
    return affected;
}

void checkCoreUse(const Node& node, const Layout& layout, const CpuSet& reserved, Findings& findings) {
    IndexedList<CoreIndex, int> users(node.cores.size());
    for (const Placement& placement : layout.ranks)
        for (const CoreIndex core : placement.cores)
            ++users[core];
    const auto listOf = [&](const std::vector<CoreIndex>& cores) {
        return CpuSet(mapped(cores, [&](CoreIndex core) { return node.cores[core].threads.first(); })).list();
    };

    if (const auto shared = filtered(node.cores.indices(), [&](CoreIndex core) { return users[core] > 1; });
        !shared.empty())
        findings.push_back({"shared-cores", Severity::Warning,
                            msg("There are fewer cores than ranks, so several ranks share each of the cores {list}.")
                                .with("list", listOf(shared)),
                            msg("Check that the file shows the whole node, and reserve fewer CPUs."), idsOf(shared)});
    const auto idle = filtered(node.cores.indices(), [&](CoreIndex core) {
        return users[core] == 0 && !reserved.intersects(node.cores[core].threads);
    });
    if (!idle.empty())
        findings.push_back(
            {"idle-cores",
             Severity::Note,
             msg("To keep the ranks equal and near their devices, {count} of {all} cores stay idle: {list}.")
                 .with("count", idle.size())
                 .with("all", node.cores.size())
                 .with("list", listOf(idle)),
             {},
             idsOf(idle)});
}

void checkBorrowing(const Node& node, const Layout& layout, Findings& findings) {
    const Affected borrowers = ranksWhere(layout, [&](const Placement& placement) {
        return std::ranges::any_of(placement.gpus, [&](GpuIndex gpu) {
            const PciDevice& device = node.pci[node.gpus[gpu].pci];
            return !(device.localCpus | node.numaNodes[device.numa].cpus).includes(placement.cpus);
        });
    });
    if (!borrowers.ranks.empty())
        findings.push_back(
            {"borrowed-numa", Severity::Note,
             msg("Ranks {ranks} use cores and memory beside their GPU's own NUMA node, so that more cores and memory channels work.")
                 .with("ranks", borrowers.ranks.list()),
             msg("--policy nearest keeps each rank on its GPU's own cores."), borrowers.objects});
}

} // namespace

Findings checkLayout(const Node& node, const Layout& layout, const CpuSet& reservedCpus) {
    Findings findings;
    if (node.cores.empty())
        findings.push_back({"cpus-unknown", Severity::Note,
                            msg("The file lists no CPUs, so the ranks are not bound to any."),
                            msg("The XML of lstopo has the whole node.")});
    checkCoreUse(node, layout, reservedCpus, findings);
    checkBorrowing(node, layout, findings);
    return findings;
}

} // namespace clustertune
