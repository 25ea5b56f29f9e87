#pragma once

#include "collectives/rccl/routes.h"

namespace clustertune::rccl {

struct ChannelCount {
    int channels = 0;
    int ceiling = 0; ///< The most that NCCL_MIN_NCHANNELS can ask for.
    bool minIgnored = false;
};

/// The communicator's channels, for graphs with `perGraph` each. `multiplier` is a preset's own, if it has one.
ChannelCount countChannels(const Job& job, const DomainRoutes& routes, int rings, int perGraph,
                           std::optional<int> multiplier);

} // namespace clustertune::rccl
