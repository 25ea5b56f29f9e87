#pragma once

#include "collectives/search/problem.h"

namespace clustertune::search {

/// What no packing of an attempt can pass, found from link capacities alone.
struct Bound {
    int mostChannels = 0;
    int fewestHopsPerChannel = 0;
    int mostDirectPairsPerChannel = 0;

    bool leavesRoomToBeat(const Attempt& attempt, const ChannelGraph& best) const {
        return beats(attempt,
                     {mostChannels, mostChannels * fewestHopsPerChannel, mostChannels * mostDirectPairsPerChannel},
                     best);
    }
};

Bound boundOf(const Problem& problem, const Attempt& attempt);

} // namespace clustertune::search
