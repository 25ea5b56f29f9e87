#include "topology/completion/complete.h"

#include "topology/completion/steps.h"
#include "topology/locality.h"

namespace clustertune {
namespace {

/// GPUs and usable NICs get the slot that their model is made for, and a switch the fastest link below it.
void completePciLinks(Node& node, const DeviceTable& devices) {
    bool assumed = false;
    const auto unknown = [](const PciLink& link) { return !link.gbs && !link.speedText; };
    const auto takeSlot = [&](PciIndex index, const DeviceModel* model) {
        if (PciLink& link = node.pci[index].link; model && model->slot && unknown(link)) {
            link = {model->slot->gbs(), model->slot->lanes};
            assumed = true;
        }
    };
    for (const Gpu& gpu : node.gpus)
        takeSlot(gpu.pci, devices.gpu(gpu.modelKey));
    for (const PortId port : usablePorts(node))
        if (const auto pci = node.nics[port.nic].pci)
            takeSlot(*pci, devices.nic(node.pci[*pci].id.value_or(PciId())));

    IndexedList<PciIndex, double> fastestBelow(node.pci.size());
    for (const PciIndex index : node.pci.indices() | std::views::reverse) {
        PciDevice& device = node.pci[index];
        if (fastestBelow[index] > 0 && unknown(device.link)) {
            device.link.gbs = fastestBelow[index];
            assumed = true;
        }
        if (device.parent && device.role != PciRole::Other)
            fastestBelow[*device.parent] = std::max(fastestBelow[*device.parent], device.link.gbs.value_or(0));
    }
    if (assumed)
        node.findings.push_back(
            {"assumed-pci-links", Severity::Note,
             msg("The file lacks the speed of some PCI links, so each is taken to run as fast as its device can.")});
}

} // namespace

void completion::assume(Node& node, Finding finding, ObjectId object) {
    const std::string text = finding.message.english();
    Finding* same = findFirst(node.findings, [&](const Finding& known) {
        return known.code == finding.code && known.message.english() == text;
    });
    appendIfNew((same ? *same : node.findings.emplace_back(std::move(finding))).objects, object);
}

Node completeNode(Node node, const Supplements& supplements, const DeviceTable& devices) {
    completion::completeCpus(node, supplements);
    completion::completeGpus(node, supplements, devices);
    completion::completeGpuLinks(node, devices);
    completion::completeNics(node, supplements, devices);
    completePciLinks(node, devices);
    return node;
}

} // namespace clustertune
