#pragma once

#include "catalogue/rccl_table.h"
#include "collectives/rccl/job.h"

namespace clustertune::rccl {

/// For a plan that has its tuning and its channel count.
std::shared_ptr<const CostModel> costModelOf(const CollectivePlan& plan, const Job& job, const RcclTable& table);

} // namespace clustertune::rccl
