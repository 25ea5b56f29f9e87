#include "topology/completion/steps.h"

#include "topology/locality.h"

namespace clustertune::completion {
namespace {

/// Whether the usual board of this model has the links of the file.
bool hasWiringOf(const Node& node, const GpuModel& model, const DeviceTable& devices) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const auto fits = [&](int count) {
        const Wiring* wiring = devices.wiring(model, count, node.processor.maker);
        if (!wiring || wiring->form == Wiring::Form::Package)
            return false;
        if (wiring->form != Wiring::Form::Pairs)
            return std::ranges::any_of(node.gpuLinks, [&](const GpuLink& link) {
                return link.count == wiring->links && (gpus.size() == 2 || (link.target == LinkTarget::Switch) ==
                                                                               (wiring->form == Wiring::Form::Switch));
            });
        return count == std::ssize(gpus) && std::ranges::all_of(wiring->pairs, [&](const Wiring::Pair& pair) {
                   return node.linksBetween(gpus[pair.a], gpus[pair.b]) == pair.links;
               });
    };
    // The file may show a job's share of a larger board.
    return fits(static_cast<int>(gpus.size())) || fits(4) || fits(8);
}

/// A model of the generation that the file points to.
const GpuModel* likeliestModel(const Node& node, const PciLink& link, const DeviceTable& devices) {
    const bool grace = contains(mapped(node.numaNodes, &NumaNode::kind), MemoryKind::Gpu);
    const auto slot = link.mayBeIdle() ? std::nullopt : link.slot();
    const auto fitsHost = [&](const GpuModel& model) {
        return model.maker == GpuMaker::Nvidia && model.c2cGbs.has_value() == grace;
    };
    if (const GpuModel* model = findFirst(
            devices.gpus(), [&](const GpuModel& one) { return fitsHost(one) && hasWiringOf(node, one, devices); }))
        return model;
    return devices.usualGpu(slot ? slot->generation : 4);
}

} // namespace

void guessGpuGenerations(Node& node, const DeviceTable& devices) {
    for (const GpuIndex index : node.jobGpus()) {
        Gpu& gpu = node.gpus[index];
        PciLink& link = node.pci[gpu.pci].link;
        const bool mayBeNvidia = gpu.maker == GpuMaker::Nvidia || gpu.maker == GpuMaker::Unknown;
        const GpuModel* model = mayBeNvidia && gpu.architecture.empty() ? likeliestModel(node, link, devices) : nullptr;
        if (!model)
            continue;
        gpu.maker = GpuMaker::Nvidia;
        gpu.architecture = model->architecture;
        gpu.c2cGbs = gpu.c2cGbs ? gpu.c2cGbs : model->c2cGbs;
        if (!link.gbs && !link.speedText && model->slot) {
            link = PciLink::in(*model->slot);
            link.assumed = true;
        }
        const Message what =
            msg("The file does not name a known GPU. It is taken to be of the generation of the {model} ({architecture}).")
                .with("model", model->name)
                .with("architecture", model->architecture);
        assume(node,
               {"assumed-gpu-generation", Severity::Note,
                Message::joined({what, node.gpuLinksKnown ? Message() : msg("It is taken to have no GPU links.")}, " "),
                msg("Name it with --gpu-model, such as a100 or h100.")},
               idOf(index));
    }
}

void guessPortSpeeds(Node& node) {
    constexpr int plainEthernet = 10'000; // NCCL's own default.
    const std::vector<GpuIndex> gpus = node.jobGpus();
    for (const PortId id : gpus.empty() ? std::vector<PortId>() : usablePorts(node)) {
        Port& port = node.port(id);
        const Nic& nic = node.nics[id.nic];
        if (port.megabits)
            continue;
        PciLink* own = nic.pci ? &node.pci[*nic.pci].link : nullptr;
        const auto ofGpu = node.gpus[gpus.front()].c2cGbs ? std::nullopt : node.deviceOf(gpus.front()).link.slot();
        const PciSlot slot = (own && own->gbs ? own->slot() : ofGpu).value_or(PciSlot{4, 16});
        // Each step of PCIe x16 has had its port: 100 Gbit/s on Gen3, 200 on Gen4, 400 on Gen5.
        port.megabits = nic.fabric == Fabric::Ethernet
                            ? plainEthernet
                            : std::max(plainEthernet, 100'000 * slot.lanes / 16 * (1 << slot.generation) / 8);
        port.speedAssumed = true;
        if (own && !own->gbs && !own->speedText) {
            *own = PciLink::in(slot);
            own->assumed = true;
        }
        assume(
            node,
            {"assumed-nic-speed", Severity::Note,
             msg("The file gives neither the model nor the speed of some ports, so they are taken to run at {speed}, which is usual for such a node.")
                 .with("speed", formatPortSpeed(*port.megabits)),
             msg("Give --nic-speed if ibstat or ethtool shows another.")},
            idOf(id.nic));
    }
}

} // namespace clustertune::completion
