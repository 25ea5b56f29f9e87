#include "topology/completion/complete.h"

#include "topology/completion/steps.h"
#include "topology/locality.h"

namespace clustertune {
namespace {

bool isUnknown(const PciLink& link) {
    return !link.gbs && !link.speedText;
}

void takeSlot(PciLink& link, const DeviceModel* model) {
    if (model && model->slot) {
        link = PciLink::in(*model->slot);
        link.assumed = true;
    }
}

/// GPUs and usable NICs get the slot that their model is made for.
void completeSlots(Node& node, const DeviceTable& devices) {
    for (const GpuIndex index : node.gpus.indices()) {
        PciLink& link = node.pci[node.gpus[index].pci].link;
        const GpuModel* model = devices.gpu(node.gpus[index].modelKey);
        const bool idle = link.mayBeIdle() && model && model->slot && model->slot->lanes == 16;
        if (idle)
            completion::assume(
                node,
                {"assumed-gpu-idle", Severity::Note,
                 msg("lstopo saw the PCI link of some GPUs at the low speed to which an idle GPU drops. They are taken to run at full speed under load."),
                 msg("The script of \"clustertune collect\" records the speed that a link can reach.")},
                idOf(index));
        if (idle || isUnknown(link))
            takeSlot(link, model);
    }
    for (const PortId port : usablePorts(node))
        if (const auto pci = node.nics[port.nic].pci; pci && isUnknown(node.pci[*pci].link))
            takeSlot(node.pci[*pci].link, devices.nic(node.pci[*pci].id.value_or(PciId())));
}

/// A switch gets the fastest link below it.
void completeUplinks(Node& node) {
    IndexedList<PciIndex, double> fastestBelow(node.pci.size());
    for (const PciIndex index : node.pci.indices() | std::views::reverse) {
        PciDevice& device = node.pci[index];
        if (fastestBelow[index] > 0 && isUnknown(device.link))
            device.link = {.gbs = fastestBelow[index], .assumed = true};
        if (device.parent && contains(std::array{PciRole::Switch, PciRole::Gpu, PciRole::Nic}, device.role))
            fastestBelow[*device.parent] = std::max(fastestBelow[*device.parent], device.link.gbs.value_or(0));
    }
    if (std::ranges::any_of(node.pci, [](const PciDevice& device) { return device.link.assumed; }))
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
    completion::guessGpuGenerations(node, devices);
    completion::completeGpuLinks(node, devices);
    completion::completeNics(node, supplements, devices);
    completeSlots(node, devices);
    completion::guessPortSpeeds(node);
    completeUplinks(node);
    return node;
}

} // namespace clustertune
