#pragma once

#include "collectives/graph_builder.h"
#include "collectives/nccl/settings.h"
#include "collectives/router.h"

namespace clustertune::nccl {

LinkGraph linkGraphOf(const Node& node, const std::vector<PortId>& ports, const NcclTable& table);

/// NCCL's routes for one node.
class Router : public clustertune::Router {
public:
    Router(const LinkGraph& graph, const Settings& settings);

    /// The final routes, as if the node had only these GPUs.
    DomainRoutes routesAmong(std::vector<GraphGpu> gpus) const;

protected:
    VertexId homeCpu(const GraphGpu& gpu) const override;
    RouteType gdrLimit(const GraphGpu& /*gpu*/, const GraphNet& /*net*/) const override { return m_settings.gdrLevel; }
    bool sendsThrough(const DomainRoutes& routes, int gpu, int net, int owner) const override;

private:
    bool sendsWithGdr(const DomainRoutes& routes, int gpu, int net) const;
    void routeBetweenGpus(DomainRoutes& routes) const;
    void markC2cToNets(DomainRoutes& routes) const;

    const Settings& m_settings;
};

/// The groups of GPUs that reach each other without the network, as positions in `routes.gpus`.
std::vector<std::vector<int>> findDomains(const DomainRoutes& routes);

} // namespace clustertune::nccl
