#include "topology/what_if/devices.h"

#include "base/limits.h"
#include "topology/locality.h"

#include <fmt/format.h>

namespace clustertune::what_if {
namespace {

template <typename Key, typename Value>
void eraseAt(IndexedList<Key, Value>& list, int position) {
    IndexedList<Key, Value> rest;
    for (const Key key : list.indices())
        if (key.value() != position)
            rest.add(std::move(list[key]));
    list = std::move(rest);
}

void forgetInFindings(Findings& findings, ObjectId gone) {
    std::erase_if(findings, [&](const Finding& finding) { return finding.objects == std::vector{gone}; });
    for (Finding& finding : findings) {
        std::erase(finding.objects, gone);
        for (ObjectId& object : finding.objects)
            object.position -= object.kind == gone.kind && object.position > gone.position ? 1 : 0;
    }
}

void forgetInLinks(Node& node, GpuIndex gone) {
    const auto leadsToIt = [&](const GpuLink& link) { return link.target == LinkTarget::Gpu && link.to == gone; };
    // The peers have lost a neighbour, which is no fault of their own links.
    for (const GpuLink& link : filtered(node.gpuLinks, leadsToIt))
        node.gpus[link.from].linksElsewhere += link.count;
    std::erase_if(node.gpuLinks, [&](const GpuLink& link) { return link.from == gone || leadsToIt(link); });
    for (GpuLink& link : node.gpuLinks)
        for (GpuIndex* end : {&link.from, &link.to})
            *end = *end > gone ? GpuIndex(end->value() - 1) : *end;
}

/// A device that hangs where `place` says, and is nothing yet.
PciDevice slotAt(const Node& node, ObjectId place) {
    PciDevice slot;
    const auto pci = node.pciOf(place);
    if (place.kind == ObjectKind::Pci) {
        slot.hangBelow(node, PciIndex(place.position));
    } else if (pci) {
        const PciDevice& neighbour = node.pci[*pci];
        slot = {.parent = neighbour.parent,
                .numa = neighbour.numa,
                .localCpus = neighbour.localCpus,
                .hostBridge = neighbour.hostBridge};
    } else if (place.kind == ObjectKind::Numa && node.numaNodes[NumaIndex(place.position)].primary) {
        slot.hangOn(node, NumaIndex(place.position));
    } else {
        throw InputError(msg("A device can go beside a GPU or NIC, below a switch, or on a NUMA node that has CPUs."));
    }
    return slot;
}

/// Takes the ids and the link from `model` if there is one, and else from `like`.
PciIndex addDevice(Node& node, PciDevice slot, PciRole role, const DeviceModel* model, std::optional<PciIndex> like) {
    slot.role = role;
    if (model) {
        slot.id = model->ids.front();
        slot.link = model->slot ? PciLink::in(*model->slot) : PciLink();
    } else if (like) {
        slot.id = node.pci[*like].id;
        slot.link = node.pci[*like].link;
    } else {
        throw InputError(msg("The node has none to copy, so name a model, as in \"add gpu numa0 model=h100\"."));
    }
    return node.pci.add(std::move(slot));
}

template <typename Candidates>
auto nearestTo(const Node& node, const PciDevice& slot, const Candidates& candidates) {
    const auto found = std::ranges::min_element(candidates, {}, [&](auto device) {
        const Location place = locationOf(node, device);
        const bool beside = slot.parent && place.pci && node.pci[*place.pci].parent == slot.parent;
        return beside ? Nearness::OneSwitch : nearness(node, {slot.numa, slot.parent}, place);
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

void refuseAtLimit(int count, int limit) {
    if (count >= limit)
        throw InputError(msg("The node already has as many as the limit of {limit}.").with("limit", limit));
}

} // namespace

void removeDevice(Node& node, ObjectId device) {
    if (device.kind != ObjectKind::Gpu && device.kind != ObjectKind::Nic)
        throw InputError(msg("Only a GPU or a NIC can be removed."));
    if (const auto pci = node.pciOf(device))
        node.pci[*pci] = {.role = PciRole::Removed};
    forgetInFindings(node.findings, device);
    if (device.kind == ObjectKind::Nic) {
        eraseAt(node.nics, device.position);
        return;
    }
    forgetInLinks(node, GpuIndex(device.position));
    eraseAt(node.gpus, device.position);
}

void addGpu(Node& node, ObjectId place, const GpuModel* model) {
    refuseAtLimit(node.gpus.count(), limits::gpus);
    const PciDevice slot = slotAt(node, place);
    const auto like = place.kind == ObjectKind::Gpu ? GpuIndex(place.position) : nearestTo(node, slot, node.jobGpus());
    Gpu gpu = like && !model ? node.gpus[*like] : Gpu();
    if (model)
        gpu = {.maker = model->maker,
               .modelKey = model->key,
               .modelName = model->name,
               .architecture = model->architecture,
               .memory = model->memory,
               .unifiedMemory = model->unifiedMemory,
               .gpuDirect = model->gpuDirect,
               .c2cGbs = model->c2cGbs};
    gpu.pci = addDevice(node, slot, PciRole::Gpu, model, like ? std::optional(node.gpus[*like].pci) : std::nullopt);
    gpu.number = 0;
    gpu.rank.reset();
    for (const Gpu& other : node.gpus) {
        gpu.number = std::max(gpu.number, other.number + 1);
        gpu.rank = other.rank ? std::max(gpu.rank.value_or(0), *other.rank + 1) : gpu.rank;
    }
    gpu.osNames.clear();
    gpu.partitions.clear();
    gpu.linksElsewhere = 0;
    const GpuIndex added = node.gpus.add(std::move(gpu));
    // Links to a switch or a CPU are the board's. Those to other GPUs would need ports that they do not have free.
    for (GpuLink link : filtered(node.gpuLinks, [&](const GpuLink& one) {
             return !model && one.from == like && one.target != LinkTarget::Gpu;
         })) {
        link.from = added;
        node.gpuLinks.push_back(link);
    }
}

void addNic(Node& node, ObjectId place, const NicModel* model) {
    refuseAtLimit(node.nics.count(), limits::nics);
    refuseAtLimit(static_cast<int>(node.ports().size()), limits::ports);
    const PciDevice slot = slotAt(node, place);
    const bool besideNic = place.kind == ObjectKind::Nic && !node.nics[NicIndex(place.position)].ports.empty();
    const auto like =
        besideNic ? NicIndex(place.position) : nearestTo(node, slot, mapped(usablePorts(node), &PortId::nic));
    Nic nic = like ? node.nics[*like] : Nic{.fabric = Fabric::InfiniBand, .ports = {{.gpuDirect = true}}};
    nic.pci = addDevice(node, slot, PciRole::Nic, model, nic.pci);
    nic.numa = slot.numa;
    nic.ports.resize(1);
    Port& port = nic.ports.front();
    if (model) {
        nic.modelName = model->name;
        nic.fabric = model->fabric.value_or(nic.fabric == Fabric::Roce ? Fabric::Roce : Fabric::InfiniBand);
        port.megabits = model->megabits;
    }
    const std::string stem =
        port.name.empty() ? "nic" : port.name.substr(0, port.name.find_last_not_of("0123456789") + 1);
    port.number = 0;
    std::int64_t suffix = 0;
    for (const PortId other : node.ports()) {
        const Port& known = node.port(other);
        port.number = std::max(port.number, known.number + 1);
        if (known.name.starts_with(stem))
            suffix = std::max(suffix, std::min(parseInteger(known.name.substr(stem.size())).value_or(0),
                                               std::int64_t{limits::highestOsIndex}) +
                                          1);
    }
    port.name = fmt::format("{}{}", stem, suffix);
    port.state = PortState::Up;
    port.guid.reset();
    port.rail.reset();
    node.nics.add(std::move(nic));
}

} // namespace clustertune::what_if
