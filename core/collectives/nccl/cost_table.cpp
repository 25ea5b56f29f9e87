#include "collectives/nccl/cost_table.h"

#include <bit>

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
    case Algorithm::Pat: break;
    }
    return GraphKind::Tree;
}

template <typename Item>
std::optional<bool> isListed(const std::map<Collective, std::set<Item>>& lists, Collective collective, Item item) {
    const auto list = lists.find(collective);
    return list == lists.end() ? std::nullopt : std::optional(list->second.contains(item));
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
          m_rooted(entry.collective == Collective::Reduce || entry.collective == Collective::Broadcast) {}

    bool isOn() const {
        return exists() && isListed(m_settings.algorithms, m_entry.collective, m_entry.algorithm).value_or(true) &&
               isListed(m_settings.protocols, m_entry.collective, m_entry.protocol)
                   .value_or(m_entry.protocol != Protocol::Ll128 || ll128IsSafe());
    }

    double bandwidthGbs() const {
        const double perNode = m_comm.ranksPerNode();
        switch (m_entry.algorithm) {
        case Algorithm::Ring: return ringBusGbs() * m_comm.ranks / steps();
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
            return m_graph.channels * std::min(2 * nvlsChannelGbs(), m_graph.interGbs()) * m_comm.ranks / steps();
        case Algorithm::NvlsTree: break;
        }
        const double network = m_graph.interGbs() * (m_comm.nodes == 2 ? 2 : 1);
        return m_graph.channels * std::min({2 * nvlsChannelGbs(), network, forNodeCount(m_generation.nvlsTreeCap)}) *
               m_comm.ranks / steps();
    }

    double latencyUs() const {
        const double inside = intraLatency(m_entry.algorithm);
        const double between = interLatency();
        const int chain = m_comm.ranks / m_comm.nodes - 1;
        const int levels = std::bit_width(static_cast<unsigned>(m_comm.nodes)) - 1;
        const double base = forProtocol(latenciesOf(m_entry.algorithm).base);
        switch (m_entry.algorithm) {
        case Algorithm::Ring: return base + (m_rooted ? rootedRingLatency() : ringLatency(inside, between));
        case Algorithm::Tree: return base + 2 * (chain * inside + levels * between);
        case Algorithm::CollNetDirect: return base + 2 * (std::min(1, chain) * inside + 0.4 * chain) + between;
        case Algorithm::CollNetChain: return base + 2 * chain * inside + between;
        case Algorithm::Nvls: return base + inside + (m_comm.nodes > 1 ? between : 0);
        case Algorithm::NvlsTree: return base + inside + 2 * levels * between;
        case Algorithm::Pat: break;
        }
        return base + levels * between / 3.5 + 2.8 * m_comm.ranks;
    }

private:
    bool exists() const {
        const Algorithm algorithm = m_entry.algorithm;
        if (algorithm == Algorithm::Ring)
            return true;
        if (algorithm == Algorithm::Tree)
            return m_allReduce;
        if (m_entry.protocol != Protocol::Simple || m_rooted || m_graph.channels == 0)
            return false;
        const bool headsSuffice = m_allReduce || m_comm.nodes == 1 || m_comm.everyGpuIsHead;
        switch (algorithm) {
        case Algorithm::CollNetDirect: return m_comm.collNet && m_comm.hasSwitch && headsSuffice;
        case Algorithm::CollNetChain: return m_comm.collNet && m_allReduce && m_comm.everyChainStartsAtHead;
        case Algorithm::Nvls: return m_graph.channels >= 2 && (m_comm.nodes == 1 || m_comm.collNet) && headsSuffice;
        case Algorithm::NvlsTree: return m_graph.channels >= 2 && m_comm.nodes > 1 && m_allReduce;
        default: return !m_allReduce && m_comm.ranks == m_comm.nodes && m_comm.lowestSm >= 60;
        }
    }

    /// LL128 needs stores of 128 bytes to arrive whole, which only some routes promise.
    bool ll128IsSafe() const {
        const bool hopper = m_comm.lowestSm >= hopperSm;
        return m_graph.shape.typeIntra <= RouteType::Nvb &&
               m_graph.shape.typeInter <= (hopper ? RouteType::Pxn : RouteType::Pxb) && m_comm.lowestSm >= voltaSm &&
               (hopper || m_comm.lowestSm == m_comm.highestSm);
    }

    double forNodeCount(const NcclTable::ByNodeCount& values) const { return values[std::min(m_comm.nodes, 3) - 1]; }
    double forProtocol(const NcclTable::ByProtocol& values) const {
        return values[static_cast<size_t>(m_entry.protocol)];
    }
    const NcclTable::Latencies& latenciesOf(Algorithm algorithm) const {
        return m_table.latencies(algorithmNames.of(algorithm));
    }

    double steps() const {
        if (m_rooted)
            return m_comm.ranks;
        return (m_allReduce ? 2.0 : 1.0) * (m_comm.ranks - 1);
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

    double interLatency() const {
        const Algorithm column = m_comm.ranks == m_comm.nodes ? Algorithm::Tree : m_entry.algorithm;
        return forProtocol(latenciesOf(column).network) +
               m_graph.netLatencyUs * (m_entry.protocol == Protocol::Simple ? 2 : 1);
    }

    double ringLatency(double inside, double between) const {
        if (m_comm.nodes == 1)
            return steps() * inside;
        const double overhead = m_settings.netOverheadUs.value_or(m_comm.cpuMaker == CpuMaker::Amd ? 2 : 1) *
                                (m_entry.protocol == Protocol::Simple ? 3 : 1);
        const double networkSteps = (m_allReduce ? 2.0 : 1.0) * (m_comm.nodes - 1);
        return (steps() - networkSteps) * std::max(inside, overhead) + networkSteps * between;
    }

    double rootedRingLatency() const {
        const bool same = m_graph.shape.sameChannels;
        const Algorithm column = !same && m_entry.protocol == Protocol::Simple ? Algorithm::Tree : Algorithm::Ring;
        const double hop = m_comm.nodes == 1 ? intraLatency(column) : forProtocol(latenciesOf(column).network);
        return same ? hop : m_comm.ranks * hop;
    }

    const CostEntry& m_entry;
    const Communicator& m_comm;
    const Settings& m_settings;
    const NcclTable& m_table;
    const JoinedGraph& m_graph;
    const NcclTable::Generation& m_generation;
    bool m_allReduce;
    bool m_rooted;
};

} // namespace

std::vector<CostEntry> costTable(const Communicator& comm, const Settings& settings, const NcclTable& table) {
    std::vector<CostEntry> entries;
    if (comm.ranks == 1)
        return entries;
    for (const Collective collective : collectiveNames.values()) {
        for (const Algorithm algorithm : algorithmNames.values()) {
            for (const Protocol protocol : protocolNames.values()) {
                const CostEntry entry{collective, algorithm, protocol};
                const EntryModel model(entry, comm, settings, table);
                if (model.isOn() && model.bandwidthGbs() > 0)
                    entries.push_back({collective, algorithm, protocol, model.latencyUs(), model.bandwidthGbs()});
            }
        }
    }
    return entries;
}

} // namespace clustertune::nccl
