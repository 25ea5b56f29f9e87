#include "collectives/nccl/cost_table.h"

#include "collectives/entries.h"
#include "collectives/latency.h"

// The factors in these formulas are NCCL's own, which its authors fitted to measurements.
namespace clustertune::nccl {
namespace {

GraphKind graphOf(Algorithm algorithm) {
    switch (algorithm) {
    case Algorithm::Ring: return GraphKind::Ring;
    case Algorithm::CollNetDirect: return GraphKind::CollNetDirect;
    case Algorithm::CollNetChain: return GraphKind::CollNetChain;
    case Algorithm::Nvls:
    case Algorithm::NvlsTree: return GraphKind::Nvls;
    case Algorithm::Tree:
    case Algorithm::Pat:
    case Algorithm::Direct: break;
    }
    return GraphKind::Tree;
}

/// One collective with one algorithm and one protocol.
class EntryModel {
public:
    EntryModel(const CostEntry& entry, const Communicator& comm, const Settings& settings, const NcclTable& table)
        : m_entry(entry),
          m_comm(comm),
          m_settings(settings),
          m_table(table),
          m_graph(comm.graph(graphOf(entry.algorithm))),
          m_generation(table.generation(comm.lowestSm)),
          m_allReduce(entry.collective == Collective::AllReduce),
          m_steps{entry.collective,
                  entry.method(),
                  comm.ranks,
                  comm.nodes,
                  m_graph.shape.sameChannels,
                  m_graph.netLatencyUs,
                  settings.netOverheadUs.value_or(comm.cpuMaker == CpuMaker::Amd ? 2 : 1),
                  [this](Algorithm column) { return intraLatency(column); },
                  [this](Algorithm column) { return forProtocol(latenciesOf(column).network); }} {}

    /// Whether NCCL has it for any job.
    bool exists() const {
        switch (m_entry.algorithm) {
        case Algorithm::Ring: return true;
        case Algorithm::Tree: return m_allReduce;
        case Algorithm::CollNetChain:
        case Algorithm::NvlsTree: return m_allReduce && m_entry.protocol == Protocol::Simple;
        case Algorithm::CollNetDirect:
        case Algorithm::Nvls: return !m_steps.isRooted() && m_entry.protocol == Protocol::Simple;
        case Algorithm::Pat: return !m_steps.isRooted() && !m_allReduce && m_entry.protocol == Protocol::Simple;
        case Algorithm::Direct: break;
        }
        return false;
    }

    /// Empty if it is on.
    Message whyOff() const {
        if (Message lack = whatItLacks(); !lack.empty())
            return lack;
        if (isListed(m_settings.algorithms, m_entry.collective, m_entry.algorithm) == false)
            return leftOutBy("NCCL_ALGO");
        if (const auto listed = isListed(m_settings.protocols, m_entry.collective, m_entry.protocol))
            return *listed ? Message() : leftOutBy("NCCL_PROTO");
        return m_entry.protocol == Protocol::Ll128 ? whyLl128IsUnsafe() : Message();
    }

    double bandwidthGbs() const {
        const double perNode = m_comm.ranksPerNode();
        switch (m_entry.algorithm) {
        case Algorithm::Ring: return ringBusGbs() * m_comm.ranks / m_steps.ringSteps();
        case Algorithm::Tree: return treeBusGbs() * (m_graph.shape.pattern == Pattern::PlainTree ? 0.85 : 1) / 2;
        case Algorithm::Pat: return 0.75 * graphGbs();
        case Algorithm::CollNetChain: return graphGbs() / 2;
        case Algorithm::CollNetDirect:
            if (!m_allReduce)
                return perNode * std::min(m_graph.intraGbs(), 0.9 * m_graph.interGbs());
            return graphGbs() / (1 + perNode / m_graph.channels) * (m_comm.lowestSm >= hopperSm ? 0.85 : 1);
        case Algorithm::Nvls:
            if (!m_allReduce)
                return m_graph.channels * std::min(nvlsChannelGbs() * (perNode - 1) / perNode, m_graph.interGbs());
            return m_graph.channels * std::min(2 * nvlsChannelGbs(), m_graph.interGbs()) * m_comm.ranks /
                   m_steps.ringSteps();
        case Algorithm::NvlsTree:
        case Algorithm::Direct: break;
        }
        const double network = m_graph.interGbs() * (m_comm.nodes == 2 ? 2 : 1);
        return m_graph.channels * std::min({2 * nvlsChannelGbs(), network, forNodeCount(m_generation.nvlsTreeCap)}) *
               m_comm.ranks / m_steps.ringSteps();
    }

