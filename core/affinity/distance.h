#pragma once

#include "affinity/layout.h"
#include "topology/locality.h"

namespace clustertune {

enum class GpuDistance : std::uint8_t { OwnCores, SameNuma, SamePackage, Far };

/// From the nearest of `cpus`.
GpuDistance distanceTo(const Node& node, const CpuSet& cpus, GpuIndex gpu);

/// Where a rank's network traffic starts: at its GPUs, or else in the NUMA nodes of its cores.
std::vector<Location> sourcesOf(const Node& node, const Placement& placement);

/// One switch more on the way costs less than sharing a port, so all below one top switch count as equally near.
inline Nearness roughly(Nearness exact) {
    return std::max(exact, Nearness::SeveralSwitches);
}

} // namespace clustertune
