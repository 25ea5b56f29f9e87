#pragma once

#include "affinity/layout.h"

namespace clustertune {

/// The faults and compromises in a layout. It looks only at the placements, not at how they came about.
Findings checkLayout(const Node& node, const Layout& layout);

/// The part of it that concerns GPUs and NICs.
Findings checkDevices(const Node& node, const Layout& layout);

/// The message with the local ranks that it concerns before it.
Message aboutRanks(const CpuSet& ranks, const Message& message);

/// Adds the finding if there are such ranks. It names them, and lights up what they hold.
void reportRanks(Findings& findings, const Layout& layout, const std::function<bool(LocalRank)>& applies,
                 Finding finding);

} // namespace clustertune
