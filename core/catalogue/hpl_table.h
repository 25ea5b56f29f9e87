#pragma once

#include "catalogue/hardware.h"

#include <map>
#include <vector>

namespace clustertune {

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
    std::string key;
    std::string name;
    double fill = 0;
    int tallUpToRanks = 0; ///< Up to this many ranks the grid has P >= Q, and above it P <= Q.
    int nb = 0;
    HplAlgorithm algorithm;
};

/// resources/tables/hpl.toml.
class HplTable {
public:
    /// What published runs on one kind of processor use.
    struct Published {
        int nb = 0;
        std::optional<int> pmap;
    };

    explicit HplTable(const TomlTable& file);

    const HplBuild& build(const std::string& key) const { return m_builds.at(key); }
    std::optional<Published> forGpu(const std::string& architecture) const;
    std::optional<Published> forCpu(CpuMaker maker, int family, int model) const;

private:
    std::map<std::string, HplBuild> m_builds;
    std::map<std::string, Published> m_gpus;
    std::map<std::tuple<CpuMaker, int, int>, Published> m_cpus;
};

} // namespace clustertune
