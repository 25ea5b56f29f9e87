#pragma once

#include "catalogue/nccl_table.h"
#include "collectives/plan.h"

#include <stop_token>

namespace clustertune::nccl {

/// The node must have job GPUs, each with a compute capability.
CollectivesResult predict(const Node& node, int hosts, const LibrarySettings& variables, const NcclTable& table,
                          const std::stop_token& stop);

} // namespace clustertune::nccl
