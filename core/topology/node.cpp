#include "topology/node.h"

#include <cmath>

namespace clustertune {

std::optional<int> Processor::cpuidFamily() const {
    // NCCL shifts the extended family by four bits, where Linux adds it.
    const bool ncclForm = maker == CpuMaker::Amd && family && *family > 0x3f && *family % 16 == 15;
    return ncclForm ? std::optional(15 + *family / 16) : family;
}

std::optional<PciSlot> PciLink::slot() const {
    // Old hwloc rounds to whole GB/s, while Gen1 x16 and Gen3 x4 are only 1.6% apart. So the closest wins.
    constexpr double tolerance = 0.02;
    constexpr double sameRate = 1e-6;
    std::optional<PciSlot> closest;
    double smallestError = tolerance;
    for (const int width : lanes ? std::vector{*lanes} : std::vector{16, 8, 4, 2, 1}) {
        for (int generation = 1; gbs && generation <= PciSlot::newestGeneration; ++generation) {
            const double error = std::abs(PciSlot{generation, width}.gbs() / *gbs - 1);
            if (error < smallestError - sameRate) {
                smallestError = error;
                closest = {generation, width};
            }
        }
    }
    return closest;
}

bool PciLink::mayBeIdle() const {
    const auto found = lanes ? std::nullopt : slot();
    return found && found->generation <= 2 && found->lanes == 16;
}

void PciDevice::hangOn(const Node& node, NumaIndex where) {
    parent.reset();
    numa = where;
    localCpus = node.numaNodes[where].cpus;
    hostBridge.reset();
}

void PciDevice::hangBelow(const Node& node, PciIndex where) {
    parent = where;
    numa = node.pci[where].numa;
    localCpus = node.pci[where].localCpus;
    hostBridge = node.pci[where].hostBridge;
}

std::optional<int> Gpu::computeCapability() const {
    const auto sm =
        architecture.starts_with("sm") ? parseInteger(std::string_view(architecture).substr(2)) : std::nullopt;
    return sm ? std::optional(static_cast<int>(*sm)) : std::nullopt;
}

std::optional<PciIndex> Node::pciOf(ObjectId object) const {
    switch (object.kind) {
    case ObjectKind::Pci: return PciIndex(object.position);
    case ObjectKind::Gpu: return gpus[GpuIndex(object.position)].pci;
    case ObjectKind::Nic: return nics[NicIndex(object.position)].pci;
    default: return std::nullopt;
    }
}

ObjectId Node::objectAt(PciIndex index) const {
    if (const auto gpu = std::ranges::find(gpus, index, &Gpu::pci); gpu != gpus.end())
        return idOf(GpuIndex(gpu - gpus.begin()));
    const auto nic = std::ranges::find(nics, index, &Nic::pci);
    return nic == nics.end() ? idOf(index) : idOf(NicIndex(nic - nics.begin()));
}

std::vector<PciIndex> Node::devicesOf(PciRole role) const {
    return filtered(pci.indices(), [&](PciIndex index) { return pci[index].role == role; });
}

std::vector<PciIndex> Node::switchesAbove(std::optional<PciIndex> device) const {
    std::vector<PciIndex> chain;
    for (auto above = device ? pci[*device].parent : std::nullopt; above; above = pci[*above].parent)
        chain.push_back(*above);
    return chain;
}

void Node::replaceDevice(PciIndex index, PciDevice moved) {
    // At the end of the list it comes after any parent.
    const PciIndex added = pci.add(std::move(moved));
    pci[index] = {.role = PciRole::Removed};
    for (Gpu& gpu : gpus)
        gpu.pci = gpu.pci == index ? added : gpu.pci;
    for (Nic& nic : nics) {
        if (nic.pci == index) {
            nic.pci = added;
            nic.numa = pci[added].numa;
        }
    }
}

void Node::requireReservable(const CpuSet& wanted) const {
    // NCCL and nvidia-smi list no packages and only some of the CPUs, so a number that they lack may still be right.
    if (const CpuSet foreign = wanted - cpus() - unavailableCpus; !foreign.empty() && !packages.empty())
        throw InputError(msg("CPUs {list} cannot be reserved, because the node has only {cpus}.")
                             .with("list", foreign.list())
                             .with("cpus", cpus().list()));
}

CpuSet Node::cpus() const {
    CpuSet all;
    for (const Core& core : cores)
        all |= core.threads;
    return all;
}

std::optional<Bytes> Node::memory() const {
    Bytes total = 0;
    for (const NumaNode& numa : numaNodes) {
        if (numa.primary && !numa.memory)
            return std::nullopt;
        total += numa.primary ? numa.memory.value_or(0) : 0;
    }
    return total;
}

std::vector<GpuIndex> Node::jobGpus() const {
    auto chosen = filtered(gpus.indices(), [&](GpuIndex gpu) { return gpus[gpu].inJob; });
    std::ranges::stable_sort(chosen, {}, [&](GpuIndex gpu) { return gpus[gpu].number; });
    return chosen;
}

std::vector<PortId> Node::ports() const {
    std::vector<PortId> all;
    for (const NicIndex nic : nics.indices())
        for (int position = 0; position < std::ssize(nics[nic].ports); ++position)
            all.push_back({nic, position});
    return all;
}

std::string Node::portLabel(PortId id) const {
    const Port& named = port(id);
    const Nic& nic = nics[id.nic];
    if (named.name.empty())
        return nic.pci && !pci[*nic.pci].busId.empty() ? pci[*nic.pci].busId : "nic" + std::to_string(named.number);
    return named.portOnCard > 1 ? named.name + ":" + std::to_string(named.portOnCard) : named.name;
}

const GpuLink* Node::findLink(GpuIndex from, LinkTarget target, GpuIndex to) const {
    return findFirst(gpuLinks, [&](const GpuLink& link) {
        return link.from == from && link.target == target && (target != LinkTarget::Gpu || link.to == to);
    });
}

int Node::linksBetween(GpuIndex a, GpuIndex b) const {
    if (const GpuLink* direct = findLink(a, LinkTarget::Gpu, b))
        return direct->count;
    const GpuLink* up = findLink(a, LinkTarget::Switch);
    const GpuLink* down = findLink(b, LinkTarget::Switch);
    return up && down ? std::min(up->count, down->count) : 0;
}

bool isFabricAdapter(Fabric fabric) {
    return fabric != Fabric::Roce && fabric != Fabric::Ethernet;
}

} // namespace clustertune
