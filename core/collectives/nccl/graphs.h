#pragma once

#include "catalogue/nccl_table.h"
#include "collectives/nccl/routes.h"
#include "collectives/search/graph_search.h"

namespace clustertune::nccl {

using Graphs = std::map<GraphKind, ChannelGraph>;

/// NCCL's search for the channels of one domain. GPUs and nets in the results are positions in its routes.
class DomainSearch {
public:
    DomainSearch(const Router& router, const DomainRoutes& routes, bool multiNode, const Settings& settings,
                 const NcclTable& table);

    /// Every graph that NCCL would search for.
    Graphs searchAll(const std::stop_token& stop) const;

    const search::Problem& problem() const { return m_problem; }
    /// All graphs but the ring need `ringChannels`.
    search::SearchRules rulesFor(GraphKind kind, int ringChannels) const;

private:
    double widestRouteGbs() const;

    const Router& m_router;
    const DomainRoutes& m_routes;
    const Settings& m_settings;
    const NcclTable& m_table;
    int m_lowestSm;
    search::Problem m_problem;
};

} // namespace clustertune::nccl
