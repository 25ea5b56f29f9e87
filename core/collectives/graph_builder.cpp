#include "collectives/graph_builder.h"

#include "topology/counts.h"
#include "topology/outline.h"

#include <map>
#include <set>

namespace clustertune {
namespace {

double pciGbs(const PciLink& link, const NcclTable& table) {
    if (link.speedText || !link.gbs)
        return link.lanes.value_or(16) * table.laneGbs(link.speedText.value_or(""));
    // NCCL's rates are three quarters of a power of two: 24 for the 31.5 GB/s of Gen4 x16.
    return 0.75 * std::exp2(std::round(std::log2(*link.gbs)));
}

/// A Broadcom chip shows as two levels of switches, and NCCL dissolves the lower one.
bool isLowerLevelOfOneChip(const PciDevice& child, const PciDevice& parent) {
    constexpr int broadcom = 0x1000;
    const auto level = [](const PciDevice& device, int chip) {
        const bool matches =
            device.id == PciId{broadcom, chip} && device.subsystem && device.subsystem->vendor == broadcom;
        return matches ? device.subsystem->device / 0x1000 : -1;
    };
    return (level(parent, 0xc010) == 0xa && level(child, 0xc010) == 0xa) ||
           (level(parent, 0xc030) == 0 && level(child, 0xc030) == 1);
}

class GraphBuilder {
public:
    GraphBuilder(const Node& node, const NcclTable& table, const std::function<GpuRating(const Gpu&)>& ratingOf)
        : m_node(node), m_table(table), m_ratings(mapped(node.gpus, std::cref(ratingOf))) {}

    LinkGraph build(const std::vector<PortId>& ports) && {
        m_graph.cpuMaker = m_node.processor.maker;
        const std::vector<ObjectId> order = devicesAsNcclLists(m_node);
        const auto inOrder = [&](auto devices, auto objectOf) {
            std::ranges::stable_sort(devices, {},
                                     [&](auto device) { return std::ranges::find(order, objectOf(device)); });
            return devices;
        };
        addGpus(inOrder(m_node.jobGpus(), [](GpuIndex gpu) { return idOf(gpu); }));
        for (const PortId port : inOrder(ports, [](PortId one) { return idOf(one.nic); }))
            addNet(port);
        for (const GpuLink& link : m_node.gpuLinks)
            addGpuLink(link);
        addCrossLinks();
        joinCpus();
        return std::move(m_graph);
    }

private:
    VertexId cpuVertex(NumaIndex numa) {
        if (!m_cpus.contains(numa))
            m_cpus[numa] = m_graph.addVertex(VertexKind::Cpu, idOf(numa));
        return m_cpus[numa];
    }

    bool isDissolved(PciIndex index) const {
        const auto parent = m_node.pci[index].parent;
        return parent && isLowerLevelOfOneChip(m_node.pci[index], m_node.pci[*parent]) && !isDissolved(*parent);
    }

    /// The vertex that a device hangs on. Switches are added as they are first needed.
    VertexId vertexAbove(PciIndex index) {
        const PciDevice& device = m_node.pci[index];
        if (!device.parent)
            return cpuVertex(device.numa);
        if (!m_switches.contains(*device.parent)) {
            const VertexId vertex = isDissolved(*device.parent)
                                        ? vertexAbove(*device.parent)
                                        : m_graph.links[hang(*device.parent, VertexKind::PciSwitch)].from;
            m_switches[*device.parent] = vertex;
        }
        return m_switches[*device.parent];
    }

    /// Adds a vertex for the device, and gives its link upward.
    LinkId hang(PciIndex index, VertexKind kind) {
        const VertexId above = vertexAbove(index);
        return m_graph.connect(m_graph.addVertex(kind, m_node.objectAt(index)), above, LinkKind::Pci,
                               pciGbs(m_node.pci[index].link, m_table));
    }

    void addGpus(const std::vector<GpuIndex>& gpus) {
        std::vector<GpuIndex> byRank = m_node.jobGpus();
        std::ranges::stable_sort(byRank, {}, [&](GpuIndex gpu) { return m_node.gpus[gpu].rank; });
        for (const GpuIndex index : gpus) {
            const Gpu& gpu = m_node.gpus[index];
            const LinkId pciLink = hang(gpu.pci, VertexKind::Card);
            const VertexId card = m_graph.links[pciLink].from;
            const VertexId vertex = m_graph.addVertex(VertexKind::Gpu, idOf(index));
            m_graph.connect(vertex, card, LinkKind::Inside, unlimitedGbs);
            if (gpu.c2cGbs.value_or(0) > 0)
                m_graph.connect(card, cpuVertex(m_node.pci[gpu.pci].numa), LinkKind::C2c, gpu.c2cGbs.value_or(0));
            m_positions[index] = m_graph.gpus.size();
            m_graph.gpus.push_back({.index = index,
                                    .vertex = vertex,
                                    .card = card,
                                    .pciLink = pciLink,
                                    .number = gpu.number,
                                    .localRank = static_cast<int>(std::ranges::find(byRank, index) - byRank.begin()),
                                    .sm = m_ratings[index.value()].sm,
                                    .gpuDirect = gpu.gpuDirect.value_or(true)});
        }
    }

