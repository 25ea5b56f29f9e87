#include "base/host_list.h"
#include "project/setting_kinds.h"

namespace clustertune::settings {
namespace {

Setting hosts() {
    return {"hosts",
            Section::Job,
            Kind::Text,
            "LIST",
            "Run on these, in Slurm's bracket syntax or in a file; it sets the node count",
            [](const Project& project) { return project.job.hosts.empty() ? Values() : Values{project.job.hosts}; },
            [](Project& project, const Values& values) {
                const auto names = values.empty() ? Values() : readHosts(join(values, ","));
                // A count that was given by itself stays.
                const bool countFollows =
                    project.nodes == 1 ||
                    (!project.job.hosts.empty() && project.nodes == std::ssize(expandHostList(project.job.hosts)));
                project.job.hosts = compressHostList(names);
                if (countFollows && !names.empty())
                    project.nodes = static_cast<int>(names.size());
            }};
}

Setting command() {
    return {"command",
            Section::Job,
            Kind::List,
            "",
            "",
            [](const Project& project) { return project.job.command; },
            [](Project& project, const Values& values) {
                if (!values.empty() && values.front().empty())
                    throw InputError(msg("The name of the program is empty."));
                project.job.command = storable(values);
            }};
}

} // namespace

std::vector<Setting> jobSettings() {
    constexpr Section job = Section::Job;
    const auto in = [](auto member) { return field(&Project::job, member); };
    return {
        choiceSetting({job, "scheduler", "NAME", "slurm (default), pbs, lsf, flux or none"}, in(&JobOptions::scheduler),
                      schedulerNames),
        choiceSetting({job, "launcher", "NAME", "srun, openmpi, mpich, intelmpi, pals, flux, torchrun or none"},
                      in(&JobOptions::launcher), launcherNames),
        textSetting({job, "job-name", "NAME", "By default that of the program"}, in(&JobOptions::name)),
        durationSetting({job, "time", "TIME", "The time limit, such as 30m, 2h or 1:30:00"}, in(&JobOptions::seconds)),
        textSetting({job, "account", "NAME", "In place of the site profile's"}, in(&JobOptions::account)),
        textSetting({job, "partition", "NAME", "The partition or queue, in place of the site profile's"},
                    in(&JobOptions::partition)),
        hosts(),
        textSetting({job, "container", "IMAGE", "Run the program in this image"}, in(&JobOptions::image)),
        choiceSetting({job, "container-runtime", "NAME", "apptainer, singularity or pyxis"}, in(&JobOptions::runtime),
                      containerRuntimeNames),
        listSetting({job, "mount", "SOURCE[:TARGET]", "A folder for the container; may be repeated"},
                    in(&JobOptions::mounts)),
        choiceSetting({job, "openmp", "FORM", "portable (default), or kmp for KMP_AFFINITY"}, in(&JobOptions::openMp),
                      openMpFormNames),
        choiceSetting({job, "nic-library", "NAME",
                       "Select NICs for ucx, libfabric, cray, mpich or none (by default by the fabric)"},
                      in(&JobOptions::nicLibrary), nicLibraryNames),
        switchSetting({job, "all-gpus-visible", "", "Leave all GPUs visible, for programs that choose by local rank"},
                      in(&JobOptions::allGpusVisible)),
        switchSetting({job, "bind-in-wrapper", "", "Bind CPUs and memory in bind.sh, with the launcher's binding off"},
                      in(&JobOptions::bindInWrapper)),
        switchSetting({job, "probe", "", R"(Run a probe in place of the program, for "verify")"},
                      in(&JobOptions::probe)),
        listSetting({job, "audit", "SCRIPT", ""}, field(&Project::auditedScripts), Kind::Files),
        textSetting(
            {job, "slurm-version", "VERSION", "Such as 23.02; without it, findings say which versions they hold for"},
            field(&Project::slurmVersion)),
        command()};
}

} // namespace clustertune::settings
