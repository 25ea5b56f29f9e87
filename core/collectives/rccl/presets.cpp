#include "collectives/rccl/presets.h"

#include "topology/locality.h"

#include <set>

namespace clustertune::rccl {
namespace {

/// What the presets tell nodes apart by.
struct Shape {
    std::optional<int> peers; ///< If all GPUs have as many.
    std::optional<int> hives; ///< If all are equally large.
    int numaNodes = 0;
};

std::optional<int> commonValue(const std::set<int>& values) {
    return values.size() == 1 ? std::optional(*values.begin()) : std::nullopt;
}

Shape shapeOf(const Job& job, const Router& router) {
    const auto distances = xgmiDistances(router.routes());
    std::set<int> peers;
    std::set<int> hiveSizes;
    for (int gpu = 0; gpu < job.gpus; ++gpu) {
        const auto row = mapped(std::views::iota(0, job.gpus), [&](int other) { return distances.at(gpu, other); });
        peers.insert(static_cast<int>(std::ranges::count(row, 1)));
        hiveSizes.insert(static_cast<int>(std::ranges::count_if(row, &std::optional<int>::has_value)));
    }
    // RCCL counts the NUMA nodes of its own file, in which only those with a GPU or a NIC appear.
    std::set<NumaIndex> numa;
    for (const GpuIndex gpu : job.node.jobGpus())
        numa.insert(job.node.deviceOf(gpu).numa);
    for (const PortId port : collectivePorts(job.node))
        numa.insert(job.node.nics[port.nic].numa);
    const auto hiveSize = commonValue(hiveSizes);
    return {commonValue(peers), hiveSize ? std::optional(job.gpus / *hiveSize) : std::nullopt,
            job.node.isNcclDump ? job.node.numaNodes.count() : static_cast<int>(numa.size())};
}

bool fits(const RcclTable::Preset& preset, const Job& job, const Shape& shape) {
    return preset.gpus == job.gpus && (!preset.hives || preset.hives == shape.hives) &&
           (!preset.peers || preset.peers == shape.peers) && (!preset.rome || job.isRomeClass()) &&
           shape.numaNodes >= preset.fewestNuma && shape.numaNodes <= preset.mostNuma;
}

bool hasNearNics(const Job& job, const Router& router, const Shape& shape) {
    const DomainRoutes& routes = router.routes();
    const auto homes = mapped(job.node.jobGpus(), [&](GpuIndex gpu) { return job.node.deviceOf(gpu).numa; });
    const auto isNearAGpu = [&](int net) {
        return std::ranges::any_of(std::views::iota(0, job.gpus), [&](int gpu) {
            return routes.gpuToNet.at(gpu, net).type <= RouteType::Pxb && router.receivesWithGdr(routes, gpu, net);
        });
    };
    return shape.numaNodes == 2 && 2 * std::ranges::count(homes, homes.front()) == job.gpus &&
           std::ranges::all_of(std::views::iota(0, routes.netCount()), isNearAGpu);
}

int tableOf(const RcclTable::PresetRow& row, const Job& job, const Shape& shape) {
    if (job.isA("gfx950") && row.tableOnGfx950)
        return *row.tableOnGfx950;
    const bool wide = shape.numaNodes == 2 && contains(mapped(job.node.gpuLinks, &GpuLink::count), 4);
    return wide ? row.tableIfWide.value_or(row.table) : row.table;
}

} // namespace

std::optional<PresetMatch> matchPreset(const Job& job, const Router& router, const RcclTable& table) {
    const Shape shape = shapeOf(job, router);
    const int nets = router.routes().netCount();
    const auto* preset = findFirst(table.presets, [&](const RcclTable::Preset& one) { return fits(one, job, shape); });
    const auto* row =
        preset ? findFirst(preset->rows, [&](const RcclTable::PresetRow& one) { return contains(one.nets, nets); })
               : nullptr;
    if (!row || (preset->nearNics && nets > 0 && !hasNearNics(job, router, shape)))
        return std::nullopt;
    const int channels = row->channels.value_or(nets);
    return PresetMatch{{preset->name, tableOf(*row, job, shape), row->ll128, row->fixedGbs, row->treeUpToBytes},
                       channels,
                       preset->channelShare.value_or(channels),
                       row->multiplier};
}

} // namespace clustertune::rccl
