#pragma once

#include "catalogue/nccl_table.h"
#include "collectives/link_graph.h"

namespace clustertune {

/// How a library takes one GPU.
struct GpuRating {
    int sm = 0;
    double linkGbs = 0; ///< Of one NVLink or xGMI link.
};

/// The node's job GPUs and these ports with the libraries' capacities. Branches that lead to neither are left out.
LinkGraph buildLinkGraph(const Node& node, const std::vector<PortId>& ports, const NcclTable& table,
                         const std::function<GpuRating(const Gpu&)>& ratingOf);

} // namespace clustertune
