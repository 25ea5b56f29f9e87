#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// Gives each rank the nearest usable port of each of its GPUs or, without GPUs, of each of its NUMA nodes. Equally
/// near ports are used evenly. Ranks that share a GPU share its port.
void dealPorts(const Node& node, std::vector<Placement>& ranks);

} // namespace clustertune
