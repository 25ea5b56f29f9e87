#pragma once

#include "collectives/channel_graph.h"

#include <functional>

namespace clustertune {

/// The steps of a ring or a tree and what each takes, which both libraries add up alike. Times are microseconds.
struct StepLatencies {
    Collective collective = Collective::AllReduce;
    Method method;
    int ranks = 1;
    int nodes = 1;
    bool sameChannels = false;
    double portUs = 0;     ///< The net's own latency.
    double overheadUs = 0; ///< Of the CPU at each step, if there is a network.
    /// A library's table for this protocol, by the algorithm whose column is read.
    std::function<double(Algorithm)> inside;
    std::function<double(Algorithm)> network;

    bool isRooted() const { return collective == Collective::Reduce || collective == Collective::Broadcast; }
    double ringSteps() const;
    double betweenNodesUs() const;
    int treeLevels() const;
    /// Without the base latency.
    double ringUs() const;
    double treeUs() const;
};

} // namespace clustertune
