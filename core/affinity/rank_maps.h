#pragma once

#include "affinity/layout.h"

/// Layouts written down by hand.
namespace clustertune {

/// One rank's entry of a map: "32-47", "2", "0,1" or the tile "0.1", "mlx5_0". "-" is nothing.
std::string entryOf(const Node& node, const Placement& placement, RankPart part);
/// The entries of all ranks, with colons between them.
std::string mapOf(const Node& node, const Layout& layout, RankPart part);
/// Throws InputError for bad syntax, or for something that the node lacks.
void applyEntry(const Node& node, Placement& placement, RankPart part, std::string_view entry);

/// These give options for the same layout with one change. Memory and NICs go on following the cores and GPUs until
/// they are edited themselves.
LayoutOptions withEntry(LayoutOptions options, const Node& node, const Layout& layout, LocalRank rank, RankPart part,
                        std::string_view entry);
/// Cores move to the rank from whoever has them, and so do those of a cache, NUMA node or package. GPUs are swapped
/// with their rank, and NICs replace the rank's own.
LayoutOptions withObjects(LayoutOptions options, const Node& node, const Layout& layout, LocalRank rank,
                          const std::vector<ObjectId>& objects);

} // namespace clustertune
