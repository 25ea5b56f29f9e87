#pragma once

#include "collectives/nccl/communicator.h"

namespace clustertune::nccl {

/// The latency and bandwidth of every entry that is on, in the order in which ties are settled. Times are left empty.
std::vector<CostEntry> costTable(const Communicator& comm, const Settings& settings, const NcclTable& table);

} // namespace clustertune::nccl
