#pragma once

#include "collectives/domain_routes.h"

namespace clustertune {

/// What the routing of both libraries has in common. Each derives its own rules for the final routes.
class Router {
public:
    /// How a GPU picks among its closest nets.
    struct NetPreference {
        bool startsWithinSharers = true; ///< Its number counts only among the GPUs that share those nets.
        std::optional<int> most;         ///< Without it, a GPU prefers its fair share.
    };

    Router(const LinkGraph& graph, const RoutingRules& rules, NetPreference preference);
    virtual ~Router() = default;

    const LinkGraph& graph() const { return m_graph; }
    const BaseRoutes& base() const { return m_base; }

    /// The GPU's share of its closest nets.
    std::vector<int> preferredNets(const DomainRoutes& routes, int gpu) const;
    /// Of the net's closest GPUs, the one that wants it most.
    std::optional<int> ownerOf(const DomainRoutes& routes, int net) const;
    bool receivesWithGdr(const DomainRoutes& routes, int gpu, int net) const;

protected:
    virtual VertexId homeCpu(const GraphGpu& gpu) const = 0;
    /// The worst route over which GPUDirect RDMA (GDR) is used.
    virtual RouteType gdrLimit(const GraphGpu& gpu, const GraphNet& net) const = 0;
    /// Whether `gpu` hands its data for `net` to the net's owner, which the libraries call PXN.
    virtual bool sendsThrough(const DomainRoutes& routes, int gpu, int net, int owner) const = 0;

    Route detour(VertexId from, VertexId cpu, VertexId to) const;
    /// PXN if it is on, and the detour through the CPU where there is no GDR.
    void routeToNets(DomainRoutes& routes, bool pxn) const;

private:
    const LinkGraph& m_graph;
    BaseRoutes m_base;
    NetPreference m_preference;
};

} // namespace clustertune
