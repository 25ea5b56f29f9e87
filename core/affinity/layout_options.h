#pragma once

#include "base/cpu_set.h"
#include "base/names.h"

#include <map>

namespace clustertune {

enum class Policy : std::uint8_t {
    Spread,  ///< A GPU's rank also borrows the free cores of its package, so that all memory channels work.
    Nearest, ///< Only the GPU's own cores.
};
inline constexpr Names<Policy, 2> policyNames{{"spread", "nearest"}};

enum class RankOrder : std::uint8_t { Gpu, Cpu };
inline constexpr Names<RankOrder, 2> rankOrderNames{{"gpu", "cpu"}};

enum class TileOrder : std::uint8_t {
    Compact,    ///< 0.0, 0.1, 1.0, ... and then round again.
    FirstTiles, ///< 0.0, 1.0, ... 0.1, 1.1, ...
};
inline constexpr Names<TileOrder, 2> tileOrderNames{{"compact", "first-tiles"}};

enum class CoreKind : std::uint8_t { All, Performance, Efficiency };
inline constexpr Names<CoreKind, 3> coreKindNames{{"all", "performance", "efficiency"}};

enum class MemoryPolicy : std::uint8_t {
    Bind, ///< Strictly the NUMA nodes of the rank's cores.
    Hbm,  ///< The HBM or MCDRAM beside them, and other memory once that is full.
    None, ///< Left to the kernel, which takes the memory of the core that first touches a page.
};
inline constexpr Names<MemoryPolicy, 3> memoryPolicyNames{{"bind", "hbm", "none"}};

/// What can be written down by hand for each rank.
enum class RankPart : std::uint8_t { Cpus, Memory, Gpus, Nics };

/// What is not set follows from the node.
struct LayoutOptions {
    Policy policy = Policy::Spread;
    CpuSet reservedCpus; ///< No rank gets a core that has one of these.
    bool smt = false;    ///< Ranks get every hardware thread of their cores, not only the first.
    std::optional<int> ranksPerNode;
    std::optional<int> coresPerRank;
    std::optional<int> gpusPerRank;
    CpuSet gpus; ///< The numbers of those to use; empty for all.
    RankOrder order = RankOrder::Gpu;
    std::optional<TileOrder> tileOrder;
    CoreKind coreKind = CoreKind::All;
    std::optional<MemoryPolicy> memory;
    std::optional<int> commCores;
    CpuSet commCpus;
    bool partOfNode = false;
    std::map<RankPart, std::vector<std::string>> maps; ///< An entry for each rank, in place of what would be dealt.

    bool operator==(const LayoutOptions&) const = default;
};

} // namespace clustertune
