#pragma once

#include "affinity/layout.h"
#include "hpl/model.h"
#include "hpl/options.h"
#include "topology/details.h"

namespace clustertune {

struct HplPlan {
    enum class SizedBy : std::uint8_t { Memory, Budget, Smoke, Sweep, User };

    HplBuild build; ///< With the block size and the lines that suit this node.
    std::int64_t n = 0;
    Grid grid;
    Bytes memoryPerRank = 0; ///< Of the smallest GPU, or of the rank with the least host memory.
    int nodes = 1;
    int threads = 1;
    SizedBy sizedBy = SizedBy::Memory;
    HplOptions options;
    bool nbPublished = false;
    std::vector<int> nbs;    ///< All that the file lists; more than one in a sweep.
    std::vector<Grid> grids; ///< Likewise.

    int ranks() const { return grid.p * grid.q; }
    int ranksPerNode() const { return ranks() / nodes; }
    int runs() const { return options.repeats.value_or(1) * static_cast<int>(nbs.size() * grids.size()); }
    bool inGpuMemory() const { return runsOnGpus(build.kind); }
    HplShape shape() const { return {n, build.nb, grid, nodes, build.algorithm.pmap, build.kind}; }
    /// The matrix as a share of all ranks' memory.
    double memoryFraction() const;
    /// The number of the node that holds this place of the grid.
    int nodeAt(int row, int column) const;
    RankMemory fullestRank() const { return rankMemory(n, build.nb, grid, build.algorithm.depth); }
};

struct HplResult {
    std::optional<HplPlan> plan; ///< If there is none, a finding says why.
    Findings findings;
};

/// The one that was asked for, or the one for the node's GPUs. Throws InputError if the node has none for it.
HplBuildKind buildFor(const Node& node, std::optional<HplBuildKind> asked);
/// With the block size that is published for this node, if there is one.
std::pair<HplBuild, bool> buildSettingsFor(const Node& node, HplBuildKind kind, const HplTable& table);
/// Nothing if that of any GPU is unknown.
std::optional<Bytes> smallestGpuMemory(const Node& node);

/// The largest sound problem for the ranks of this layout on so many nodes. A time budget needs the model.
/// Throws InputError for options that cannot be met.
HplResult planHpl(const Node& node, const Layout& layout, int nodes, const HplTable& table,
                  const HplOptions& options = {}, const std::optional<HplModel>& model = {});

/// Each choice with its reason.
std::vector<Property> summaryOf(const HplPlan& plan);

} // namespace clustertune
