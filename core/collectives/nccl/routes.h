#pragma once

#include "collectives/domain_routes.h"
#include "collectives/nccl/settings.h"

namespace clustertune::nccl {

/// NCCL's routes for one node: peer-to-peer, GPUDirect RDMA (GDR) and sending through another GPU (PXN).
class Router {
public:
    Router(const LinkGraph& graph, const Settings& settings);

    const LinkGraph& graph() const { return m_graph; }
    const BaseRoutes& base() const { return m_base; }

    /// The final routes, as if the node had only these GPUs.
    DomainRoutes routesAmong(std::vector<GraphGpu> gpus) const;

    /// The GPU's share of its closest nets.
    std::vector<int> preferredNets(const DomainRoutes& routes, int gpu) const;
    /// Of the net's closest GPUs, the one that wants it most.
    std::optional<int> ownerOf(const DomainRoutes& routes, int net) const;
    bool receivesWithGdr(const DomainRoutes& routes, int gpu, int net) const;

private:
    VertexId homeCpu(const GraphGpu& gpu) const;
    Route detour(VertexId from, VertexId cpu, VertexId to) const;
    bool sendsWithGdr(const DomainRoutes& routes, int gpu, int net) const;
    void routeBetweenGpus(DomainRoutes& routes) const;
    void markC2cToNets(DomainRoutes& routes) const;
    bool sendThroughOwner(DomainRoutes& routes, int gpu, int net, int owner) const;
    void routeToNets(DomainRoutes& routes) const;

    const LinkGraph& m_graph;
    const Settings& m_settings;
    BaseRoutes m_base;
};

/// The groups of GPUs that reach each other without the network, as positions in `routes.gpus`.
std::vector<std::vector<int>> findDomains(const DomainRoutes& routes);

} // namespace clustertune::nccl
