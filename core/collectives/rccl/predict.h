#pragma once

#include "catalogue/catalogue.h"
#include "collectives/plan.h"

namespace clustertune::rccl {

/// The node must have job GPUs. `library` is RCCL or its simulator.
CollectivesResult predict(const Node& node, int hosts, Library library, const LibrarySettings& variables,
                          const Catalogue& catalogue, const std::stop_token& stop);

} // namespace clustertune::rccl
