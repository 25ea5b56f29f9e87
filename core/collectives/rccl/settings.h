#pragma once

#include "collectives/variables.h"

namespace clustertune::rccl {

/// RCCL's environment variables, each with RCCL's default.
struct Settings {
    std::optional<RouteType> p2pLevel;
    std::optional<RouteType> gdrLevel;
    std::optional<bool> pxn;
    CrossNic crossNic = CrossNic::Alternating;
    bool presets = true;
    std::vector<Channel> rings; ///< NCCL_RINGS, in the numbers of GPUs and ports.

    std::optional<int> minChannels;
    std::optional<int> maxChannels;
    int minCtas = 1;
    int maxCtas = Variables::anyNumber;
    bool ownThreadThresholds = false;
    bool forceLl128 = false;
    Bytes directAllGatherUpTo = 4 * mebibyte;
    std::optional<double> netOverheadUs;
    Allowed<Algorithm> algorithms;
    Allowed<Protocol> protocols;
    std::optional<Algorithm> forcedAlgorithm;
    std::optional<Protocol> forcedProtocol;

    std::vector<std::string> notModelled;
};

/// Throws InputError for a value that RCCL would refuse or misread.
Settings parseSettings(const LibrarySettings& variables);

} // namespace clustertune::rccl
