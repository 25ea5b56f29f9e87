#pragma once

#include "affinity/layout.h"
#include "base/files.h"
#include "catalogue/environment_table.h"
#include "catalogue/site_profile.h"

namespace clustertune {

enum class ContainerRuntime : std::uint8_t { Apptainer, Singularity, Pyxis };
inline constexpr Names<ContainerRuntime, 3> containerRuntimeNames{{"apptainer", "singularity", "pyxis"}};

/// What is not set comes from the preset, the site profile or the node, in that order.
struct JobOptions {
    std::vector<std::string> command; ///< If it is empty, the job takes its program from its own arguments.
    bool allGpusVisible = false;      ///< For programs that choose their GPU by local rank.
    std::optional<Scheduler> scheduler;
    std::optional<Launcher> launcher;
    std::string name;
    std::string account;
    std::string partition;
    std::optional<int> seconds;
    std::string hosts; ///< In Slurm's bracket syntax.
    std::string image;
    std::optional<ContainerRuntime> runtime;
    std::vector<std::string> mounts; ///< SOURCE[:TARGET[:OPTIONS]]
    std::optional<OpenMpForm> openMp;
    std::optional<NicLibrary> nicLibrary;
    bool bindInWrapper = false;
    bool probe = false;

    bool operator==(const JobOptions&) const = default;
};

/// For a job that does more than start one command.
struct JobHooks {
    std::string programLines; ///< Bash that sets the array `program`. It may use $folder and $nodes.
    std::string helper; ///< If the program binds itself, there is no bind.sh, and this file marks the job's folder.
    std::string output; ///< Slurm's pattern for the log.
    std::string pyxis;  ///< Options for srun, if the job starts its own container.
    std::string afterLines;
    std::string mpiPlugin; ///< Unless the site names one.
};

/// All that the scripts of any scheduler are written from.
struct Job {
    const Node& node;
    const Layout& layout;
    const SiteProfile& site;
    int nodes = 1;
    JobOptions options;
    std::map<std::string, std::string> environment;
    const Preset* preset = nullptr;
    JobHooks hooks;
};

struct JobScripts {
    std::vector<OutputFile> files; ///< The one to submit comes first.
    Findings findings;
    Scheduler scheduler = Scheduler::Slurm;
    Launcher launcher = Launcher::Srun;
};

} // namespace clustertune
