#include "launch/container.h"

#include "base/quoting.h"
#include "launch/allocation.h"
#include "launch/device_names.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

bool isInRegistry(const std::string& image) {
    const size_t slash = image.find('/');
    const std::string host = image.substr(0, slash);
    return slash != std::string::npos && contains(host, '.') && !host.starts_with('.') && !host.ends_with(':') &&
           !image.ends_with(".sif") && !image.ends_with(".sqsh") && !contains(image, '#');
}

std::string apptainerWords(const Job& job, const LaunchMethod& method) {
    const ContainerRuntime runtime = runtimeOf(job.options);
    std::string words = containerRuntimeNames.of(runtime) + " exec";
    if (const auto maker = makerToSelect(job.node, job.layout); maker && maker != GpuMaker::Intel)
        words += maker == GpuMaker::Amd ? " --rocm" : " --nv";
    if (method.launcher == Launcher::Torchrun || job.options.probe)
        words += " --bind \"$folder\"";
    for (const std::string& mount : job.options.mounts)
        words += " --bind " + shellWord(mount);
    return words + ' ' + shellWord(imageFor(job.options.image, runtime));
}

std::string pyxisOptions(const Job& job, const std::vector<std::string>& exported) {
    std::string mounts = "\"$folder:$folder,$PWD:$PWD\"";
    for (const std::string& mount : job.options.mounts)
        mounts += ',' + shellWord(contains(mount, ':') ? mount : fmt::format("{0}:{0}", mount));
    const std::string options =
        fmt::format("--container-image={} --container-workdir=\"$PWD\" \\\n    --container-mounts={}",
                    shellWord(imageFor(job.options.image, ContainerRuntime::Pyxis)), mounts);
    // The image's own variables win over any that are not named.
    return exported.empty() ? options : options + " --container-env=" + join(exported, ",");
}

} // namespace

ContainerRuntime runtimeOf(const JobOptions& options) {
    const bool enroot = contains(options.image, '#') || options.image.ends_with(".sqsh");
    return options.runtime.value_or(enroot ? ContainerRuntime::Pyxis : ContainerRuntime::Apptainer);
}

std::string imageFor(const std::string& image, ContainerRuntime runtime) {
    constexpr std::string_view scheme = "docker://";
    if (runtime != ContainerRuntime::Pyxis)
        return isInRegistry(image) ? std::string(scheme) + image : image;
    std::string name = image.substr(image.starts_with(scheme) ? scheme.size() : 0);
    if (isInRegistry(name))
        name[name.find('/')] = '#';
    return name;
}

void addContainer(TemplateValues& values, const Job& job, const LaunchMethod& method,
                  const std::vector<std::string>& exported) {
    const JobOptions& options = job.options;
    if (options.image.empty() && (options.runtime || !options.mounts.empty()))
        throw InputError(msg("A container runtime or a mount needs an image; name it with --container."));
    if (options.image.starts_with('-'))
        throw InputError(msg("The name of the image must not start with a dash."));
    for (const std::string& mount : options.mounts)
        if (contains(mount, ',') || contains(mount, '\n') || std::ranges::count(mount, ':') > 2)
            throw InputError(
                msg("Container runtimes split a mount at commas and colons, so they cannot take \"{mount}\".")
                    .with("mount", excerpt(mount)));
    const bool pyxis = !options.image.empty() && runtimeOf(options) == ContainerRuntime::Pyxis;
    if (pyxis && (method.scheduler != Scheduler::Slurm ||
                  (method.launcher != Launcher::Srun && method.launcher != Launcher::Torchrun)))
        throw InputError(msg("Pyxis is a plugin of srun, so it needs Slurm, and srun or torchrun as the launcher."));
    setText(values, "pyxis", pyxis ? pyxisOptions(job, exported) : job.hooks.pyxis);
    setText(values, "container", options.image.empty() || pyxis ? "" : apptainerWords(job, method));
}

} // namespace clustertune
