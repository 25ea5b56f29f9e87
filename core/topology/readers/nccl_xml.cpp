#include "topology/readers/nccl_xml.h"

#include "base/limits.h"
#include "topology/readers/hardware_kinds.h"

#include <map>
#include <set>

namespace clustertune {
namespace {

constexpr int megabitsIfUnknown = 10'000; // NCCL's own default.
constexpr int mellanox = 0x15b3;

/// RCCL writes a name with features after a colon, or an old number.
std::string amdArchitecture(const std::string& gcn) {
    std::string name = lowerCase(gcn.substr(0, gcn.find(':')));
    if (!name.starts_with("gfx"))
        name.insert(0, "gfx");
    const std::map<std::string, std::string> renamed{{"gfx910", "gfx90a"}, {"gfx940", "gfx942"}, {"gfx941", "gfx942"}};
    return renamed.contains(name) ? renamed.at(name) : name;
}

class NcclReader {
public:
    NcclReader(const XmlFile& xml, const DeviceTable& devices) : m_xml(xml), m_devices(devices) {}

    Node read() && {
        m_node.format = NodeFormat::NcclXml;
        m_isDump = static_cast<bool>(m_xml.root().find_node([](pugi::xml_node element) {
            return std::string_view(element.name()) == "gpu" && element.attribute("rank");
        }));
        for (const pugi::xml_node cpu : m_xml.root().children("cpu"))
            readCpu(cpu);
        if (m_node.numaNodes.empty())
            throw m_xml.error(m_xml.root(), msg("This <system> has no <cpu>, so it is not NCCL's topology XML."));
        numberUnlistedDevices();
        readLinks();
        m_node.gpuLinksKnown = m_isDump || !m_node.gpuLinks.empty();
        m_node.isNcclDump = m_isDump;
        noteDefaultSpeeds();
        return std::move(m_node);
    }

private:
    void readCpu(pugi::xml_node cpu) {
        NumaNode numa;
        if (const auto number = m_xml.integer(cpu, "numaid", -1, limits::highestOsIndex); number && *number >= 0)
            numa.osIndex = number;
        if (const std::string mask = XmlFile::text(cpu, "affinity"); !mask.empty()) {
            const auto cpus = CpuSet::fromMaskWords(mask);
            if (!cpus)
                throw m_xml.badValue(cpu, "affinity", msg("hexadecimal words of 32 bits between commas"));
            numa.cpus = *cpus;
        }
        if (m_node.numaNodes.empty()) {
            m_node.processor = {cpuMakerOf(XmlFile::text(cpu, "vendor"), XmlFile::text(cpu, "arch")),
                                m_xml.integer(cpu, "familyid", 0, limits::anyNumber),
                                m_xml.integer(cpu, "modelid", 0, limits::anyNumber)};
            m_host = m_xml.hex(cpu, "host_hash");
        } else if (const auto host = m_xml.hex(cpu, "host_hash"); host && m_host && host != m_host) {
            throw m_xml.error(cpu, msg("A second host starts here; keep the <cpu> elements of one host_hash only."));
        }
        if (m_node.numaNodes.count() >= limits::numaNodes)
            throw m_xml.error(
                cpu, msg("The node has more NUMA nodes than the limit of {limit}.").with("limit", limits::numaNodes));
        readChildren(cpu, {m_node.numaNodes.add(std::move(numa)), std::nullopt});
    }

    struct Parent {
        NumaIndex numa;
        std::optional<PciIndex> pci;
    };

    void readChildren(pugi::xml_node element, Parent parent) {
        for (const pugi::xml_node child : element.children()) {
            const std::string_view name = child.name();
            if (name == "pci")
                readPci(child, parent);
            else if (name == "nic" && !parent.pci)
                readNic(child, {.numa = parent.numa});
        }
    }

    std::optional<PciId> readId(pugi::xml_node element, const char* vendorName, const char* deviceName) const {
        const auto vendor = m_xml.hex(element, vendorName);
        const auto device = m_xml.hex(element, deviceName);
        if (!vendor || !device || *vendor == 0)
            return std::nullopt;
        return PciId{static_cast<int>(*vendor & 0xffffU), static_cast<int>(*device & 0xffffU)};
    }

