#include "topology/checks/node_checks.h"

#include "topology/checks/checks.h"
#include "topology/details.h"

#include <set>

namespace clustertune {
namespace {

/// Firmware and the kernel keep a few GiB of some NUMA nodes, which is less than any memory module.
void checkMemoryBalance(const Node& node, Findings& findings) {
    constexpr double sameShare = 0.94;
    constexpr Bytes smallestLoss = 7 * gibibyte / 2;
    const auto withCpus = filtered(node.numaNodes.indices(), [&](NumaIndex index) {
        return node.numaNodes[index].primary && !node.numaNodes[index].cpus.empty() && node.numaNodes[index].memory;
    });
    const auto sizeOf = [&](NumaIndex numa) { return node.numaNodes[numa].memory.value_or(0); };
    const Bytes most = withCpus.empty() ? 0 : std::ranges::max(mapped(withCpus, sizeOf));
    const auto poorer = filtered(withCpus, [&](NumaIndex numa) {
        return most - sizeOf(numa) > smallestLoss &&
               static_cast<double>(sizeOf(numa)) < sameShare * static_cast<double>(most);
    });
    const auto entry = [&](NumaIndex numa) {
        return msg("{device} has {count}")
            .with("device", titleOf(node, idOf(numa)))
            .with("count", formatBytes(sizeOf(numa)));
    };
    if (!poorer.empty())
        findings.push_back(
            {"unbalanced-memory", Severity::Warning,
             msg("Some NUMA nodes have less memory than the {most} of others, and so fewer working channels: {list}.")
                 .with("most", formatBytes(most))
                 .with("list", shortList(mapped(poorer, entry))),
             msg("Look for a failed or missing module with dmidecode -t memory."), idsOf(poorer)});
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
        findings.push_back(
            {"devices-unknown", Severity::Note,
             msg("The file does not say what {count} of its PCI devices are, so they are left out.")
                 .with("count", unknown),
             msg("Add the XML of lstopo with --with, or use the file that NCCL writes to NCCL_TOPO_DUMP_FILE.")});
}

} // namespace

Findings checkNode(const Node& node, const DeviceTable& devices) {
    Findings findings;
    checks::checkGpuLinks(node, devices, findings);
    checks::checkPciLinks(node, findings);
    checks::checkNetwork(node, devices, findings);
    checkMemoryBalance(node, findings);
    checkRepeatedBusIds(node, findings);
    checkUnavailableCpus(node, findings);
    checkUnknownLeaves(node, findings);
    return findings;
}

} // namespace clustertune
