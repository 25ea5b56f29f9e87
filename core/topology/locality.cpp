#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string linkCell(const Node& node, GpuIndex a, GpuIndex b) {
    const int count = node.linksBetween(a, b);
    if (count == 0)
        return {};
    const GpuMaker maker = node.gpus[a].maker;
    if (maker == GpuMaker::Intel)
        return fmt::format("XL{}", count);
    return fmt::format("{}{}", maker == GpuMaker::Amd ? "XGMI" : "NV", count);
}

std::string pciCell(const Node& node, const Location& a, const Location& b) {
    const auto bridgeOf = [&](const Location& place) {
        return place.pci ? node.pci[*place.pci].hostBridge : std::nullopt;
    };
    switch (nearness(node, a, b)) {
    case Nearness::OneSwitch: return "PIX";
    case Nearness::SeveralSwitches: return "PXB";
    case Nearness::SameNuma: return bridgeOf(a) && bridgeOf(b) && bridgeOf(a) != bridgeOf(b) ? "NODE" : "PHB";
    case Nearness::SamePackage:
    case Nearness::Far: break;
    }
    return "SYS";
}

/// Ways over PCI take the lower part of the scale and GPU links the upper.
double warmthOf(const std::string& cell, int links, int mostLinks) {
    if (links > 0)
        return 0.7 + 0.3 * links / mostLinks;
    constexpr std::array<std::string_view, 5> farthestFirst{"SYS", "NODE", "PHB", "PXB", "PIX"};
    return 0.13 * static_cast<double>(std::ranges::find(farthestFirst, cell) - farthestFirst.begin());
}

} // namespace

Location locationOf(const Node& node, GpuIndex gpu) {
    const PciIndex pci = node.gpus[gpu].pci;
    return {node.pci[pci].numa, pci};
}

Location locationOf(const Node& node, NicIndex nic) {
    return {node.nics[nic].numa, node.nics[nic].pci};
}

Nearness nearness(const Node& node, const Location& a, const Location& b) {
    const auto aboveA = node.switchesAbove(a.pci);
    const auto aboveB = node.switchesAbove(b.pci);
    if (!aboveA.empty() && !aboveB.empty() && aboveA.back() == aboveB.back())
        return aboveA.front() == aboveB.front() ? Nearness::OneSwitch : Nearness::SeveralSwitches;
    if (a.numa == b.numa)
        return Nearness::SameNuma;
    const auto package = node.numaNodes[a.numa].package;
    return package && package == node.numaNodes[b.numa].package ? Nearness::SamePackage : Nearness::Far;
}

Message whatJoins(const Node& node, GpuIndex gpu, NicIndex nic) {
    const bool onSwitch = nearness(node, locationOf(node, gpu), locationOf(node, nic)) <= Nearness::SeveralSwitches;
    return onSwitch ? msg("a PCI switch") : msg("the CPU");
}

std::vector<PortId> usablePorts(const Node& node) {
    // A card without a name usually has no driver, so it counts only when nothing else of its kind has one.
    const auto tier = [&](PortId id) {
        const Fabric fabric = node.nics[id.nic].fabric;
        return std::pair(isFabricAdapter(fabric) ? Fabric::InfiniBand : fabric, node.port(id).name.empty());
    };
    auto ports = filtered(node.ports(), [&](PortId id) {
        return node.port(id).state != PortState::Down && node.port(id).forCollectives;
    });
    if (ports.empty())
        return ports;
    const auto best = std::ranges::min(mapped(ports, tier));
    std::erase_if(ports, [&](PortId id) { return tier(id) != best; });
    std::ranges::stable_sort(ports, {}, [&](PortId id) { return node.port(id).number; });
    return ports;
}

std::vector<PortId> collectivePorts(const Node& node) {
    std::vector<PortId> ports = node.isNcclDump ? node.ports() : usablePorts(node);
    std::erase_if(ports, [&](PortId port) {
        return !node.port(port).forCollectives || node.port(port).state == PortState::Down;
    });
    std::ranges::sort(ports);
    return ports;
}

std::vector<PortId> nearestPorts(const Node& node, GpuIndex gpu, const std::vector<PortId>& ports) {
    const auto distance = [&](PortId port) {
        return std::max(nearness(node, locationOf(node, gpu), locationOf(node, port.nic)), Nearness::SeveralSwitches);
    };
    const Nearness least = ports.empty() ? Nearness::Far : std::ranges::min(mapped(ports, distance));
    return filtered(ports, [&](PortId port) { return distance(port) == least; });
}

Message matrixLegend() {
    return msg(
        "NVn, XGMIn, XLn: n GPU links. PIX: one PCI switch. PXB: several. PHB: through the CPU. NODE: between its host bridges. SYS: between NUMA nodes.");
}

DeviceMatrix deviceMatrix(const Node& node) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    DeviceMatrix matrix;
    std::vector<Location> locations;
    for (const GpuIndex gpu : gpus) {
        matrix.labels.push_back(fmt::format("GPU{}", node.gpus[gpu].number));
        matrix.objects.push_back(idOf(gpu));
        locations.push_back(locationOf(node, gpu));
    }
    for (const PortId port : usablePorts(node)) {
        matrix.labels.push_back(node.portLabel(port));
        matrix.objects.push_back(idOf(port.nic));
        locations.push_back(locationOf(node, port.nic));
    }
    int mostLinks = 1;
    for (const GpuLink& link : node.gpuLinks)
        mostLinks = std::max(mostLinks, link.count);
    for (size_t a = 0; a < locations.size(); ++a) {
        auto& row = matrix.cells.emplace_back();
        auto& warmth = matrix.warmth.emplace_back();
        for (size_t b = 0; b < locations.size(); ++b) {
            std::string cell = std::max(a, b) < gpus.size() ? linkCell(node, gpus[a], gpus[b]) : "";
            const int links = cell.empty() ? 0 : node.linksBetween(gpus[a], gpus[b]);
            if (cell.empty())
                cell = pciCell(node, locations[a], locations[b]);
            warmth.push_back(a == b ? 0 : warmthOf(cell, links, mostLinks));
            row.push_back(a == b ? "X" : cell);
        }
    }
    return matrix;
}

} // namespace clustertune
