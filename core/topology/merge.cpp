#include "topology/merge.h"

#include "topology/completion/complete.h"
#include "topology/details.h"
#include "topology/locality.h"
#include "topology/matching.h"

#include <cmath>

namespace clustertune {
namespace {

/// Higher for a view that shows more of the CPUs and of the real PCI tree.
int richness(const Node& node) {
    if (node.format == NodeFormat::Hwloc || node.format == NodeFormat::HostReport)
        return 4;
    if (!node.cores.empty())
        return 3;
    if (node.format == NodeFormat::NvidiaSmi)
        return 0;
    if (node.gpus.empty() && node.nics.empty())
        return -1;
    return node.isNcclDump ? 2 : 1;
}

template <typename Value>
void takeIfKnown(std::optional<Value>& ours, const std::optional<Value>& theirs) {
    ours = theirs ? theirs : ours;
}

template <typename Value>
void fillIn(std::optional<Value>& ours, const std::optional<Value>& theirs) {
    ours = ours ? ours : theirs;
}

void fillIn(std::string& ours, const std::string& theirs) {
    ours = ours.empty() ? theirs : ours;
}

class Merger {
public:
    Merger(View base, View other, const DeviceTable& devices)
        : m_node(std::move(base.node)),
          m_other(std::move(other.node)),
          m_baseName(std::move(base.name)),
          m_otherName(std::move(other.name)),
          m_devices(devices) {}

    Node merge() && {
        mergeCpus();
        if (m_node.gpus.empty() && m_node.nics.empty()) {
            adoptDevices();
            return std::move(m_node);
        }
        m_matching = matchDevices(m_other, m_node);
        // Before the values are merged, so that each side is completed from its own.
        mergeGpuLinks();
        for (const auto& [theirs, ours] : m_matching.gpus)
            mergeGpu(ours, theirs);
        for (const auto& [theirs, ours] : m_matching.nics)
            mergeNic(ours, theirs);
        reportUnmatched();
        if (m_other.format == NodeFormat::NcclXml && m_node.switches().empty())
            adoptSwitches();
        else
            compareTrees();
        return std::move(m_node);
    }

private:
    enum class Used : std::uint8_t { Base, Other };

    void disagree(Message what, Message ours, Message theirs, Used used, std::vector<ObjectId> objects = {}) {
        if (ours.english() == theirs.english())
            return;
        m_node.findings.push_back({"views-disagree", Severity::Warning,
                                   msg("{what}: {base} has {ours}, but {other} has {theirs}. That of {used} is used.")
                                       .with("what", std::move(what))
                                       .with("base", m_baseName)
                                       .with("ours", std::move(ours))
                                       .with("other", m_otherName)
                                       .with("theirs", std::move(theirs))
                                       .with("used", used == Used::Base ? m_baseName : m_otherName),
                                   msg("Check that both were made on the same node, with all of its devices."),
                                   std::move(objects)});
    }

    /// Compares the texts of two values if both are known.
    template <typename Value, typename Format>
    void compare(Message what, ObjectId object, const std::optional<Value>& ours, const std::optional<Value>& theirs,
                 Format format, Used used) {
        if (ours && theirs)
            disagree(std::move(what).with("device", titleOf(m_node, object)), Message::verbatim(format(*ours)),
                     Message::verbatim(format(*theirs)), used, {object});
    }

