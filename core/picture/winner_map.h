#pragma once

#include "collectives/plan.h"
#include "picture/picture.h"

namespace clustertune {

/// What is chosen over message size, with a row for each plan. The row of `hosts` nodes stands out.
Picture drawWinnerMap(const std::vector<CollectivePlan>& plans, Collective collective, int hosts,
                      const TextTools& tools);

} // namespace clustertune
