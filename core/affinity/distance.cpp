#include "affinity/distance.h"

#include "affinity/homes.h"

namespace clustertune {

GpuDistance distanceTo(const Node& node, const CpuSet& cpus, GpuIndex gpu) {
    const PciDevice& device = node.deviceOf(gpu);
    const CpuSet& numa = node.numaNodes[device.numa].cpus;
    if (device.localCpus.intersects(cpus))
        return GpuDistance::OwnCores;
    if (numa.intersects(cpus))
        return GpuDistance::SameNuma;
    return packagesAround(node, device.localCpus | numa).intersects(cpus) ? GpuDistance::SamePackage : GpuDistance::Far;
}

std::vector<Location> sourcesOf(const Node& node, const Placement& placement) {
    std::vector<Location> sources = mapped(placement.gpus, [&](GpuIndex gpu) { return locationOf(node, gpu); });
    if (!sources.empty())
        return sources;
    for (const NumaIndex index : node.numaNodes.indices())
        if (const NumaNode& numa = node.numaNodes[index];
            numa.primary &&
            (placement.cpus.empty() ? contains(placement.memory, index) : numa.cpus.intersects(placement.cpus)))
            sources.push_back({index});
    return sources;
}

} // namespace clustertune
