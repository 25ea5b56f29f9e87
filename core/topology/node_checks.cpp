#include "topology/node_checks.h"

#include "topology/details.h"

#include <set>

namespace clustertune {
namespace {

void checkOneSidedLinks(const Node& node, Findings& findings) {
    for (const GpuLink& link : node.gpuLinks) {
        if (link.target != LinkTarget::Gpu || node.findLink(link.to, LinkTarget::Gpu, link.from))
            continue;
        findings.push_back(
            {"one-sided-link",
             Severity::Error,
             msg("GPU {from} ({from_address}) lists a link to GPU {to} ({to_address}), which lists none back. NCCL and RCCL do not start on such a node.")
                 .with("from", node.gpus[link.from].number)
                 .with("from_address", node.pci[node.gpus[link.from].pci].busId)
                 .with("to", node.gpus[link.to].number)
                 .with("to_address", node.pci[node.gpus[link.to].pci].busId),
             msg("Have the link checked, or correct the topology file."),
             {idOf(link.from), idOf(link.to)}});
    }
}

void checkPortsDown(const Node& node, Findings& findings) {
    const auto down = filtered(node.ports(), [&](PortId id) {
        return node.port(id).state == PortState::Down && isFabricAdapter(node.nics[id.nic].fabric);
    });
    if (down.empty())
        return;
    findings.push_back({"port-down", Severity::Warning,
                        msg("These fabric ports were down when the file was made, so no rank gets them: {ports}.")
                            .with("ports", join(mapped(down, [&](PortId id) { return node.portLabel(id); }), ", ")),
                        msg("If they are meant to be cabled, check them with ibstat and make the file again."),
                        mapped(down, [](PortId id) { return idOf(id.nic); })});
}

void checkRepeatedBusIds(const Node& node, Findings& findings) {
    std::set<std::string> seen;
    std::set<std::string> repeated;
    for (const PciDevice& device : node.pci)
        if (!device.busId.empty() && !seen.insert(device.busId).second)
            repeated.insert(device.busId);
    if (!repeated.empty())
        findings.push_back(
            {"repeated-bus-id", Severity::Note,
             msg("Several PCI devices share an address, and each is kept as a device of its own: {addresses}.")
                 .with("addresses", excerpt(join({repeated.begin(), repeated.end()}, ", ")))});
}

void checkUnavailableCpus(const Node& node, Findings& findings) {
    if (!node.unavailableCpus.empty())
        findings.push_back(
            {"cpus-unavailable", Severity::Note,
             msg("CPUs {list} were offline or outside the cgroup in which the file was made, so no rank gets them.")
                 .with("list", node.unavailableCpus.list()),
             msg("If jobs may use them, run lstopo in a job that has the whole node.")});
}

void checkUnknownLeaves(const Node& node, Findings& findings) {
    const auto unknown = std::ranges::count_if(
        node.pci, [](const PciDevice& device) { return device.role == PciRole::Other && !device.id; });
    if (unknown > 0)
        findings.push_back({"devices-unknown", Severity::Note,
                            msg("The file does not say what {count} of its PCI devices are, so they are left out.")
                                .with("count", unknown),
                            msg("Use the output of lstopo, or the file that NCCL writes to NCCL_TOPO_DUMP_FILE.")});
}

} // namespace

Findings checkNode(const Node& node) {
    Findings findings;
    checkOneSidedLinks(node, findings);
    checkPortsDown(node, findings);
    checkRepeatedBusIds(node, findings);
    checkUnavailableCpus(node, findings);
    checkUnknownLeaves(node, findings);
    return findings;
}

} // namespace clustertune
