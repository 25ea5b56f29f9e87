#pragma once

#include "collectives/nccl/routes.h"
#include "collectives/search/problem.h"

namespace clustertune::nccl {

/// A domain's routes with NCCL's surcharges.
search::Problem makeProblem(const Router& router, const DomainRoutes& routes, bool multiNode);

} // namespace clustertune::nccl
