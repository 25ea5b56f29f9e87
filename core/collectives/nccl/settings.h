#pragma once

#include "collectives/variables.h"

namespace clustertune::nccl {

/// Compute capabilities at which NCCL's rules change.
inline constexpr int voltaSm = 70;
inline constexpr int ampereSm = 80;
inline constexpr int hopperSm = 90;
inline constexpr int blackwellSm = 100;

/// NCCL's environment variables, each with NCCL's default.
struct Settings {
    std::optional<RouteType> p2pLevel;
    RouteType gdrLevel = RouteType::P2c;
    std::optional<bool> gdrRead;
    bool nvb = true;
    bool pxn = true;
    bool sharedMemory = true;
    bool netInsideNode = true;
    std::optional<int> mostNetsPerGpu; ///< NCCL_NETDEVS_POLICY. Without it a GPU prefers its fair share.

    CrossNic crossNic = CrossNic::Alternating;
    bool nvls = true;
    bool collNet = false;
    int collNetFromNodes = 2;

    std::optional<int> nvlsChannels;
    int minCtas = 1;
    int maxCtas = mostChannels;
    int minChannels = 0;
    int maxChannels = mostChannels;
    std::optional<double> netOverheadUs;

    Allowed<Algorithm> algorithms;
    Allowed<Protocol> protocols;

    std::vector<std::string> notModelled;

    static constexpr int mostChannels = 64;
};

/// Throws InputError for a value that NCCL would refuse or misread.
Settings parseSettings(const LibrarySettings& variables);

} // namespace clustertune::nccl
