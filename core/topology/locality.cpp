#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// Nearest first.
std::vector<PciIndex> switchesAbove(const Node& node, std::optional<PciIndex> device) {
    std::vector<PciIndex> switches;
    for (auto above = device ? node.pci[*device].parent : std::nullopt; above; above = node.pci[*above].parent)
        switches.push_back(*above);
    return switches;
}

std::string linkCell(const Node& node, GpuIndex a, GpuIndex b) {
    int count = 0;
    const GpuLink* up = node.findLink(a, LinkTarget::Switch);
    const GpuLink* down = node.findLink(b, LinkTarget::Switch);
    if (const GpuLink* direct = node.findLink(a, LinkTarget::Gpu, b))
        count = direct->count;
    else if (up && down)
        count = std::min(up->count, down->count);
    if (count == 0)
        return {};
    const GpuMaker maker = node.gpus[a].maker;
    if (maker == GpuMaker::Intel)
        return fmt::format("XL{}", count);
    return fmt::format("{}{}", maker == GpuMaker::Amd ? "XGMI" : "NV", count);
}

std::string pciCell(Nearness near) {
    switch (near) {
    case Nearness::OneSwitch: return "PIX";
    case Nearness::SeveralSwitches: return "PXB";
    case Nearness::SameNuma: return "PHB";
    case Nearness::SamePackage:
    case Nearness::Far: break;
    }
    return "SYS";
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
    const auto aboveA = switchesAbove(node, a.pci);
    const auto aboveB = switchesAbove(node, b.pci);
    if (!aboveA.empty() && !aboveB.empty() && aboveA.back() == aboveB.back())
        return aboveA.front() == aboveB.front() ? Nearness::OneSwitch : Nearness::SeveralSwitches;
    if (a.numa == b.numa)
        return Nearness::SameNuma;
    const auto package = node.numaNodes[a.numa].package;
    return package && package == node.numaNodes[b.numa].package ? Nearness::SamePackage : Nearness::Far;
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
    std::erase_if(ports, [&](PortId port) { return !node.port(port).forCollectives; });
    std::ranges::sort(ports);
    return ports;
}

DeviceMatrix deviceMatrix(const Node& node) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    DeviceMatrix matrix;
    std::vector<Location> locations;
    for (const GpuIndex gpu : gpus) {
        matrix.labels.push_back(fmt::format("GPU{}", node.gpus[gpu].number));
        locations.push_back(locationOf(node, gpu));
    }
    for (const PortId port : usablePorts(node)) {
        matrix.labels.push_back(node.portLabel(port));
        locations.push_back(locationOf(node, port.nic));
    }
    for (size_t a = 0; a < locations.size(); ++a) {
        auto& row = matrix.cells.emplace_back();
        for (size_t b = 0; b < locations.size(); ++b) {
            std::string cell = std::max(a, b) < gpus.size() ? linkCell(node, gpus[a], gpus[b]) : "";
            if (cell.empty())
                cell = pciCell(nearness(node, locations[a], locations[b]));
            row.push_back(a == b ? "X" : cell);
        }
    }
    return matrix;
}

} // namespace clustertune
