#pragma once

#include "affinity/layout.h"
#include "base/text_table.h"

namespace clustertune {

/// A row for each rank.
TextTable layoutTable(const Node& node, const Layout& layout);

/// The cores, memory and devices of a rank.
std::vector<ObjectId> objectsOf(const Placement& placement);

} // namespace clustertune