    void mergeCpus() {
        Processor& processor = m_node.processor;
        if (processor.maker == CpuMaker::Unknown)
            processor = m_other.processor;
        if (m_other.processor.maker != CpuMaker::Unknown)
            disagree(msg("The processor's maker"), Message::verbatim(cpuMakerNames.of(processor.maker)),
                     Message::verbatim(cpuMakerNames.of(m_other.processor.maker)), Used::Base);
        fillIn(m_node.hostName, m_other.hostName);
        m_node.versions.merge(m_other.versions);
        m_node.reservedCpus |= m_other.reservedCpus & m_node.cpus();
        for (const NumaIndex theirs : m_other.numaNodes.indices()) {
            const auto ours = matchNuma(m_other, theirs, m_node);
            if (!ours)
                continue;
            NumaNode& numa = m_node.numaNodes[*ours];
            const CpuSet listed = m_other.numaNodes[theirs].cpus - m_node.unavailableCpus;
            fillIn(numa.memory, m_other.numaNodes[theirs].memory);
            // A view from inside a job has fewer CPUs, which is no contradiction.
            if (numa.cpus.empty() && m_node.cores.empty())
                numa.cpus = listed;
            else if (!numa.cpus.includes(listed))
                disagree(msg("The CPUs of {device}").with("device", titleOf(m_node, idOf(*ours))),
                         Message::verbatim(numa.cpus.list()), Message::verbatim(listed.list()), Used::Base,
                         {idOf(*ours)});
        }
        for (PciDevice& device : m_node.pci)
            if (device.localCpus.empty())
                device.localCpus = m_node.numaNodes[device.numa].cpus;
    }

    NumaIndex numaFor(NumaIndex theirs) const { return matchNuma(m_other, theirs, m_node).value_or(NumaIndex(0)); }

    /// For an lstopo file that was made without I/O.
    void adoptDevices() {
        m_node.pci = m_other.pci;
        for (PciDevice& device : m_node.pci) {
            device.numa = numaFor(device.numa);
            device.localCpus = m_node.numaNodes[device.numa].cpus;
        }
        m_node.gpus = m_other.gpus;
        m_node.nics = m_other.nics;
        for (Nic& nic : m_node.nics)
            nic.numa = numaFor(nic.numa);
        m_node.gpuLinks = m_other.gpuLinks;
        m_node.gpuLinksKnown = m_other.gpuLinksKnown;
        m_node.isNcclDump = m_other.isNcclDump;
        // Their objects are GPUs and NICs, which keep their places.
        append(m_node.findings, filtered(m_other.findings, [](const Finding& finding) {
                   return finding.isAssumption() && finding.code != "assumed-cores";
               }));
    }

    void mergeDevice(ObjectId object, std::optional<PciIndex> theirs) {
        const auto ours = m_node.pciOf(object);
        if (!ours || !theirs)
            return;
        PciDevice& device = m_node.pci[*ours];
        const PciDevice& other = m_other.pci[*theirs];
        compare(
            msg("The NUMA node of {device}"), object, m_node.numaNodes[device.numa].osIndex,
            m_other.numaNodes[other.numa].osIndex, [](int number) { return std::to_string(number); }, Used::Base);
        compare(msg("The PCI id of {device}"), object, device.id, other.id, std::mem_fn(&PciId::text), Used::Base);
        // lstopo records a link as it runs, and an idle GPU slows its own.
        const bool idle = object.kind == ObjectKind::Gpu && device.link.mayBeIdle() && other.link.lanes == 16;
        const bool alike = device.link.gbs && other.link.gbs && std::abs(*device.link.gbs / *other.link.gbs - 1) < 0.05;
        if (!idle && !alike)
            compare(
                msg("The PCI link of {device}"), object, device.link.gbs, other.link.gbs,
                [](double gbs) { return formatNumber(gbs) + " GB/s"; }, Used::Other);
        if (other.link.gbs)
            device.link = other.link;
        fillIn(device.id, other.id);
        fillIn(device.busId, other.busId);
    }

    void mergeGpu(GpuIndex ours, GpuIndex theirs) {
        Gpu& gpu = m_node.gpus[ours];
        const Gpu& other = m_other.gpus[theirs];
        mergeDevice(idOf(ours), other.pci);
        fillIn(gpu.modelName, other.modelName);
        fillIn(gpu.architecture, other.architecture);
        fillIn(gpu.memory, other.memory);
        fillIn(gpu.computeUnits, other.computeUnits);
        takeIfKnown(gpu.gpuDirect, other.gpuDirect);
        takeIfKnown(gpu.c2cGbs, other.c2cGbs);
        gpu.maker = gpu.maker == GpuMaker::Unknown ? other.maker : gpu.maker;
        // A library's dump has the driver's numbers, where lstopo may only guess them.
        if (m_other.isNcclDump && hasAllGpus() && gpu.partitions.empty()) {
            gpu.number = other.number;
            gpu.rank = other.rank;
            std::erase_if(m_node.findings,
                          [](const Finding& finding) { return finding.code == "assumed-gpu-numbers"; });
        }
    }

