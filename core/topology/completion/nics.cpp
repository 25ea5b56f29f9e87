#include "topology/completion/steps.h"

#include "topology/locality.h"

namespace clustertune::completion {
namespace {

const NicModel* modelOf(const Node& node, const Nic& nic, const DeviceTable& devices) {
    const auto id = nic.pci ? node.pci[*nic.pci].id : std::nullopt;
    return id ? devices.nic(*id) : nullptr;
}

void completeSpeed(Node& node, PortId id, const NicModel* model, const Supplements& supplements) {
    Port& port = node.port(id);
    if (supplements.nicMegabits) {
        port.megabits = supplements.nicMegabits;
        port.speedAssumed = false;
        assume(node,
               {"assumed-nic-speed", Severity::Note,
                msg("Each port that the job uses runs at {speed}, as given.")
                    .with("speed", formatPortSpeed(*supplements.nicMegabits))},
               idOf(id.nic));
    } else if (!port.megabits && model && model->megabits) {
        port.megabits = model->megabits;
        port.speedAssumed = true;
        assume(node,
               {"assumed-nic-speed", Severity::Note,
                msg("The file gives no port speed, so each {model} is taken to run at its highest, {speed}.")
                    .with("model", model->name)
                    .with("speed", formatPortSpeed(*model->megabits)),
                msg("Give --nic-speed if ibstat or ethtool shows another.")},
               idOf(id.nic));
    }
}

void completeGpuDirect(Node& node, PortId id) {
    Nic& nic = node.nics[id.nic];
    Port& port = nic.ports[id.position];
    if (port.gpuDirect || node.gpus.empty())
        return;
    port.gpuDirect = nic.fabric != Fabric::Ethernet;
    if (*port.gpuDirect)
        assume(
            node,
            {"assumed-gpudirect", Severity::Note,
             msg("The file does not say whether GPUDirect RDMA works, so it is taken to work wherever the hardware allows it."),
             msg("The topology dump of NCCL or RCCL (NCCL_TOPO_DUMP_FILE) shows it as gdr.")},
            idOf(id.nic));
}

/// Only ports of the network that the job would use if all were up, so that no spare Ethernet port wakes.
void takePortsToBeUp(Node& node) {
    Node allUp = node;
    for (const PortId id : node.ports())
        allUp.port(id).state = PortState::Up;
    for (const PortId id : usablePorts(allUp)) {
        if (node.port(id).state != PortState::Down)
            continue;
        node.port(id).state = PortState::Up;
        assume(node,
               {"assumed-ports-up", Severity::Note,
                msg("Ports that the file shows as down are taken to be up, as given.")},
               idOf(id.nic));
    }
}

} // namespace

void completeNics(Node& node, const Supplements& supplements, const DeviceTable& devices) {
    if (supplements.nicMegabits)
        std::erase_if(node.findings, [](const Finding& finding) { return finding.code == "assumed-nic-speed"; });
    if (supplements.assumeUp)
        takePortsToBeUp(node);
    for (Nic& nic : node.nics)
        if (const NicModel* model = modelOf(node, nic, devices))
            nic.modelName = model->name;
    for (const PortId id : usablePorts(node)) {
        completeSpeed(node, id, modelOf(node, node.nics[id.nic], devices), supplements);
        completeGpuDirect(node, id);
    }
}

} // namespace clustertune::completion
