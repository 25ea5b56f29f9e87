#pragma once

#include "base/cpu_set.h"
#include "base/names.h"

namespace clustertune {

/// EAR changed the name of its monitoring policy, and gained the option that writes CSV files, by release 3.2.
enum class EarFlags : std::uint8_t { Current, Old };
inline constexpr Names<EarFlags, 2> earFlagNames{{"current", "old"}};

struct LearningOptions {
    CpuSet pStates; ///< Empty for the usual ones.
    std::optional<int> repeats;
    std::optional<int> sample;
    std::vector<std::string> sizes; ///< KERNEL=CLASS:VALUE
    std::optional<EarFlags> flags;
    bool mpirun = false;

    std::vector<std::string> files;   ///< Of the runs so far.
    std::vector<std::string> leftOut; ///< [NODE/]KERNEL[@KHZ[#REPEAT]] or NODE/
    bool turbo = false;
    bool ordinaryRuns = false;
    bool skipIncomplete = false;
    int island = 0;

    double penalty = 0.05;
    double gain = 0.7;
    std::optional<double> defaultGhz;

    bool operator==(const LearningOptions&) const = default;
};

} // namespace clustertune
