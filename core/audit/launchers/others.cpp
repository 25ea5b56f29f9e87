#include "audit/launch.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// What follows "list:" or "map:".
std::optional<std::vector<CpuSet>> listIn(const Scene& scene, const Word& option, char separator) {
    return setsIn(scene, {std::string(textAfter(option.text, ":")), option.place}, separator,
                  hasText(option.text, "mask:"));
}

void bindByList(const Scene& scene, Launch& launch, const Word& option, char separator, Message whenShort) {
    auto sets = listIn(scene, option, separator).value_or(std::vector<CpuSet>());
    for (CpuSet& set : sets)
        set = scene.existing(set, option, {});
    launch.bindEach(scene, sets, option, std::move(whenShort));
}

/// PALS counts the usable hardware threads by their number, whatever package they are in.
void bindByDepth(const Scene& scene, Launch& launch, int depth, const Word& from) {
    const std::vector<int> cpus = scene.usableCpus().numbers();
    std::vector<CpuSet> sets(launch.ranks.size());
    for (size_t rank = 0; rank < sets.size(); ++rank)
        for (size_t step = 0; step < std::min<size_t>(depth, cpus.size()); ++step)
            sets[rank].add(cpus[(rank * depth + step) % cpus.size()]);
    launch.bindEach(scene, sets, from, {});
}

void selectPalsGpus(const Scene& scene, Launch& launch, const Word& option) {
    const auto entries = split(textAfter(option.text, "list:"), ':');
    const bool intel = std::ranges::count(scene.node.gpus, GpuMaker::Intel, &Gpu::maker) > 0;
    if (intel && (!contains(option.text, '.') || launch.ranks.front().value("ZE_FLAT_DEVICE_HIERARCHY") == "FLAT"))
        scene.report.add(
            {"gpu-mask-form", Severity::Error,
             msg("PALS's --gpu-bind works only for tiles such as 0.1, and only in the COMPOSITE hierarchy."),
             msg("Set ZE_AFFINITY_MASK in a wrapper.")},
            option.place);
    for (size_t rank = 0; rank < launch.ranks.size(); ++rank) {
        launch.ranks[rank].environment[intel ? "ZE_AFFINITY_MASK" : "CUDA_VISIBLE_DEVICES"] = {
            std::string(entries[rank % entries.size()]), option.place};
        launch.ranks[rank].environment.try_emplace("ZE_FLAT_DEVICE_HIERARCHY", Word{"COMPOSITE"});
    }
}

} // namespace

std::optional<Launch> launchPals(const Scene& scene, const Process& command) {
    const Options options = Options::read(
        command.words, 1, "np/n ppn depth/d cpu-bind mem-bind gpu-bind env/genv* envlist hostfile hosts wdir pmi");
    const auto ranks = ranksOfMpi(scene, options.find("np"), options.find("ppn"), command);
    for (const auto& [name, word] : options.given)
        if ((name.ends_with("-bind") || name == "depth") && !scene.isKnown(word, "--" + name))
            return std::nullopt;
    if (!ranks)
        return std::nullopt;
    Launch launch(command, options.end, *ranks, "PALS_LOCAL_RANKID PMI_LOCAL_RANK PALS_RANKID PMI_RANK");
    launch.nodes = scene.request.nodes;
    launch.setEverywhere({fmt::format("PALS_LOCAL_SIZE={}", *ranks)});
    std::ranges::for_each(options.all("env"), [&](const Word& word) { launch.setEverywhere(word); });
    if (const Word* bind = options.find("cpu-bind"); bind && contains(bind->text, ':'))
        bindByList(scene, launch, *bind, hasText(bind->text, "mask:") ? ',' : ':',
                   msg("In PALS, colons go between ranks and commas within one."));
    else if (bind && bind->text.ends_with("depth"))
        bindByDepth(scene, launch, options.count("depth").value_or(1), *bind);
    else if (bind && !bind->text.ends_with("none"))
        scene.report.notUnderstood(msg("the value of {name}").with("name", "--cpu-bind"), bind->place);
    if (scene.request.scheduler == Scheduler::Pbs && !hasText(scene.hints, "filesystems="))
        scene.report.add(
            {"pbs-filesystems", Severity::Note,
             msg("ALCF's machines refuse a job that does not name its file systems with -l filesystems=.")},
            scene.request.last);
    const Word* memory = options.find("mem-bind");
    const auto numbers = memory && contains(memory->text, ':') ? listIn(scene, *memory, ':') : std::nullopt;
    for (size_t rank = 0; numbers && rank < launch.ranks.size(); ++rank)
        scene.bindMemory(launch.ranks[rank].binding, (*numbers)[rank % numbers->size()], *memory, false);
    if (const Word* gpus = options.find("gpu-bind"); gpus && hasText(gpus->text, "list:"))
        selectPalsGpus(scene, launch, *gpus);
    return launch;
}

std::optional<Launch> launchFlux(const Scene& scene, const Process& command) {
    const Options options = Options::read(
        command.words, 2,
        "nodes/N ntasks/n cores-per-task/c gpus-per-task/g tasks-per-node gpus-per-node setopt/o time-limit/t queue/q env cwd output error job-name");
    const int nodes = options.count("nodes").value_or(scene.request.nodes);
    if (!options.find("tasks-per-node") && options.find("ntasks") && !scene.isKnown(*options.find("ntasks"), "-n"))
        return std::nullopt;
    Launch launch(command, options.end,
                  options.count("tasks-per-node").value_or((options.count("ntasks").value_or(1) - 1) / nodes + 1),
                  "FLUX_TASK_LOCAL_ID FLUX_TASK_RANK");
    launch.nodes = nodes;
    // An exclusive job has every core, and Flux deals them all.
    const int share = std::max(1, scene.usableCores() / static_cast<int>(launch.ranks.size()));
    const bool exclusive = options.find("exclusive") || options.find("x");
    const int each = exclusive ? share : std::min(options.count("cores-per-task").value_or(share), share);
    for (const Word& option : options.all("setopt")) {
        if (options.end == command.words.size() && hasText(option.text, "map:")) {
            scene.report.add({"binding-broken", Severity::Error,
                              msg("The shell ends the command at the first semicolon of the map."),
                              msg("Put the option between quotes.")},
                             option.place);
            return std::nullopt;
        }
        if (!scene.isKnown(option, "-o"))
            return std::nullopt;
        if (option.text.starts_with("mpibind") && !option.text.ends_with("off"))
            scene.report.notUnderstood(msg("what {name} does").with("name", "mpibind"), option.place);
        else if (option.text.starts_with("cpu-affinity=map:"))
            bindByList(scene, launch, option, ';', msg("In Flux, semicolons go between ranks."));
        else if (option.text == "cpu-affinity=per-task")
            launch.bindEach(scene,
                            mapped(std::views::iota(0, static_cast<int>(launch.ranks.size())),
                                   [&](int rank) { return scene.logicalCores(rank * each, each); }),
                            option, {});
        const auto gpus = split(textAfter(option.text, "gpu-affinity=map:"), ';');
        for (size_t rank = 0; !gpus.front().empty() && rank < launch.ranks.size(); ++rank)
            launch.ranks[rank].environment["CUDA_VISIBLE_DEVICES"] = {std::string(gpus[rank % gpus.size()]),
                                                                      option.place};
    }
    return launch;
}

} // namespace clustertune
