#include "topology/checks/checks.h"
#include "topology/counts.h"
#include "topology/locality.h"
#include "topology/route.h"

#include <set>

namespace clustertune::checks {
namespace {

/// The devices whose link upward lies on a route between two GPUs or from a GPU to its NIC. A GPU's own link counts
/// too, since data from the host comes that way.
std::set<PciIndex> linksInUse(const Node& node) {
    std::set<PciIndex> used;
    const auto use = [&](ObjectId from, ObjectId to) {
        for (const Hop& hop : pciRouteBetween(node, from, to))
            if (hop.pciLinkOf)
                used.insert(*hop.pciLinkOf);
    };
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const std::vector<PortId> ports = usablePorts(node);
    const auto islands = linkIslands(node);
    for (const PortId port : gpus.empty() ? ports : std::vector<PortId>())
        use(idOf(port.nic), idOf(node.nics[port.nic].numa));
    for (const GpuIndex gpu : gpus) {
        const ObjectId home = idOf(node.deviceOf(gpu).numa);
        if (pciRouteBetween(node, idOf(gpu), home).front().pciLinkOf)
            used.insert(node.gpus[gpu].pci);
        for (const GpuIndex other : gpus)
            if (gpu < other && islands[gpu] != islands[other])
                use(idOf(gpu), idOf(other));
        for (const PortId port : nearestPorts(node, gpu, ports)) {
            const bool direct = node.port(port).gpuDirect != false && node.gpus[gpu].gpuDirect != false;
            const ObjectId via = direct ? idOf(gpu) : home;
            use(idOf(gpu), via);
            use(via, idOf(port.nic));
        }
    }
    return used;
}

/// What hangs below a device, or the device itself.
struct Load {
    int gpus = 0;
    int nics = 0;
    double fastest = 0;
};

IndexedList<PciIndex, Load> loadsOf(const Node& node) {
    IndexedList<PciIndex, Load> loads(node.pci.size());
    const auto add = [&](PciIndex device, const PciLink& link, int Load::* count) {
        for (std::optional<PciIndex> at = device; at; at = node.pci[*at].parent) {
            ++(loads[*at].*count);
            loads[*at].fastest = std::max(loads[*at].fastest, link.gbs.value_or(0));
        }
    };
    for (const GpuIndex gpu : node.jobGpus()) {
        // An AMD GPU sits behind a bridge on its own chip, so its own link is no wire.
        const PciDevice& device = node.deviceOf(gpu);
        const bool behindOwnBridge = node.gpus[gpu].maker == GpuMaker::Amd && device.parent;
        add(node.gpus[gpu].pci, behindOwnBridge ? node.pci[*device.parent].link : device.link, &Load::gpus);
    }
    for (const Nic& nic : node.nics)
        if (nic.pci && nic.fabric != Fabric::Ethernet)
            add(*nic.pci, node.pci[*nic.pci].link, &Load::nics);
    return loads;
}

struct SlowLink {
    PciIndex device;
    Message text;
};

std::vector<SlowLink> slowLinks(const Node& node) {
    constexpr double sameRate = 0.9;
    constexpr double bottleneck = 0.3; // One generation less than the devices below is common, and cannot be mended.
    const auto loads = loadsOf(node);
    const auto candidates = filtered(node.pci.indices(), [&](PciIndex index) {
        const PciLink& link = node.pci[index].link;
        return link.gbs && !link.assumed && loads[index].gpus + loads[index].nics > 0;
    });
    const auto kindOf = [&](PciIndex index) {
        const PciDevice& device = node.pci[index];
        return std::tuple(device.role, device.id.value_or(PciId()).text(), loads[index].gpus,
                          device.role == PciRole::Switch ? node.switchesAbove(index).size() : 0);
    };
    std::map<decltype(kindOf(PciIndex())), PciLink> fastest;
    for (const PciIndex index : candidates)
        if (PciLink& link = fastest[kindOf(index)]; node.pci[index].link.gbs > link.gbs)
            link = node.pci[index].link;

    std::vector<SlowLink> slow;
    for (const PciIndex index : candidates) {
        const PciLink& link = node.pci[index].link;
        const PciLink& best = fastest[kindOf(index)];
        const auto describe = [&](Message text) {
            slow.push_back({index, std::move(text)
                                       .with("device", titleWithAddress(node, node.objectAt(index)))
                                       .with("link", slotAndRate(link))});
        };
        if (*link.gbs < sameRate * *best.gbs)
            describe(msg("{device} has {link} where its siblings have {usual}").with("usual", slotAndRate(best)));
        else if (*link.gbs < bottleneck * loads[index].fastest)
            describe(msg("{device} has {link} above devices with {rate} GB/s").with("rate", loads[index].fastest));
    }
    return slow;
}

void checkSlowLinks(const Node& node, Findings& findings) {
    const auto slow = slowLinks(node);
    if (slow.empty())
        return;
    const auto used = linksInUse(node);
    const auto isUsed = [&](const SlowLink& link) { return used.contains(link.device); };
    const auto objectOf = [&](const SlowLink& link) { return node.objectAt(link.device); };
    if (const auto costly = filtered(slow, isUsed); !costly.empty())
        findings.push_back(
            {"slow-pci-link", Severity::Warning,
             msg("A PCI link is narrower or slower than it should be: {list}.")
                 .with("list", shortList(mapped(costly, &SlowLink::text))),
             msg("Compare LnkSta with LnkCap in lspci -vv, then reseat the card or check its slot in the BIOS."),
             mapped(costly, objectOf)});
    if (const auto harmless = filtered(slow, std::not_fn(isUsed)); !harmless.empty())
        findings.push_back(
            {"slow-link-unused",
             Severity::Note,
             msg("A PCI link is slow, but no route between GPUs or from a GPU to its NIC uses it: {list}.")
                 .with("list", shortList(mapped(harmless, &SlowLink::text))),
             {},
             mapped(harmless, objectOf)});
}

void checkSlots(const Node& node, Findings& findings) {
    constexpr double impossibleGbs = 1000; // Some drivers report bit/s for Mbit/s.
    std::map<std::pair<std::optional<PciIndex>, std::string>, std::vector<PortId>> cards;
    for (const PortId port : busyPorts(node))
        if (const auto pci = node.nics[port.nic].pci; pci && !node.port(port).speedAssumed) {
            const std::string address = cardAddress(node.pci[*pci]);
            cards[{address.empty() ? pci : node.pci[*pci].parent, address}].push_back(port);
        }
    std::vector<Message> texts;
    std::vector<ObjectId> objects;
    for (const std::vector<PortId>& ports : cards | std::views::values) {
        const PciLink& link = node.pci[node.nics[ports.front().nic].pci.value_or(PciIndex())].link;
        double gbs = 0;
        for (const PortId port : ports)
            gbs += node.port(port).megabits.value_or(0) / 8000.0;
        if (!link.gbs || link.assumed || gbs <= *link.gbs || gbs > impossibleGbs ||
            node.nics[ports.front().nic].fabric == Fabric::Ethernet)
            continue;
        texts.push_back(msg("{ports} can carry {rate} GB/s in a slot with {link}")
                            .with("ports", portLabels(node, ports))
                            .with("rate", gbs)
                            .with("link", slotAndRate(link)));
        append(objects, idsOf(mapped(ports, &PortId::nic)));
    }
    if (!texts.empty())
        findings.push_back(
            {"nic-outruns-slot", Severity::Warning,
             msg("The ports of a NIC are faster than its PCI link: {list}.").with("list", shortList(texts)),
             msg("Move the card to a wider or newer slot, or expect no more than the slot gives."), objects});
}

void checkUnknownSpeeds(const Node& node, Findings& findings) {
    const auto loads = loadsOf(node);
    const auto ports = mapped(busyPorts(node), [&](PortId port) { return node.nics[port.nic].pci; });
    const auto unknown = filtered(node.pci.indices(), [&](PciIndex index) {
        return !node.pci[index].link.gbs && (loads[index].gpus > 0 || contains(ports, index));
    });
    const auto objects = mapped(unknown, [&](PciIndex index) { return node.objectAt(index); });
    if (!unknown.empty())
        findings.push_back(
            {"link-speed-unknown", Severity::Note,
             msg("The speed of the PCI link of {devices} is not known. NCCL takes 12 GB/s for such a link, whatever it can do.")
                 .with("devices", titlesOf(node, objects)),
             msg("In a virtual machine, give NCCL the real speeds in an NCCL_TOPO_FILE."), objects});
}

} // namespace

void checkPciLinks(const Node& node, Findings& findings) {
    checkSlowLinks(node, findings);
    checkSlots(node, findings);
    if (!node.gpus.empty())
        checkUnknownSpeeds(node, findings);
}

} // namespace clustertune::checks
