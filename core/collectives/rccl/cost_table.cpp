#include "collectives/rccl/cost_table.h"

#include "collectives/entries.h"
#include "collectives/latency.h"

namespace clustertune::rccl {
namespace {

class EntryModel {
public:
    EntryModel(const CostEntry& entry, const CollectivePlan& plan, const Job& job, const RcclTable& table)
        : m_entry(entry),
          m_plan(plan),
          m_job(job),
          m_table(table),
          m_ring(entry.algorithm == Algorithm::Ring),
          m_graph(plan.graphs.at(m_ring ? GraphKind::Ring : GraphKind::Tree)),
          m_steps{
              entry.collective,
              entry.method(),
              job.ranks(),
              job.nodes,
              m_graph.shape.sameChannels,
              m_graph.netLatencyUs,
              job.settings.netOverheadUs.value_or(job.node.processor.maker == CpuMaker::Amd && !job.simulator ? 2 : 1),
              [this](Algorithm column) {
                  return forProtocol(m_graph.shape.typeIntra == RouteType::Nvl ? figuresOf(column).xgmiLatency
                                                                               : figuresOf(column).pciLatency);
              },
              [this](Algorithm column) { return forProtocol(figuresOf(column).networkLatency); }} {}

    /// Empty if it is on.
    Message whyOff() const {
        const Settings& settings = m_job.settings;
        if (isListed(settings.algorithms, m_entry.collective, m_entry.algorithm) == false)
            return leftOutBy("NCCL_ALGO");
        if (m_entry.protocol == Protocol::Ll128) {
            if (Message why = whyNoLl128(); !why.empty())
                return why;
        } else if (isListed(settings.protocols, m_entry.collective, m_entry.protocol) == false) {
            return leftOutBy("NCCL_PROTO");
        }
        if (!m_ring && m_entry.protocol == Protocol::Simple && m_job.isRecent() && m_job.nodes == 1)
            return msg("RCCL does not use it on a single node of these GPUs.");
        if (m_entry.protocol == Protocol::Ll && m_job.isA("gfx12"))
            return msg("RCCL does not use it on these GPUs.");
        return bandwidthGbs() > 0
                   ? Message()
                   : msg("Tuning table {number} gives it no bandwidth.").with("number", m_plan.tuning->table);
    }

    /// Rounded to single precision where RCCL rounds, so that its times come out to the last digit.
    double bandwidthGbs() const {
        const bool few = m_job.nodes <= 2;
        const RcclTable::Figures& figures = figuresOf(m_entry.algorithm);
        const double whole = m_plan.tuning->fixedGbs.value_or(m_plan.channelsPerGraph *
                                                              toGbs(few ? m_graph.shape.intra : m_graph.shape.inter));
        const float bus = static_cast<float>(whole) *
                          static_cast<float>(forProtocol(few ? figures.shareUpToTwoNodes : figures.shareMoreNodes));
        const bool boosted =
            m_steps.isRooted() && m_entry.protocol == Protocol::Ll && m_job.isRecent() && m_job.nodes == 1;
        return static_cast<float>(bus * (boosted ? 1.65 : 1)) *
               static_cast<float>(m_ring ? m_job.ranks() / m_steps.ringSteps() : 0.5);
    }

    double latencyUs() const {
        return forProtocol(m_table.baseLatency) + (m_ring ? m_steps.ringUs() : m_steps.treeUs());
    }

private:
    double forProtocol(const RcclTable::ByProtocol& values) const {
        return values[static_cast<size_t>(m_entry.protocol)];
    }

    const RcclTable::Figures& figuresOf(Algorithm algorithm) const {
        const RcclTable::Tuning& tuning = m_table.tunings.at(m_plan.tuning->table);
        return algorithm == Algorithm::Ring ? tuning.ring : tuning.tree;
    }

    Message whyNoLl128() const {
        if (!m_job.isRecent() && !m_job.isA("gfx90a"))
            return msg("RCCL does not use it on these GPUs.");
        if (!m_plan.tuning->ll128)
            return msg("Only some presets turn it on, or RCCL_LL128_FORCE_ENABLE=1.");
        return whyLl128IsUnsafeOn(m_graph.shape, RouteType::Pxb);
    }

    const CostEntry& m_entry;
    const CollectivePlan& m_plan;
    const Job& m_job;
    const RcclTable& m_table;
    bool m_ring;
    const ChannelGraph& m_graph;
    StepLatencies m_steps;
};

} // namespace

void fillCosts(CollectivePlan& plan, const Job& job, bool allXgmi, const RcclTable& table) {
    for (CostEntry& entry : everyEntry(job.ranks())) {
        if (entry.algorithm != Algorithm::Ring &&
            (entry.algorithm != Algorithm::Tree || entry.collective != Collective::AllReduce))
            continue;
        const EntryModel model(entry, plan, job, table);
        if (Message why = model.whyOff(); !why.empty()) {
            plan.off.push_back({entry.collective, entry.method(), std::move(why)});
            continue;
        }
        entry.latencyUs = model.latencyUs();
        entry.bandwidthGbs = model.bandwidthGbs();
        if (entry.protocol == Protocol::Ll128 && !allXgmi)
            entry.whyNeverChosen = msg("It is chosen only where xGMI joins all GPUs of a node.");
        plan.costs.push_back(std::move(entry));
    }
}

} // namespace clustertune::rccl