    bool hasAllGpus() const {
        return m_matching.gpus.size() == m_node.gpus.size() && m_matching.gpus.size() == m_other.gpus.size();
    }

    void mergeGpuLinks() {
        if (!m_other.gpuLinksKnown || !hasAllGpus())
            return;
        // A matrix of rates has counts only once the model is known, and may turn out not to be believed.
        const Node base = completeNode(m_node, {}, m_devices);
        const Node other = completeNode(m_other, {}, m_devices);
        if (std::ranges::any_of(other.gpuLinks, &GpuLink::assumed))
            return;
        if (m_node.gpuLinksKnown && std::ranges::none_of(base.gpuLinks, &GpuLink::assumed))
            compareLinks(base, other);
        m_node.gpuLinks = other.gpuLinks;
        m_node.gpuLinksKnown = true;
        for (GpuLink& link : m_node.gpuLinks) {
            link.from = m_matching.gpus.at(link.from);
            link.to = link.target == LinkTarget::Gpu ? m_matching.gpus.at(link.to) : GpuIndex();
            link.gbs.reset();
        }
    }

    void compareLinks(const Node& base, const Node& other) {
        for (const auto& [theirFirst, first] : m_matching.gpus) {
            for (const auto& [theirSecond, second] : m_matching.gpus) {
                const int ours = base.linksBetween(first, second);
                const int theirs = other.linksBetween(theirFirst, theirSecond);
                if (first >= second || ours == theirs)
                    continue;
                disagree(msg("The number of links between {device} and {other}")
                             .with("device", titleOf(m_node, idOf(first)))
                             .with("other", titleOf(m_node, idOf(second))),
                         Message::verbatim(std::to_string(ours)), Message::verbatim(std::to_string(theirs)),
                         Used::Other, {idOf(first), idOf(second)});
                return; // One bad link shows in a whole row.
            }
        }
    }

    void mergePort(Port& port, const Port& other, ObjectId object) {
        const auto named = [](const Port& one) { return one.name.empty() ? std::nullopt : std::optional(one.name); };
        // Slingshot has one name for the interface and one for the device.
        if (m_node.nics[NicIndex(object.position)].fabric != Fabric::Slingshot)
            compare(msg("The name of {device}"), object, named(port), named(other), std::identity(), Used::Base);
        fillIn(port.name, other.name);
        if (other.megabits && !other.speedAssumed) {
            compare(msg("The speed of {device}"), object, port.megabits, other.megabits, formatPortSpeed, Used::Other);
            port.megabits = other.megabits;
            port.speedAssumed = false;
        }
        // A library lists only ports that are up.
        const PortState state = m_other.isNcclDump ? PortState::Up : other.state;
        if (state != PortState::Unknown) {
            compare(
                msg("The state of {device}"), object,
                port.state == PortState::Unknown ? std::nullopt : std::optional(port.state), std::optional(state),
                [](PortState one) { return portStateNames.of(one); }, Used::Other);
            port.state = state;
        }
        takeIfKnown(port.gpuDirect, other.gpuDirect);
        takeIfKnown(port.collNet, other.collNet);
        takeIfKnown(port.guid, other.guid);
        takeIfKnown(port.rail, other.rail);
        takeIfKnown(port.plane, other.plane);
        port.latencyUs = std::max(port.latencyUs, other.latencyUs);
    }