    /// Without its last two digits, which are the programming interface.
    std::optional<int> readClass(pugi::xml_node element, const char* attribute) const {
        const auto code = m_xml.hex(element, attribute);
        return code ? std::optional(static_cast<int>((*code >> 8U) & 0xffffU)) : std::nullopt;
    }

    PciLink readLink(pugi::xml_node element) const {
        PciLink link;
        if (const auto lanes = m_xml.integer(element, "link_width", 0, 255); lanes && *lanes > 0)
            link.lanes = lanes;
        // In a dump a missing speed is one that NCCL did not know; in a vendor's file NCCL would look it up.
        if (m_isDump || element.attribute("link_speed")) {
            link.speedText = XmlFile::text(element, "link_speed");
            if (const auto generation = pciGenerationOf(*link.speedText))
                link.gbs = PciSlot{*generation, link.lanes.value_or(16)}.gbs();
        }
        return link;
    }

    void readPci(pugi::xml_node element, Parent parent) {
        const PciIndex index = m_node.pci.add({.busId = lowerCase(XmlFile::text(element, "busid")),
                                               .id = readId(element, "vendor", "device"),
                                               .subsystem = readId(element, "subsystem_vendor", "subsystem_device"),
                                               .link = readLink(element),
                                               .parent = parent.pci,
                                               .numa = parent.numa,
                                               .localCpus = m_node.numaNodes[parent.numa].cpus});
        m_elements.add(element);
        const auto id = m_node.pci[index].id;
        const auto pciClass = readClass(element, "class");
        const bool leaf = !element.child("pci");
        auto fabric = pciClass ? fabricOf(*pciClass, id) : std::nullopt;
        if (const NicModel* model = id ? m_devices.nic(*id) : nullptr; model && !pciClass)
            fabric = model->fabric.value_or(Fabric::InfiniBand);

        if (element.child("gpu") || (leaf && (pciClass ? isGpuClass(*pciClass) : id && m_devices.gpu(*id)))) {
            m_node.pci[index].role = PciRole::Gpu;
            readGpu(element.child("gpu"), index);
        } else if (element.child("nic") || (leaf && fabric)) {
            m_node.pci[index].role = PciRole::Nic;
            readNic(element.child("nic"),
                    {.pci = index, .numa = parent.numa, .fabric = fabric.value_or(Fabric::Ethernet)});
        } else if (!leaf || pciClass == bridgeClass) {
            m_node.pci[index].role = PciRole::Switch;
            readChildren(element, {parent.numa, index});
        }
    }

    /// `element` is null in a vendor's file.
    void readGpu(pugi::xml_node element, PciIndex pci) {
        const auto id = m_node.pci[pci].id;
        Gpu gpu{.pci = pci, .rank = m_xml.integer(element, "rank", 0, limits::anyNumber)};
        gpu.inJob = gpu.rank.has_value() || !m_isDump;
        gpu.maker = id ? gpuMakerOf(*id) : GpuMaker::Unknown;
        gpu.gpuDirect = readFlag(element, "gdr");
        const auto sm = m_xml.integer(element, "sm", 0, 9999);
        if (const std::string gcn = XmlFile::text(element, "gcn"); !gcn.empty()) {
            gpu.maker = GpuMaker::Amd;
            gpu.architecture = amdArchitecture(gcn);
            gpu.computeUnits = sm;
        } else if (sm && gpu.maker != GpuMaker::Amd) {
            gpu.maker = GpuMaker::Nvidia;
            gpu.architecture = "sm" + std::to_string(*sm);
        }
        for (const pugi::xml_node c2c : element.children("c2c"))
            gpu.c2cGbs =
                gpu.c2cGbs.value_or(0) + readCount(c2c) * m_xml.integer(c2c, "bw", 0, 1'000'000).value_or(0) / 1000.0;

        if (m_node.gpus.count() >= limits::gpus)
            throw m_xml.error(m_elements[pci],
                              msg("The node has more GPUs than the limit of {limit}.").with("limit", limits::gpus));
        const auto number = m_xml.integer(element, "dev", 0, limits::highestOsIndex);
        if (number && !m_gpuNumbers.insert(*number).second)
            throw m_xml.error(element, msg("Two GPUs have the number {number}.").with("number", *number));
        gpu.number = number.value_or(0);
        const GpuIndex index = m_node.gpus.add(std::move(gpu));
        if (!number)
            m_unnumberedGpus.push_back(index);
    }

