#pragma once

#include "collectives/nccl/graphs.h"

namespace clustertune::nccl {

/// A graph's figures once all domains have agreed on them.
struct JoinedGraph {
    GraphShape shape;
    int channels = 0;
    double netLatencyUs = 0;

    double intraGbs() const { return toGbs(shape.intra); }
    double interGbs() const { return toGbs(shape.inter); }
};

/// The whole job as NCCL's cost model sees it.
struct Communicator {
    int ranks = 1;
    int nodes = 1; ///< Domains, not hosts.
    int mostGpusInNode = 1;
    int lowestSm = 0;
    int highestSm = 0;
    CpuMaker cpuMaker = CpuMaker::Unknown;
    bool hasSwitch = false;

    std::array<JoinedGraph, graphKindNames.words.size()> graphs; ///< One that was not searched has no channels.
    int channels = 0;
    int nvlsChannels = 0;

    bool collNet = false;
    bool everyGpuIsHead = false;
    bool everyChainStartsAtHead = false;
    int directHeads = 0;

    double ranksPerNode() const { return static_cast<double>(ranks) / nodes; }
    const JoinedGraph& graph(GraphKind kind) const { return graphs[static_cast<size_t>(kind)]; }
};

struct SearchedDomain {
    DomainRoutes routes;
    Graphs graphs;
};

/// The first domain is that of local rank 0.
Communicator joinDomains(const Router& router, const std::vector<SearchedDomain>& domains, int hosts,
                         const Settings& settings);

} // namespace clustertune::nccl
