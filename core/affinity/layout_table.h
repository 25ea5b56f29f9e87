#pragma once

#include "affinity/layout.h"
#include "base/text_table.h"

namespace clustertune {

/// A row for each rank.
TextTable layoutTable(const Node& node, const Layout& layout);

/// What a column of that table shows, if it can be edited.
std::optional<RankPart> partInColumn(int column);
/// What the table leaves unsaid.
std::vector<Message> layoutRemarks(const Layout& layout);

/// The cores, memory and devices of a rank.
std::vector<ObjectId> objectsOf(const Placement& placement);
/// The ranks that have any of these objects.
std::vector<LocalRank> ranksUsing(const Layout& layout, const std::vector<ObjectId>& objects);

} // namespace clustertune