    double latencyUs() const {
        const double inside = intraLatency(m_entry.algorithm);
        const double between = m_steps.betweenNodesUs();
        const int chain = m_comm.ranks / m_comm.nodes - 1;
        const double base = forProtocol(latenciesOf(m_entry.algorithm).base);
        switch (m_entry.algorithm) {
        case Algorithm::Ring: return base + m_steps.ringUs();
        case Algorithm::Tree: return base + m_steps.treeUs();
        case Algorithm::CollNetDirect: return base + 2 * (std::min(1, chain) * inside + 0.4 * chain) + between;
        case Algorithm::CollNetChain: return base + 2 * chain * inside + between;
        case Algorithm::Nvls: return base + inside + (m_comm.nodes > 1 ? between : 0);
        case Algorithm::NvlsTree: return base + inside + 2 * m_steps.treeLevels() * between;
        case Algorithm::Pat:
        case Algorithm::Direct: break;
        }
        return base + m_steps.treeLevels() * between / 3.5 + 2.8 * m_comm.ranks;
    }

private:
    Message whatItLacks() const {
        switch (m_entry.algorithm) {
        case Algorithm::CollNetDirect:
        case Algorithm::CollNetChain: return whatCollNetLacks();
        case Algorithm::Nvls:
        case Algorithm::NvlsTree: return whatNvlsLacks();
        case Algorithm::Pat:
            return m_comm.ranks == m_comm.nodes && m_comm.lowestSm >= 60
                       ? Message()
                       : msg("It needs one GPU in each node, Pascal or newer.");
        default: return {};
        }
    }

    Message lackOfHeads() const {
        const bool suffice = m_allReduce || m_comm.nodes == 1 || m_comm.everyGpuIsHead;
        return suffice ? Message() : msg("It needs a CollNet port for each GPU.");
    }

    Message whatCollNetLacks() const {
        if (!m_settings.collNet)
            return msg("It needs NCCL_COLLNET_ENABLE=1 and a network that reduces, such as SHARP.");
        if (m_comm.nodes < m_settings.collNetFromNodes)
            return msg("It needs {count} nodes or more.").with("count", m_settings.collNetFromNodes);
        if (!m_comm.collNet || m_graph.channels == 0)
            return msg("None of its channels fits the ports that have CollNet.");
        if (m_entry.algorithm == Algorithm::CollNetDirect)
            return m_comm.hasSwitch ? lackOfHeads() : msg("It needs an NVSwitch.");
        return m_comm.everyChainStartsAtHead ? Message() : msg("A chain starts at a GPU that has no CollNet port.");
    }

    Message whatNvlsLacks() const {
        if (!m_comm.hasSwitch || m_comm.lowestSm < hopperSm)
            return msg("It needs an NVSwitch, and Hopper or newer.");
        if (!m_settings.nvls)
            return leftOutBy("NCCL_NVLS_ENABLE");
        if (m_graph.channels < 2)
            return msg("Fewer than two of its channels fit.");
        if (m_entry.algorithm == Algorithm::NvlsTree)
            return m_comm.nodes > 1 ? Message() : msg("It needs {count} nodes or more.").with("count", 2);
        return m_comm.nodes == 1 || m_comm.collNet ? lackOfHeads() : msg("Across nodes it needs CollNet.");
    }

