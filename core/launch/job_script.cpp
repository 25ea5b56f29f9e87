#include "launch/job_script.h"

#include "base/quoting.h"
#include "launch/allocation.h"
#include "launch/container.h"
#include "launch/job_variables.h"
#include "launch/rank_wrapper.h"

#include <fmt/format.h>
#include <set>

namespace clustertune {
namespace {

using Binder = LaunchMethod::Binder;

std::string jobName(const JobOptions& options) {
    if (!options.name.empty())
        return options.name;
    if (options.probe)
        return "probe";
    return plainName(options.command.empty() ? "" : std::filesystem::path(options.command.front()).filename().string());
}

Allocation allocationOf(const Job& job, const LaunchMethod& method) {
    const Placement& first = job.layout.ranks.front();
    const bool oneTask = method.launcher == Launcher::Torchrun || method.launcher == Launcher::None;
    const auto cores = job.node.cores.count() - std::ssize(coresOf(job.node, job.layout.reservedCpus));
    Allocation allocation{method.scheduler,
                          job.options,
                          job.nodes,
                          oneTask ? 1 : job.layout.ranks.count(),
                          gpusToRequest(job.node, job.layout),
                          static_cast<int>(cores),
                          std::max(first.cpus.count(), 1)};
    allocation.options.name = jobName(job.options);
    allocation.output = job.hooks.output;
    if (job.layout.partOfNode) {
        // Slurm counts hardware threads, and grants whole cores.
        allocation.cpusPerTask =
            std::max(1, sumOf(first.cores, [&](CoreIndex core) { return job.node.cores[core].threads.count(); }));
        // The system keeps some of the memory for itself.
        if (const auto memory = job.node.memory(); memory && cores > 0)
            allocation.memory =
                *memory / 10 * 9 / cores * std::min<size_t>(cores, first.cores.size() * job.layout.ranks.size());
    }
    return allocation;
}

/// Each launcher's spelling of the ranks' CPUs and memory.
void addBindings(TemplateValues& values, const Job& job, const LaunchMethod& method) {
    const std::vector<CpuSet> cpus = cpusToBind(job);
    const std::vector<CpuSet> memory = memoryToBind(job);
    const std::string lists = join(mapped(cpus, &CpuSet::list), ":");
    const bool single = std::ranges::all_of(memory, [](const CpuSet& set) { return set.count() == 1; });
    values.switches["binds_cpus"] = method.cpus == Binder::Launcher && !job.layout.partOfNode;
    values.switches["binds_memory"] = method.memory == Binder::Launcher;
    values.switches["oversubscribed"] = job.layout.ranks.size() > job.node.cores.size();
    values.texts["cpu_masks"] = join(mapped(cpus, &CpuSet::mask), ",");
    values.texts["cpu_lists"] = lists;
    values.texts["hydra_cpu_lists"] = replacedAll(replacedAll(lists, ",", "+"), ":", ",");
    values.texts["flux_cpu_lists"] = replacedAll(lists, ":", ";");
    values.texts["memory_lists"] = join(mapped(memory, &CpuSet::list), ":");
    values.texts["slurm_memory"] =
        fmt::format("{}{}:{}", job.layout.memoryPolicy == MemoryPolicy::Hbm ? "prefer," : "",
                    single ? "map_mem" : "mask_mem", join(mapped(memory, single ? &CpuSet::list : &CpuSet::mask), ","));
}

/// A table of the ranks as a comment, unless it would outgrow the script.
std::vector<TemplateValues> rankComments(const Job& job) {
    constexpr int mostRows = 16;
    std::vector<TemplateValues> rows;
    if (job.layout.ranks.count() > mostRows || job.layout.partOfNode || !job.hooks.helper.empty())
        return rows;
    const auto orAny = [](const CpuSet& set) { return set.empty() ? "any" : set.list(); };
    for (const Placement& placement : job.layout.ranks)
        rows.push_back({{{"rank", std::to_string(rows.size())},
                         {"cpus", orAny(placement.cpus)},
                         {"numa", orAny(memoryNumbers(job.node, placement))}}});
    return rows;
}

void addProgram(TemplateValues& values, const Job& job, const LaunchMethod& method, const Catalogue& catalogue) {
    values.switches["probe"] = job.options.probe;
    values.switches["run_folder"] = job.preset && job.preset->runFolder && !job.options.probe;
    values.switches["torchrun"] = method.launcher == Launcher::Torchrun;
    values.texts["machine"] = lowerCase(plainName(job.node.name));
    values.texts["plain_name"] = plainName(jobName(job.options));
    setText(values, "command", shellWords(job.options.command));
    if (job.hooks.programLines.empty() || job.options.probe)
        setPart(values, "program", "program.sh", catalogue);
    else
        values.texts["program"] = job.hooks.programLines;

    // The wrapper goes outside Apptainer, where it finds the node's own tools. torchrun is inside, and so is all it
    // starts.
    const bool wrapsContainer = values.switches["has_container"] && method.launcher != Launcher::Torchrun;
    values.switches["wraps_container"] = wrapsContainer;
    const std::string program = method.masksArguments ? "--masked \"${program[@]/#/+}\"" : "\"${program[@]}\"";
    values.texts["rank_command"] = (job.hooks.helper.empty() ? "bash \"$folder/bind.sh\" " : "") + program;
    values.texts["to_log"] = values.switches["run_folder"] ? " 2>&1 | tee -a outputCluster.txt" : "";
    values.switches["masks_arguments"] = method.masksArguments;
}

} // namespace

JobScripts writeJob(const Job& job, const Catalogue& catalogue) {
    const LaunchMethod method = chooseMethod(job, catalogue);
    const bool wrapped = job.hooks.helper.empty();
    const std::string& script = catalogue.launch().schedulers.at(method.scheduler).file;
    JobScripts scripts = wrapped ? writeRankWrapper(job, method, catalogue) : JobScripts();
    scripts.scheduler = method.scheduler;
    scripts.launcher = method.launcher;

    TemplateValues values =
        batchValues(allocationOf(job, method), script, wrapped ? "bind.sh" : job.hooks.helper, job.site, catalogue);
    values.texts["node_name"] = printable(job.node.name);
    values.texts["ranks_per_node"] = std::to_string(job.layout.ranks.count());
    values.switches["shared"] = job.layout.partOfNode;
    values.switches["wrapped"] = wrapped;
    values.switches["one_node"] = job.nodes == 1;
    // Under Slurm the MPI launchers find the hosts themselves.
    values.switches["host_file"] = catalogue.launch().launchers.at(method.launcher).readsHostFile &&
                                   method.scheduler != Scheduler::Slurm &&
                                   (method.scheduler != Scheduler::None || !job.options.hosts.empty());
    values.lists["ranks"] = rankComments(job);

    std::vector<std::string> exported;
    append(scripts.findings, addJobVariables(values, exported, job, method));
    addContainer(values, job, method, exported);
    addProgram(values, job, method, catalogue);
    addBindings(values, job, method);
    if (values.switches["run_folder"])
        exported.emplace_back("WORK_DIR");
    if (!job.site.modules.empty())
        append(exported, std::array{"PATH", "LD_LIBRARY_PATH"});
    values.lists["exported"] =
        mapped(exported, [](const std::string& name) { return TemplateValues{{{"name", name}}}; });
    if (method.launcher == Launcher::Torchrun && method.scheduler == Scheduler::Pbs)
        scripts.findings.push_back(
            {"assumed-mpiexec", Severity::Note,
             msg("Under PBS, torchrun is started on each node by an mpiexec that takes -ppn, as those of PALS and MPICH do.")});
    if (job.site.mpiPlugin.empty())
        setText(values, "mpi_plugin", job.hooks.mpiPlugin);
    setText(values, "afterwards", job.hooks.afterLines);
    setPart(values, "count_nodes", "count-nodes.sh", catalogue);
    setPart(values, "launch", "launch-" + launcherNames.of(method.launcher), catalogue);
    scripts.files.insert(scripts.files.begin(), {script, catalogue.textTemplate("job.sh").fill(values), true});
    return scripts;
}

int gpusToRequest(const Node& node, const Layout& layout) {
    std::set<GpuIndex> used;
    for (const Placement& placement : layout.ranks)
        used.insert(placement.gpus.begin(), placement.gpus.end());
    int count = 0;
    for (const GpuIndex index : used) {
        const Gpu& gpu = node.gpus[index];
        count = layout.partOfNode ? count + std::max<int>(1, std::ssize(gpu.partitions))
                                  : std::max(count, 1 + (gpu.partitions.empty() ? gpu.number : gpu.partitions.back()));
    }
    return count;
}

std::string submitLine(const JobScripts& scripts, const std::filesystem::path& folder, const Catalogue& catalogue) {
    const std::string& submit = catalogue.launch().schedulers.at(scripts.scheduler).submit;
    const std::string& script = scripts.files.front().name;
    // The others do not tell a job where its script came from.
    if (scripts.scheduler == Scheduler::Slurm || scripts.scheduler == Scheduler::None)
        return fmt::format("{} {}", submit, shellWord((folder / script).string()));
    return fmt::format("cd {} && {} {}", shellWord(folder.string()), submit, script);
}

} // namespace clustertune
