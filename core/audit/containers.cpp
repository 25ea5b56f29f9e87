#include "audit/containers.h"

namespace clustertune {
namespace {

Word evaluatedInside(const Scene& scene, const Process& command, Word value) {
    if (value.text.find_first_of("$`") == std::string::npos)
        return value;
    scene.report.add({"container-evaluates", Severity::Note,
                      msg("A shell in the container evaluates this value once more."),
                      msg("To keep it as it is, add --no-eval.")},
                     value.place);
    const Word* named = value.text.starts_with('$') ? command.find(value.text.substr(1)) : nullptr;
    value.text = named ? named->text : unknownText;
    return value;
}

void passIntoContainer(const Scene& scene, const Process& command, const Options& options, Process& next) {
    const bool apptainer = baseName(command.words.front().text) == "apptainer";
    const Word* clean =
        findFirst(command.words, [](const Word& word) { return isAmong(word.text, "--cleanenv -e --containall -C"); });
    if (clean && clean < &command.words[options.end])
        next.environment.clear();
    for (const auto& [name, value] : command.environment) {
        const bool old = name.starts_with("SINGULARITYENV_");
        if (old || (apptainer && name.starts_with("APPTAINERENV_")))
            next.environment[std::string(textAfter(name, "_"))] =
                options.find("no-eval") ? value : evaluatedInside(scene, command, value);
        if (old && apptainer)
            scene.report.add({"old-container-prefix", Severity::Note,
                              msg("Apptainer still reads SINGULARITYENV_, but prints a notice for each rank."),
                              msg("Use APPTAINERENV_.")},
                             value.place, scene.report.replacing(value.place, "SINGULARITYENV_", "APPTAINERENV_"));
    }
    for (const Word& given : options.all("env"))
        next.environment[given.text.substr(0, given.text.find('='))] = {std::string(textAfter(given.text, "=")),
                                                                        given.place};
    const auto lost = filtered(command.environment | std::views::keys, [&](const std::string& name) {
        const bool selects = name.ends_with("_VISIBLE_DEVICES") || name == "ZE_AFFINITY_MASK" ||
                             name == "UCX_NET_DEVICES" || name == "OMP_NUM_THREADS" || name.ends_with("LOCAL_RANK") ||
                             name == "SLURM_LOCALID";
        return selects && !next.find(name) &&
               (command.find(name)->isUsers() || scene.world.files.contains(baseName(next.words.front().text)));
    });
    if (!lost.empty())
        scene.report.add(
            {"container-drops-variables", Severity::Error,
             msg("A clean environment drops {names} at the container's door.").with("names", namesInBrief(lost)),
             msg("Leave the option out, or pass them as APPTAINERENV_NAME.")},
            clean->place, scene.report.replacing(clean->place, " " + clean->text, ""));
}

void checkImageName(Report& report, const Word& image) {
    const std::string host = image.text.substr(0, image.text.find('/'));
    if (host != image.text && contains(host, '.') && !host.starts_with('.') && !contains(image.text, '#') &&
        !image.text.ends_with(".sqsh") && !isUnknown(host))
        report.add({"pyxis-image-name", Severity::Warning,
                    msg("Pyxis wants # after the registry; older releases look for this name on Docker Hub.")},
                   image.place, report.replacing(image.place, host + "/", host + "#"));
}

void checkMounts(const Scene& scene, const Options& options, const Words& command) {
    const Word* script =
        findFirst(command, [&](const Word& word) { return scene.world.files.contains(baseName(word.text)); });
    if (!script || options.find("container-mount-home"))
        return;
    const auto mayHoldIt = [&](std::string_view mount) {
        const auto parts = split(mount, ':');
        const std::string_view inside = parts[std::min<size_t>(1, parts.size() - 1)];
        return !script->text.starts_with('/') || isUnknown(script->text) || isUnknown(inside) ||
               script->text.starts_with(inside);
    };
    const std::string mounts = options.value("container-mounts");
    if (mounts.empty() || std::ranges::none_of(split(mounts, ','), mayHoldIt))
        scene.report.add({"wrapper-not-mounted", Severity::Error,
                          msg("{name} runs inside the container, where its folder is not mounted.")
                              .with("name", excerpt(baseName(script->text))),
                          msg("Add its folder to --container-mounts.")},
                         options.find("container-image")->place);
}

void checkPassedOn(Report& report, const Options& options, const Process& rank) {
    std::vector<std::string> unnamed;
    for (const auto& [name, value] : rank.environment)
        if (value.isUsers() && (name.starts_with("NCCL_") || name.starts_with("OMP_") || name.starts_with("UCX_")) &&
            !hasText(options.value("container-env"), name))
            unnamed.push_back(name);
    if (!unnamed.empty())
        report.add(
            {"image-variables-win", Severity::Note,
             msg("If the image sets {names}, its value wins over the job's.").with("names", namesInBrief(unnamed)),
             msg("Name them in --container-env.")},
            options.find("container-image")->place);
}

/// Enroot's hooks bring devices in only when a variable asks for them.
void checkDevicesInside(const Scene& scene, const Word& image, const Launch& launch) {
    const std::string_view name = baseName(image.text).substr(0, baseName(image.text).find(':'));
    const bool bare = isAmong(name, "ubuntu debian centos rockylinux almalinux fedora alpine python");
    const auto need = [&](const std::string& variable, bool certain) {
        if (!launch.ranks.front().find(variable))
            scene.report.add({"container-lacks-devices", certain ? Severity::Warning : Severity::Note,
                              msg("Unless the image or the site sets {name}, the container does not get these devices.")
                                  .with("name", variable)},
                             image.place, scene.report.lineBefore(launch.place, "export " + variable + "=all"));
    };
    if (launch.gpusGranted && std::ranges::count(scene.node.gpus, GpuMaker::Nvidia, &Gpu::maker) > 0 &&
        !hasText(image.text, "nvidia"))
        need("NVIDIA_VISIBLE_DEVICES", bare);
    if (launch.nodes > 1 && std::ranges::count(scene.node.nics, Fabric::InfiniBand, &Nic::fabric) > 0)
        need("MELLANOX_VISIBLE_DEVICES", false);
}

} // namespace

Process behindContainer(const Scene& scene, const Process& command) {
    const size_t verb = Options::read(command.words, 1, "").end;
    if (verb >= command.words.size() || (command.words[verb].text != "exec" && command.words[verb].text != "run"))
        return {};
    const Options options =
        Options::read(command.words, verb + 1, "bind/B env env-file home/H pwd/cwd overlay/o workdir/W mount");
    Process next = command.from(options.end + 1);
    if (options.end >= command.words.size())
        return {};
    if (next.words.empty())
        next.words = {{"PROGRAM", command.words.front().place}};
    passIntoContainer(scene, command, options, next);
    const bool amd = std::ranges::count(scene.node.gpus, GpuMaker::Amd, &Gpu::maker) > 0;
    const Word* selected = command.find(amd ? "ROCR_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES");
    const bool usesGpus = (selected && selected->isUsers()) || gpusAskedFor(scene.request.options, 1, 1);
    if (const Word& word = command.words[verb]; usesGpus && !amd && !options.find("nv") && !options.find("nvccli") &&
                                                std::ranges::count(scene.node.gpus, GpuMaker::Nvidia, &Gpu::maker) > 0)
        scene.report.add(
            {"container-without-gpus", Severity::Error, msg("Without --nv the container has no driver for the GPUs.")},
            word.place, scene.report.replacing(word.place, " " + word.text + " ", " " + word.text + " --nv "));
    if (amd && options.find("nv") && !options.find("rocm"))
        scene.report.add({"container-without-gpus", Severity::Warning,
                          msg("--nv brings NVIDIA's driver into the container, but these GPUs are AMD's.")},
                         command.words[verb].place,
                         scene.report.replacing(command.words[verb].place, "--nv", "--rocm"));
    if (options.find("nv") && !usesGpus)
        scene.checkGpusRequested(command.words[verb].place);
    next.binding.inContainer = true;
    return next;
}

void enterPyxis(const Scene& scene, const Options& options, Launch& launch) {
    const Word* image = options.find("container-image");
    if (!image)
        return;
    checkImageName(scene.report, *image);
    checkMounts(scene, options, launch.ranks.front().words);
    checkPassedOn(scene.report, options, launch.ranks.front());
    checkDevicesInside(scene, *image, launch);
    for (Process& rank : launch.ranks)
        rank.binding.inContainer = true;
}

} // namespace clustertune
