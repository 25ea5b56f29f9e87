#pragma once

#include "collectives/terms.h"

#include <optional>
#include <vector>

namespace clustertune {

/// One order of a node's GPUs, with the nets by which it enters and leaves when there are several nodes.
struct Channel {
    std::vector<int> gpus;
    std::optional<int> netIn;
    std::optional<int> netOut;

    bool operator==(const Channel&) const = default;
};

/// The conditions under which channels are packed. The types are limits: the routes used may be better.
struct GraphShape {
    Pattern pattern = Pattern::Ring;
    Megabytes intra = 0; ///< Of each channel between GPUs.
    Megabytes inter = 0; ///< Of each channel to and from the network.
    RouteType typeIntra = RouteType::Loc;
    RouteType typeInter = RouteType::Pix;
    CrossNic crossNic = CrossNic::SamePort;
    bool sameChannels = false; ///< All channels have the same order of GPUs.

    auto operator<=>(const GraphShape&) const = default;
};

enum class StopReason : std::uint8_t {
    MostChannels, ///< The graph has as many channels as it may.
    LinksFull,    ///< It carries all that a GPU's links can.
    Exhausted,    ///< No attempt that the library would make gives more.
    BudgetSpent,  ///< The library gives up here, so a better packing may exist.
    NoSolution,
    NotSearched, ///< A preset or the user gave the figures, and no link has a say in them.
};
inline constexpr Names<StopReason, 6> stopReasonNames{
    {"most-channels", "links-full", "exhausted", "budget-spent", "no-solution", "not-searched"}};

/// Channels that run at one speed.
struct ChannelGraph {
    GraphShape shape;
    std::vector<Channel> channels;
    int hops = 0;        ///< Over all channels. Of two equally fast graphs the one with fewer wins.
    int directPairs = 0; ///< Neighbours in its channels that have a GPU link, where the library counts them.
    double netLatencyUs = 0;
    StopReason stopReason = StopReason::NoSolution;

    int count() const { return static_cast<int>(channels.size()); }
    /// What the channels carry together.
    double totalGbs(bool multiNode) const { return count() * toGbs(multiNode ? shape.inter : shape.intra); }
};

} // namespace clustertune
