#pragma once

#include "collectives/rccl/routes.h"

namespace clustertune::rccl {

struct PresetMatch {
    RcclTuning tuning;
    int channels = 0;
    int channelShare = 0; ///< Each channel is credited with this part of the busiest GPU's links.
    std::optional<int> multiplier;
};

/// Nothing if RCCL has to search.
std::optional<PresetMatch> matchPreset(const Job& job, const Router& router, const RcclTable& table);

} // namespace clustertune::rccl
