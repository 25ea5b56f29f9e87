#pragma once

#include "collectives/channel_graph.h"
#include "collectives/domain_routes.h"

#include <array>

/// The packing of channels onto fixed routes, reduced to numbers. Nothing in this folder knows which library it
/// serves: the rules in which they differ come in as a Problem and a SearchRules.
namespace clustertune::search {

/// What part of a channel's speed a link is charged with.
enum class Share : std::uint8_t { Whole, SixFifths, Eighth };

inline double factorOf(Share share) {
    constexpr std::array factors{1.0, 1.2, 0.125};
    return factors[static_cast<size_t>(share)];
}

struct Charge {
    int link = 0;
    Share share = Share::Whole;
};

/// A speed, worked out once for each share.
class Load {
public:
    explicit Load(double megabytes);
    Megabytes of(Share share) const { return m_amounts[static_cast<size_t>(share)]; }

private:
    std::array<Megabytes, 3> m_amounts;
};

/// A route as the search needs it.
struct Hop {
    RouteType type = RouteType::Dis;
    RouteType typeBack = RouteType::Dis;
    int length = 0;
    int wholeGbs = 0;
    std::vector<Charge> charges;
};

struct Net {
    int physicalPort = 0; ///< Nets with the same one share its bandwidth.
    Megabytes rate = 0;
    bool collNet = false;
    double latencyUs = 0;
    std::optional<int> rail;
    std::optional<int> plane;
    std::optional<int> owner;
    std::vector<int> closestGpus;
};

/// One domain. GPUs and nets are positions, in the order of the file.
struct Problem {
    bool multiNode = false;
    std::vector<Megabytes> capacities; ///< By link.
    Matrix<Hop> gpuToGpu;
    Matrix<Hop> gpuToNet;
    Matrix<Hop> netToGpu;
    std::vector<Hop> gpuToSwitch; ///< Both are empty without a GPU switch.
    std::vector<Hop> switchToGpu;
    std::vector<std::array<int, 2>> pciLinks; ///< Both directions of each GPU's.
    std::vector<Net> nets;
    std::vector<std::vector<int>> preferredNets; ///< By GPU.
    std::optional<int> mostNetsPerGpu;           ///< Further nets are not even tried.
    bool prefersDirectPairs = false; ///< Of graphs with as many channels, more neighbours with a GPU link win a tie.
    bool repeatsFirst =
        false; ///< A channel from the network first repeats the last, and a net's owner has no priority.

    int gpuCount() const { return gpuToGpu.rows(); }
    int netCount() const { return static_cast<int>(nets.size()); }
    bool hasSwitch() const { return !gpuToSwitch.empty(); }
};

/// One try at a graph.
struct Attempt {
    GraphShape shape;
    int fewestChannels = 1;
    int mostChannels = 1;
    bool collNetOnly = false;

    bool allowsIntra(const Hop& hop) const { return typeOf(hop) <= shape.typeIntra; }
    bool allowsInter(const Hop& hop) const { return typeOf(hop) <= shape.typeInter; }
    /// Whether the channels have a head that speaks for the node, instead of an order.
    bool hasHeads() const { return shape.pattern == Pattern::Nvls || shape.pattern == Pattern::CollNetDirect; }
    /// The libraries count a channel against its port in whole GB/s.
    Megabytes portLoad() const { return shape.inter / 1000 * 1000; }

    auto operator<=>(const Attempt&) const = default;

private:
    /// Trees send both ways, so the route back must pass as well.
    RouteType typeOf(const Hop& hop) const {
        const bool tree = shape.pattern == Pattern::BalancedTree || shape.pattern == Pattern::PlainTree;
        return tree ? std::max(hop.type, hop.typeBack) : hop.type;
    }
};

/// A packing, as far as it decides which is better.
struct Score {
    int channels = 0;
    int hops = 0;
    int directPairs = 0;
};

/// Whether such a packing of this attempt would replace the best graph so far.
bool beats(const Attempt& attempt, const Score& score, const ChannelGraph& best);

} // namespace clustertune::search
