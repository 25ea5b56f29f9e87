#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// What a rank is placed around: its GPU's locality, or its NUMA node.
struct Home {
    NumaIndex numa;
    CpuSet cpus;
};

/// Equally many of the `usable` cores for each home, and as many as the policy allows. Cores are shared only when
/// there are fewer of them than homes.
std::vector<std::vector<CoreIndex>> dealCores(const Node& node, const std::vector<CoreIndex>& usable,
                                              const std::vector<Home>& homes, Policy policy);

} // namespace clustertune
