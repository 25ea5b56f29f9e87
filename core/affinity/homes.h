#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// What a rank is placed around: its GPUs' locality, or some NUMA nodes.
struct Home {
    NumaIndex numa;
    CpuSet cpus;
};

Home homeOf(const Node& node, const std::vector<GpuIndex>& gpus);

/// For ranks without GPUs; one for each NUMA node unless a count is given. A home crosses packages only if there are
/// fewer ranks than packages.
std::vector<Home> cpuHomes(const Node& node, const std::vector<CoreIndex>& usable, std::optional<int> ranks);

/// Those of `cores` that lie in `cpus`.
std::vector<CoreIndex> coresWithin(const Node& node, const std::vector<CoreIndex>& cores, const CpuSet& cpus);
/// The CPUs of all packages that have one of `cpus`, or `cpus` if the file shows no packages.
CpuSet packagesAround(const Node& node, const CpuSet& cpus);

} // namespace clustertune
