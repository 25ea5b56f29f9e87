#pragma once

#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

enum class Scheduler : std::uint8_t { Slurm, Pbs, Lsf, Flux, None };
inline constexpr Names<Scheduler, 5> schedulerNames{{"slurm", "pbs", "lsf", "flux", "none"}};

enum class Launcher : std::uint8_t { Srun, OpenMpi, Mpich, IntelMpi, Pals, Flux, Torchrun, None };
inline constexpr Names<Launcher, 8> launcherNames{
    {"srun", "openmpi", "mpich", "intelmpi", "pals", "flux", "torchrun", "none"}};

enum class OpenMpForm : std::uint8_t { Portable, Kmp };
inline constexpr Names<OpenMpForm, 2> openMpFormNames{{"portable", "kmp"}};

/// Defaults for the layout and the job, and the variables that go with a kind of program.
struct Preset {
    struct Variables {
        std::string reason;
        std::vector<std::string> set; ///< NAME=VALUE
        std::vector<std::string> unset;
        std::optional<Fabric> fabric; ///< Each of these limits where they apply.
        std::optional<Launcher> launcher;
        std::optional<bool> oldIntelMpi;
    };

    std::optional<int> ranksPerNode;
    int fewestCommCores = 0; ///< If there are any, each package and each rank has one too.
    bool preferHbm = false;
    bool byTile = false;
    Launcher launcher = Launcher::Srun;
    OpenMpForm openMp = OpenMpForm::Portable;
    bool bindInWrapper = false;
    bool runFolder = false;
    bool report = false;
    std::string nicNumberVariable;
    std::vector<Variables> variables;
};

/// resources/tables/launch.toml
struct LaunchTable {
    struct ForScheduler {
        std::string file;
        std::string submit;
        Launcher launcher = Launcher::Srun;
    };
    struct ForLauncher {
        std::optional<Scheduler> needs;
        bool bindsCpus = false;
        bool bindsMemory = false;
        bool readsHostFile = false;
    };

    explicit LaunchTable(const TomlTable& file);

    std::map<Scheduler, ForScheduler> schedulers;
    std::map<Launcher, ForLauncher> launchers;
    std::vector<std::string> localRankVariables; ///< Those of inner launchers first.
    std::map<std::string, Preset> presets;
};

} // namespace clustertune
