#pragma once

#include "collectives/link_graph.h"
#include "collectives/search/problem.h"

namespace clustertune {

/// The links and routes of one domain as its library rates them, for any channels that are to run on them.
struct ChannelLinks {
    LinkGraph graph;
    std::vector<GraphGpu> gpus; ///< Of the domain, in the order of `problem`.
    search::Problem problem;
    bool directOnly = false; ///< Rings keep to GPU links.
    bool samePort = false;   ///< A ring leaves by the port by which it enters.
    double fastestGbs = 0;   ///< The most that the library lets one channel carry.
    int mostChannels = 0;

    /// From positions to local ranks and port numbers, and back. All must exist.
    Channel named(Channel channel) const;
    Channel positioned(Channel channel) const;
    ChannelGraph named(ChannelGraph graphInPositions) const;
};

/// One direction of a link, and what runs over it.
struct LinkLoad {
    ObjectId from;
    ObjectId to;
    LinkKind kind = LinkKind::Pci;
    double gbs = 0;
    double capacityGbs = 0;
    bool inward = false; ///< For a port, whose NIC stands for both ends.

    double fullness() const { return gbs / capacityGbs; }
    /// The ladder of speeds seldom lets channels fill a link to the last.
    bool isFull() const { return fullness() >= 0.9; }
};

/// A hop of a channel, and the part of the channel's speed that it takes.
struct Leg {
    const search::Hop* hop = nullptr;
    double share = 1;
    bool network = false;
};

/// The channel is in positions.
std::vector<Leg> legsOf(const search::Problem& problem, const Channel& channel, Pattern pattern);

/// The fullest first. The channels are named as in a plan.
std::vector<LinkLoad> loadsOf(const ChannelLinks& links, const ChannelGraph& channels);

} // namespace clustertune