    /// LL128 needs stores of 128 bytes to arrive whole, which only some routes promise.
    Message whyLl128IsUnsafe() const {
        const bool hopper = m_comm.lowestSm >= hopperSm;
        if (m_comm.lowestSm < voltaSm || (!hopper && m_comm.lowestSm != m_comm.highestSm))
            return msg("It needs GPUs of one generation, Volta or newer.");
        return whyLl128IsUnsafeOn(m_graph.shape, hopper ? RouteType::Pxn : RouteType::Pxb);
    }

    double forNodeCount(const NcclTable::ByNodeCount& values) const { return values[std::min(m_comm.nodes, 3) - 1]; }
    double forProtocol(const NcclTable::ByProtocol& values) const {
        return values[static_cast<size_t>(m_entry.protocol)];
    }
    const NcclTable::Latencies& latenciesOf(Algorithm algorithm) const {
        return m_table.latencies(algorithmNames.of(algorithm));
    }

    double graphGbs() const {
        const bool collNet =
            m_entry.algorithm == Algorithm::CollNetChain || m_entry.algorithm == Algorithm::CollNetDirect;
        return m_graph.channels * (m_comm.nodes <= 2 || collNet ? m_graph.intraGbs() : m_graph.interGbs());
    }

    double llCap() const { return forNodeCount(m_table.llCap(m_comm.lowestSm, m_comm.cpuMaker)); }

    double ringBusGbs() const {
        return forProtocol({std::min(graphGbs() / 2, llCap()),
                            std::min(0.92 * graphGbs(), m_graph.channels * m_generation.ringLl128Cap), graphGbs()});
    }

    double treeBusGbs() const {
        const double simple = std::min(0.92 * graphGbs(), m_graph.channels * forNodeCount(m_generation.treeCap));
        const double ll128 = simple * (m_comm.nodes == 1 ? 7.0 / 9 : 15.0 / 16);
        return forProtocol({std::min(simple / 3.8, llCap()),
                            std::min(ll128, m_graph.channels * forNodeCount(m_generation.treeLl128Cap)), simple});
    }

    double nvlsChannelGbs() const {
        return m_graph.intraGbs() * m_generation.nvlsEfficiency * (m_graph.channels - 1) / m_graph.channels;
    }

    double intraLatency(Algorithm algorithm) const {
        const NcclTable::Latencies& latencies = latenciesOf(algorithm);
        if (m_graph.shape.typeIntra == RouteType::Nvl)
            return forProtocol(latencies.nvlink);
        return forProtocol(m_comm.cpuMaker == CpuMaker::Power ? latencies.pciOnPower : latencies.pci);
    }

    const CostEntry& m_entry;
    const Communicator& m_comm;
    const Settings& m_settings;
    const NcclTable& m_table;
    const JoinedGraph& m_graph;
    const NcclTable::Generation& m_generation;
    bool m_allReduce;
    StepLatencies m_steps;
};

} // namespace

void fillCosts(CollectivePlan& plan, const Communicator& comm, const Settings& settings, const NcclTable& table) {
    for (CostEntry& entry : everyEntry(comm.ranks)) {
        const EntryModel model(entry, comm, settings, table);
        if (!model.exists())
            continue;
        if (Message why = model.whyOff(); !why.empty()) {
            plan.off.push_back({entry.collective, entry.method(), std::move(why)});
            continue;
        }
        entry.latencyUs = model.latencyUs();
        entry.bandwidthGbs = model.bandwidthGbs();
        const bool collNet = entry.algorithm == Algorithm::CollNetDirect || entry.algorithm == Algorithm::CollNetChain;
        if (collNet && comm.mostGpusInNode > 8)
            entry.whyNeverChosen = msg("It is never chosen with more than 8 GPUs in a node.");
        plan.costs.push_back(std::move(entry));
    }
}

} // namespace clustertune::nccl
