#include "topology/details.h"

#include "topology/counts.h"
#include "topology/object_names.h"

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

Message gpuDirectText(std::optional<bool> on) {
    if (!on)
        return msg("unknown");
    return *on ? msg("on") : msg("off");
}

Message numaTitle(const NumaNode& numa) {
    if (!numa.osIndex)
        return msg("NUMA node without a number");
    const std::map<MemoryKind, Message> titles{{MemoryKind::HighBandwidth, msg("NUMA {number} (HBM)")},
                                               {MemoryKind::Gpu, msg("NUMA {number} (GPU)")},
                                               {MemoryKind::Cxl, msg("NUMA {number} (CXL)")}};
    return Message(titles.contains(numa.kind) ? titles.at(numa.kind) : msg("NUMA {number}"))
        .with("number", *numa.osIndex);
}

Message pciTitle(const Node& node, ObjectId object) {
    const PciRole role = node.pci[PciIndex(object.position)].role;
    if (role == PciRole::Switch)
        return msg("Switch {number}").with("number", nameOf(node, object).substr(std::string_view("switch").size()));
    return role == PciRole::CxlMemory ? msg("CXL memory") : msg("PCI device");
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
    Properties properties{{msg("PCI link"), markedIf(device.link.assumed, slotAndRate(device.link))}};
    if (device.memory)
        properties.push_back({msg("Memory"), sizeText(device.memory)});
    if (!device.busId.empty())
        properties.push_back({msg("PCI address"), Message::verbatim(device.busId)});
    if (device.id)
        properties.push_back({msg("PCI id"), Message::verbatim(device.id->text())});
    properties.push_back({msg("NUMA node"), countText(node.numaNodes[device.numa].osIndex)});
    properties.push_back({msg("Nearest CPUs"), orUnknown(device.localCpus.list())});
    return properties;
}

Property linkProperty(const Node& node, const GpuLink& link) {
    const Message farEnd = titleOf(node, farEndOf(node, link));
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
             Message::joined({port.megabits
                                  ? markedIf(port.speedAssumed, Message::verbatim(formatPortSpeed(*port.megabits)))
                                  : msg("speed unknown"),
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

Properties furtherMemorySummary(const Node& node) {
    std::map<MemoryKind, Bytes> totals;
    for (const NumaNode& numa : node.numaNodes)
        if (!numa.primary)
            totals[numa.kind] += numa.memory.value_or(0);
    // A CXL device that Linux uses as memory is a NUMA node as well.
    if (!totals.contains(MemoryKind::Cxl))
        for (const PciIndex device : node.devicesOf(PciRole::CxlMemory))
            totals[MemoryKind::Cxl] += node.pci[device].memory.value_or(0);
    Properties properties;
    for (const auto& [kind, name] : {std::pair(MemoryKind::HighBandwidth, msg("HBM")),
                                     {MemoryKind::Cxl, msg("CXL memory")},
                                     {MemoryKind::Other, msg("Other memory")}})
        if (totals[kind] > 0)
            properties.push_back({name, sizeText(totals[kind])});
    return properties;
}

Message linksSummary(const Node& node) {
    if (node.gpuLinks.empty())
        return node.gpuLinksKnown ? msg("none") : msg("unknown");
    const auto switched = [](const GpuLink& link) { return link.target == LinkTarget::Switch; };
    const GpuLink& first = node.gpuLinks.front();
    const Message form =
        (std::ranges::any_of(node.gpuLinks, switched) ? msg("{link} through NVSwitch") : msg("{link}, direct"))
            .with("link", gpuLinkName(node.gpus[first.from].maker));
    return markedIf(first.assumed, form);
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
    case ObjectKind::Pci: return pciTitle(node, object);
    case ObjectKind::Gpu: return msg("GPU {number}").with("number", node.gpus[GpuIndex(object.position)].number);
    case ObjectKind::Nic: return nicTitle(node, NicIndex(object.position));
    case ObjectKind::GpuSwitch: break;
    }
    return msg("NVSwitch");
}

Message titleWithAddress(const Node& node, ObjectId object) {
    const auto pci = node.pciOf(object);
    Message title = titleOf(node, object);
    if (!pci || node.pci[*pci].busId.empty() || node.pci[*pci].busId == title.english())
        return title;
    return Message::joined({title, Message::verbatim("(" + node.pci[*pci].busId + ")")}, " ");
}

Message shortList(const std::vector<Message>& items, std::string_view separator) {
    constexpr size_t shown = 4;
    if (items.size() <= shown + 1)
        return Message::joined(items, separator);
    return msg("{list} and {count} more")
        .with("list", Message::joined({items.begin(), items.begin() + shown}, separator))
        .with("count", items.size() - shown);
}

Message titlesOf(const Node& node, const std::vector<ObjectId>& objects) {
    return shortList(mapped(objects, [&](ObjectId object) { return titleOf(node, object); }));
}

std::string portLabels(const Node& node, const std::vector<PortId>& ports) {
    return join(mapped(ports, [&](PortId port) { return node.portLabel(port); }), ", ");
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
        for (const Cache& cache : node.caches)
            if (cache.size && cache.cpus.includes(core.threads))
                properties.push_back({msg("L{level} cache").with("level", cache.level), sizeText(cache.size)});
        if (node.reservedCpus.intersects(core.threads))
            properties.push_back({msg("Use"), msg("reserved")});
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
    if (!node.reservedCpus.empty())
        properties.push_back({msg("Reserved CPUs"), Message::verbatim(node.reservedCpus.list())});
    append(properties, furtherMemorySummary(node));
    properties.push_back({msg("GPUs"), tally(mapped(node.gpus, [](const Gpu& gpu) {
                              return gpu.modelName.empty() ? msg("unknown model") : Message::verbatim(gpu.modelName);
                          }))});
    if (node.gpus.count() > 1)
        properties.push_back({msg("GPU links"), linksSummary(node)});
    properties.push_back({msg("NICs"), tally(mapped(node.nics, nicKind))});
    for (const auto& [part, version] : node.versions)
        properties.push_back({msg("Version of {part}").with("part", part), Message::verbatim(version)});
    return properties;
}

Message slotLabel(const PciLink& link) {
    const auto slot = link.lanes ? link.slot() : std::nullopt;
    return Message::verbatim(slot ? "PCIe " + slot->text() : "PCIe");
}

Message slotAndRate(const PciLink& link) {
    const auto slot = link.lanes ? link.slot() : std::nullopt;
    const std::string rate = link.gbs ? formatNumber(*link.gbs, *link.gbs < 1 ? 2 : 1) + " GB/s" : "";
    return orUnknown(slot ? fmt::format("{} ({})", slot->text(), rate) : rate);
}

Message briefSize(std::optional<Bytes> bytes) {
    return Message::verbatim(bytes ? formatBytes(*bytes) : "");
}

Message rateText(std::optional<double> gbs) {
    return gbs ? msg("{rate} GB/s each way").with("rate", *gbs) : msg("rate unknown");
}

Message markedIf(bool assumed, Message value) {
    return assumed ? msg("{what} (assumed)").with("what", std::move(value)) : value;
}

ObjectId farEndOf(const Node& node, const GpuLink& link) {
    if (link.target == LinkTarget::Cpu)
        return idOf(node.deviceOf(link.from).numa);
    return link.target == LinkTarget::Gpu ? idOf(link.to) : gpuSwitchId;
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
