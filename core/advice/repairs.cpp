#include "advice/repairs.h"

#include "topology/checks/node_checks.h"
#include "topology/details.h"
#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/what_if/edit.h"

namespace clustertune {
namespace {

using Parts = std::vector<ObjectId>;

template <typename Index>
std::vector<Index> indicesOf(const Parts& parts) {
    return mapped(parts, [](ObjectId part) { return Index(part.position); });
}

void widenPciLinks(Node& node, const Parts& parts) {
    for (const ObjectId part : parts) {
        const PciIndex slow = node.pciOf(part).value_or(PciIndex());
        for (const PciIndex other : node.pci.indices()) {
            const bool alike = node.pci[other].role == node.pci[slow].role && node.pci[other].id == node.pci[slow].id;
            if ((alike || contains(node.switchesAbove(other), slow)) &&
                node.pci[other].link.gbs > node.pci[slow].link.gbs)
                node.pci[slow].link = node.pci[other].link;
        }
    }
}

void giveWidestSlots(Node& node, const Parts& parts) {
    for (const ObjectId part : parts)
        node.pci[node.pciOf(part).value_or(PciIndex())].link = PciLink::in({PciSlot::newestGeneration, 16});
}

void mendPorts(Node& node, const Parts& parts) {
    int fastest = 0;
    for (const PortId port : usablePorts(node))
        fastest = std::max(fastest, node.port(port).megabits.value_or(0));
    for (const NicIndex nic : indicesOf<NicIndex>(parts)) {
        for (Port& port : node.nics[nic].ports) {
            port.state = PortState::Up;
            port.megabits = fastest > 0 ? std::optional(fastest) : port.megabits;
            port.gpuDirect = port.gpuDirect.value_or(true);
        }
    }
}

void turnGpuDirectOn(Node& node, const Parts& /*parts*/) {
    for (Gpu& gpu : node.gpus)
        gpu.gpuDirect = true;
    for (const PortId port : usablePorts(node))
        node.port(port).gpuDirect = true;
}

/// Links are missing between GPUs that both lack some, or else to the switch.
void restoreGpuLinks(Node& node, const Parts& parts) {
    IndexedList<GpuIndex, int> totals(node.gpus.size());
    for (const GpuLink& link : node.gpuLinks)
        totals[link.from] += link.count;
    const int most = std::ranges::max(totals);
    const bool switched = contains(mapped(node.gpuLinks, &GpuLink::target), LinkTarget::Switch);
    const auto add = [&](GpuLink more) {
        GpuLink* known = findFirst(node.gpuLinks, [&](const GpuLink& link) {
            return &link == node.findLink(more.from, more.target, more.to);
        });
        totals[more.from] += more.count;
        if (known)
            known->count += more.count;
        else if (more.count > 0)
            node.gpuLinks.push_back(more);
    };
    for (const GpuIndex gpu : indicesOf<GpuIndex>(parts)) {
        if (switched)
            add({gpu, LinkTarget::Switch, {}, most - totals[gpu]});
        for (const GpuIndex other : indicesOf<GpuIndex>(parts)) {
            const int count = other == gpu ? 0 : most - std::max(totals[gpu], totals[other]);
            add({gpu, LinkTarget::Gpu, other, count});
            add({other, LinkTarget::Gpu, gpu, count});
        }
    }
}

/// Deals the GPUs and NICs, in order, onto as many switches as there are of the fewer.
void pairOnSwitches(Node& node, const Parts& /*parts*/) {
    const auto gpus = mapped(node.jobGpus(), [&](GpuIndex gpu) { return node.gpus[gpu].pci; });
    std::vector<PciIndex> nics;
    for (const PortId port : usablePorts(node))
        if (const auto pci = node.nics[port.nic].pci)
            appendIfNew(nics, *pci);
    const size_t count = std::min(gpus.size(), nics.size());
    std::vector<PciIndex> switches;
    for (size_t position = 0; position < count; ++position) {
        const PciDevice& gpu = node.pci[gpus[position * gpus.size() / count]];
        switches.push_back(
            node.pci.add({.role = PciRole::Switch, .link = gpu.link, .numa = gpu.numa, .localCpus = gpu.localCpus}));
    }
    for (const std::vector<PciIndex>& devices : {gpus, nics}) {
        for (size_t position = 0; count > 0 && position < devices.size(); ++position) {
            PciDevice moved = node.pci[devices[position]];
            moved.hangBelow(node, switches[position * count / devices.size()]);
            node.replaceDevice(devices[position], std::move(moved));
        }
    }
}

void addMissingNics(Node& node, const Finding& fault, const DeviceTable& devices) {
    for (const ObjectId gpu : fault.objects) {
        const auto stillLacks = [&](const Finding& one) {
            return one.code == fault.code && contains(one.objects, gpu);
        };
        if (std::ranges::any_of(checkNode(node, devices), stillLacks))
            applyEdit(node, "add nic " + nameOf(node, gpu), devices);
    }
}

} // namespace

std::optional<Node> repaired(Node node, const Finding& fault, const DeviceTable& devices) {
    const std::map<std::string_view, std::function<void(Node&, const Parts&)>> repairs{
        {"slow-pci-link", widenPciLinks},
        {"nic-outruns-slot", giveWidestSlots},
        {"port-down", mendPorts},
        {"slow-port", mendPorts},
        {"gpudirect-off", turnGpuDirectOn},
        {"gpu-links-missing", restoreGpuLinks},
        {"flat-vm-tree", pairOnSwitches},
        {"gpu-lacks-nic", [&](Node& mended, const Parts& /*parts*/) { addMissingNics(mended, fault, devices); }}};
    const auto repair = repairs.find(fault.code);
    if (repair == repairs.end())
        return std::nullopt;
    try {
        repair->second(node, fault.objects);
    } catch (const InputError&) { // Such as when the node has as many NICs as it may.
        return std::nullopt;
    }
    return node;
}

} // namespace clustertune
