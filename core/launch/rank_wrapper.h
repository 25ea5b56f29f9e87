#pragma once

#include "launch/launch_method.h"

namespace clustertune {

/// bind.sh, which runs once for each rank: it selects the GPU and NIC, sets up OpenMP, binds what the launcher does
/// not, and becomes the program. For a probe, also probe.sh.
JobScripts writeRankWrapper(const Job& job, const LaunchMethod& method, const Catalogue& catalogue);

} // namespace clustertune
