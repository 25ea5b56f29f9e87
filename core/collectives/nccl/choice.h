#pragma once

#include "collectives/nccl/communicator.h"

namespace clustertune::nccl {

/// The time by which NCCL ranks an entry for a message of this total size.
double timeUs(const CostEntry& entry, Bytes bytes, const Communicator& comm, const NcclTable& table);

/// Nothing if the settings leave the collective without an entry.
std::optional<Choice> choose(Collective collective, Bytes bytes, const std::vector<CostEntry>& costs,
                             const Communicator& comm, const NcclTable& table);

} // namespace clustertune::nccl
