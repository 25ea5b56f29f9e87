#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// The compromises in a layout. It looks only at the placements, not at how they came about.
Findings checkLayout(const Node& node, const Layout& layout, const CpuSet& reservedCpus);

} // namespace clustertune
