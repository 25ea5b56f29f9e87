#include "support/round_trip.h"

#include "affinity/layout_table.h"
#include "collectives/tuning_table.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/counts.h"
#include "topology/fleet/difference.h"
#include "topology/locality.h"
#include "topology/writers/write_node.h"

namespace clustertune::tests {
namespace {

std::string written(const Node& node, TopologyFormat format) {
    return writeNode(node, format, catalogue().devices()).text;
}

auto ranksOf(const Node& node) {
    return layoutTable(node, planLayout(node, {})).rows;
}

std::string predictionOf(const Node& node) {
    const auto plan = predictCollectives(node, node.nics.empty() ? 1 : 2, {}, catalogue(), {}).plan;
    return plan ? tuningCsv(*plan) : "";
}

std::string lossInDescription(const Node& node) {
    const Node back = nodeFrom(written(node, TopologyFormat::Description));
    if (const auto differences = differencesBetween(node, back); !differences.empty())
        return summaryOf(differences.front()).english();
    if (countParts(back) != countParts(node) || deviceMatrix(back).cells != deviceMatrix(node).cells)
        return "parts";
    if (ranksOf(back) != ranksOf(node) || predictionOf(back) != predictionOf(node))
        return "layout or prediction";
    return faultsOf(back) == faultsOf(node) ? "" : "findings";
}

/// hwloc needs a host bridge for each set of near CPUs, where the node may not say what shares one.
auto waysOf(Node node) {
    for (PciDevice& device : node.pci)
        device.hostBridge.reset();
    return deviceMatrix(node).cells;
}

/// It has no port speeds and no reserved cores.
auto hwlocRanksOf(Node node) {
    node.reservedCpus = {};
    for (const PortId port : node.ports())
        node.port(port).megabits.reset();
    return ranksOf(node);
}

std::string lossInHwloc(const Node& node) {
    if (!countParts(node).cores) // It needs the CPUs that such a file lacks.
        return {};
    const Node back = nodeFrom(written(node, TopologyFormat::Hwloc));
    if (countParts(back) != countParts(node) || back.memory() != node.memory() ||
        back.caches.size() != node.caches.size())
        return "parts";
    // A full mesh is doubted on hardware that has none, since hwloc itself writes such matrices.
    const bool doubted =
        has(Message::joined(mapped(back.findings, &Finding::message), "").english(), "every two GPUs alike");
    if (!doubted && waysOf(back) != waysOf(node))
        return "matrix";
    return hwlocRanksOf(back) == hwlocRanksOf(node) ? "" : "layout";
}

std::string lossInNccl(const Node& node) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    if (gpus.empty() || node.gpus[gpus.front()].maker == GpuMaker::Intel)
        return {};
    const Node back = nodeFrom(written(node, TopologyFormat::Nccl));
    const std::vector<GpuIndex> gpusBack = back.jobGpus();
    if (gpusBack.size() != gpus.size() || collectivePorts(back).size() != collectivePorts(node).size())
        return "parts";
    for (size_t a = 0; a < gpus.size(); ++a)
        for (size_t b = 0; b < a; ++b)
            if (back.linksBetween(gpusBack[a], gpusBack[b]) != node.linksBetween(gpus[a], gpus[b]))
                return "links";
    if (nodeFrom(written(node, TopologyFormat::NcclTree)).jobGpus().size() != gpus.size())
        return "GPUs of the tree";
    return predictionOf(back) == predictionOf(node) ? "" : "prediction";
}

} // namespace

std::string lossInRoundTrips(const Node& node) {
    std::string losses;
    const auto check = [&](const char* format, const auto& lossIn) {
        std::string loss;
        try {
            loss = lossIn(node);
        } catch (const InputError& error) {
            loss = error.what();
        }
        losses += loss.empty() ? "" : node.name + " as " + format + ": " + loss + "\n";
    };
    check("description", lossInDescription);
    check("hwloc", lossInHwloc);
    check("NCCL", lossInNccl);
    return losses;
}

} // namespace clustertune::tests