    /// The functions of one card share its PCI link.
    VertexId nicVertex(NicIndex index) {
        const Nic& nic = m_node.nics[index];
        const std::string card = nic.pci ? cardAddress(m_node.pci[*nic.pci]) : "";
        const VertexId above = nic.pci ? vertexAbove(*nic.pci) : cpuVertex(nic.numa);
        const std::pair key(above, card.empty() ? std::to_string(index.value()) : card);
        if (!m_nics.contains(key)) {
            const LinkId up = nic.pci ? hang(*nic.pci, VertexKind::Nic)
                                      : m_graph.connect(m_graph.addVertex(VertexKind::Nic, idOf(index)), above,
                                                        LinkKind::Pci, unlimitedGbs);
            m_nics[key] = m_graph.links[up].from;
        }
        return m_nics[key];
    }

    void addNet(PortId id) {
        const Port& port = m_node.port(id);
        const VertexId nic = nicVertex(id.nic);
        const VertexId net = m_graph.addVertex(VertexKind::Net, idOf(id.nic));
        m_graph.connect(net, nic, LinkKind::Port, std::min(port.megabits.value_or(0) / 8000.0, 10 * unlimitedGbs));
        m_graph.nets.push_back({id, net, port});
    }

    double gbsOf(const GpuLink& link) const { return link.count * m_ratings[link.from.value()].linkGbs; }

    void addGpuLink(const GpuLink& link) {
        if (!m_positions.contains(link.from))
            return;
        GraphGpu& gpu = m_graph.gpus[m_positions[link.from]];
        if (link.target == LinkTarget::Switch) {
            if (!m_graph.gpuSwitch)
                m_graph.gpuSwitch = m_graph.addVertex(VertexKind::GpuSwitch, gpuSwitchId);
            m_graph.connect(gpu.card, *m_graph.gpuSwitch, LinkKind::GpuLink, gbsOf(link));
        } else if (link.target == LinkTarget::Cpu) {
            m_graph.connect(gpu.card, cpuVertex(m_node.pci[m_node.gpus[link.from].pci].numa), LinkKind::GpuLink,
                            gbsOf(link));
        } else if (link.to == link.from) {
            gpu.loopbackGbs = gbsOf(link);
        } else if (const GpuLink* back = m_node.findLink(link.to, LinkTarget::Gpu, link.from);
                   back && link.from < link.to && m_positions.contains(link.to)) {
            m_graph.connect(gpu.card, m_graph.gpus[m_positions[link.to]].card, LinkKind::GpuLink, gbsOf(link),
                            gbsOf(*back));
        }
    }

    void addCrossLinks() {
        std::set<std::pair<VertexId, VertexId>> pairs;
        for (const auto& [index, vertex] : m_switches)
            for (const PciIndex other : m_node.pci[index].crossLinks)
                if (const auto far = m_switches.find(other); far != m_switches.end() && far->second != vertex)
                    pairs.insert(std::minmax(vertex, far->second));
        for (const auto& [a, b] : pairs)
            m_graph.connect(a, b, LinkKind::Pci, unlimitedGbs);
    }

    void joinCpus() {
        const Processor& processor = m_node.processor;
        const auto gbs = m_table.cpuLinkGbs(processor.maker, processor.family.value_or(0), processor.model.value_or(0));
        for (const VertexId cpu : m_cpus | std::views::values) {
            for (const VertexId earlier : m_graph.cpus)
                m_graph.connect(earlier, cpu, LinkKind::CpuToCpu, gbs.value_or(unlimitedGbs));
            m_graph.cpus.push_back(cpu);
        }
    }

    const Node& m_node;
    const NcclTable& m_table;
    std::vector<GpuRating> m_ratings;
    LinkGraph m_graph;
    std::map<NumaIndex, VertexId> m_cpus;
    std::map<PciIndex, VertexId> m_switches;
    std::map<std::pair<VertexId, std::string>, VertexId> m_nics;
    std::map<GpuIndex, size_t> m_positions;
};

} // namespace

LinkGraph buildLinkGraph(const Node& node, const std::vector<PortId>& ports, const NcclTable& table,
                         const std::function<GpuRating(const Gpu&)>& ratingOf) {
    return GraphBuilder(node, table, ratingOf).build(ports);
}

} // namespace clustertune
