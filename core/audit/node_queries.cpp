#include "audit/node_queries.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

bool knowsItsCpus(const Scene& scene) {
    return !scene.node.cores.empty() && !scene.node.coresAssumed && !scene.hasPartOfNode() &&
           !scene.request.options.count("core-spec");
}

std::optional<int> countOfNproc(const Scene& scene, const Process& command) {
    if (command.words.size() > 1)
        return command.words[1].text == "--all" && knowsItsCpus(scene) ? std::optional(scene.node.cpus().count())
                                                                       : std::nullopt;
    // nproc prefers this variable to the CPUs that it may use.
    if (command.find("OMP_NUM_THREADS"))
        return Options::countIn(command.value("OMP_NUM_THREADS"));
    if (!knowsItsCpus(scene))
        return std::nullopt;
    if (!command.binding.cpus.empty())
        return command.binding.cpus.count();
    return scene.request.scheduler == Scheduler::Slurm ? slurmCpusOnNode(scene) : scene.usableCpus().count();
}

std::optional<int> countOfGpus(const Scene& scene, const Process& command) {
    const Request& request = scene.request;
    const auto all = static_cast<int>(std::ranges::count(scene.node.gpus, GpuMaker::Nvidia, &Gpu::maker));
    if (command.binding.devices)
        return std::min<int>(all, std::ssize(*command.binding.devices));
    if (request.scheduler != Scheduler::Slurm)
        return all;
    const auto asked = gpusAskedFor(request.options, request.nodes, request.tasksPerNode.value_or(1));
    // --exclusive gives the job every GPU, but a step only those that were asked for.
    if (scene.hasWholeNodes())
        return asked.value_or(all) >= all ? std::optional(all) : std::nullopt;
    return asked ? std::optional(std::min(all, *asked)) : std::nullopt;
}

} // namespace

std::optional<std::string> answerAboutNode(const Scene& scene, const Process& command) {
    const std::string_view name = baseName(command.words.front().text);
    if (const auto cpus = name == "nproc" ? countOfNproc(scene, command) : std::nullopt)
        return fmt::format("{}\n", *cpus);
    const bool listsGpus =
        name == "nvidia-smi" && command.words.size() == 2 && isAmong(command.words[1].text, "-L --list-gpus");
    const int gpus = listsGpus ? countOfGpus(scene, command).value_or(0) : 0;
    std::string list;
    for (int gpu = 0; gpu < gpus; ++gpu)
        list += fmt::format("GPU {}: {}\n", gpu, unknownWord);
    return gpus > 0 ? std::optional(list) : std::nullopt;
}

std::optional<int> slurmCpusOnNode(const Scene& scene) {
    if (scene.request.scheduler != Scheduler::Slurm || !knowsItsCpus(scene))
        return std::nullopt;
    return scene.jobUsesOneThread() ? scene.usableCores() : scene.usableCpus().count();
}

} // namespace clustertune
