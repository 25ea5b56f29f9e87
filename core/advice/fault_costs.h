#pragma once

#include "collectives/predict.h"

namespace clustertune {

/// The node's findings, each fault with what it costs the library's rings on `hosts` nodes. For one node, a fault that
/// shows only between nodes is priced on two. `ofJob` saves predicting the job's own plan again.
Findings withCosts(const Node& node, int hosts, const CollectiveOptions& options, const Catalogue& catalogue,
                   const std::stop_token& stop = {}, const CollectivePlan* ofJob = nullptr);

} // namespace clustertune
