#pragma once

#include "collectives/nccl/communicator.h"

namespace clustertune::nccl {

/// The entries that are on, in the order in which ties are settled, and those that are off.
void fillCosts(CollectivePlan& plan, const Communicator& comm, const Settings& settings, const NcclTable& table);

} // namespace clustertune::nccl
