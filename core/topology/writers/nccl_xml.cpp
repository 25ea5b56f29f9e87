#include "topology/writers/nccl_xml.h"

#include "topology/locality.h"
#include "topology/outline.h"
#include "topology/readers/hardware_kinds.h"
#include "topology/writers/xml_text.h"

#include <cmath>

namespace clustertune {
namespace {

constexpr int mostElements = 255;
constexpr size_t longestValue = 253;

/// NCCL's parser knows no entities.
std::string plain(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c < ' ' || c > '~' || contains(std::string_view("<>&\"'"), c); }, '_');
    return text.substr(0, longestValue);
}

std::string flag(std::optional<bool> value) {
    return numberText(value ? std::optional(static_cast<int>(*value)) : std::nullopt);
}

/// Every word in full, as Linux writes it.
std::string affinityOf(const CpuSet& cpus) {
    const std::string words = cpus.empty() ? "" : cpus.maskWords();
    const std::string text =
        join(mapped(split(words, ','),
                    [](std::string_view word) { return fmt::format("{:08x}", parseHex(word).value_or(0)); }),
             ",");
    return cpus.empty() || text.size() > longestValue ? "" : text;
}

class NcclWriter {
public:
    NcclWriter(const Node& node, NcclDetail detail)
        : m_node(node),
          m_whole(detail == NcclDetail::Everything),
          m_ports(collectivePorts(node)),
          m_byRank(node.jobGpus()),
          m_amd(!m_byRank.empty() && node.gpus[m_byRank.front()].maker == GpuMaker::Amd) {
        std::ranges::stable_sort(m_byRank, {}, [&](GpuIndex gpu) { return node.gpus[gpu].rank; });
    }

    std::string write() && {
        m_xml.open("system", {{"version", m_amd ? "2" : "1"}});
        const DeviceTrees trees = deviceTreesOf(m_node);
        for (const NumaIndex numa : numaNodesAsNcclLists(m_node)) {
            openCpu(m_node.numaNodes[numa]);
            for (const Outline& part : trees[numa])
                writePart(part);
            m_xml.close();
        }
        m_xml.close();
        if (m_xml.elements() > mostElements)
            throw InputError(msg("The file would have {count} elements, and NCCL reads no more than {limit}.")
                                 .with("count", m_xml.elements())
                                 .with("limit", mostElements));
        return m_xml.text();
    }

private:
    void openCpu(const NumaNode& numa) {
        const Processor& cpu = m_node.processor;
        const auto [vendor, architecture] = vendorAndArchitectureOf(cpu.maker);
        const bool x86 = !vendor.empty() && cpu.family && cpu.model;
        // NCCL shifts the extended family by four bits, where Linux adds it.
        const int family = cpu.cpuidFamily().value_or(0);
        m_xml.open("cpu", {{"numaid", std::to_string(numa.osIndex.value_or(-1))},
                           {"affinity", affinityOf(numa.cpus)},
                           {"arch", architecture},
                           {"vendor", vendor},
                           {"familyid", x86 ? std::to_string(family > 15 ? 15 + 16 * (family - 15) : family) : ""},
                           {"modelid", x86 ? numberText(cpu.model) : ""}});
    }

    static XmlText::Attributes pciAttributes(const PciDevice& device, int pciClass) {
        const auto hex = [](std::optional<PciId> id, int PciId::* half) {
            return id ? fmt::format("0x{:04x}", *id.*half) : "";
        };
        const auto slot = device.link.slot();
        return {{"busid", device.busId},
                {"class", fmt::format("0x{:04x}00", pciClass)},
                {"vendor", hex(device.id, &PciId::vendor)},
                {"device", hex(device.id, &PciId::device)},
                {"subsystem_vendor", hex(device.subsystem, &PciId::vendor)},
                {"subsystem_device", hex(device.subsystem, &PciId::device)},
                {"link_speed", plain(device.link.speedText.value_or(slot ? pciSpeedText(slot->generation) : ""))},
                {"link_width", slot ? std::to_string(slot->lanes) : numberText(device.link.lanes)}};
    }

