#include "topology/smi/reader.h"

#include "topology/details.h"

#include <numeric>

namespace clustertune::smi {
namespace {

/// Positions in the table.
using Group = std::vector<int>;

class NodeBuilder {
public:
    explicit NodeBuilder(const Table& table) : m_table(table), m_places(table.devices.size()) {}

    Node build() && {
        m_node.format = NodeFormat::NvidiaSmi;
        Group all(m_table.devices.size());
        std::iota(all.begin(), all.end(), 0);
        for (const Group& group : numaGroups(all))
            addNuma(group);
        for (const int device : all)
            addEndpoint(device);
        addLinks();
        checkCpus();
        noteAssumptions();
        return std::move(m_node);
    }

private:
    const Device& at(int device) const { return m_table.devices[device]; }

    bool isWithin(int a, int b, Level level) const {
        const auto found = m_table.cells.at(a, b).level;
        return found && *found <= level;
    }

    /// The groups that `joined` holds together, in the order of their first members.
    static std::vector<Group> splitUp(Group rest, const std::function<bool(int, int)>& joined) {
        std::vector<Group> groups;
        while (!rest.empty()) {
            Group group{rest.front()};
            rest.erase(rest.begin());
            for (size_t next = 0; next < group.size(); ++next) {
                const auto isNear = [&, member = group[next]](int other) { return joined(member, other); };
                append(group, filtered(rest, isNear));
                std::erase_if(rest, isNear);
            }
            std::ranges::sort(group);
            groups.push_back(std::move(group));
        }
        return groups;
    }

    std::vector<Group> splitAt(const Group& members, Level level) const {
        return splitUp(members, [&](int a, int b) { return isWithin(a, b, level) || isWithin(b, a, level); });
    }

    /// The columns decide for GPUs, since a job that has few CPUs sees NODE between all devices. A NIC follows the
    /// GPU that is nearest to it.
    std::vector<Group> numaGroups(const Group& all) const {
        const auto gpus = filtered(all, [&](int device) { return at(device).gpuNumber.has_value(); });
        const auto anchors = mapped(all, [&](int device) {
            const int gpu = std::ranges::min(
                gpus, {}, [&](int one) { return m_table.cells.at(device, one).level.value_or(Level::Sys); });
            return !at(device).gpuNumber && isWithin(device, gpu, Level::Node) ? gpu : device;
        });
        return splitUp(all, [&](int first, int second) {
            const Device& a = at(anchors[first]);
            const Device& b = at(anchors[second]);
            if (a.gpuNumber.has_value() != b.gpuNumber.has_value())
                return false;
            if (a.numa && b.numa)
                return a.numa == b.numa;
            if (!a.cpus.empty() && !b.cpus.empty())
                return a.cpus.intersects(b.cpus);
            const auto level = m_table.cells.at(anchors[first], anchors[second]).level;
            return level != Level::Sys;
        });
    }

    void addNuma(const Group& members) {
        NumaNode numa;
        for (const int device : members) {
            numa.osIndex = numa.osIndex ? numa.osIndex : at(device).numa;
            numa.cpus |= at(device).cpus;
        }
        const NumaIndex index = m_node.numaNodes.add(numa);
        for (const int device : members)
            if (const auto own = at(device).ownNuma;
                own && !contains(mapped(m_node.numaNodes, &NumaNode::osIndex), own))
                m_node.numaNodes.add({.osIndex = own, .cpus = numa.cpus, .kind = MemoryKind::Gpu, .primary = false});

        for (const Group& bridge : splitAt(members, Level::Phb)) {
            PciDevice place;
            place.hangOn(m_node, index);
            // Between GPUs that have only NVLink cells, nothing is known of the host bridges.
            if (bridge.size() > 1 || std::ranges::any_of(members, [&](int other) {
                    return m_table.cells.at(bridge.front(), other).level == Level::Node;
                }))
                place.hostBridge = m_hostBridges++;
            for (const Group& tree : splitAt(bridge, Level::Pxb))
                placeTree(tree, place);
        }
    }

    PciDevice belowNewSwitch(PciDevice place) {
        place.role = PciRole::Switch;
        place.hangBelow(m_node, m_node.pci.add(place));
        return place;
    }

    void placeTree(const Group& tree, PciDevice place) {
        if (tree.size() > 1)
            place = belowNewSwitch(place);
        // One group may hang on the top switch itself and still be PXB from all others.
        const auto groups = splitAt(tree, Level::Pix);
        for (const Group& group : groups) {
            const PciDevice own = group == groups.back() ? place : belowNewSwitch(place);
            for (const int device : group)
                m_places[device] = own;
        }
    }

