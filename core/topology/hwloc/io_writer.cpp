#include "topology/hwloc/io_writer.h"

#include "topology/counts.h"
#include "topology/details.h"
#include "topology/readers/hardware_kinds.h"
#include "topology/writers/addresses.h"

#include <cmath>

namespace clustertune::hwloc {
namespace {

enum OsDeviceType : std::uint8_t { Block = 0, Display = 1, Network = 2, Verbs = 3, Coprocessor = 5 };

std::string kibibytes(std::optional<Bytes> bytes) {
    return bytes ? std::to_string(*bytes / kibibyte) : "";
}

/// Enough for a reader to tell whose GPU it is.
PciId idOrMaker(const Node& node, ObjectId object, const PciDevice& device) {
    const std::map<GpuMaker, int> vendors{
        {GpuMaker::Nvidia, 0x10de}, {GpuMaker::Amd, 0x1002}, {GpuMaker::Intel, 0x8086}};
    const auto vendor =
        vendors.find(object.kind == ObjectKind::Gpu ? node.gpus[GpuIndex(object.position)].maker : GpuMaker::Unknown);
    return device.id.value_or(PciId{vendor == vendors.end() ? 0 : vendor->second, 0});
}

} // namespace

void IoWriter::info(std::string name, std::string value) {
    if (!value.empty())
        m_xml.leaf("info", {{"name", std::move(name)}, {"value", std::move(value)}});
}

XmlText::Attributes IoWriter::pciAttributes(const PciDevice& device, int pciClass) {
    return {{"pci_busid", PciAddress::parse(device.busId).value_or(PciAddress()).text()},
            {"pci_type", fmt::format("{:04x} [{}] [{}] 00", pciClass, device.id.value_or(PciId()).text(),
                                     device.subsystem.value_or(PciId()).text())},
            {"pci_link_speed", fmt::format("{:f}", device.link.assumed ? 0 : device.link.gbs.value_or(0))}};
}

std::string IoWriter::busRange(const std::vector<Outline>& parts) const {
    std::vector<PciAddress> below;
    for (std::vector<Outline> rest = parts; !rest.empty();) {
        const Outline part = std::move(rest.back());
        rest.pop_back();
        below.push_back(
            PciAddress::parse(m_node.pci[m_node.pciOf(part.object).value_or(PciIndex())].busId).value_or(PciAddress()));
        append(rest, part.children);
    }
    const auto [lowest, highest] = std::ranges::minmax(mapped(below, &PciAddress::bus));
    return fmt::format("{:04x}:[{:02x}-{:02x}]", below.front().domain, lowest, highest);
}

void IoWriter::writeTrees(const std::vector<Outline>& roots) {
    std::map<std::optional<int>, std::vector<Outline>> bridges;
    for (const Outline& root : roots)
        if (const auto pci = m_node.pciOf(root.object))
            bridges[m_node.pci[*pci].hostBridge].push_back(root);
    for (const std::vector<Outline>& parts : bridges | std::views::values) {
        m_xml.open("object", {{"type", "Bridge"},
                              {"gp_index", nextIndex()},
                              {"bridge_type", "0-1"},
                              {"depth", "0"},
                              {"bridge_pci", busRange(parts)}});
        writeBelowPorts(parts);
        writeGpuSwitch();
        m_xml.close();
    }
}

/// The node keeps no root ports or downstream ports, but hwloc has a bridge for each.
void IoWriter::writeBelowPorts(const std::vector<Outline>& parts) {
    const auto deviceOf = [&](const Outline& part) {
        return m_node.pci[m_node.pciOf(part.object).value_or(PciIndex())];
    };
    for (auto first = parts.begin(); first != parts.end();) {
        const PciDevice device = deviceOf(*first);
        const auto end = std::find_if(first + 1, parts.end(),
                                      [&](const Outline& part) { return !isSameCard(deviceOf(part), device); });
        XmlText::Attributes port{{"type", "Bridge"},
                                 {"gp_index", nextIndex()},
                                 {"bridge_type", "1-1"},
                                 {"depth", "1"},
                                 {"bridge_pci", busRange({first, end})}};
        const PciAddress unused{0xffff, m_lastIndex / 0x100 % 0x100, m_lastIndex / 8 % 0x20, m_lastIndex % 8};
        append(port, pciAttributes({.busId = unused.text(), .link = device.link}, bridgeClass));
        m_xml.open("object", port);
        for (; first != end; ++first)
            writePart(*first);
        m_xml.close();
    }
}

void IoWriter::writePart(const Outline& part) {
    PciDevice device = m_node.pci[m_node.pciOf(part.object).value_or(PciIndex())];
    device.id = idOrMaker(m_node, part.object, device);
    const bool isSwitch = device.role == PciRole::Switch;
    XmlText::Attributes attributes{{"type", isSwitch ? "Bridge" : "PCIDev"}, {"gp_index", nextIndex()}};
    if (isSwitch)
        append(attributes,
               XmlText::Attributes{{"bridge_type", "1-1"}, {"depth", "2"}, {"bridge_pci", busRange(part.children)}});
    append(attributes, pciAttributes(device, pciClassOf(m_node, part.object)));
    m_xml.open("object", attributes);
    if (isSwitch) {
        writeBelowPorts(part.children);
    } else if (part.object.kind == ObjectKind::Gpu) {
        writeGpu(GpuIndex(part.object.position));
    } else if (part.object.kind == ObjectKind::Nic) {
        writeNic(m_node.nics[NicIndex(part.object.position)]);
    } else {
        openOsDevice(fmt::format("mem{}", part.object.position), "CXLMem", Block);
        info("CXLRAMSize", kibibytes(device.memory));
        m_xml.close();
    }
    m_xml.close();
}

void IoWriter::openOsDevice(const std::string& name, const std::string& subtype, int type) {
    m_xml.open("object", {{"type", "OSDev"},
                          {"gp_index", nextIndex()},
                          {"name", name},
                          {"subtype", subtype},
                          {"osdev_type", std::to_string(type)}});
}

void IoWriter::writeGpu(GpuIndex index) {
    const Gpu& gpu = m_node.gpus[index];
    m_matrixNames[idOf(index)] = fmt::format("OSDev:{}", m_lastIndex + 1);
    if (gpu.maker == GpuMaker::Intel) {
        openOsDevice(fmt::format("ze{}", gpu.number), "LevelZero", Coprocessor);
        info("LevelZeroModel", gpu.modelName);
        for (int tile = 0; gpu.units > 1 && tile < gpu.units; ++tile) {
            openOsDevice(fmt::format("ze{}.{}", gpu.number, tile), "LevelZero", Coprocessor);
            m_xml.close();
        }
        m_xml.close();
        return;
    }
    const bool amd = gpu.maker == GpuMaker::Amd;
    for (const int number : gpu.partitions.empty() ? std::vector{gpu.number} : gpu.partitions) {
        openOsDevice(fmt::format("{}{}", amd ? "rsmi" : "nvml", number), amd ? "RSMI" : "NVML", Display);
        info("GPUModel", gpu.modelName);
        info(amd ? "RSMIVRAMSize" : "CUDAGlobalMemorySize", kibibytes(gpu.memory));
        m_xml.close();
    }
}

void IoWriter::writeNic(const Nic& nic) {
    const bool verbs = nic.fabric != Fabric::Ethernet && nic.fabric != Fabric::Slingshot;
    std::map<std::string, std::vector<Port>> devices;
    for (const Port& port : nic.ports)
        if (!port.name.empty())
            devices[port.name].push_back(port);
    for (const auto& [name, ports] : devices) {
        openOsDevice(name, "", verbs ? Verbs : Network);
        for (int number = 1; const Port& port : ports)
            if (verbs && (port.state != PortState::Unknown || ports.size() > 1))
                info(fmt::format("Port{}State", number++), port.state == PortState::Down ? "1" : "4");
        m_xml.close();
    }
}

/// One chip stands for all, on the first host bridge.
void IoWriter::writeGpuSwitch() {
    const auto isRead = [](const GpuLink& link) { return link.target == LinkTarget::Switch && !link.assumed; };
    if (m_matrixNames.contains(gpuSwitchId) || std::ranges::none_of(m_node.gpuLinks, isRead))
        return;
    constexpr int otherBridgeClass = 0x0680;
    XmlText::Attributes attributes{{"type", "PCIDev"}, {"gp_index", nextIndex()}, {"subtype", "NVSwitch"}};
    append(attributes, pciAttributes({.busId = "fffe:00:00.0", .id = PciId{0x10de, 0}}, otherBridgeClass));
    m_matrixNames[gpuSwitchId] = fmt::format("PCIDev:{}", m_lastIndex);
    m_xml.leaf("object", attributes);
}

/// Links that were assumed are left out, so that a reader does not take them for measured ones.
void IoWriter::writeMatrix() {
    if (m_matrixNames.size() < 2 || !m_node.gpuLinksKnown || std::ranges::any_of(m_node.gpuLinks, &GpuLink::assumed))
        return;
    std::map<std::pair<ObjectId, ObjectId>, long> megabytes;
    for (const GpuLink& link : m_node.gpuLinks) {
        const ObjectId far = farEndOf(m_node, link);
        megabytes[{idOf(link.from), far}] = std::lround(1000 * link.gbs.value_or(link.count));
        if (far == gpuSwitchId)
            megabytes[{far, idOf(link.from)}] = megabytes[{idOf(link.from), far}];
    }
    const GpuMaker maker = m_node.gpus.front().maker;
    const std::map<GpuMaker, std::string> names{{GpuMaker::Amd, "XGMIBandwidth"}, {GpuMaker::Intel, "XeLinkBandwidth"}};
    m_xml.open("distances2hetero", {{"nbobjs", std::to_string(m_matrixNames.size())},
                                    {"kind", "25"},
                                    {"name", names.contains(maker) ? names.at(maker) : "NVLinkBandwidth"}});
    const auto row = [&](std::string_view tag, const std::string& text) {
        m_xml.leaf(tag, {{"length", std::to_string(text.size())}}, text);
    };
    row("indexes", join(toVector(m_matrixNames | std::views::values), " ") + " ");
    for (const ObjectId from : m_matrixNames | std::views::keys)
        row("u64values", join(mapped(m_matrixNames | std::views::keys,
                                     [&](ObjectId to) { return std::to_string(megabytes[{from, to}]); }),
                              " ") +
                             " ");
    m_xml.close();
}

} // namespace clustertune::hwloc
