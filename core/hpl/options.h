#pragma once

#include "catalogue/hpl_table.h"
#include "hpl/grid.h"

namespace clustertune {

/// The options of NVIDIA's hpl.sh changed after its first containers.
enum class HplShFlags : std::uint8_t { Current, Old };
inline constexpr Names<HplShFlags, 2> hplShFlagNames{{"current", "old"}};

/// What is not set follows from the node.
struct HplOptions {
    std::optional<HplBuildKind> build;
    std::optional<double> fill;
    std::optional<int> n;
    std::optional<int> nb;
    std::optional<Grid> grid;
    std::optional<int> budgetSeconds;
    bool smoke = false;
    bool sweep = false;
    bool hpcc = false;
    std::optional<int> repeats;
    std::optional<double> peakGflops; ///< Of one node.
    std::vector<std::string> logs;    ///< Of earlier runs on such nodes.
    std::vector<int> nodeCounts;      ///< Further ones that the job can be submitted with.
    std::optional<HplShFlags> hplSh;
    bool acceptance = false;

    bool operator==(const HplOptions&) const = default;
};

} // namespace clustertune