    std::optional<bool> readFlag(pugi::xml_node element, const char* attribute) const {
        if (const auto value = m_xml.integer(element, attribute, 0, limits::anyNumber))
            return *value != 0;
        return m_isDump ? std::optional(false) : std::nullopt;
    }

    int readCount(pugi::xml_node link) const {
        const auto count = m_xml.integer(link, "count", 0, limits::linksPerGpu);
        if (!count)
            throw m_xml.badValue(link, "count", msg("the number of links"));
        return *count;
    }

    Port readPort(pugi::xml_node net, int number) {
        Port port{.name = XmlFile::text(net, "name"),
                  .number = number,
                  .portOnCard = m_xml.integer(net, "port", 0, limits::anyNumber).value_or(0),
                  .megabits = m_xml.integer(net, "speed", -limits::anyNumber, limits::anyNumber),
                  .gpuDirect = readFlag(net, "gdr"),
                  .forCollectives = m_xml.integer(net, "net", 0, limits::anyNumber) != 0,
                  .guid = m_xml.hex(net, "guid"),
                  .latencyUs = m_xml.real(net, "latency").value_or(0),
                  .rail = m_xml.integer(net, "rail", -1, limits::anyNumber),
                  .plane = m_xml.integer(net, "plane", -1, limits::anyNumber)};
        if (net.attribute("coll"))
            port.collNet = readFlag(net, "coll");
        for (auto* label : {&port.rail, &port.plane})
            if (*label == -1)
                label->reset();
        if (port.megabits.value_or(0) <= 0) {
            port.megabits.reset();
            if (m_isDump) {
                port.megabits = megabitsIfUnknown;
                port.speedAssumed = true;
                m_portsWithoutSpeed.push_back(port.name);
            }
        }
        return port;
    }

    void readNic(pugi::xml_node element, Nic nic) {
        for (const pugi::xml_node net : element.children("net")) {
            // A dump may list the same virtual interface under every NUMA node.
            const auto number = m_xml.integer(net, "dev", 0, limits::highestOsIndex);
            if (number && m_portNumbers.insert(*number).second)
                nic.ports.push_back(readPort(net, *number));
        }
        if (nic.fabric == Fabric::Ethernet)
            nic.fabric = ethernetKind(nic);
        if (nic.pci || !nic.ports.empty())
            m_node.nics.add(std::move(nic));
    }

    /// The file does not say whether an Ethernet card does RDMA, but the name of its port does.
    Fabric ethernetKind(const Nic& nic) const {
        if (nic.ports.empty()) {
            const auto id = nic.pci ? m_node.pci[*nic.pci].id : std::nullopt;
            return id && id->vendor == mellanox ? Fabric::Roce : Fabric::Ethernet;
        }
        const Port& port = nic.ports.front();
        if (port.name.starts_with("cxi"))
            return Fabric::Slingshot;
        const auto isPrefix = [&](std::string_view driver) { return port.name.starts_with(driver); };
        const bool verbs =
            std::ranges::any_of(std::array{"mlx", "bnxt_re", "ionic", "roce", "rdma", "irdma"}, isPrefix);
        return verbs || port.gpuDirect == true ? Fabric::Roce : Fabric::Ethernet;
    }

    /// Drivers number devices by PCI address.
    void numberUnlistedDevices() {
        const auto takeFree = [](std::set<int>& taken) {
            int number = 0;
            while (!taken.insert(number).second)
                ++number;
            return number;
        };
        std::ranges::stable_sort(m_unnumberedGpus, {},
                                 [&](GpuIndex gpu) { return m_node.pci[m_node.gpus[gpu].pci].busId; });
        for (const GpuIndex gpu : m_unnumberedGpus)
            m_node.gpus[gpu].number = takeFree(m_gpuNumbers);
        if (m_isDump || m_node.nics.count() > limits::nics)
            return;
        auto portless = filtered(m_node.nics.indices(), [&](NicIndex nic) { return m_node.nics[nic].ports.empty(); });
        std::ranges::stable_sort(
            portless, {}, [&](NicIndex nic) { return m_node.pci[m_node.nics[nic].pci.value_or(PciIndex())].busId; });
        for (const NicIndex nic : portless)
            m_node.nics[nic].ports.push_back({.number = takeFree(m_portNumbers)});
    }

