#pragma once

#include "learning/fit.h"
#include "learning/options.h"

namespace clustertune {

enum class EnergyPolicy : std::uint8_t { MinEnergy, MinTime };
inline constexpr Names<EnergyPolicy, 2> energyPolicyNames{{"min_energy", "min_time"}};

struct PolicyPick {
    EnergyPolicy policy = EnergyPolicy::MinEnergy;
    int kernel = 0;
    Khz start = 0;
    Khz picked = 0;
    /// In percent, against staying at `start`.
    double energySaved = 0;
    double timeAdded = 0;
    std::optional<double> measuredEnergySaved;
};

/// What EAR's frequency rules would choose for each kernel of a fitted node. Unless the options name a frequency,
/// min_energy starts at the highest and min_time at the fourth. Real EAR also scales the uncore and balances load.
std::vector<PolicyPick> previewPolicies(const NodeFit& node, const LearningOptions& options);

} // namespace clustertune
