#include "launch/slurm_job.h"

#include "base/quoting.h"
#include "base/version.h"
#include "launch/rank_wrapper.h"

#include <filesystem>

namespace clustertune {
namespace {

/// A directive can hold no quoting, so the name keeps only plain characters.
std::string jobName(const std::vector<std::string>& command) {
    constexpr size_t longest = 40;
    std::string name = command.empty() ? "" : std::filesystem::path(command.front()).filename().string();
    std::erase_if(name, [](char c) { return !isLetterOrDigit(c) && c != '_' && c != '-' && c != '.'; });
    return name.empty() ? "job" : name.substr(0, longest);
}

std::string cpuBinding(const Layout& layout) {
    if (layout.ranks.front().cpus.empty())
        return "none";
    return "mask_cpu:" +
           join(mapped(layout.ranks, [](const Placement& placement) { return placement.cpus.mask(); }), ",");
}

/// Empty if the file does not number its NUMA nodes.
std::string memoryBinding(const Job& job) {
    const auto sets =
        mapped(job.layout.ranks, [&](const Placement& placement) { return memoryNumbers(job.node, placement); });
    if (std::ranges::any_of(sets, &CpuSet::empty))
        return {};
    if (std::ranges::all_of(sets, [](const CpuSet& set) { return set.count() == 1; }))
        return "map_mem:" + join(mapped(sets, &CpuSet::list), ",");
    return "mask_mem:" + join(mapped(sets, &CpuSet::mask), ",");
}

/// Enough that the GPU numbers of the file hold inside the job, where Slurm counts from 0.
int gpusToRequest(const Job& job) {
    int count = 0;
    for (const Placement& placement : job.layout.ranks)
        for (const GpuIndex index : placement.gpus) {
            const Gpu& gpu = job.node.gpus[index];
            count = std::max(count, 1 + (gpu.partitions.empty() ? gpu.number : gpu.partitions.back()));
        }
    return count;
}

std::vector<TemplateValues> rankComments(const Job& job) {
    std::vector<TemplateValues> rows;
    for (const LocalRank rank : job.layout.ranks.indices()) {
        const Placement& placement = job.layout.ranks[rank];
        const auto orAny = [](const CpuSet& set) { return set.empty() ? "any" : set.list(); };
        rows.push_back({{{"rank", std::to_string(rank.value())},
                         {"cpus", orAny(placement.cpus)},
                         {"numa", orAny(memoryNumbers(job.node, placement))}}});
    }
    return rows;
}

} // namespace

std::string findFolderLines(const std::string& script, const std::string& helper, const Catalogue& catalogue) {
    return std::string(
        trimmed(catalogue.textTemplate("find-folder.sh").fill({{{"script", script}, {"helper", helper}}})));
}

JobScripts writeSlurmJob(const Job& job, const Catalogue& catalogue) {
    const std::vector<std::string>& command = job.options.command;
    if (contains(command, ":"))
        throw InputError(msg(
            "srun takes an argument that is just \":\" for the start of another job component; put this command into a script of its own."));

    TemplateValues values;
    const std::string memory = memoryBinding(job);
    values.texts = {{"version", version()},
                    {"node_name", printable(job.node.name)},
                    {"job_name", jobName(command)},
                    {"nodes", std::to_string(job.nodes)},
                    {"ranks_per_node", std::to_string(job.layout.ranks.count())},
                    {"gpus_per_node", std::to_string(gpusToRequest(job))},
                    {"command", shellWords(command)},
                    {"find_folder", findFolderLines("job.sbatch", "bind.sh", catalogue)},
                    {"cpu_bind", cpuBinding(job.layout)},
                    {"mem_bind", memory}};
    values.switches = {{"has_gpus", gpusToRequest(job) > 0},
                       {"has_command", !command.empty()},
                       {"binds_memory", !memory.empty()},
                       {"has_environment", !job.environment.empty()}};
    values.lists = {{"ranks", rankComments(job)}, {"environment", {}}};
    for (const auto& [name, value] : job.environment)
        values.lists["environment"].push_back({{{"name", name}, {"value", shellWord(value)}}});

    JobScripts scripts = writeRankWrapper(job, catalogue);
    scripts.files.insert(scripts.files.begin(),
                         {"job.sbatch", catalogue.textTemplate("job.sbatch").fill(values), true});
    return scripts;
}

} // namespace clustertune