    void addEndpoint(int position) {
        const Device& device = at(position);
        PciDevice place = m_places[position];
        place.role = device.gpuNumber ? PciRole::Gpu : PciRole::Nic;
        if (!device.cpus.empty())
            place.localCpus = device.cpus;
        const PciIndex pci = m_node.pci.add(place);
        if (device.gpuNumber) {
            m_gpus.push_back(position);
            m_node.gpus.add({.pci = pci, .number = *device.gpuNumber, .maker = GpuMaker::Nvidia});
            return;
        }
        // Without the legend, "NIC0" is no name that a library knows.
        const bool named = !upperCase(device.name).starts_with("NIC");
        m_node.nics.add({.pci = pci,
                         .numa = place.numa,
                         .fabric = Fabric::InfiniBand,
                         .ports = {{.name = named ? device.name : "", .number = m_node.nics.count()}}});
    }

    int linksBetween(GpuIndex a, GpuIndex b) const {
        return m_table.cells.at(m_gpus[a.value()], m_gpus[b.value()]).nvLinks;
    }

    /// Through an NVSwitch, a cell shows the links of the GPU that has fewer. It must be one if the cells of a row
    /// add up to more links than any GPU has.
    bool isSwitched() const {
        constexpr int mostLinks = 18;
        return std::ranges::any_of(m_node.gpus.indices(), [&](GpuIndex from) {
            const auto row = mapped(m_node.gpus.indices(), [&](GpuIndex to) { return linksBetween(from, to); });
            return std::accumulate(row.begin(), row.end(), 0) > mostLinks;
        });
    }

    void addLinks() {
        const bool switched = isSwitched();
        for (const GpuIndex from : m_node.gpus.indices()) {
            const auto row = mapped(m_node.gpus.indices(), [&](GpuIndex to) { return linksBetween(from, to); });
            if (switched)
                m_node.gpuLinks.push_back({from, LinkTarget::Switch, {}, std::ranges::max(row)});
            else
                for (const GpuIndex to : m_node.gpus.indices())
                    m_node.gpuLinks.push_back({from, LinkTarget::Gpu, to, row[to.value()]});
        }
        std::erase_if(m_node.gpuLinks, [](const GpuLink& link) { return link.count == 0; });
        m_node.gpuLinksKnown = true;
    }

    /// Binding to a list that is only a part of the truth would be worse than no binding.
    void checkCpus() {
        CpuSet all;
        for (const NumaNode& numa : m_node.numaNodes)
            all |= numa.cpus;
        const bool partial = all.count() < m_node.gpus.count() ||
                             std::ranges::any_of(m_gpus, [&](int gpu) { return at(gpu).cpus.empty(); });
        const bool cut = std::ranges::any_of(m_table.devices, &Device::cpusMayBeCut);
        if (all.empty() || !(partial || cut))
            return;
        for (NumaNode& numa : m_node.numaNodes)
            numa.cpus = {};
        for (PciDevice& device : m_node.pci)
            device.localCpus = {};
        m_node.findings.push_back(
            {"cpu-lists-incomplete", Severity::Note,
             partial
                 ? msg("nvidia-smi ran with only some of the CPUs, as it does in a job, so its lists of CPUs are not used.")
                 : msg("nvidia-smi seems to have cut its lists of CPUs short, so they are not used."),
             msg("Add the XML of lstopo with --with.")});
    }

    void noteAssumptions() {
        m_node.findings.push_back(
            {"assumed-pci-tree", Severity::Note,
             msg("nvidia-smi shows only how far apart devices are. The PCI switches, and any NVSwitch, are the simplest that give its matrix."),
             msg("Add the XML of lstopo with --with.")});
        if (!m_node.nics.empty())
            m_node.findings.push_back(
                {"assumed-fabric",
                 Severity::Note,
                 msg("nvidia-smi does not say what its NICs are, so they are taken for InfiniBand."),
                 {},
                 mapped(m_node.nics.indices(), [](NicIndex nic) { return idOf(nic); })});
    }

    const Table& m_table;
    Node m_node;
    std::vector<PciDevice> m_places;
    Group m_gpus;
    int m_hostBridges = 0;
};

} // namespace

Node nodeOf(const Table& table) {
    return NodeBuilder(table).build();
}

} // namespace clustertune::smi
