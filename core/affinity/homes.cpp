#include "affinity/homes.h"

namespace clustertune {
namespace {

using Homes = std::vector<Home>;

Homes numaHomes(const Node& node, const std::vector<CoreIndex>& usable) {
    const CpuSet usableCpus = firstThreadsOf(node, usable);
    Homes homes;
    for (const NumaIndex index : node.numaNodes.indices())
        if (const NumaNode& numa = node.numaNodes[index];
            numa.primary && (node.cores.empty() || numa.cpus.intersects(usableCpus)))
            homes.push_back({index, numa.cpus});
    std::ranges::stable_sort(homes, {}, [&](const Home& home) { return node.numaNodes[home.numa].osIndex; });
    return homes.empty() ? Homes{{NumaIndex(0), node.cpus()}} : homes;
}

Home merged(std::span<const Home> homes) {
    Home all = homes.front();
    for (const Home& home : homes)
        all.cpus |= home.cpus;
    return all;
}

/// Equally many of `parts` for each of no more ranks than there are parts.
Homes mergedInto(size_t ranks, const Homes& parts) {
    const size_t each = parts.size() / ranks;
    return mapped(std::views::iota(size_t{0}, ranks),
                  [&](size_t rank) { return merged(std::span(parts).subspan(rank * each, each)); });
}

Homes homesInPackage(size_t ranks, const Homes& numas) {
    if (ranks % numas.size() == 0)
        return mapped(std::views::iota(size_t{0}, ranks),
                      [&](size_t rank) { return numas[rank * numas.size() / ranks]; });
    return numas.size() % ranks == 0 ? mergedInto(ranks, numas) : Homes(ranks, merged(numas));
}

std::vector<Homes> byPackage(const Node& node, const Homes& numas) {
    std::vector<Homes> packages;
    for (const Home& home : numas) {
        const auto package = node.numaNodes[home.numa].package;
        Homes* same = findFirst(packages, [&](const Homes& known) {
            return package && node.numaNodes[known.front().numa].package == package;
        });
        (same ? *same : packages.emplace_back()).push_back(home);
    }
    return packages;
}

} // namespace

Home homeOf(const Node& node, const std::vector<GpuIndex>& gpus) {
    return merged(
        mapped(gpus, [&](GpuIndex gpu) { return Home{node.deviceOf(gpu).numa, node.deviceOf(gpu).localCpus}; }));
}

Homes cpuHomes(const Node& node, const std::vector<CoreIndex>& usable, std::optional<int> ranks) {
    Homes numas = numaHomes(node, usable);
    if (ranks.value_or(std::ssize(numas)) == std::ssize(numas))
        return numas;
    const std::vector<Homes> packages = byPackage(node, numas);
    const Homes wholes = mapped(packages, [](const Homes& package) { return merged(package); });
    if (*ranks < std::ssize(packages))
        return mergedInto(*ranks, wholes);

    // Each rank goes to the package where it gets the most cores.
    const auto sizes = mapped(wholes, [&](const Home& whole) { return coresWithin(node, usable, whole.cpus).size(); });
    std::vector<size_t> counts(packages.size());
    for (int rank = 0; rank < *ranks; ++rank)
        ++counts[std::ranges::max(std::views::iota(size_t{0}, packages.size()), {}, [&](size_t package) {
            return static_cast<double>(std::max<size_t>(sizes[package], 1)) / static_cast<double>(counts[package] + 1);
        })];
    Homes homes;
    for (size_t package = 0; package < packages.size(); ++package)
        if (counts[package] > 0)
            append(homes, homesInPackage(counts[package], packages[package]));
    return homes;
}

std::vector<CoreIndex> coresWithin(const Node& node, const std::vector<CoreIndex>& cores, const CpuSet& cpus) {
    return filtered(cores, [&](CoreIndex core) { return cpus.has(node.cores[core].threads.first()); });
}

CpuSet packagesAround(const Node& node, const CpuSet& cpus) {
    CpuSet around = cpus;
    for (const Package& package : node.packages)
        if (package.cpus.intersects(cpus))
            around |= package.cpus;
    return around;
}

} // namespace clustertune
