#include "topology/checks/checks.h"
#include "topology/details.h"
#include "topology/locality.h"

#include <set>

namespace clustertune::checks {
namespace {

std::vector<PortId> rdmaPorts(const Node& node, const std::vector<PortId>& ports) {
    return filtered(ports, [&](PortId port) { return node.nics[port.nic].fabric != Fabric::Ethernet; });
}

std::vector<ObjectId> nicsOf(const std::vector<PortId>& ports) {
    return idsOf(mapped(ports, &PortId::nic));
}

void checkPortsDown(const Node& node, Findings& findings) {
    // On a node whose fabric is RoCE, those ports are the fabric's.
    const bool hasAdapters = std::ranges::any_of(mapped(node.nics, &Nic::fabric), isFabricAdapter);
    const auto besideGpu = [&](NicIndex nic) {
        return std::ranges::any_of(node.jobGpus(), [&](GpuIndex gpu) {
            return nearness(node, locationOf(node, gpu), locationOf(node, nic)) <= Nearness::SeveralSwitches;
        });
    };
    const auto down = filtered(node.ports(), [&](PortId id) {
        const Fabric fabric = node.nics[id.nic].fabric;
        return node.port(id).state == PortState::Down &&
               (isFabricAdapter(fabric) || (fabric == Fabric::Roce && !hasAdapters && besideGpu(id.nic)));
    });
    if (!down.empty())
        findings.push_back(
            {"port-down", Severity::Warning,
             msg("These fabric ports are down, so no rank gets them: {ports}.").with("ports", portLabels(node, down)),
             msg("Check them with ibstat. If they were down only when the file was made, give --assume-up."),
             nicsOf(down)});
}

void checkPortSpeeds(const Node& node, Findings& findings) {
    const auto ports = filtered(rdmaPorts(node, busyPorts(node)),
                                [&](PortId port) { return node.port(port).megabits && !node.port(port).speedAssumed; });
    const auto modelOf = [&](PortId port) {
        const auto pci = node.nics[port.nic].pci;
        return pci ? node.pci[*pci].id : std::nullopt;
    };
    std::vector<PortId> slow;
    std::vector<Message> texts;
    for (const PortId port : ports) {
        const int fastest = std::ranges::max(mapped(ports, [&](PortId other) {
            return modelOf(other) == modelOf(port) ? node.port(other).megabits.value_or(0) : 0;
        }));
        if (node.port(port).megabits == fastest)
            continue;
        slow.push_back(port);
        texts.push_back(msg("{device} has {link} where its siblings have {usual}")
                            .with("device", node.portLabel(port))
                            .with("link", formatPortSpeed(node.port(port).megabits.value_or(0)))
                            .with("usual", formatPortSpeed(fastest)));
    }
    if (!slow.empty())
        findings.push_back({"slow-port", Severity::Warning,
                            msg("A port is slower than others of its model: {list}.").with("list", shortList(texts)),
                            msg("Check its cable and the switch's port with ibstat or ethtool."), nicsOf(slow)});
}

void checkGpuDirect(const Node& node, const DeviceTable& devices, Findings& findings) {
    const auto ports = rdmaPorts(node, busyPorts(node));
    const auto able = filtered(node.jobGpus(), [&](GpuIndex gpu) {
        const GpuModel* model = devices.gpu(node.gpus[gpu].modelKey);
        return !model || model->gpuDirect;
    });
    const auto offPorts = filtered(ports, [&](PortId port) { return node.port(port).gpuDirect == false; });
    const auto offGpus = filtered(able, [&](GpuIndex gpu) { return node.gpus[gpu].gpuDirect == false; });
    if (ports.empty() || able.empty() || (offPorts.empty() && offGpus.empty()))
        return;
    const Message where =
        offPorts.empty()
            ? msg("GPUDirect is off on {off} of {all} GPUs.").with("off", offGpus.size()).with("all", able.size())
            : msg("GPUDirect is off on {off} of {all} NICs.").with("off", offPorts.size()).with("all", ports.size());
    findings.push_back(
        {"gpudirect-off", Severity::Warning,
         Message::joined(
             {where,
              msg("Traffic to the network then goes through the CPU and shares the switches' uplinks, so rings may use fewer NICs, and LL128 is off.")},
             " "),
         node.gpus[able.front()].maker == GpuMaker::Amd
             ? msg("Use a kernel and drivers with peer memory or DMA-BUF, and make the file again.")
             : msg("Load the nvidia-peermem module, or use a kernel and driver with DMA-BUF, and make the file again."),
         offPorts.empty() ? idsOf(offGpus) : nicsOf(offPorts)});
}

/// Real hosts may have no switch either, so there must be one more sign.
bool checkFlatTree(const Node& node, Findings& findings) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const auto ports = rdmaPorts(node, usablePorts(node));
    const auto onCpu = [&](GpuIndex gpu) { return !node.deviceOf(gpu).parent && !node.gpus[gpu].c2cGbs; };
    const auto onSwitch = [&](PortId port) { return !node.switchesAbove(node.nics[port.nic].pci).empty(); };
    if (gpus.size() < 2 || ports.empty() || !std::ranges::all_of(gpus, onCpu) || std::ranges::any_of(ports, onSwitch))
        return false;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(gpus, holds); };
    const bool numaHidden =
        node.format != NodeFormat::NvidiaSmi && !node.numaNodes[node.deviceOf(gpus.front()).numa].osIndex &&
        all([&](GpuIndex gpu) { return node.deviceOf(gpu).numa == node.deviceOf(gpus.front()).numa; });
    const bool boardNeedsSwitches =
        all([&](GpuIndex gpu) { return node.findLink(gpu, LinkTarget::Switch) != nullptr; });
    const bool localToAllPackages =
        node.packages.count() > 1 && all([&](GpuIndex gpu) { return node.deviceOf(gpu).localCpus == node.cpus(); });
    const bool onRootBus = all([&](GpuIndex gpu) { return node.deviceOf(gpu).busId.find(":00:") == 4; });
    if (!numaHidden && !boardNeedsSwitches && !localToAllPackages && !onRootBus)
        return false;
    findings.push_back(
        {"flat-vm-tree", Severity::Warning,
         msg("Every GPU and NIC hangs directly on the CPU, as in a virtual machine that hides the PCI tree. No GPU has a near NIC, so NCCL turns GPUDirect and LL128 off, even where the driver offers it."),
         msg("Set NCCL_TOPO_FILE to a file made from the host's topology: clustertune show HOST --format nccl-tree --vm GUEST -o topo.xml."),
         idsOf(gpus)});
    return true;
}

