#pragma once

#include "collectives/plan.h"

namespace clustertune {

/// What a user should know of the graphs and the tuning table, under either library.
Findings checkPlan(const CollectivePlan& plan, const Node& node);

} // namespace clustertune
