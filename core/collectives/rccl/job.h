#pragma once

#include "collectives/rccl/settings.h"

namespace clustertune::rccl {

/// What RCCL knows of a job before it looks at any link.
struct Job {
    const Node& node;
    Settings settings;
    int nodes = 1;
    int gpus = 1; ///< Of each node.
    bool simulator = false;

    int ranks() const { return nodes * gpus; }
    const Gpu& firstGpu() const { return node.gpus[node.jobGpus().front()]; }
    bool isA(std::string_view architecture) const { return firstGpu().architecture.starts_with(architecture); }
    /// MI300 and later.
    bool isRecent() const { return isA("gfx942") || isA("gfx950"); }

    /// Zen 2 to Zen 4.
    bool isRomeClass() const {
        const Processor& cpu = node.processor;
        return cpu.maker == CpuMaker::Amd && (cpu.cpuidFamily() == 25 || (cpu.cpuidFamily() == 23 && cpu.model >= 49));
    }

    bool hasFixedP2pLevel() const {
        return contains(std::array{CpuMaker::Intel, CpuMaker::Zhaoxin, CpuMaker::Arm}, node.processor.maker);
    }

    bool usesPxn() const {
        return settings.pxn.value_or((isA("gfx942") && ranks() >= 64) || (isA("gfx950") && ranks() >= 32));
    }
};

} // namespace clustertune::rccl
