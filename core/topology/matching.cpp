#include "topology/matching.h"

#include <set>

namespace clustertune {
namespace {

/// Pairs items with equal keys, repeats in their order. An empty key matches nothing.
template <typename Key>
std::map<Key, Key> pairByKey(const std::vector<std::string>& from, const std::vector<std::string>& to) {
    std::map<Key, Key> pairs;
    std::set<size_t> taken;
    for (size_t left = 0; left < from.size(); ++left)
        for (size_t right = 0; right < to.size() && !from[left].empty(); ++right)
            if (from[left] == to[right] && !pairs.contains(Key(left)) && taken.insert(right).second)
                pairs.emplace(Key(left), Key(right));
    return pairs;
}

using KeysOf = std::vector<std::string> (*)(const Node& node);

/// By the first kind of key that pairs more than half of the shorter list.
template <typename Key>
std::map<Key, Key> pairByBestKey(const Node& from, const Node& to, std::initializer_list<KeysOf> kinds) {
    std::map<Key, Key> best;
    for (const KeysOf keysOf : kinds) {
        const auto left = keysOf(from);
        const auto right = keysOf(to);
        if (auto pairs = pairByKey<Key>(left, right); pairs.size() > best.size())
            best = std::move(pairs);
        if (2 * best.size() > std::min(left.size(), right.size()))
            break;
    }
    return best;
}

std::vector<std::string> gpuAddresses(const Node& node) {
    return mapped(node.gpus, [&](const Gpu& gpu) { return node.pci[gpu.pci].busId; });
}

/// Each maker counts its own, so those that get no rank stay apart.
std::vector<std::string> gpuNumbers(const Node& node) {
    const auto makers = mapped(node.gpus, &Gpu::maker);
    return mapped(node.gpus, [&](const Gpu& gpu) {
        const bool minority = 2 * std::ranges::count(makers, gpu.maker) < std::ssize(makers);
        return std::to_string(gpu.number) + (minority ? gpuMakerNames.of(gpu.maker) : "");
    });
}

std::vector<std::string> nicAddresses(const Node& node) {
    return mapped(node.nics, [&](const Nic& nic) { return nic.pci ? node.pci[*nic.pci].busId : std::string(); });
}

std::vector<std::string> nicNames(const Node& node) {
    return mapped(node.nics, [](const Nic& nic) { return nic.ports.empty() ? std::string() : nic.ports.front().name; });
}

std::vector<std::string> nicFabrics(const Node& node) {
    return mapped(node.nics, [](const Nic& nic) { return fabricNames.of(nic.fabric); });
}

} // namespace

Matching matchDevices(const Node& from, const Node& to) {
    Matching matching{pairByBestKey<GpuIndex>(from, to, {gpuAddresses, gpuNumbers}),
                      pairByBestKey<NicIndex>(from, to, {nicAddresses, nicNames})};
    if (matching.nics.empty())
        matching.nics = pairByKey<NicIndex>(nicFabrics(from), nicFabrics(to));

    // What is left may still go by name, such as an interface that has no PCI device.
    auto left = nicNames(from);
    auto right = nicNames(to);
    for (const auto& [ours, theirs] : matching.nics) {
        left[ours.value()].clear();
        right[theirs.value()].clear();
    }
    matching.nics.merge(pairByKey<NicIndex>(left, right));
    return matching;
}

std::optional<NumaIndex> matchNuma(const Node& from, NumaIndex numa, const Node& to) {
    const NumaNode& ours = from.numaNodes[numa];
    for (const NumaIndex index : to.numaNodes.indices())
        if (ours.osIndex && to.numaNodes[index].osIndex == ours.osIndex)
            return index;
    for (const NumaIndex index : to.numaNodes.indices())
        if (const NumaNode& theirs = to.numaNodes[index];
            (!ours.osIndex || !theirs.osIndex) && theirs.primary == ours.primary && theirs.cpus.intersects(ours.cpus))
            return index;
    return std::nullopt;
}

} // namespace clustertune
