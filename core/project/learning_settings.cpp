#include "base/limits.h"
#include "project/setting_kinds.h"

namespace clustertune::settings {
namespace {

std::optional<CpuSet> parsePStates(std::string_view text) {
    const auto states = CpuSet::fromList(replacedAll(text, "..", "-"));
    return states && states->count() > 1 && states->numbers().back() < limits::pStates ? states : std::nullopt;
}

} // namespace

std::vector<Setting> learningSettings() {
    constexpr Section learning = Section::Learning;
    constexpr int mostRepeats = 100;
    const auto in = [](auto member) { return field(&Project::learning, member); };
    return {parsedSetting(
                {learning, "p-states", "RANGE", "1 is the nominal frequency, and each further one is lower (1-6)"},
                in(&LearningOptions::pStates), parsePStates, &CpuSet::list,
                msg("a range of at least two P-states, such as 1-6")),
            countSetting({learning, "repeat", "K", "Runs of each kernel at each P-state (3)"},
                         in(&LearningOptions::repeats), 1, mostRepeats),
            countSetting({learning, "sample", "K", "Learn on only so many of the hosts, evenly spaced"},
                         in(&LearningOptions::sample), 1, limits::nodes),
            listSetting(
                {learning, "kernel", "NAME=SIZE", "A kernel's class and size, such as bt-mz=C:600; may be repeated"},
                in(&LearningOptions::sizes)),
            choiceSetting({learning, "ear-flags", "FLAGS", "current, or old for EAR before 3.2"},
                          in(&LearningOptions::flags), earFlagNames),
            switchSetting({learning, "mpirun", "", "Start the kernels with Intel's mpirun, bootstrapped by Slurm"},
                          in(&LearningOptions::mpirun)),
            listSetting({learning, "runs", "CSV", ""}, in(&LearningOptions::files), Kind::Files),
            listSetting({learning, "leave-out", "RUNS",
                         "KERNEL, NODE/, NODE/KERNEL or NODE/KERNEL@KHZ#REPEAT; may be repeated"},
                        in(&LearningOptions::leftOut)),
            switchSetting({learning, "turbo", "", "Keep the runs with turbo"}, in(&LearningOptions::turbo)),
            switchSetting({learning, "ordinary-runs", "", "Keep monitoring runs that were not in learning mode"},
                          in(&LearningOptions::ordinaryRuns)),
            switchSetting({learning, "skip-incomplete", "", "Fit the other nodes if some have too few runs"},
                          in(&LearningOptions::skipIncomplete)),
            countSetting({learning, "island", "N", "The nodes' Island in ear.conf (0)"}, in(&LearningOptions::island),
                         0, limits::nodes),
            parsedSetting({learning, "penalty", "SHARE", "The time that min_energy may add (0.05)"},
                          in(&LearningOptions::penalty), parseShare, shortestText, msg("a share such as 0.8 or 80%")),
            parsedSetting({learning, "gain", "SHARE", "The speed-up that min_time wants for a higher clock (0.7)"},
                          in(&LearningOptions::gain), parseShare, shortestText, msg("a share such as 0.8 or 80%")),
            parsedSetting({learning, "default-ghz", "GHZ",
                           "Where the policies start (the highest for min_energy, the fourth for min_time)"},
                          in(&LearningOptions::defaultGhz), parsePositive, shortestText, msg("a frequency in GHz"))};
}

} // namespace clustertune::settings
