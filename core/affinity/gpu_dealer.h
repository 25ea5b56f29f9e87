#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// Those that the options name, or all. Throws InputError for a number that the node lacks.
std::vector<GpuIndex> offeredGpus(const Node& node, const LayoutOptions& options);

/// A placement for each rank that holds only its GPUs or tiles. Without a count, each GPU gets one rank.
std::vector<Placement> dealGpus(const Node& node, const std::vector<GpuIndex>& gpus, std::optional<int> ranks,
                                const LayoutOptions& options);

} // namespace clustertune
