#pragma once

#include "catalogue/nccl_table.h"
#include "collectives/link_graph.h"

namespace clustertune::nccl {

/// The node's job GPUs and these ports with NCCL's capacities. Branches that lead to neither are left out.
LinkGraph buildLinkGraph(const Node& node, const std::vector<PortId>& ports, const NcclTable& table);

} // namespace clustertune::nccl
