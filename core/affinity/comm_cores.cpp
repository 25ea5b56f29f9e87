#include "affinity/comm_cores.h"

namespace clustertune {
namespace {

/// MLSL's recipes start at the seventh core, clear of the first ones, where the system does its work.
constexpr size_t usualOffset = 6;

std::vector<CoreIndex> pickWithoutGpus(const Node& node, const std::vector<CoreIndex>& free, int count) {
    std::vector<CpuSet> domains = mapped(cpuHomes(node, free, {}), &Home::cpus);
    if (count % domains.size() != 0)
        domains = distinct(mapped(domains, [&](const CpuSet& cpus) { return packagesAround(node, cpus); }));
    std::vector<CoreIndex> picked;
    for (size_t position = 0; position < domains.size(); ++position) {
        const std::vector<CoreIndex> cores = coresWithin(node, free, domains[position]);
        const size_t share = std::min(cores.size(), (count + domains.size() - 1 - position) / domains.size());
        append(picked, std::span(cores).subspan(std::min(usualOffset, cores.size() - share), share));
    }
    for (const CoreIndex core : free | std::views::reverse)
        if (std::ssize(picked) < count)
            appendIfNew(picked, core);
    return picked;
}

/// Where a worker of this rank may go, the nearest first.
std::vector<CpuSet> placesBeside(const Node& node, const Placement& rank) {
    CpuSet numas;
    for (const NumaNode& numa : node.numaNodes)
        if (numa.primary && numa.cpus.intersects(rank.cpus))
            numas |= numa.cpus;
    const CpuSet home = homeOf(node, rank.gpus).cpus;
    return {home.includes(rank.cpus) ? home & numas : numas, packagesAround(node, rank.cpus), node.cpus()};
}

} // namespace

std::vector<CoreIndex> pickCommCores(const Node& node, std::vector<CoreIndex> free, const std::vector<Placement>& ranks,
                                     int count) {
    if (std::ranges::any_of(ranks, [](const Placement& rank) { return rank.gpus.empty(); }))
        return pickWithoutGpus(node, free, count);
    // The last cores go first: they are idle if any are, and the ranks keep blocks of neighbours.
    std::vector<CoreIndex> picked(count);
    for (int worker = count - 1; worker >= 0; --worker) {
        for (const CpuSet& place : placesBeside(node, ranks[worker * ranks.size() / count])) {
            if (const std::vector<CoreIndex> cores = coresWithin(node, free, place); !cores.empty()) {
                picked[worker] = cores.back();
                break;
            }
        }
        std::erase(free, picked[worker]);
    }
    return picked;
}

} // namespace clustertune
