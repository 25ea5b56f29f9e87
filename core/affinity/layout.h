#pragma once

#include "affinity/layout_options.h"
#include "topology/node.h"

namespace clustertune {

using LocalRank = Index<struct LocalRankTag>;

struct Placement {
    std::vector<CoreIndex> cores; ///< Empty if the rank is not bound.
    CpuSet cpus;
    std::vector<NumaIndex> memory;
    std::vector<GpuIndex> gpus;
    std::vector<int> units; ///< The tiles or partitions of its one GPU; empty for whole GPUs.
    std::vector<PortId> ports;

    bool operator==(const Placement&) const = default;
};

/// Where the ranks of one node run. Every node of a job gets the same.
struct Layout {
    IndexedList<LocalRank, Placement> ranks;
    Findings findings;
    MemoryPolicy memoryPolicy = MemoryPolicy::Bind;
    std::vector<int> commCpus; ///< For the communication library's workers, those of rank 0 first.
    CpuSet reservedCpus;
    std::vector<GpuIndex> offeredGpus; ///< Those that the job is meant to use.
    bool partOfNode = false;           ///< The scheduler picks cores and GPUs, so only the amounts hold.

    /// "6,34": the libraries take no ranges.
    std::string commList() const;
};

/// GPUs are dealt first, then equally many cores to each rank, then memory and NICs. Throws InputError for options
/// that the node cannot meet.
Layout planLayout(const Node& node, const LayoutOptions& options);

/// The operating system's numbers of a rank's NUMA nodes.
CpuSet memoryNumbers(const Node& node, const Placement& placement);
std::vector<CoreIndex> coresOf(const Node& node, const CpuSet& cpus);
/// The first hardware thread of each.
CpuSet firstThreadsOf(const Node& node, const std::vector<CoreIndex>& cores);

} // namespace clustertune
