#pragma once

#include "affinity/layout.h"
#include "catalogue/hpl_table.h"
#include "hpl/grid.h"
#include "topology/details.h"

namespace clustertune {

struct HplPlan {
    HplBuild build; ///< With the block size and the lines that suit this node.
    std::int64_t n = 0;
    Grid grid;
    Bytes memoryPerRank = 0; ///< Of the smallest GPU, or of the rank with the least host memory.
    bool inGpuMemory = false;

    int ranks() const { return grid.p * grid.q; }
    /// The matrix as a share of all ranks' memory.
    double memoryFraction() const;
};

struct HplResult {
    std::optional<HplPlan> plan; ///< If there is none, a finding says why.
    Findings findings;
};

/// The largest sound problem for the ranks of this layout on so many nodes.
HplResult planHpl(const Node& node, const Layout& layout, int nodes, const HplTable& table);

/// Each choice with its reason.
std::vector<Property> summaryOf(const HplPlan& plan);

} // namespace clustertune
