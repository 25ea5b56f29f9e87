#include "topology/what_if/offers.h"

#include "topology/details.h"
#include "topology/locality.h"
#include "topology/object_names.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

using Offers = std::vector<EditOffer>;

void offerAdding(const Node& node, ObjectId place, Offers& offers) {
    const std::string name = nameOf(node, place);
    if (!node.jobGpus().empty())
        offers.push_back({{}, msg("Add a GPU here"), "add gpu " + name});
    if (std::ranges::any_of(usablePorts(node), [&](PortId port) { return node.nics[port.nic].pci.has_value(); }))
        offers.push_back({{}, msg("Add a NIC here"), "add nic " + name});
}

void offerSlots(const Node& node, ObjectId device, PciIndex pci, Offers& offers) {
    const auto known = node.pci[pci].link.slot();
    const PciSlot now = known.value_or(PciSlot{4, 16});
    const auto offer = [&](Message group, PciSlot slot) {
        if (slot != known)
            offers.push_back({std::move(group), slotAndRate(PciLink::in(slot)),
                              fmt::format("set {} pcie={}x{}", nameOf(node, device), slot.generation, slot.lanes)});
    };
    for (const int lanes : {16, 8, 4, 1})
        offer(msg("PCI width"), {now.generation, lanes});
    for (int generation = PciSlot::newestGeneration; generation > 0; --generation)
        offer(msg("PCI speed"), {generation, now.lanes});
}

void offerLinks(const Node& node, GpuIndex gpu, Offers& offers) {
    for (const GpuLink& link : node.gpuLinks) {
        const ObjectId far = farEndOf(node, link);
        if (link.from != gpu || far == idOf(gpu))
            continue;
        const std::string ends = nameOf(node, idOf(gpu)) + " " + nameOf(node, far);
        offers.push_back({msg("Cut all links to"), titleOf(node, far), "cut " + ends});
        if (link.count > 1)
            offers.push_back(
                {msg("Cut one link to"), titleOf(node, far), fmt::format("set {} links={}", ends, link.count - 1)});
    }
}

EditOffer gpuDirectOffer(const std::string& name, std::optional<bool> now) {
    return now == false ? EditOffer{{}, msg("Turn GPUDirect on"), "set " + name + " gpudirect=on"}
                        : EditOffer{{}, msg("Turn GPUDirect off"), "set " + name + " gpudirect=off"};
}

void offerPorts(const Port& port, const std::string& name, Offers& offers) {
    offers.push_back(gpuDirectOffer(name, port.gpuDirect));
    offers.push_back(port.state == PortState::Down ? EditOffer{{}, msg("Bring it up"), "set " + name + " state=up"}
                                                   : EditOffer{{}, msg("Take it down"), "set " + name + " state=down"});
    for (const int megabits : {800'000, 400'000, 200'000, 100'000, 25'000})
        if (megabits != port.megabits)
            offers.push_back({msg("Port speed"), Message::verbatim(formatPortSpeed(megabits)),
                              fmt::format("set {} speed={}", name, portSpeedArgument(megabits))});
}

void offerReserving(const Node& node, ObjectId clicked, const std::vector<ObjectId>& selected, Offers& offers) {
    CpuSet within;
    for (const ObjectId object : contains(selected, clicked) ? selected : std::vector{clicked}) {
        if (object.kind == ObjectKind::Core)
            within |= node.cores[CoreIndex(object.position)].threads;
        else if (object.kind == ObjectKind::Cache)
            within |= node.caches[CacheIndex(object.position)].cpus;
    }
    CpuSet cores;
    for (const Core& core : node.cores)
        if (within.intersects(core.threads) && !node.reservedCpus.intersects(core.threads))
            cores.add(core.threads.first());
    if (!cores.empty())
        offers.push_back(
            {{}, msg("Reserve cores {list}").with("list", excerpt(cores.list())), "reserve " + cores.list()});
}

void offerForWholeNode(const Node& node, Offers& offers) {
    const auto ports = usablePorts(node);
    if (!ports.empty() && !node.gpus.empty()) {
        offers.push_back(gpuDirectOffer("nics", node.port(ports.front()).gpuDirect));
        offers.back().group = msg("All NICs");
    }
    CpuSet firstCores;
    for (const NumaNode& numa : node.numaNodes)
        if (numa.primary && numa.cpus.count() > 1)
            firstCores.add(numa.cpus.first());
    if (!node.reservedCpus.includes(firstCores))
        offers.push_back({{}, msg("Reserve the first core of each NUMA node"), "reserve " + firstCores.list()});
    if (!node.reservedCpus.empty())
        offers.push_back({{}, msg("Free all reserved cores"), "reserve none"});
}

} // namespace

std::vector<EditOffer> offerEdits(const Node& node, std::optional<ObjectId> clicked,
                                  const std::vector<ObjectId>& selected) {
    Offers offers;
    const ObjectId object = clicked.value_or(ObjectId());
    const std::string name = nameOf(node, object);
    if (object.kind == ObjectKind::Gpu || object.kind == ObjectKind::Nic)
        offers.push_back({{}, msg("Remove {device}").with("device", titleOf(node, object)), "remove " + name});
    const auto pci = name.empty() ? std::nullopt : node.pciOf(object);
    if (pci || (object.kind == ObjectKind::Numa && node.numaNodes[NumaIndex(object.position)].primary))
        offerAdding(node, object, offers);
    if (object.kind == ObjectKind::Gpu) {
        offers.push_back(gpuDirectOffer(name, node.gpus[GpuIndex(object.position)].gpuDirect));
        offerLinks(node, GpuIndex(object.position), offers);
    } else if (object.kind == ObjectKind::Nic && !node.nics[NicIndex(object.position)].ports.empty()) {
        offerPorts(node.nics[NicIndex(object.position)].ports.front(), name, offers);
    }
    if (pci) {
        offerSlots(node, object, *pci, offers);
        return offers;
    }
    offerReserving(node, object, selected, offers);
    offerForWholeNode(node, offers);
    return offers;
}

} // namespace clustertune
