#pragma once

#include "collectives/channel_links.h"
#include "collectives/rccl/routes.h"

namespace clustertune::rccl {

/// The ring and the tree, in positions.
struct Graphs {
    ChannelGraph ring;
    ChannelGraph tree;
};

ChannelLinks channelLinksOf(const Job& job, const Router& router, const RcclTable& table);

Graphs searchGraphs(const Job& job, const Router& router, const ChannelLinks& links, const RcclTable& table,
                    const std::stop_token& stop);

/// For a preset or NCCL_RINGS: each of these rings is credited with 1/`share` of the busiest GPU's links.
Graphs nominalGraphs(const Router& router, std::vector<Channel> rings, int share);

/// NCCL_RINGS in positions. Throws InputError for a ring that does not fit the node.
std::vector<Channel> usersRings(const Job& job, const ChannelLinks& links);

} // namespace clustertune::rccl
