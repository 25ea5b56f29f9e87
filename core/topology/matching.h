#pragma once

#include "topology/node.h"

namespace clustertune {

/// Which GPUs and NICs of one node are which of another.
struct Matching {
    std::map<GpuIndex, GpuIndex> gpus;
    std::map<NicIndex, NicIndex> nics;
};

/// By PCI address where the two nodes share any, because a missing GPU or NIC renumbers the rest. Otherwise GPUs go by
/// number and NICs by name or, if no name is shared either, by order.
Matching matchDevices(const Node& from, const Node& to);

/// The NUMA node of `to` that has the same number or, failing that, some of the same CPUs.
std::optional<NumaIndex> matchNuma(const Node& from, NumaIndex numa, const Node& to);

} // namespace clustertune
