#include "affinity/layout.h"

#include "affinity/core_dealer.h"
#include "affinity/layout_checks.h"
#include "affinity/nic_dealer.h"
#include "base/error.h"

namespace clustertune {
namespace {

std::vector<CoreIndex> usableCores(const Node& node, const CpuSet& reserved) {
    node.requireReservable(reserved);
    auto usable =
        filtered(node.cores.indices(), [&](CoreIndex core) { return !reserved.intersects(node.cores[core].threads); });
    if (usable.empty() && !node.cores.empty())
        throw InputError(msg("The reserved CPUs leave no core for the ranks."));
    return usable;
}

std::vector<Home> numaHomes(const Node& node, const std::vector<CoreIndex>& usable) {
    std::vector<Home> homes;
    for (const NumaIndex index : node.numaNodes.indices()) {
        const NumaNode& numa = node.numaNodes[index];
        const auto isHere = [&](CoreIndex core) { return numa.cpus.intersects(node.cores[core].threads); };
        if (numa.primary && (node.cores.empty() || std::ranges::any_of(usable, isHere)))
            homes.push_back({index, numa.cpus});
    }
    std::ranges::stable_sort(homes, {}, [&](const Home& home) { return node.numaNodes[home.numa].osIndex; });
    return homes.empty() ? std::vector<Home>{{NumaIndex(0), node.cpus()}} : homes;
}

/// The NUMA nodes of the rank's CPUs or, if those have no memory, the nearest that has.
std::vector<NumaIndex> memoryFor(const Node& node, const CpuSet& cpus, NumaIndex home) {
    auto candidates = filtered(node.numaNodes.indices(), [&](NumaIndex index) {
        const NumaNode& numa = node.numaNodes[index];
        return numa.primary && numa.osIndex && numa.memory != 0;
    });
    auto local = filtered(candidates, [&](NumaIndex index) { return node.numaNodes[index].cpus.intersects(cpus); });
    if (!local.empty() || candidates.empty())
        return local;
    return {std::ranges::min(candidates, {}, [&](NumaIndex index) {
        return std::pair(nearness(node, {index}, {home}), std::abs(index.value() - home.value()));
    })};
}

} // namespace

Layout planLayout(const Node& node, const LayoutOptions& options) {
    const CpuSet reserved = options.reservedCpus | node.reservedCpus;
    const std::vector<CoreIndex> usable = usableCores(node, reserved);
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const auto gpuHome = [&](GpuIndex gpu) {
        const PciDevice& device = node.pci[node.gpus[gpu].pci];
        return Home{device.numa, device.localCpus};
    };
    const std::vector<Home> homes = gpus.empty() ? numaHomes(node, usable) : mapped(gpus, gpuHome);
    auto hands = dealCores(node, usable, homes, gpus.empty() ? Policy::Nearest : options.policy);
    const auto ports =
        dealPorts(node, gpus.empty() ? mapped(homes, [](const Home& home) { return Location{home.numa}; })
                                     : mapped(gpus, [&](GpuIndex gpu) { return locationOf(node, gpu); }));
    Layout layout;
    for (size_t rank = 0; rank < homes.size(); ++rank) {
        Placement placement{std::move(hands[rank])};
        for (const CoreIndex core : placement.cores)
            placement.cpus |= options.smt ? node.cores[core].threads : CpuSet{node.cores[core].threads.first()};
        placement.memory = memoryFor(node, placement.cpus, homes[rank].numa);
        if (!gpus.empty())
            placement.gpus = {gpus[rank]};
        if (!ports.empty())
            placement.ports = {ports[rank]};
        layout.ranks.add(std::move(placement));
    }
    layout.findings = checkLayout(node, layout, reserved);
    return layout;
}

CpuSet memoryNumbers(const Node& node, const Placement& placement) {
    return CpuSet(mapped(placement.memory, [&](NumaIndex numa) { return node.numaNodes[numa].osIndex.value_or(0); }));
}

} // namespace clustertune