    void mergeNic(NicIndex ours, NicIndex theirs) {
        const Nic& other = m_other.nics[theirs];
        mergeDevice(idOf(ours), other.pci);
        std::vector<Port>& ports = m_node.nics[ours].ports;
        for (const Port& port : other.ports) {
            Port* same = findFirst(ports, [&](const Port& one) { return one.portOnCard == port.portOnCard; });
            if (same || ports.size() == 1)
                mergePort(same ? *same : ports.front(), port, idOf(ours));
        }
    }

    void reportUnmatched() {
        const auto countOf = [](size_t count) { return Message::verbatim(std::to_string(count)); };
        if (!m_other.gpus.empty())
            disagree(msg("The number of GPUs"), countOf(m_node.gpus.size()), countOf(m_other.gpus.size()), Used::Base);
        if (m_node.gpus.size() == m_other.gpus.size())
            for (const GpuIndex gpu : m_other.gpus.indices())
                if (!m_matching.gpus.contains(gpu))
                    disagree(msg("The GPUs"), msg("none at that address"),
                             Message::verbatim(m_other.deviceOf(gpu).busId), Used::Base);
        for (const NicIndex nic : m_other.nics.indices())
            if (!m_matching.nics.contains(nic) && m_other.nics[nic].fabric != Fabric::Ethernet)
                disagree(msg("The NICs"), msg("no such card"), titleOf(m_other, idOf(nic)), Used::Base);

        // A dump lists the ports in use, so the library leaves the others alone.
        const auto used = toVector(m_matching.nics | std::views::values);
        for (const PortId port : m_node.ports())
            if (m_other.isNcclDump && !used.empty() && !contains(used, port.nic))
                m_node.port(port).forCollectives = false;
    }

    /// A virtual machine hides the switches, and its vendor's file brings them back.
    void adoptSwitches() {
        const auto hangLike = [&](PciDevice& device, const PciDevice& theirs,
                                  const std::map<PciIndex, PciIndex>& added) {
            if (theirs.parent)
                device.hangBelow(m_node, added.at(*theirs.parent));
            else
                device.hangOn(m_node, numaFor(theirs.numa));
        };
        std::map<PciIndex, PciIndex> added;
        for (const PciIndex index : m_other.switches()) {
            PciDevice copy = m_other.pci[index];
            hangLike(copy, m_other.pci[index], added);
            copy.crossLinks.clear();
            added[index] = m_node.pci.add(std::move(copy));
        }
        for (const PciDevice& theirs : m_other.pci) {
            const auto ours = std::ranges::find(m_node.pci, theirs.busId, &PciDevice::busId);
            if (theirs.role == PciRole::Switch || !theirs.parent || theirs.busId.empty() || ours == m_node.pci.end() ||
                ours->role == PciRole::Switch)
                continue;
            PciDevice moved = *ours;
            hangLike(moved, theirs, added);
            m_node.replaceDevice(PciIndex(ours - m_node.pci.begin()), std::move(moved));
        }
    }

    void compareTrees() {
        for (const auto& [theirGpu, gpu] : m_matching.gpus) {
            for (const auto& [theirNic, nic] : m_matching.nics) {
                const size_t known = m_node.findings.size();
                disagree(msg("What joins {device} and {other}")
                             .with("device", titleOf(m_node, idOf(gpu)))
                             .with("other", titleOf(m_node, idOf(nic))),
                         whatJoins(m_node, gpu, nic), whatJoins(m_other, theirGpu, theirNic), Used::Base,
                         {idOf(gpu), idOf(nic)});
                if (m_node.findings.size() > known)
                    break;
            }
        }
    }

    Node m_node;
    Node m_other;
    std::string m_baseName;
    std::string m_otherName;
    const DeviceTable& m_devices;
    Matching m_matching;
};

} // namespace

Node mergeViews(View first, View second, const DeviceTable& devices) {
    const std::string name = first.node.name;
    if (first.name == second.name) {
        first.name = "the first view";
        second.name = "the second view";
    }
    if (richness(second.node) > richness(first.node))
        std::swap(first, second);
    Node node = Merger(std::move(first), std::move(second), devices).merge();
    node.name = name;
    return node;
}

} // namespace clustertune
