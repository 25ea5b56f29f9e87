#pragma once

#include "collectives/plan.h"

namespace clustertune {

/// Every collective with every method, in the order in which ties are settled. None for a single rank.
std::vector<CostEntry> everyEntry(int ranks);

Message leftOutBy(std::string_view variable);
/// Empty if the graph keeps to GPU links, and to the network within `worstToNetwork`.
Message whyLl128IsUnsafeOn(const GraphShape& shape, RouteType worstToNetwork);

/// The first of the entries with the lowest time, or null.
const CostEntry* cheapestEntry(const CostModel& model, Collective collective, Bytes bytes,
                               const std::vector<CostEntry>& costs);

} // namespace clustertune
