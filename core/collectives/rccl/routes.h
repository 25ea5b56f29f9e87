#pragma once

#include "catalogue/catalogue.h"
#include "collectives/rccl/job.h"
#include "collectives/router.h"

namespace clustertune::rccl {

/// Without the nets that RCCL drops: the slower ports of a card and, on one node, usually all.
LinkGraph linkGraphOf(const Job& job, const Catalogue& catalogue);

/// RCCL's routes for one node.
class Router final : public clustertune::Router {
public:
    Router(const LinkGraph& graph, const Job& job);

    const DomainRoutes& routes() const { return m_routes; }
    /// Whether a route counts as nearer than the tree shows it, by RCCL's rule for virtual machines.
    bool usedVirtualMachineRule() const { return m_usedVirtualMachineRule; }

protected:
    VertexId homeCpu(const GraphGpu& gpu) const override;
    RouteType gdrLimit(const GraphGpu& gpu, const GraphNet& net) const override;
    bool sendsThrough(const DomainRoutes& routes, int gpu, int net, int owner) const override;

private:
    void routeBetweenGpus();
    void pairByAddress();

    const Job& m_job;
    DomainRoutes m_routes;
    bool m_usedVirtualMachineRule = false;
};

/// The fewest xGMI hops from each GPU to each other; nothing between hives.
Matrix<std::optional<int>> xgmiDistances(const DomainRoutes& routes);
bool allWithinHops(const DomainRoutes& routes, int hops);
inline bool isAllXgmi(const DomainRoutes& routes) {
    return allWithinHops(routes, 5);
}

} // namespace clustertune::rccl
