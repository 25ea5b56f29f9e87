#include "forecast/basis.h"

#include "base/containers.h"
#include "collectives/best/best_rings.h"
#include "collectives/latency.h"

#include <bit>

namespace clustertune {
namespace {

// No measured log has these cases, so they are estimates, and a finding says so.
constexpr double socketGbs = 3;
constexpr double socketHopUs = 30;
constexpr double hostCopyUs = 4; ///< For each hop without GPUDirect.
constexpr std::array protocolShares{0.5, 0.94, 1.0};
constexpr std::array protocolDelays{1.0, 2.0, 3.0};

bool usesSockets(const LibrarySettings& settings) {
    const auto valueOf = [&](const char* name) { return settings.contains(name) ? lowerCase(settings.at(name)) : ""; };
    return valueOf("NCCL_IB_DISABLE") == "1" || valueOf("NCCL_NET") == "socket";
}

void describeNetwork(ForecastBasis& basis, const Node& node, const CollectivePlan& plan) {
    const Channel* first = findFirst(plan.rings().channels, [](const Channel& one) { return one.netIn.has_value(); });
    const auto isUsed = [&](PortId port) { return !first || node.port(port).number == *first->netIn; };
    const PortId* used = findFirst(plan.nets, isUsed);
    const PortId port = used ? *used : plan.nets.front();
    const Fabric fabric = node.nics[port.nic].fabric;
    basis.sockets = fabric == Fabric::Ethernet || usesSockets(plan.settings);
    basis.fabric = fabricNames.of(basis.sockets ? Fabric::Ethernet : fabric);
    basis.portGbits = node.port(port).megabits.value_or(0) / 1000;
    basis.throughCpu = plan.rings().shape.typeInter >= RouteType::Phb;
    basis.gpuDirect = std::ranges::any_of(plan.gpuToNet.cells(), &RouteSummary::gpuDirect);
}

ForecastBasis::Way wayOf(const CostEntry& entry, const CollectivePlan& plan, double ringGbs, bool sockets) {
    const StepLatencies steps{entry.collective, entry.method(), plan.ranks, plan.nodes()};
    const double passes = entry.collective == Collective::AllReduce ? 2 : 1;
    const double levels = std::bit_width(static_cast<unsigned>(plan.nodes() - 1));
    const double networkGbs = sockets ? std::min(ringGbs, socketGbs) : ringGbs;
    if (entry.algorithm == Algorithm::Ring) {
        const double crossings = passes * (plan.nodes() - 1);
        return {networkGbs * plan.ranks / steps.ringSteps(), steps.ringSteps() - crossings, crossings};
    }
    // A node of a double binary tree sends the message twice, but once if there is only one other node.
    const double treeGbs = plan.nodes() == 2 ? networkGbs : networkGbs / 2;
    if (entry.algorithm == Algorithm::Tree) {
        // NCCL's figure holds what one channel's threads can move. RCCL's figures only rank.
        double insideGbs = plan.library == Library::Nccl ? 0 : ringGbs / 2;
        for (const CostEntry& other : plan.costs)
            if (plan.library == Library::Nccl && other.algorithm == Algorithm::Tree)
                insideGbs = std::max(insideGbs, other.bandwidthGbs);
        const int chain = plan.ranks / plan.nodes() - 1;
        return {treeGbs, 2.0 * chain, 2 * levels, insideGbs, Constant::TreeShare};
    }
    // Reducing in a switch has a long start, which NCCL's own table puts at about that of a ring of eight.
    constexpr double offloadSteps = 14;
    return {entry.algorithm == Algorithm::NvlsTree ? treeGbs : networkGbs * plan.ranks / (plan.ranks - 1), offloadSteps,
            passes * levels, entry.bandwidthGbs, Constant::OffloadShare};
}

} // namespace

ForecastBasis ForecastBasis::of(const Node& node, const CollectivePlan& plan, const std::stop_token& stop) {
    ForecastBasis basis{
        .hosts = plan.hosts, .gpu = node.gpus[plan.gpus.front()].architecture, .rccl = plan.library != Library::Nccl};
    if (plan.ranks < 2 || plan.rings().count() == 0)
        return basis;
    basis.overPci = plan.rings().shape.typeIntra > RouteType::Nvb;
    if (plan.nodes() > 1 && !plan.nets.empty())
        describeNetwork(basis, node, plan);
    const double ringGbs = deliverableGbs(plan, stop);
    for (const CostEntry& entry : plan.costs) {
        // A way goes with the best that its protocols offer: the latency of the first, and the rate of the last.
        const auto protocols = mapped(filtered(plan.costs,
                                               [&](const CostEntry& other) {
                                                   return other.collective == entry.collective &&
                                                          other.algorithm == entry.algorithm &&
                                                          other.whyNeverChosen.empty();
                                               }),
                                      &CostEntry::protocol);
        if (protocols.empty() || entry.protocol != protocols.front())
            continue;
        Way way = wayOf(entry, plan, ringGbs, basis.sockets);
        const double delay =
            way.share == Constant::OffloadShare ? 1 : protocolDelays[static_cast<size_t>(protocols.front())];
        way.gbs *= protocolShares[static_cast<size_t>(protocols.back())];
        way.insideSteps *= delay;
        way.networkSteps *= delay;
        if (way.gbs > 0 && way.ownGbs > 0)
            basis.ways[entry.collective].push_back(way);
    }
    return basis;
}

ForecastBasis::Time ForecastBasis::time(const Constants& constants, Collective collective, Bytes bytes,
                                        int gpusPerProcess) const {
    using enum Constant;
    const bool network = !fabric.empty();
    const double insideShare = constants[overPci ? PciShare : LinkShare];
    const double linkShare = network ? constants[NetworkShare] * (throughCpu ? constants[CpuShare] : 1) /
                                           (1 + constants[Crowding] * std::log2(std::max(hosts, 2) / 2.0))
                                     : insideShare;
    const double hopUs = sockets ? socketHopUs : constants[HopUs] + (gpuDirect ? 0 : hostCopyUs);
    Time best{std::numeric_limits<double>::infinity()};
    for (const Way& way : ways.at(collective)) {
        const double depth = way.insideSteps * constants[StepUs] + way.networkSteps * hopUs;
        const double transfer =
            static_cast<double>(bytes) / (1000 * std::min(way.gbs * linkShare, way.ownGbs * constants[way.share]));
        // Middle sizes pay for filling the pipeline, in chunks that are smaller than the links would like.
        const bool ring = way.share == LinkShare;
        const double power = std::min(constants[ring ? RingPower : TreePower], 0.9);
        const double filling = way.insideSteps * constants[StepUs] * constants[InsideRamp] +
                               way.networkSteps * hopUs * constants[NetworkRamp];
        const double ramp = filling * std::pow(transfer / filling, power);
        const double us = constants[LaunchUs] + (network ? constants[NetworkUs] : 0) + depth + ramp + transfer;
        if (us < best.us)
            best = {us, transfer / us};
    }
    if (gpusPerProcess > 1)
        best.us = std::hypot(best.us, gpusPerProcess * constants[DriverUs]);
    return best;
}

std::vector<std::string> ForecastBasis::groups() const {
    std::vector<std::string> names{"all", "gpu-" + gpu};
    if (!fabric.empty())
        append(names, std::array{fabric, fabric + "-" + std::to_string(portGbits)});
    if (!fabric.empty() && rccl)
        names.emplace_back("rccl-network");
    return names;
}

} // namespace clustertune
