#pragma once

#include "affinity/layout.h"
#include "audit/tracer.h"

namespace clustertune {

/// What the libraries in a rank's program make of its variables. Each reports what is wrong with them.

struct GpuChoice {
    std::vector<std::pair<GpuIndex, std::optional<int>>> devices; ///< Each with its tile or partition.
    std::string variable;                                         ///< Empty unless the script chose.
    Word from;
    bool known = true;
};
GpuChoice gpusSeenBy(const Scene& scene, const Launch& launch, const Process& program);

struct NicChoice {
    std::vector<PortId> ports;
    std::string variable;
    Word from;
};
/// `cpus` are those that the rank computes on.
NicChoice nicsUsedBy(const Scene& scene, const Launch& launch, int rank, const Process& program, const CpuSet& cpus);

struct ThreadChoice {
    CpuSet cpus; ///< Those that its threads run on; empty if they may run anywhere.
    Word from;
    std::optional<int> threads;
    std::vector<int> workers; ///< The CPUs of the communication library, for all ranks.
};
ThreadChoice threadsOf(const Scene& scene, const Launch& launch, int rank, const Process& program);

} // namespace clustertune