    void writePart(const Outline& part) {
        const auto pci = m_node.pciOf(part.object);
        const auto attributes =
            pci ? pciAttributes(m_node.pci[*pci], pciClassOf(m_node, part.object)) : XmlText::Attributes();
        const bool hasContent = part.object.kind == ObjectKind::Pci ||
                                (m_whole && (part.object.kind == ObjectKind::Gpu ||
                                             contains(idsOf(mapped(m_ports, &PortId::nic)), part.object)));
        if (!hasContent) {
            if (pci)
                m_xml.leaf("pci", attributes);
            return;
        }
        if (pci)
            m_xml.open("pci", attributes);
        if (part.object.kind == ObjectKind::Gpu)
            writeGpu(GpuIndex(part.object.position));
        else if (part.object.kind == ObjectKind::Nic)
            writeNic(NicIndex(part.object.position));
        for (const Outline& child : part.children)
            writePart(child);
        if (pci) {
            for (const PciIndex other : m_node.pci[*pci].crossLinks)
                m_xml.leaf("pcilink", {{"target", m_node.pci[other].busId}});
            m_xml.close();
        }
    }

    void writeGpu(GpuIndex index) {
        constexpr const char* usualHipFeatures = "38911"; // RCCL insists on it and does not plan with it.
        const Gpu& gpu = m_node.gpus[index];
        const bool amd = gpu.maker == GpuMaker::Amd;
        m_xml.open("gpu",
                   {{"dev", gpu.inJob ? std::to_string(gpu.number) : ""},
                    {"sm", numberText(amd ? gpu.computeUnits : gpu.computeCapability())},
                    {"gcn", amd ? plain(gpu.architecture) : ""},
                    {"arch", amd ? usualHipFeatures : ""},
                    {"rank", gpu.inJob ? std::to_string(std::ranges::find(m_byRank, index) - m_byRank.begin()) : ""},
                    {"gdr", flag(gpu.gpuDirect.value_or(true))}});
        for (const GpuLink& link : m_node.gpuLinks)
            if (link.from == index)
                writeLink(link, amd);
        if (gpu.c2cGbs)
            m_xml.leaf("c2c", {{"bw", std::to_string(std::lround(*gpu.c2cGbs * 1000))}, {"count", "1"}});
        m_xml.close();
    }

    void writeLink(const GpuLink& link, bool amd) {
        // The class alone tells NCCL that the far end is a switch or the CPU.
        std::string target = "ffff:ff:ff.0";
        std::string farClass = link.target == LinkTarget::Cpu ? "0x068001" : "0x068000";
        if (link.target == LinkTarget::Gpu) {
            target = m_node.deviceOf(link.to).busId;
            farClass = fmt::format("0x{:04x}00", pciClassOf(m_node, idOf(link.to)));
        }
        m_xml.leaf(amd ? "xgmi" : "nvlink",
                   {{"target", target}, {"count", std::to_string(link.count)}, {"tclass", farClass}});
    }

    void writeNic(NicIndex nic) {
        m_xml.open("nic");
        for (const PortId id : filtered(m_ports, [&](PortId port) { return port.nic == nic; })) {
            const Port& port = m_node.port(id);
            m_xml.leaf("net", {{"name", plain(port.name)},
                               {"dev", std::to_string(port.number)},
                               {"speed", numberText(port.megabits)},
                               {"port", std::to_string(port.portOnCard)},
                               {"latency", port.latencyUs > 0 ? fmt::format("{:f}", port.latencyUs) : ""},
                               {"guid", port.guid ? fmt::format("{:#x}", *port.guid) : ""},
                               {"gdr", flag(port.gpuDirect)},
                               {"coll", flag(port.collNet)},
                               {"rail", numberText(port.rail)},
                               {"plane", numberText(port.plane)}});
        }
        m_xml.close();
    }

    const Node& m_node;
    bool m_whole;
    std::vector<PortId> m_ports;
    std::vector<GpuIndex> m_byRank;
    bool m_amd;
    XmlText m_xml;
};

} // namespace

std::string writeNcclXml(const Node& node, NcclDetail detail) {
    return NcclWriter(node, detail).write();
}

} // namespace clustertune
