#include "affinity/distance.h"
#include "affinity/layout_checks.h"
#include "topology/details.h"

#include <map>
#include <set>

namespace clustertune {
namespace {

/// What a rank holds, and how far it is from each device that it could hold.
struct Holding {
    std::vector<int> distances;
    std::vector<int> devices;

    auto operator<=>(const Holding&) const = default;
};

using Cost = int (*)(const Holding& rank, const std::vector<int>& devices);

/// Those that come nearer by a swap that helps on the whole, or by taking a spare device.
std::set<Holding> improvable(const std::vector<Holding>& ranks, const std::vector<int>& spare, Cost cost) {
    std::set<Holding> kinds(ranks.begin(), ranks.end());
    std::erase_if(kinds, [](const Holding& rank) { return rank.devices.empty(); });
    std::set<Holding> found;
    for (const Holding& a : kinds) {
        const int now = cost(a, a.devices);
        const auto swapHelps = [&](const Holding& b) {
            return cost(a, b.devices) < now && a.devices.size() == b.devices.size() &&
                   cost(a, b.devices) + cost(b, a.devices) < now + cost(b, b.devices);
        };
        if (std::ranges::any_of(kinds, swapHelps) ||
            std::ranges::any_of(spare, [&](int device) { return cost(a, {device}) < now; }))
            found.insert(a);
    }
    return found;
}

void checkGpuDistance(const Node& node, const Layout& layout, Findings& findings) {
    const auto ranks = mapped(layout.ranks, [&](const Placement& rank) {
        return Holding{mapped(node.gpus.indices(),
                              [&](GpuIndex gpu) { return static_cast<int>(distanceTo(node, rank.cpus, gpu)); }),
                       rank.cpus.empty() ? std::vector<int>() : mapped(rank.gpus, &GpuIndex::value)};
    });
    const std::set<Holding> far = improvable(ranks, {}, [](const Holding& rank, const std::vector<int>& gpus) {
        return sumOf(gpus, [&](int gpu) { return rank.distances[gpu]; });
    });
    const auto isFar = [&](LocalRank rank) { return far.contains(ranks[rank.value()]); };
    reportRanks(findings, layout, isFar,
                {"far-gpu", Severity::Warning,
                 msg("The GPU is far from the cores, and dealing the GPUs differently would bring it nearer."),
                 msg("Reorder the CPUs or the GPUs.")});
    reportRanks(
        findings, layout,
        [&](LocalRank rank) {
            const Placement& placement = layout.ranks[rank];
            CpuSet own;
            for (const GpuIndex gpu : placement.gpus)
                own |= node.deviceOf(gpu).localCpus | node.numaNodes[node.deviceOf(gpu).numa].cpus;
            return !placement.gpus.empty() && !own.includes(placement.cpus) && !isFar(rank);
        },
        {"borrowed-numa", Severity::Note,
         msg("Cores and memory beside the GPU's own NUMA node are used, so that more cores and memory channels work."),
         msg("--policy nearest keeps each rank on its GPU's own cores.")});
}

void checkGpuUse(const Node& node, const Layout& layout, Findings& findings) {
    IndexedList<GpuIndex, std::vector<int>> users = {};
    for (const Gpu& gpu : node.gpus)
        users.add(std::vector<int>(gpu.units));
    for (const Placement& rank : layout.ranks)
        for (const GpuIndex gpu : rank.gpus)
            for (int unit = 0; unit < node.gpus[gpu].units; ++unit)
                users[gpu][unit] += rank.units.empty() || contains(rank.units, unit) ? 1 : 0;
    const auto where = [&](auto applies) {
        return filtered(layout.offeredGpus, [&](GpuIndex gpu) {
            return applies(std::ranges::min(users[gpu]), std::ranges::max(users[gpu]));
        });
    };
    const auto report = [&](const std::vector<GpuIndex>& gpus, Finding finding) {
        finding.message = std::move(finding.message).with("gpus", gpuNumbers(node, gpus));
        finding.objects = idsOf(gpus);
        if (!gpus.empty())
            findings.push_back(std::move(finding));
    };
    if (!layout.partOfNode) {
        report(where([](int /*fewest*/, int most) { return most == 0; }),
               {"idle-gpus", Severity::Warning, msg("No rank uses GPUs {gpus}."),
                msg("Choose a number of ranks that suits the GPUs, or name those to use with --gpus.")});
        report(where([](int fewest, int most) { return most > 0 && fewest == 0; }),
               {"idle-tiles", Severity::Note, msg("Some tiles or partitions of GPUs {gpus} stay idle.")});
    }
    report(where([](int /*fewest*/, int most) { return most > 1; }),
           {"shared-gpus", Severity::Note, msg("Several ranks take turns on each of the GPUs {gpus}."),
            msg("NCCL and RCCL refuse two ranks on one GPU. On NVIDIA's, MPS lets them run at once.")});
    reportRanks(findings, layout,
                [&](LocalRank rank) { return !layout.offeredGpus.empty() && layout.ranks[rank].gpus.empty(); },
                {"rank-without-gpu", Severity::Warning, msg("No GPU is assigned."), msg("Give each rank a GPU.")});
}

void checkPorts(const Node& node, const Layout& layout, Findings& findings) {
    const std::vector<PortId> ports = node.ports();
    const auto positionOf = [&](PortId port) {
        return static_cast<int>(std::ranges::find(ports, port) - ports.begin());
    };
    std::vector<int> spare = mapped(usablePorts(node), positionOf);
    const auto ranks = mapped(layout.ranks, [&](const Placement& rank) {
        Holding holding{std::vector(ports.size(), static_cast<int>(Nearness::Far)), mapped(rank.ports, positionOf)};
        for (const Location& source : sourcesOf(node, rank))
            for (auto least = holding.distances.begin(); const PortId port : ports) {
                *least =
                    std::min(*least, static_cast<int>(roughly(nearness(node, source, locationOf(node, port.nic)))));
                ++least;
            }
        std::erase_if(spare, [&](int port) { return contains(holding.devices, port); });
        return holding;
    });
    const std::set<Holding> far = improvable(ranks, spare, [](const Holding& rank, const std::vector<int>& held) {
        return std::ranges::min(mapped(held, [&](int port) { return rank.distances[port]; }));
    });
    reportRanks(findings, layout, [&](LocalRank rank) { return far.contains(ranks[rank.value()]); },
                {"far-nic", Severity::Warning, msg("The NIC is far, although a nearer one is to be had."),
                 msg("Give each rank the NIC nearest to its GPU or its cores.")});
    reportRanks(findings, layout,
                [&](LocalRank rank) {
                    return std::ranges::any_of(layout.ranks[rank].ports,
                                               [&](PortId port) { return node.port(port).state == PortState::Down; });
                },
                {"rank-on-down-port", Severity::Error, msg("The NIC's port is down."),
                 msg("Give each rank the NIC nearest to its GPU or its cores.")});
}

} // namespace

Findings checkDevices(const Node& node, const Layout& layout) {
    Findings findings;
    checkGpuUse(node, layout, findings);
    checkGpuDistance(node, layout, findings);
    checkPorts(node, layout, findings);
    return findings;
}

} // namespace clustertune
