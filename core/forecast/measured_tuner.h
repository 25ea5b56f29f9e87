#pragma once

#include "forecast/fitting.h"

namespace clustertune {

/// A run under NCCL_ALGO or NCCL_PROTO, with the plan for those settings.
struct ForcedRun {
    const MeasuredRun* measured;
    const CollectivePlan* plan;
};

/// The tuner plugin's file with the measured winner at each size, and the choices of `plan` for collectives that were
/// not measured. Throws InputError unless some collective ran under two settings.
std::string measuredTunerFile(const CollectivePlan& plan, const std::vector<ForcedRun>& runs);

} // namespace clustertune
