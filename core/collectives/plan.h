#pragma once

#include "base/matrix.h"
#include "collectives/channel_graph.h"
#include "topology/node.h"

#include <map>
#include <memory>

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
    std::vector<double> timesUs; ///< For each of tuningSizes(). Infinite where the entry is ruled out.
    Message whyNeverChosen;      ///< Empty for an entry that competes.

    Method method() const { return {algorithm, protocol}; }
};

struct Choice {
    Collective collective = Collective::AllReduce;
    Bytes bytes = 0;
    Algorithm algorithm = Algorithm::Ring;
    Protocol protocol = Protocol::Simple;
    int channels = 0;
    double timeUs = 0;              ///< Of the cheapest entry. 0 if the library works out none.
    std::optional<Method> cheapest; ///< Only where a rule chose another.
    Message rule;                   ///< Which one.

    Method method() const { return {algorithm, protocol}; }
};

/// An entry that the library has for a collective, but not in this job.
struct OffEntry {
    Collective collective = Collective::AllReduce;
    Method method;
    Message why;
};

/// How a library ranks its entries and chooses, at any size.
class CostModel {
public:
    virtual ~CostModel() = default;

    virtual double timeUs(const CostEntry& entry, Bytes bytes) const = 0;
    /// Nothing if the settings leave the collective without an entry.
    virtual std::optional<Choice> choose(Collective collective, Bytes bytes,
                                         const std::vector<CostEntry>& costs) const = 0;
};

/// What RCCL takes from a preset, or has without one.
struct RcclTuning {
    std::string preset; ///< Empty if none fits.
    int table = 0;
    bool ll128 = false;
    std::optional<double> fixedGbs;
    std::optional<int> treeUpToBytes; ///< AllReduce is Tree LL up to here, and Ring Simple above.
};

struct ChannelLinks;

struct RouteSummary {
    RouteType type = RouteType::Dis;
    double gbs = 0;
    bool gpuDirect = false; ///< Only to a net.

    bool operator==(const RouteSummary&) const = default;
};

/// What a library will do on a number of identical hosts. All of it is the library's own model, none a measurement.
/// GPUs are local ranks, and the nets of a channel are port numbers.
struct CollectivePlan {
    Library library = Library::Nccl;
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
    std::vector<OffEntry> off;
    std::vector<Choice> choices; ///< For each of tuningSizes().
    std::optional<RcclTuning> tuning;
    std::shared_ptr<const CostModel> model;
    std::shared_ptr<const ChannelLinks> links; ///< Of the same domain as `graphs`.

    const ChannelGraph& rings() const { return graphs.at(GraphKind::Ring); }
    /// Whether the graphs' speeds are credited without a look at the links.
    bool isNominal() const { return rings().stopReason == StopReason::NotSearched; }
    std::optional<Choice> choose(Collective collective, Bytes bytes) const {
        return model->choose(collective, bytes, costs);
    }
    /// Works out the times and choices from the costs and the model.
    void fillTuningTable();
    int nodes() const { return hosts * static_cast<int>(domains.size()); }
    /// "NCCL 2.30.7"
    std::string libraryTitle() const;
};

struct CollectivesResult {
    std::optional<CollectivePlan> plan; ///< If there is none, the first finding says why.
    Findings findings;
    std::vector<std::string> reportedVariables; ///< Those that a finding already speaks of.
};

} // namespace clustertune
