#include "topology/outline.h"

#include "topology/details.h"

#include <map>

namespace clustertune {
namespace {

Message pciBrief(const PciDevice& device) {
    return Message::joined({briefSize(device.memory), Message::verbatim(device.busId),
                            device.link.gbs ? msg("PCI {rate} GB/s").with("rate", *device.link.gbs) : Message()},
                           ", ");
}

Message nicBrief(const Node& node, const Nic& nic) {
    const Port port = nic.ports.empty() ? Port() : nic.ports.front();
    return Message::joined({nicKind(nic), Message::verbatim(port.megabits ? formatPortSpeed(*port.megabits) : ""),
                            port.state == PortState::Down ? msg("down") : Message(),
                            nic.pci ? pciBrief(node.pci[*nic.pci]) : Message()},
                           ", ");
}

void appendLeaves(std::vector<ObjectId>& leaves, const std::vector<Outline>& parts) {
    for (const Outline& part : parts) {
        if (part.children.empty())
            leaves.push_back(part.object);
        appendLeaves(leaves, part.children);
    }
}

} // namespace

DeviceTrees deviceTreesOf(const Node& node, TreeContent content) {
    std::map<PciIndex, ObjectId> endpoints;
    for (const GpuIndex gpu : node.gpus.indices())
        endpoints[node.gpus[gpu].pci] = idOf(gpu);
    for (const NicIndex nic : node.nics.indices())
        if (const auto pci = node.nics[nic].pci)
            endpoints[*pci] = idOf(nic);
    for (const PciIndex memory : content.withCxl ? node.devicesOf(PciRole::CxlMemory) : std::vector<PciIndex>())
        endpoints[memory] = idOf(memory);

    // Children come after their parents, so going backwards finishes each subtree before it is needed.
    IndexedList<PciIndex, std::vector<Outline>> below(node.pci.size());
    DeviceTrees trees(node.numaNodes.size());
    for (const PciIndex index : node.pci.indices() | std::views::reverse) {
        const auto endpoint = endpoints.find(index);
        if (endpoint == endpoints.end() && below[index].empty())
            continue;
        const PciDevice& device = node.pci[index];
        auto& siblings = device.parent ? below[*device.parent] : trees[device.numa];
        siblings.insert(siblings.begin(),
                        {endpoint == endpoints.end() ? idOf(index) : endpoint->second, std::move(below[index])});
    }
    for (const NicIndex nic : node.nics.indices())
        if (!node.nics[nic].pci)
            trees[node.nics[nic].numa].push_back({idOf(nic)});
    return trees;
}

std::vector<NumaIndex> numaNodesAsNcclLists(const Node& node) {
    std::vector<NumaIndex> order;
    for (const GpuIndex gpu : node.gpus.indices())
        appendIfNew(order, node.deviceOf(gpu).numa);
    for (const NumaIndex numa : node.numaNodes.indices())
        if (node.numaNodes[numa].primary)
            appendIfNew(order, numa);
    return order;
}

std::vector<ObjectId> devicesAsNcclLists(const Node& node) {
    std::vector<ObjectId> devices;
    if (!node.isNcclDump && node.format != NodeFormat::NcclXml) {
        const DeviceTrees trees = deviceTreesOf(node);
        for (const NumaIndex numa : numaNodesAsNcclLists(node))
            appendLeaves(devices, trees[numa]);
    }
    for (const auto& inFileOrder : {idsOf(node.gpus.indices()), idsOf(node.nics.indices())})
        for (const ObjectId device : inFileOrder)
            appendIfNew(devices, device);
    return devices;
}

std::vector<Outline> outlineOf(const Node& node) {
    auto devices = deviceTreesOf(node, {.withCxl = true});
    std::vector<Outline> roots =
        mapped(node.packages.indices(), [](PackageIndex package) { return Outline{idOf(package)}; });
    for (const NumaIndex numa : node.numaNodes.indices()) {
        const auto package = node.numaNodes[numa].package;
        (package ? roots[package->value()].children : roots).push_back({idOf(numa), std::move(devices[numa])});
    }
    return roots;
}

Message briefOf(const Node& node, ObjectId object) {
    switch (object.kind) {
    case ObjectKind::Package: return Message::verbatim(node.processor.name);
    case ObjectKind::Numa: {
        const NumaNode& numa = node.numaNodes[NumaIndex(object.position)];
        const Message cpus = numa.cpus.empty() ? Message() : msg("CPUs {list}").with("list", numa.cpus.list());
        return Message::joined({briefSize(numa.memory), cpus}, ", ");
    }
    case ObjectKind::Pci: return pciBrief(node.pci[PciIndex(object.position)]);
    case ObjectKind::Gpu: {
        const Gpu& gpu = node.gpus[GpuIndex(object.position)];
        return Message::joined({Message::verbatim(gpu.modelName.empty() ? gpu.architecture : gpu.modelName),
                                briefSize(gpu.memory), pciBrief(node.pci[gpu.pci])},
                               ", ");
    }
    case ObjectKind::Nic: return nicBrief(node, node.nics[NicIndex(object.position)]);
    case ObjectKind::Cache:
    case ObjectKind::Core:
    case ObjectKind::GpuSwitch: break;
    }
    return {};
}

} // namespace clustertune
