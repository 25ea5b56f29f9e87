#include "collectives/rccl/choice.h"

#include "collectives/entries.h"

#include <bit>
#include <limits>
#include <utility>

namespace clustertune::rccl {
namespace {

class Model : public CostModel {
public:
    Model(const CollectivePlan& plan, const Job& job, const RcclTable& table)
        : m_tuning(plan.tuning.value_or(RcclTuning())),
          m_figures(table.tunings.at(m_tuning.table)),
          m_settings(job.settings),
          m_nodes(job.nodes),
          m_ranks(job.ranks()),
          m_channels(plan.commChannels),
          m_directAllGather(job.isRecent() && job.usesPxn() && job.nodes >= 2 && job.nodes <= 16) {}

    /// In single precision, as RCCL reports it.
    double timeUs(const CostEntry& entry, Bytes bytes) const override {
        const float gbs = static_cast<float>(entry.bandwidthGbs) * static_cast<float>(correction(entry, bytes));
        return gbs > 0 ? static_cast<float>(entry.latencyUs) + static_cast<float>(bytes) / (1000 * gbs)
                       : std::numeric_limits<float>::infinity();
    }

    std::optional<Choice> choose(Collective collective, Bytes bytes,
                                 const std::vector<CostEntry>& costs) const override {
        Choice choice{collective, bytes, Algorithm::Ring, Protocol::Simple, m_channels};
        if (m_ranks == 1)
            return choice;
        if (collective == Collective::AllGather && m_directAllGather && bytes <= m_settings.directAllGatherUpTo) {
            choice.algorithm = Algorithm::Direct;
            choice.rule = msg("With PXN on up to 16 nodes, RCCL sends a small AllGather straight to every rank.");
            return choice;
        }
        const CostEntry* cheapest = cheapestEntry(*this, collective, bytes, costs);
        if (!cheapest)
            return std::nullopt;
        choice.algorithm = cheapest->algorithm;
        choice.protocol = cheapest->protocol;
        choice.timeUs = timeUs(*cheapest, bytes);
        takeProtocolFromRanges(choice);
        choice.channels = static_cast<int>(std::clamp<Bytes>(bytes / bytesPerChannel(choice), 1, m_channels));
        applyOverrides(choice);
        if (choice.method() != cheapest->method())
            choice.cheapest = cheapest->method();
        else
            choice.rule = {};
        return choice;
    }

private:
    double correction(const CostEntry& entry, Bytes bytes) const {
        const bool ring = entry.algorithm == Algorithm::Ring;
        const RcclTable::Figures& figures = ring ? m_figures.ring : m_figures.tree;
        const auto protocol = static_cast<size_t>(entry.protocol);
        if (ring && m_nodes == 1)
            return 1;
        if (bytes < 64)
            return figures.below64Bytes[protocol];
        const std::vector<double>& bySize = figures.corrections[protocol];
        return bySize[std::min<size_t>(std::bit_width(bytes / 64), bySize.size()) - 1];
    }

    bool hasRanges() const { return !m_figures.ranges.empty() && m_nodes > 1; }

    void takeProtocolFromRanges(Choice& choice) const {
        if (!hasRanges() || !m_settings.protocols.empty())
            return;
        const bool allReduce = choice.collective == Collective::AllReduce;
        const Bytes size = allReduce ? choice.bytes : choice.bytes / m_ranks;
        const auto isIn = [&](const std::vector<double>& range, double stretch) {
            return static_cast<double>(size) > range.at(0) && static_cast<double>(size) <= range.at(1) * stretch;
        };
        const RcclTable::Ranges& ranges = m_figures.ranges.at(lowerCase(collectiveNames.of(choice.collective)));
        if (m_tuning.ll128 && isIn(ranges.ll128, allReduce && m_nodes > 2 ? 3.8 : 1))
            choice.protocol = Protocol::Ll128;
        else
            choice.protocol = isIn(ranges.ll, 1) ? Protocol::Ll : Protocol::Simple;
        choice.rule = msg("Tuning table {number} sets the protocol by the size, whatever the times.")
                          .with("number", m_tuning.table);
    }

    Bytes bytesPerChannel(const Choice& choice) const {
        constexpr Bytes threads = 256;
        const bool gathers =
            choice.collective == Collective::AllGather || choice.collective == Collective::ReduceScatter;
        const bool ownLimits = m_settings.minChannels || m_settings.maxChannels || m_settings.ownThreadThresholds;
        if (choice.protocol == Protocol::Simple)
            return threads * 64;
        if (gathers && hasRanges() && !ownLimits)
            return threads * m_ranks * (choice.protocol == Protocol::Ll ? 16 : 64);
        return threads * 8 * (choice.method() == Method{Algorithm::Ring, Protocol::Ll} ? m_ranks : 1);
    }

    void applyOverrides(Choice& choice) const {
        if (m_tuning.treeUpToBytes && choice.collective == Collective::AllReduce && m_settings.algorithms.empty() &&
            m_settings.protocols.empty()) {
            const bool small = std::cmp_less_equal(choice.bytes, *m_tuning.treeUpToBytes);
            choice.algorithm = small ? Algorithm::Tree : Algorithm::Ring;
            choice.protocol = small ? Protocol::Ll : Protocol::Simple;
            choice.channels = small ? std::min(24, m_channels) : choice.channels;
            choice.rule = msg("The preset switches from Tree LL to Ring Simple at a fixed size.");
        }
        if (!m_settings.forcedAlgorithm && !m_settings.forcedProtocol)
            return;
        if (choice.collective == Collective::AllReduce) // The others have only a ring.
            choice.algorithm = m_settings.forcedAlgorithm.value_or(choice.algorithm);
        choice.protocol = m_settings.forcedProtocol.value_or(choice.protocol);
        choice.rule = msg("RCCL_OVERRIDE_ALGO and RCCL_OVERRIDE_PROTO replace the choice.");
    }

    RcclTuning m_tuning;
    RcclTable::Tuning m_figures;
    Settings m_settings;
    int m_nodes;
    int m_ranks;
    int m_channels;
    bool m_directAllGather;
};

} // namespace

std::shared_ptr<const CostModel> costModelOf(const CollectivePlan& plan, const Job& job, const RcclTable& table) {
    return std::make_shared<const Model>(plan, job, table);
}

} // namespace clustertune::rccl
