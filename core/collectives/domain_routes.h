#pragma once

#include "base/matrix.h"
#include "collectives/base_routes.h"

namespace clustertune {

/// The routes among some of a node's GPUs and all of its nets. They start as the base routes, and a library's rules
/// then replace some. GPUs are positions in `gpus`, and nets are positions in LinkGraph::nets.
struct DomainRoutes {
    DomainRoutes(const LinkGraph& graph, const BaseRoutes& base, std::vector<GraphGpu> members);

    std::vector<GraphGpu> gpus;
    Matrix<Route> gpuToGpu;
    Matrix<Route> gpuToNet;
    Matrix<Route> netToGpu;

    int gpuCount() const { return gpuToNet.rows(); }
    int netCount() const { return gpuToNet.columns(); }
    std::vector<int> closestNets(int gpu) const;
    std::vector<int> closestGpus(int net) const;
    /// The groups that GPU links join, as the libraries count them: 0 if any GPU is alone.
    int linkIslands() const;
};

/// The positions of the widest routes and, among those, of the ones with the best type.
std::vector<int> closestOf(int count, const std::function<const Route&(int)>& routeTo);

} // namespace clustertune
