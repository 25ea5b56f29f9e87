#pragma once

#include "collectives/nccl/communicator.h"

namespace clustertune::nccl {

std::shared_ptr<const CostModel> costModelOf(const Communicator& comm, const NcclTable& table);

} // namespace clustertune::nccl
