#pragma once

#include "catalogue/rccl_table.h"
#include "collectives/rccl/job.h"

namespace clustertune::rccl {

/// The entries that are on and those that are off, for a plan that has its graphs and its tuning.
void fillCosts(CollectivePlan& plan, const Job& job, bool allXgmi, const RcclTable& table);

} // namespace clustertune::rccl
