#include "topology/details.h"

#include "topology/counts.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

using Properties = std::vector<Property>;

Message orUnknown(const std::string& text) {
    return text.empty() ? msg("unknown") : Message::verbatim(text);
}

Message countText(std::optional<int> count) {
    return orUnknown(count ? std::to_string(*count) : "");
}

Message sizeText(std::optional<Bytes> bytes) {
    return orUnknown(bytes ? formatBytes(*bytes) : "");
}

Message rateText(std::optional<double> gbs) {
    return gbs ? msg("{rate} GB/s each way").with("rate", *gbs) : msg("unknown");
}

Message gpuDirectText(std::optional<bool> on) {
    if (!on)
        return msg("unknown");
    return *on ? msg("on") : msg("off");
}

Message numaTitle(const NumaNode& numa) {
    if (!numa.osIndex)
        return msg("NUMA node without a number");
    return (numa.kind == MemoryKind::HighBandwidth ? msg("NUMA {number} (HBM)") : msg("NUMA {number}"))
        .with("number", *numa.osIndex);
}

Message nicTitle(const Node& node, NicIndex index) {
    const auto ports = std::ssize(node.nics[index].ports);
    if (ports == 0)
        return msg("NIC");
    const std::string first = node.portLabel({index, 0});
    return Message::verbatim(ports == 1 ? first : fmt::format("{} +{}", first, ports - 1));
}

Properties pciProperties(const Node& node, PciIndex index) {
    const PciDevice& device = node.pci[index];
    Properties properties{{msg("PCI link"), rateText(device.link.gbs)}};
    if (!device.busId.empty())
        properties.push_back({msg("PCI address"), Message::verbatim(device.busId)});
    if (device.id)
        properties.push_back({msg("PCI id"), Message::verbatim(device.id->text())});
    properties.push_back({msg("NUMA node"), countText(node.numaNodes[device.numa].osIndex)});
    properties.push_back({msg("Nearest CPUs"), orUnknown(device.localCpus.list())});
    return properties;
}

Property linkProperty(const Node& node, const GpuLink& link) {
    Message farEnd = link.target == LinkTarget::Cpu ? msg("CPU") : titleOf(node, gpuSwitchId);
    if (link.target == LinkTarget::Gpu)
        farEnd = titleOf(node, idOf(link.to));
    const Message count = (link.assumed ? msg("x{count}, assumed") : msg("x{count}")).with("count", link.count);
    return {msg("{link} to {end}").with("link", gpuLinkName(node.gpus[link.from].maker)).with("end", farEnd),
            Message::joined({count, link.gbs ? rateText(link.gbs) : Message()}, "; ")};
}

Properties gpuProperties(const Node& node, GpuIndex index) {
    const Gpu& gpu = node.gpus[index];
    Properties properties{{msg("Model"), orUnknown(gpu.modelName)},
                          {msg("Architecture"), orUnknown(gpu.architecture)},
                          {msg("Memory"), sizeText(gpu.memory)},
                          {msg("GPUDirect"), gpuDirectText(gpu.gpuDirect)}};
    if (gpu.computeUnits)
        properties.push_back({msg("Compute units"), countText(gpu.computeUnits)});
    if (gpu.units > 1)
        properties.push_back({msg("Tiles or partitions"), countText(gpu.units)});
    if (!gpu.osNames.empty())
        properties.push_back({msg("Device names"), Message::verbatim(join(gpu.osNames, ", "))});
    append(properties, pciProperties(node, gpu.pci));
    if (gpu.c2cGbs)
        properties.push_back({msg("C2C to CPU"), rateText(gpu.c2cGbs)});
    for (const GpuLink& link : node.gpuLinks)
        if (link.from == index)
            properties.push_back(linkProperty(node, link));
    return properties;
}

Properties nicProperties(const Node& node, NicIndex index) {
    const Nic& nic = node.nics[index];
    Properties properties{{msg("Model"), orUnknown(nic.modelName)}, {msg("Network"), fabricLabel(nic.fabric)}};
    for (int position = 0; position < std::ssize(nic.ports); ++position) {
        const Port& port = nic.ports[position];
        properties.push_back(
            {msg("Port {name}").with("name", node.portLabel({index, position})),
             Message::joined({port.megabits ? Message::verbatim(formatPortSpeed(*port.megabits)) : msg("speed unknown"),
                              port.state == PortState::Down ? msg("down") : Message(),
                              msg("GPUDirect {state}").with("state", gpuDirectText(port.gpuDirect))},
                             ", ")});
    }
    if (nic.pci)
        append(properties, pciProperties(node, *nic.pci));
    return properties;
}

Properties gpuSwitchProperties(const Node& node) {
    std::vector<GpuIndex> attached;
    for (const GpuLink& link : node.gpuLinks)
        if (link.target == LinkTarget::Switch)
            attached.push_back(link.from);
    return {{msg("GPUs"), Message::verbatim(gpuNumbers(node, attached))}};
}

/// "8 x A100, 1 x T4", in the order of first appearance.
Message tally(const std::vector<Message>& items) {
    const auto keys = mapped(items, &Message::english);
    std::vector<Message> parts;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (std::ranges::find(keys, *key) == key)
            parts.push_back(msg("{count} x {item}")
                                .with("count", std::ranges::count(keys, *key))
                                .with("item", items[key - keys.begin()]));
    return parts.empty() ? msg("none") : Message::joined(parts, "; ");
}

