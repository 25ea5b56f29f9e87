#include "topology/completion/steps.h"

namespace clustertune::completion {
namespace {

/// With SMT, Linux usually numbers all first threads and then all second ones. Each NUMA node then has two equally
/// long runs of CPUs, the same distance apart. Gives that distance.
std::optional<int> siblingDistance(const Node& node) {
    std::optional<int> distance;
    for (const NumaNode& numa : node.numaNodes) {
        if (numa.cpus.empty())
            continue;
        const auto runs = numa.cpus.runs();
        if (runs.size() != 2)
            return std::nullopt;
        const int apart = runs[1].first - runs[0].first;
        if (runs[1].second - runs[0].second != apart || runs[0].second >= apart || distance.value_or(apart) != apart)
            return std::nullopt;
        distance = apart;
    }
    return distance;
}

void guessCores(Node& node) {
    const auto distance = siblingDistance(node);
    auto inOrder = toVector(node.numaNodes.indices());
    std::ranges::stable_sort(inOrder, {}, [&](NumaIndex numa) { return node.numaNodes[numa].osIndex; });
    CpuSet placed;
    for (const NumaIndex numa : inOrder) {
        for (const int cpu : (node.numaNodes[numa].cpus - placed).numbers()) {
            if (distance && cpu >= *distance)
                continue;
            node.cores.add({distance ? CpuSet{cpu, cpu + *distance} : CpuSet{cpu}});
            placed |= node.cores.back().threads;
        }
    }
    if (node.cores.empty())
        return;
    node.coresAssumed = true;
    node.findings.push_back(
        {"assumed-cores", Severity::Note,
         distance
             ? msg("The file lists CPUs but not cores. From their numbers, CPU c and CPU c + {distance} are taken to be one core.")
                   .with("distance", *distance)
             : msg("The file does not group its CPUs into cores, so each CPU is taken to be a core."),
         msg("The XML of lstopo has the real cores.")});
}

void noteMissingNumaNodes(Node& node) {
    CpuSet listed;
    for (const NumaNode& numa : node.numaNodes)
        if (numa.osIndex && numa.primary)
            listed.add(*numa.osIndex);
    const CpuSet cpus = node.cpus();
    const bool gaps = !cpus.empty() && cpus != CpuSet::range(0, cpus.count() - 1);
    if (gaps)
        node.findings.push_back(
            {"numa-nodes-missing", Severity::Note,
             msg("The file lists only some of the node's CPUs, those of NUMA nodes {list}, so the others get no rank. NCCL and nvidia-smi leave out NUMA nodes without a device.")
                 .with("list", listed.list()),
             msg("The XML of lstopo has the whole node.")});
}

/// Linux does not label the HBM of a Xeon Max. It is the small second node beside each one that has CPUs.
void recogniseHbm(Node& node) {
    constexpr Bytes ofOnePackage = 64 * gibibyte;
    if (node.processor.maker != CpuMaker::Intel || node.processor.name.find(" Max ") == std::string::npos)
        return;
    for (const NumaIndex index : node.numaNodes.indices()) {
        NumaNode& numa = node.numaNodes[index];
        if (numa.kind != MemoryKind::Other || !numa.memory || *numa.memory > ofOnePackage)
            continue;
        numa.kind = MemoryKind::HighBandwidth;
        assume(
            node,
            {"assumed-hbm", Severity::Note,
             msg("The file does not label the NUMA nodes that have no CPUs of their own. On a Xeon Max they are taken for HBM.")},
            idOf(index));
    }
}

void spreadMemory(Node& node, Bytes total) {
    const auto primaries = static_cast<Bytes>(std::ranges::count_if(node.numaNodes, &NumaNode::primary));
    for (NumaNode& numa : node.numaNodes)
        if (numa.primary)
            numa.memory = total / primaries;
    node.findings.push_back(
        {"assumed-memory", Severity::Note,
         msg("The node has {size} of memory, as given. It is taken to be spread evenly over the NUMA nodes.")
             .with("size", formatBytes(total))});
}

} // namespace

void completeCpus(Node& node, const Supplements& supplements) {
    if (node.cores.empty()) {
        guessCores(node);
        noteMissingNumaNodes(node);
    }
    recogniseHbm(node);
    if (supplements.memory)
        spreadMemory(node, *supplements.memory);
}

} // namespace clustertune::completion
