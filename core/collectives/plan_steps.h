#pragma once

#include "collectives/plan.h"
#include "collectives/router.h"

namespace clustertune {

/// Fills the plan's GPUs, nets and routes.
void summariseRoutes(CollectivePlan& plan, const Router& router, const DomainRoutes& routes);

/// The ports that the library uses, or none if the speed of any is unknown.
std::vector<PortId> ratedPorts(const Node& node);
/// Why there are none.
Finding whyNoNetwork(const Node& node);

/// For variables that the model of the library did not take.
void reportUnused(CollectivesResult& result, const std::vector<std::string>& names);
/// For one that the library itself would pass over.
void reportIgnored(CollectivesResult& result, const std::string& name, Message why, Message fix = {});

} // namespace clustertune
