#include "affinity/gpu_dealer.h"

#include "topology/details.h"

namespace clustertune {
namespace {

/// Neighbours in the machine are neighbours here, so that a rank with several GPUs gets near ones.
std::vector<GpuIndex> byLocality(const Node& node, std::vector<GpuIndex> gpus) {
    std::ranges::stable_sort(gpus, {}, [&](GpuIndex gpu) {
        const PciDevice& device = node.deviceOf(gpu);
        return std::pair(node.numaNodes[device.numa].package, device.numa);
    });
    return gpus;
}

std::vector<Placement> dealWholeGpus(const Node& node, const std::vector<GpuIndex>& gpus, int ranks, int each) {
    const std::vector<GpuIndex> ordered = byLocality(node, gpus);
    const auto count = static_cast<int>(gpus.size());
    const auto numberOf = [&](GpuIndex gpu) { return node.gpus[gpu].number; };
    std::vector<Placement> hands;
    for (int rank = 0; rank < ranks; ++rank) {
        // The GPUs left over are spread over the node, so that the packages stay equally busy.
        const int first = count % each == 0 ? rank * (count / each) / ranks * each : rank * count / ranks;
        hands.push_back({.gpus = {ordered.begin() + first, ordered.begin() + first + each}});
        std::ranges::sort(hands.back().gpus, {}, numberOf);
    }
    std::ranges::sort(hands, {}, [&](const Placement& hand) { return numberOf(hand.gpus.front()); });
    return hands;
}

Placement tileOf(int rank, int ranks, const std::vector<GpuIndex>& gpus, int tiles, std::optional<TileOrder> order) {
    const auto count = static_cast<int>(gpus.size());
    if (order == TileOrder::FirstTiles)
        return {.gpus = {gpus[rank % count]}, .units = {rank / count % tiles}};
    const bool even = ranks % count == 0 && tiles % (ranks / count) == 0;
    if (order || (!even && ranks > count * tiles))
        return {.gpus = {gpus[rank / tiles % count]}, .units = {rank % tiles}};
    if (!even) {
        // Filling tile after tile would leave the last GPUs idle.
        const int gpu = rank * count / ranks;
        return {.gpus = {gpus[gpu]}, .units = {rank - (gpu * ranks + count - 1) / count}};
    }
    const int sharers = ranks / count;
    const int first = rank % sharers * (tiles / sharers);
    return {.gpus = {gpus[rank / sharers]}, .units = toVector(std::views::iota(first, first + tiles / sharers))};
}

} // namespace

std::vector<GpuIndex> offeredGpus(const Node& node, const LayoutOptions& options) {
    const std::vector<GpuIndex> all = node.jobGpus();
    auto named = filtered(all, [&](GpuIndex gpu) { return options.gpus.has(node.gpus[gpu].number); });
    if (std::ssize(named) < options.gpus.count() || (all.empty() && options.gpusPerRank))
        throw InputError(all.empty() ? msg("The node has no GPUs to choose from.")
                                     : msg("GPUs {list} cannot be used, because the node has only {gpus}.")
                                           .with("list", options.gpus.list())
                                           .with("gpus", gpuNumbers(node, all)));
    return named.empty() ? all : named;
}

std::vector<Placement> dealGpus(const Node& node, const std::vector<GpuIndex>& gpus, std::optional<int> ranks,
                                const LayoutOptions& options) {
    const auto count = static_cast<int>(gpus.size());
    const int tiles = std::ranges::min(mapped(gpus, [&](GpuIndex gpu) { return node.gpus[gpu].units; }));
    const int asked = options.gpusPerRank.value_or(1);
    const bool byTile = tiles > 1 && asked == 1 && (options.tileOrder || ranks > count);
    const int rankCount = ranks.value_or(byTile ? count * tiles : std::max(count / asked, 1));
    if (asked > 1 && rankCount * asked > count)
        throw InputError(msg("{ranks} ranks with {each} GPUs each need more than the {count} that there are.")
                             .with("ranks", rankCount)
                             .with("each", asked)
                             .with("count", count));
    if (!byTile && rankCount <= count)
        return dealWholeGpus(node, gpus, rankCount, options.gpusPerRank.value_or(count / rankCount));
    return mapped(std::views::iota(0, rankCount), [&](int rank) {
        return byTile ? tileOf(rank, rankCount, gpus, tiles, options.tileOrder)
                      : Placement{.gpus = {gpus[rank * count / rankCount]}};
    });
}

} // namespace clustertune
