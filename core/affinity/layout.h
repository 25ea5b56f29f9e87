#pragma once

#include "topology/node.h"

namespace clustertune {

enum class Policy : std::uint8_t {
    Spread,  ///< A GPU's rank also borrows the free cores of its package, so that all memory channels work.
    Nearest, ///< Only the GPU's own cores.
};
inline constexpr Names<Policy, 2> policyNames{{"spread", "nearest"}};

struct LayoutOptions {
    Policy policy = Policy::Spread;
    CpuSet reservedCpus; ///< No rank gets a core that has one of these.
    bool smt = false;    ///< Ranks get every hardware thread of their cores, not only the first.

    bool operator==(const LayoutOptions&) const = default;
};

using LocalRank = Index<struct LocalRankTag>;

struct Placement {
    std::vector<CoreIndex> cores; ///< Empty if the file lists no CPUs.
    CpuSet cpus;
    std::vector<NumaIndex> memory;
    std::vector<GpuIndex> gpus;
    std::vector<PortId> ports;
};

/// Where the ranks of one node run. Every node of a job gets the same.
struct Layout {
    IndexedList<LocalRank, Placement> ranks;
    Findings findings;
};

/// One rank per GPU in the order of their numbers, or per NUMA node without GPUs. All get equally many cores.
/// Throws InputError if the reserved CPUs are not the node's or leave no core.
Layout planLayout(const Node& node, const LayoutOptions& options);

/// The operating system's numbers of a rank's NUMA nodes.
CpuSet memoryNumbers(const Node& node, const Placement& placement);

} // namespace clustertune
