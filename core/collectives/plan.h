#pragma once

#include "base/matrix.h"
#include "collectives/channel_graph.h"
#include "topology/node.h"

#include <map>

namespace clustertune {

/// The library's environment variables, by name.
using LibrarySettings = std::map<std::string, std::string>;

/// The message sizes of the tuning table: 8 B to 4 GiB, doubling. A size is the total over all ranks.
std::vector<Bytes> tuningSizes();

/// One algorithm and protocol that the library may use for a collective.
struct CostEntry {
    Collective collective = Collective::AllReduce;
    Algorithm algorithm = Algorithm::Ring;
    Protocol protocol = Protocol::Simple;
    double latencyUs = 0;
    double bandwidthGbs = 0;     ///< Bytes over time, not bus bandwidth.
    std::vector<double> timesUs; ///< For each of tuningSizes().
};

struct Choice {
    Collective collective = Collective::AllReduce;
    Bytes bytes = 0;
    Algorithm algorithm = Algorithm::Ring;
    Protocol protocol = Protocol::Simple;
    int channels = 0;
    double timeUs = 0;
};

struct RouteSummary {
    RouteType type = RouteType::Dis;
    double gbs = 0;
    bool gpuDirect = false; ///< Only to a net.
};

/// What a library will do on a number of identical hosts. All of it is the library's own model, none a measurement.
/// GPUs are local ranks, and the nets of a channel are port numbers.
struct CollectivePlan {
    std::string library; ///< As --library names it.
    std::string version;
    int hosts = 1;
    int ranks = 1;
    LibrarySettings settings;

    std::vector<GpuIndex> gpus; ///< By local rank.
    std::vector<PortId> nets;   ///< By number: the columns of `gpuToNet`.
    Matrix<RouteSummary> gpuToGpu;
    Matrix<RouteSummary> gpuToNet;
    /// Groups of GPUs that reach each other without the network. The library takes each for a node.
    std::vector<std::vector<int>> domains;

    std::map<GraphKind, ChannelGraph> graphs; ///< Of local rank 0's domain, as searched.
    int channelsPerGraph = 0;                 ///< Ring and tree both keep the lower of their counts.
    int commChannels = 0;
    int nvlsChannels = 0;
    std::vector<CostEntry> costs;
    std::vector<Choice> choices;

    int nodes() const { return hosts * static_cast<int>(domains.size()); }
    /// "NCCL 2.30.7"
    std::string libraryTitle() const;
};

struct CollectivesResult {
    std::optional<CollectivePlan> plan; ///< If there is none, the first finding says why.
    Findings findings;
};

} // namespace clustertune
