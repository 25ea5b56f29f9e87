#pragma once

#include "collectives/router.h"
#include "collectives/search/problem.h"

namespace clustertune {

/// A domain's routes with the libraries' surcharges.
search::Problem makeProblem(const Router& router, const DomainRoutes& routes, bool multiNode, Library library);

} // namespace clustertune
