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

    bool typesFollowNets = false; ///< The limits on types move as between nodes, even on one.
    bool alsoPlainTree = false;
    bool oneOrderAcrossCpus = false; ///< With SYS routes, channels that differ are not tried.
    RouteType worstTypeInter = RouteType::Sys;
    std::vector<CrossNic> crossNics{CrossNic::SamePort};
    /// Whether channels of this speed and number are each split in two.
    std::function<bool(Megabytes intra, int channels)> splitsChannels;

    /// Off, every attempt is packed in full as the library does it. The result is the same, only slower.
    bool useBounds = true;
};

/// For a ring or a balanced tree, under this value of NCCL_CROSS_NIC.
std::vector<CrossNic> crossNicsToTry(const Problem& problem, CrossNic setting);

/// Where nothing fits, the libraries take one crawling channel in the order of the file, between the first of these
/// nets.
ChannelGraph fallback(const Problem& problem, Pattern pattern, const std::vector<int>& in, const std::vector<int>& out);

/// The graph that the library ends up with. It has no channels if nothing fits.
ChannelGraph searchGraph(const Problem& problem, const SearchRules& rules, const std::stop_token& stop);

} // namespace clustertune::search
