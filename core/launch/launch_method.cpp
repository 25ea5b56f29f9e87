#include "launch/launch_method.h"

#include "base/host_list.h"

#include <utility>

namespace clustertune {
namespace {

using Binder = LaunchMethod::Binder;

LaunchMethod choosePair(const Job& job, const LaunchTable& table) {
    const auto needs = [&](std::optional<Launcher> launcher) {
        return launcher ? table.launchers.at(*launcher).needs : std::nullopt;
    };
    const auto ofPreset = job.preset ? std::optional(job.preset->launcher) : std::nullopt;
    Scheduler scheduler = Scheduler::Slurm;
    for (const auto wish : {needs(ofPreset), needs(job.site.launcher), job.site.scheduler, needs(job.options.launcher),
                            job.options.scheduler})
        scheduler = wish.value_or(scheduler);

    Launcher launcher =
        scheduler == Scheduler::None && job.nodes > 1 ? Launcher::OpenMpi : table.schedulers.at(scheduler).launcher;
    for (const auto wish : {job.site.launcher, ofPreset})
        if (wish && needs(wish).value_or(scheduler) == scheduler)
            launcher = *wish;
    launcher = job.options.launcher.value_or(launcher);
    if (needs(launcher).value_or(scheduler) != scheduler)
        throw InputError(
            msg("The launcher {launcher} takes its nodes from the scheduler {needed}, so it cannot work with the scheduler {scheduler}.")
                .with("launcher", launcherNames.of(launcher))
                .with("needed", schedulerNames.of(*needs(launcher)))
                .with("scheduler", schedulerNames.of(scheduler)));
    return {scheduler, launcher};
}

void requireWorkable(const Job& job, const LaunchMethod& method) {
    const std::string& hosts = job.options.hosts;
    if (const size_t count = hosts.empty() ? job.nodes : expandHostList(hosts).size();
        std::cmp_not_equal(count, job.nodes))
        throw InputError(msg("The job has {nodes} nodes, but {count} hosts are named.")
                             .with("nodes", job.nodes)
                             .with("count", count));
    if (method.launcher == Launcher::None && job.nodes > 1)
        throw InputError(
            msg("Without a launcher nothing can start ranks on other nodes; use one node, or name a launcher."));
    if (method.scheduler == Scheduler::None && job.nodes > 1 && hosts.empty())
        throw InputError(msg("Without a scheduler, a job on several nodes needs --hosts."));
    if (!job.layout.partOfNode)
        return;
    if (method.launcher != Launcher::Srun || job.options.bindInWrapper)
        throw InputError(
            msg("A job on part of a node needs Slurm, and srun to bind it: only srun knows which cores were granted."));
    if (!job.layout.ranks.front().units.empty())
        throw InputError(msg("Slurm grants whole GPUs, so a job on part of a node cannot be laid out by tile."));
}

/// srun and the MPI launchers split their command at ":", and Open MPI looks for its options in all of it.
bool confusesLaunchers(std::string_view argument) {
    return argument.empty() || argument == ":" || argument == "--" || argument == "--app" ||
           (argument.starts_with('-') && argument.ends_with("mca"));
}

} // namespace

LaunchMethod chooseMethod(const Job& job, const Catalogue& catalogue) {
    LaunchMethod method = choosePair(job, catalogue.launch());
    requireWorkable(job, method);
    if (!job.hooks.helper.empty())
        return method;
    const LaunchTable::ForLauncher& row = catalogue.launch().launchers.at(method.launcher);
    const bool inWrapper =
        job.options.bindInWrapper || (job.preset && job.preset->bindInWrapper && !job.layout.partOfNode);
    if (job.layout.partOfNode ||
        std::ranges::any_of(job.layout.ranks, [](const Placement& rank) { return !rank.cpus.empty(); }))
        method.cpus = row.bindsCpus && !inWrapper ? Binder::Launcher : Binder::Wrapper;

    const std::vector<CpuSet> memory = memoryToBind(job);
    const MemoryPolicy policy = job.layout.memoryPolicy;
    if (policy != MemoryPolicy::None && std::ranges::none_of(memory, &CpuSet::empty)) {
        // Only numactl can prefer several NUMA nodes, and PALS cannot prefer at all.
        const bool canPrefer = method.launcher == Launcher::Srun &&
                               std::ranges::all_of(memory, [](const CpuSet& set) { return set.count() == 1; });
        if (row.bindsMemory && !inWrapper && (policy == MemoryPolicy::Bind || canPrefer))
            method.memory = Binder::Launcher;
        else if (!std::ranges::all_of(memory, [&](const CpuSet& set) { return isAllMemory(job.node, set); }))
            method.memory = Binder::Wrapper;
    }
    // On part of a node the ranks' NUMA nodes are not known beforehand, and first touch finds them.
    if (job.layout.partOfNode)
        method.memory = Binder::Nobody;
    method.allGpusVisible = job.options.allGpusVisible || method.launcher == Launcher::Torchrun;
    method.masksArguments = !job.options.probe && std::ranges::any_of(job.options.command, confusesLaunchers);
    return method;
}

std::vector<CpuSet> cpusToBind(const Job& job) {
    CpuSet all = job.node.cpus();
    for (const CoreIndex core : coresOf(job.node, job.layout.reservedCpus))
        all = all - job.node.cores[core].threads;
    return mapped(job.layout.ranks, [&](const Placement& rank) { return rank.cpus.empty() ? all : rank.cpus; });
}

std::vector<CpuSet> memoryToBind(const Job& job) {
    return mapped(job.layout.ranks, [&](const Placement& rank) { return memoryNumbers(job.node, rank); });
}

bool isAllMemory(const Node& node, const CpuSet& numbers) {
    return std::ranges::all_of(node.numaNodes, [&](const NumaNode& numa) {
        return numa.memory == 0 || numbers.has(numa.osIndex.value_or(0));
    });
}

} // namespace clustertune
