#include "launch/device_names.h"

#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune {

std::optional<GpuMaker> makerToSelect(const Node& node, const Layout& layout) {
    const Placement* first = findFirst(layout.ranks, [](const Placement& rank) { return !rank.gpus.empty(); });
    if (!first)
        return std::nullopt;
    const GpuMaker maker = node.gpus[first->gpus.front()].maker;
    return maker == GpuMaker::Unknown ? GpuMaker::Nvidia : maker;
}

std::vector<std::string> visibleDevices(const Node& node, const Placement& placement, bool flat) {
    std::vector<std::string> devices;
    for (const GpuIndex index : placement.gpus) {
        const Gpu& gpu = node.gpus[index];
        const bool countsUnits = flat || (gpu.maker == GpuMaker::Amd && gpu.units > 1);
        if (placement.units.empty() && !countsUnits) {
            devices.push_back(std::to_string(gpu.partitions.empty() ? gpu.number : gpu.partitions.front()));
            continue;
        }
        for (const int unit : placement.units.empty() ? toVector(std::views::iota(0, gpu.units)) : placement.units) {
            const int number = unit < std::ssize(gpu.partitions) ? gpu.partitions[unit] : gpu.number * gpu.units + unit;
            devices.push_back(countsUnits ? std::to_string(number) : fmt::format("{}.{}", gpu.number, unit));
        }
    }
    return devices;
}

std::string cardName(const Node& node, PortId port) {
    const std::string& name = node.port(port).name;
    if (name.empty() || node.nics[port.nic].fabric != Fabric::Slingshot)
        return name;
    return "cxi" + name.substr(name.find_last_not_of("0123456789") + 1);
}

std::string nameWithPort(const Node& node, PortId port) {
    const Fabric fabric = node.nics[port.nic].fabric;
    std::string name = cardName(node, port);
    if (name.empty() || (fabric != Fabric::InfiniBand && fabric != Fabric::Roce))
        return name;
    return fmt::format("{}:{}", name, std::max(node.port(port).portOnCard, 1));
}

int nicNumber(const Node& node, PortId port) {
    return static_cast<int>(std::ranges::count_if(
        usablePorts(node), [&](PortId other) { return node.port(other).number < node.port(port).number; }));
}

std::string pciAddress(const Node& node, PortId port) {
    const auto device = node.nics[port.nic].pci;
    const std::string address = device ? node.pci[*device].busId : "";
    return std::ranges::count(node.pci, address, &PciDevice::busId) == 1 ? lowerCase(address) : "";
}

} // namespace clustertune