/// Counts the NICs that are below the same top switch as each GPU, or else in its NUMA node.
void checkNicsOfGpus(const Node& node, Findings& findings) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const auto usable = rdmaPorts(node, usablePorts(node));
    if (usable.empty())
        return;
    // A port that is down has its own finding.
    std::set<NicIndex> nics;
    for (const NicIndex nic : node.nics.indices())
        if (node.nics[nic].fabric == node.nics[usable.front().nic].fabric)
            nics.insert(nic);
    const auto countWithin = [&](GpuIndex gpu, Nearness limit) {
        return std::ranges::count_if(
            nics, [&](NicIndex nic) { return nearness(node, locationOf(node, gpu), locationOf(node, nic)) <= limit; });
    };
    const bool onSwitches =
        std::ranges::any_of(gpus, [&](GpuIndex gpu) { return countWithin(gpu, Nearness::SeveralSwitches) > 0; });
    const auto counts = mapped(gpus, [&](GpuIndex gpu) {
        return countWithin(gpu, onSwitches ? Nearness::SeveralSwitches : Nearness::SameNuma);
    });
    const auto usual = std::ranges::find_if(
        counts, [&](auto count) { return 2 * std::ranges::count(counts, count) > std::ssize(counts); });
    std::vector<GpuIndex> poorer;
    for (size_t position = 0; usual != counts.end() && position < gpus.size(); ++position)
        if (counts[position] < *usual)
            poorer.push_back(gpus[position]);
    if (!poorer.empty())
        findings.push_back(
            {"gpu-lacks-nic", Severity::Warning,
             msg("Most GPUs have {count} near NICs, but {devices} has fewer, so it shares a NIC or uses a far one.")
                 .with("count", *usual)
                 .with("devices", titlesOf(node, idsOf(poorer))),
             msg("Look for a card that is missing from lspci, or that sits in another slot than on its peers."),
             idsOf(poorer)});
}

void checkFarNics(const Node& node, Findings& findings) {
    const auto ports = usablePorts(node);
    const auto far = filtered(node.jobGpus(), [&](GpuIndex gpu) {
        return !ports.empty() && std::ranges::all_of(ports, [&](PortId port) {
            return nearness(node, locationOf(node, gpu), locationOf(node, port.nic)) > Nearness::SameNuma;
        });
    });
    if (!far.empty())
        findings.push_back(
            {"no-near-nic",
             Severity::Note,
             msg("GPUs {numbers} have no usable NIC in their NUMA node, so they use the nearest one elsewhere.")
                 .with("numbers", gpuNumbers(node, far)),
             {},
             idsOf(far)});
}

} // namespace

std::vector<PortId> busyPorts(const Node& node) {
    std::vector<PortId> ports = usablePorts(node);
    std::set<PortId> nearest;
    for (const GpuIndex gpu : node.jobGpus())
        for (const PortId port : nearestPorts(node, gpu, ports))
            nearest.insert(port);
    std::erase_if(ports, [&](PortId port) { return !nearest.empty() && !nearest.contains(port); });
    return ports;
}

void checkNetwork(const Node& node, const DeviceTable& devices, Findings& findings) {
    checkPortsDown(node, findings);
    checkPortSpeeds(node, findings);
    checkGpuDirect(node, devices, findings);
    if (!checkFlatTree(node, findings))
        checkNicsOfGpus(node, findings);
    checkFarNics(node, findings);
}

} // namespace clustertune::checks
