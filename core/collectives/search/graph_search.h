#pragma once

#include "collectives/search/problem.h"

#include <stop_token>

namespace clustertune::search {

/// How a library goes about one graph.
struct SearchRules {
    Pattern pattern = Pattern::Ring;
    int fewestChannels = 1;
    int mostChannels = 1;
    bool collNetOnly = false;

    std::vector<Megabytes> ladder; ///< The speeds that channels may have, fastest first.
    Megabytes fastestChannel = 0;  ///< The search starts at the first rung that is not above this.
    Megabytes enough = 0;          ///< A graph that carries this much ends the descent.

    bool alsoPlainTree = false;
    bool oneOrderAcrossCpus = false; ///< With SYS routes, channels that differ are not tried.
    RouteType worstTypeInter = RouteType::Sys;
    std::vector<CrossNic> crossNics{CrossNic::SamePort};
    /// Whether channels of this speed and number are each split in two.
    std::function<bool(Megabytes intra, int channels)> splitsChannels;

    /// Off, every attempt is packed in full as the library does it. The result is the same, only slower.
    bool useBounds = true;
};

/// The graph that the library ends up with. It has no channels if nothing fits.
ChannelGraph searchGraph(const Problem& problem, const SearchRules& rules, const std::stop_token& stop);

} // namespace clustertune::search