    void readLinks() {
        std::map<std::string, GpuIndex> gpuAt;
        for (const GpuIndex gpu : m_node.gpus.indices())
            gpuAt.emplace(m_node.pci[m_node.gpus[gpu].pci].busId, gpu);
        for (const GpuIndex gpu : m_node.gpus.indices())
            for (const pugi::xml_node link : m_elements[m_node.gpus[gpu].pci].child("gpu").children())
                if (contains(std::array{"nvlink", "xgmi"}, std::string_view(link.name())))
                    readGpuLink(link, gpu, gpuAt);

        std::map<std::string, PciIndex> switchAt;
        for (const PciIndex index : m_node.pci.indices())
            if (m_node.pci[index].role == PciRole::Switch)
                switchAt.emplace(m_node.pci[index].busId, index);
        for (const PciIndex index : switchAt | std::views::values)
            for (const pugi::xml_node link : m_elements[index].children("pcilink"))
                if (const auto other = switchAt.find(lowerCase(XmlFile::text(link, "target"))); other != switchAt.end())
                    appendIfNew(m_node.pci[index].crossLinks, other->second);
    }

    void readGpuLink(pugi::xml_node element, GpuIndex from, const std::map<std::string, GpuIndex>& gpuAt) {
        constexpr std::uint64_t ownCpuClass = 0x068001;
        GpuLink link{.from = from, .target = LinkTarget::Switch, .count = readCount(element)};
        const auto farClass = readClass(element, "tclass");
        const auto peer = gpuAt.find(lowerCase(XmlFile::text(element, "target")));
        if (m_xml.hex(element, "tclass") == ownCpuClass) {
            link.target = LinkTarget::Cpu;
        } else if (farClass ? isGpuClass(*farClass) : peer != gpuAt.end()) {
            if (peer == gpuAt.end()) { // A GPU of another job.
                int& elsewhere = m_node.gpus[from].linksElsewhere;
                elsewhere = std::min(elsewhere + link.count, limits::linksPerGpu);
                return;
            }
            link.target = LinkTarget::Gpu;
            link.to = peer->second;
        }
        if (link.count == 0)
            return;
        const auto [known, isNew] = m_linkPositions.try_emplace({from, link.target, link.to}, m_node.gpuLinks.size());
        if (isNew)
            m_node.gpuLinks.push_back(link);
        else
            m_node.gpuLinks[known->second].count += link.count;
        if (m_node.gpuLinks[known->second].count > limits::linksPerGpu)
            throw m_xml.error(
                element, msg("A GPU has more links than the limit of {limit}.").with("limit", limits::linksPerGpu));
    }

    void noteDefaultSpeeds() {
        if (!m_portsWithoutSpeed.empty())
            m_node.findings.push_back({"assumed-nic-speed", Severity::Note,
                                       msg("The file gives no speed for {ports}. As NCCL does, we assume {speed}.")
                                           .with("ports", excerpt(join(m_portsWithoutSpeed, ", ")))
                                           .with("speed", formatPortSpeed(megabitsIfUnknown)),
                                       msg("Give --nic-speed if it is another.")});
    }

    const XmlFile& m_xml;
    const DeviceTable& m_devices;
    Node m_node;
    bool m_isDump = false; ///< NCCL wrote it, so what it lacks NCCL lacked too.
    std::optional<std::uint64_t> m_host;
    IndexedList<PciIndex, pugi::xml_node> m_elements;
    std::set<int> m_gpuNumbers;
    std::set<int> m_portNumbers;
    std::vector<GpuIndex> m_unnumberedGpus;
    std::map<std::tuple<GpuIndex, LinkTarget, GpuIndex>, size_t> m_linkPositions;
    std::vector<std::string> m_portsWithoutSpeed;
};

} // namespace

Node readNcclXml(const XmlFile& xml, const DeviceTable& devices) {
    return NcclReader(xml, devices).read();
}

} // namespace clustertune