Message linksSummary(const Node& node) {
    if (node.gpuLinks.empty())
        return node.gpuLinksKnown ? msg("none") : msg("unknown");
    const auto switched = [](const GpuLink& link) { return link.target == LinkTarget::Switch; };
    const GpuLink& first = node.gpuLinks.front();
    const Message form =
        (std::ranges::any_of(node.gpuLinks, switched) ? msg("{link} through NVSwitch") : msg("{link}, direct"))
            .with("link", gpuLinkName(node.gpus[first.from].maker));
    return first.assumed ? msg("{what} (assumed)").with("what", form) : form;
}

} // namespace

Message titleOf(const Node& node, ObjectId object) {
    switch (object.kind) {
    case ObjectKind::Package:
        return msg("Package {number}")
            .with("number", node.packages[PackageIndex(object.position)].osIndex.value_or(object.position));
    case ObjectKind::Numa: return numaTitle(node.numaNodes[NumaIndex(object.position)]);
    case ObjectKind::Cache: return msg("L{level} cache").with("level", node.caches[CacheIndex(object.position)].level);
    case ObjectKind::Core:
        return msg("Core with CPU {cpu}").with("cpu", node.cores[CoreIndex(object.position)].threads.first());
    case ObjectKind::Pci:
        return node.pci[PciIndex(object.position)].role == PciRole::Switch ? msg("PCI switch") : msg("PCI device");
    case ObjectKind::Gpu: return msg("GPU {number}").with("number", node.gpus[GpuIndex(object.position)].number);
    case ObjectKind::Nic: return nicTitle(node, NicIndex(object.position));
    case ObjectKind::GpuSwitch: break;
    }
    return msg("NVSwitch");
}

std::vector<Property> propertiesOf(const Node& node, ObjectId object) {
    const auto cpus = [](const CpuSet& set) { return Property{msg("CPUs"), orUnknown(set.list())}; };
    switch (object.kind) {
    case ObjectKind::Package:
        return {{msg("Processor"), orUnknown(node.processor.name)},
                cpus(node.packages[PackageIndex(object.position)].cpus)};
    case ObjectKind::Numa: {
        const NumaNode& numa = node.numaNodes[NumaIndex(object.position)];
        return {{msg("Memory"), sizeText(numa.memory)}, cpus(numa.cpus)};
    }
    case ObjectKind::Cache: {
        const Cache& cache = node.caches[CacheIndex(object.position)];
        return {{msg("Size"), sizeText(cache.size)}, cpus(cache.cpus)};
    }
    case ObjectKind::Core: {
        const Core& core = node.cores[CoreIndex(object.position)];
        Properties properties{cpus(core.threads)};
        if (core.performanceClass)
            properties.push_back({msg("Speed class, 0 is slowest"), countText(core.performanceClass)});
        return properties;
    }
    case ObjectKind::Pci: return pciProperties(node, PciIndex(object.position));
    case ObjectKind::Gpu: return gpuProperties(node, GpuIndex(object.position));
    case ObjectKind::Nic: return nicProperties(node, NicIndex(object.position));
    case ObjectKind::GpuSwitch: break;
    }
    return gpuSwitchProperties(node);
}

std::vector<Property> summaryOf(const Node& node) {
    const Counts counts = countParts(node);
    Properties properties;
    if (!node.hostName.empty())
        properties.push_back({msg("Host"), Message::verbatim(node.hostName)});
    append(properties, Properties{{msg("Processor"), orUnknown(node.processor.name)},
                                  {msg("Packages"), countText(counts.packages)},
                                  {msg("NUMA nodes"), countText(counts.numaNodes)},
                                  {msg("Cores"), countText(counts.cores)},
                                  {msg("Hardware threads"), countText(counts.hardwareThreads)},
                                  {msg("Memory"), sizeText(node.memory())}});
    properties.push_back({msg("GPUs"), tally(mapped(node.gpus, [](const Gpu& gpu) {
                              return gpu.modelName.empty() ? msg("unknown model") : Message::verbatim(gpu.modelName);
                          }))});
    if (node.gpus.count() > 1)
        properties.push_back({msg("GPU links"), linksSummary(node)});
    properties.push_back({msg("NICs"), tally(mapped(node.nics, nicKind))});
    return properties;
}

Message fabricLabel(Fabric fabric) {
    switch (fabric) {
    case Fabric::InfiniBand: return msg("InfiniBand");
    case Fabric::OmniPath: return msg("Omni-Path");
    case Fabric::Slingshot: return msg("Slingshot");
    case Fabric::Efa: return msg("EFA");
    case Fabric::Roce: return msg("RoCE");
    case Fabric::Ethernet: break;
    }
    return msg("Ethernet");
}

Message nicKind(const Nic& nic) {
    const Message fabric = fabricLabel(nic.fabric);
    return Message::joined(
        {Message::verbatim(nic.modelName), nic.modelName.starts_with(fabric.english()) ? Message() : fabric}, " ");
}

std::string gpuLinkName(GpuMaker maker) {
    if (maker == GpuMaker::Intel)
        return "Xe Link";
    return maker == GpuMaker::Amd ? "xGMI" : "NVLink";
}

std::string gpuNumbers(const Node& node, const std::vector<GpuIndex>& gpus) {
    return CpuSet(mapped(gpus, [&](GpuIndex gpu) { return node.gpus[gpu].number; })).list();
}

} // namespace clustertune
