#pragma once

#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

enum class HplBuildKind : std::uint8_t { Netlib, Intel, Nvidia, RocHpl };
inline constexpr Names<HplBuildKind, 4> hplBuildNames{{"netlib", "intel", "nvidia", "rochpl"}};

inline bool runsOnGpus(HplBuildKind kind) {
    return kind == HplBuildKind::Nvidia || kind == HplBuildKind::RocHpl;
}

/// Rmax as a share of Rpeak.
struct ShareOfPeak {
    double low = 0;
    double high = 0;
};

/// The lines of HPL.dat that steer the algorithm.
struct HplAlgorithm {
    int pmap = 0;
    int pfact = 0;
    int nbmin = 0;
    int ndiv = 0;
    int rfact = 0;
    int bcast = 0;
    int depth = 0;
    int swap = 0;
    int swapThreshold = 0;
    int l1 = 0;
    int u = 0;
    int equilibration = 0;
    int alignment = 0;
};

struct HplBuild {
    HplBuildKind kind = HplBuildKind::Netlib;
    std::string name;
    double fill = 0;
    int tallUpToRanks = 0; ///< Up to this many ranks the grid has P >= Q, and above it P <= Q.
    int nb = 0;
    HplAlgorithm algorithm;
    std::string program;
    std::vector<int> otherNbs; ///< Worth a try.
    ShareOfPeak share;
};

/// resources/tables/hpl.toml.
class HplTable {
public:
    /// What published runs on one kind of processor use.
    struct Published {
        int nb = 0;
        std::optional<int> pmap;
        std::optional<int> flopsPerCycle; ///< Of one core, in double precision.
    };
    struct GpuPeak {
        double gflops = 0;
        std::optional<ShareOfPeak> share;
    };

    explicit HplTable(const TomlTable& file);

    const HplBuild& build(HplBuildKind kind) const { return m_builds.at(kind); }
    std::optional<GpuPeak> peakOf(const std::string& modelKey) const;
    std::optional<Published> forGpu(const std::string& architecture) const;
    std::optional<Published> forCpu(CpuMaker maker, int family, int model) const;

private:
    std::map<HplBuildKind, HplBuild> m_builds;
    std::map<std::string, GpuPeak> m_peaks;
    std::map<std::string, Published> m_gpus;
    std::map<std::tuple<CpuMaker, int, int>, Published> m_cpus;
};

} // namespace clustertune
