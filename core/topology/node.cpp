#include "topology/node.h"

namespace clustertune {

std::optional<int> Processor::cpuidFamily() const {
    // NCCL shifts the extended family by four bits, where Linux adds it.
    const bool ncclForm = maker == CpuMaker::Amd && family && *family > 0x3f && *family % 16 == 15;
    return ncclForm ? std::optional(15 + *family / 16) : family;
}

std::optional<int> Gpu::computeCapability() const {
    const auto sm =
        architecture.starts_with("sm") ? parseInteger(std::string_view(architecture).substr(2)) : std::nullopt;
    return sm ? std::optional(static_cast<int>(*sm)) : std::nullopt;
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

bool isFabricAdapter(Fabric fabric) {
    return fabric != Fabric::Roce && fabric != Fabric::Ethernet;
}

} // namespace clustertune
