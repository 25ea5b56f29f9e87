#pragma once

#include "base/text_table.h"
#include "collectives/best/equal_rings.h"
#include "collectives/plan.h"

namespace clustertune {

/// What the links allow, in the library's own model of them. Channels are named as in a plan.
struct BestRings {
    FreePacking free;
    ChannelGraph equal; ///< As a library could load them.
};

/// Nothing if there is nothing to pack: a single rank.
std::optional<BestRings> findBestRings(const CollectivePlan& plan, const std::stop_token& stop = {});

/// What the library's rings can carry: its own figure, but for a preset no more than any rings could.
double deliverableGbs(const CollectivePlan& plan, const std::stop_token& stop = {});

/// The library's rings, the best at one speed, the best of all and the bound.
TextTable bestTable(const CollectivePlan& plan, const BestRings& best, const Translator& translate = {});
Message bestCaveat(const BestRings& best);
Findings checkBest(const CollectivePlan& plan, const BestRings& best);

} // namespace clustertune
