#include "hpl/plan.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace clustertune {
namespace {

/// What matrix and buffers may take together. The rest is for the system, MPI and BLAS, or for the GPU's driver.
constexpr double mostOfHostMemory = 0.90;
constexpr double mostOfGpuMemory = 0.99;
constexpr double flattestGoodGrid = 4;

/// Ranks are bound to their NUMA nodes, so the smallest share decides.
std::optional<Bytes> hostMemoryPerRank(const Node& node, const Layout& layout) {
    const auto total = node.memory();
    if (!total)
        return std::nullopt;
    IndexedList<NumaIndex, Bytes> users(node.numaNodes.size());
    for (const Placement& placement : layout.ranks)
        for (const NumaIndex numa : placement.memory)
            ++users[numa];
    return std::ranges::min(mapped(layout.ranks, [&](const Placement& placement) {
        Bytes share = placement.memory.empty() ? *total / layout.ranks.size() : 0;
        for (const NumaIndex numa : placement.memory)
            share += node.numaNodes[numa].memory.value_or(0) / users[numa];
        return share;
    }));
}

std::optional<Bytes> smallestGpuMemory(const Node& node) {
    // An empty optional is less than any size, so one unknown GPU makes the answer unknown.
    return std::ranges::min(mapped(node.jobGpus(), [&](GpuIndex gpu) { return node.gpus[gpu].memory; }));
}

std::int64_t largestN(const HplPlan& plan, double mostOfMemory) {
    const int nb = plan.build.nb;
    const double elements = plan.build.fill * static_cast<double>(plan.memoryPerRank) * plan.ranks() / sizeof(double);
    const auto wanted =
        static_cast<std::int64_t>(std::min<double>(std::sqrt(elements), std::numeric_limits<int>::max()));
    const auto fits = [&](std::int64_t n) {
        return static_cast<double>(fullestRankBytes(n, nb, plan.grid, plan.build.algorithm.depth)) <=
               mostOfMemory * static_cast<double>(plan.memoryPerRank);
    };
    const auto blocks = std::views::iota(1, static_cast<int>(wanted / nb) + 1);
    const std::int64_t n =
        nb * (std::ranges::partition_point(blocks, [&](int count) { return fits(std::int64_t{count} * nb); }) -
              blocks.begin());

    // With a multiple of this every rank has equally many blocks, which is worth up to 2% of N.
    const std::int64_t excess = n % std::max<std::int64_t>(1, nb * std::lcm<std::int64_t>(plan.grid.p, plan.grid.q));
    return excess * 50 <= n ? n - excess : n;
}

void checkGrid(const HplPlan& plan, int nodes, int ranksPerNode, Findings& findings) {
    if (plan.grid.flatness() <= flattestGoodGrid)
        return;
    int fewer = nodes;
    while (fewer > 1 && squarestGrid(fewer * ranksPerNode, false).flatness() > flattestGoodGrid)
        --fewer;
    findings.push_back(
        {"hpl-flat-grid", Severity::Note,
         msg("{ranks} ranks allow no squarer HPL grid than {p} x {q}, which communicates more than a square one.")
             .with("ranks", plan.ranks())
             .with("p", plan.grid.p)
             .with("q", plan.grid.q),
         fewer < nodes ? msg("A node count of {count} gives a better grid.").with("count", fewer) : Message()});
}

/// The build for these GPUs, or nothing if HPL has to run on the CPUs.
std::optional<std::string> gpuBuildOf(const Gpu* gpu) {
    if (!gpu || gpu->maker == GpuMaker::Intel)
        return std::nullopt;
    return gpu->maker == GpuMaker::Amd ? "rochpl" : "nvidia";
}

void takePublishedSettings(HplPlan& plan, const Node& node, const Gpu* gpu, const HplTable& table, Findings& findings) {
    const Processor& cpu = node.processor;
    const auto published = plan.inGpuMemory
                               ? table.forGpu(gpu->architecture)
                               : table.forCpu(cpu.maker, cpu.cpuidFamily().value_or(0), cpu.model.value_or(0));
    if (published) {
        plan.build.nb = published->nb;
        plan.build.algorithm.pmap = published->pmap.value_or(plan.build.algorithm.pmap);
    } else {
        findings.push_back({"assumed-hpl-block-size", Severity::Note,
                            msg("We know no published HPL block size for this processor, so NB is the usual {nb}.")
                                .with("nb", plan.build.nb),
                            msg("Try a few other values of NB with a smaller N.")});
    }
}

} // namespace

double HplPlan::memoryFraction() const {
    const auto side = static_cast<double>(n);
    return sizeof(double) * side * side / (static_cast<double>(memoryPerRank) * ranks());
}

HplResult planHpl(const Node& node, const Layout& layout, int nodes, const HplTable& table) {
    const std::vector<GpuIndex>& gpus = layout.ranks.front().gpus;
    const Gpu* gpu = gpus.empty() ? nullptr : &node.gpus[gpus.front()];
    const auto gpuBuild = gpuBuildOf(gpu);
    const auto memory = gpuBuild ? smallestGpuMemory(node) : hostMemoryPerRank(node, layout);
    if (!memory && gpuBuild)
        return {
            {},
            {{"gpu-memory-unknown", Severity::Note, msg("The GPUs' memory size is not known, so there is no HPL.dat."),
              msg("Give it with --gpu-memory, such as 40G, or name the model with --gpu-model.")}}};
    if (!memory)
        return {{},
                {{"memory-unknown", Severity::Note, msg("The node's memory size is not known, so there is no HPL.dat."),
                  msg("Give it with --memory, such as 256G.")}}};

    Findings findings;
    HplPlan plan{.build = table.build(gpuBuild.value_or("netlib")),
                 .memoryPerRank = *memory,
                 .inGpuMemory = gpuBuild.has_value()};
    takePublishedSettings(plan, node, gpu, table, findings);
    const bool sharedWithHost = !plan.inGpuMemory || gpu->unifiedMemory;
    if (sharedWithHost)
        plan.build.fill = std::min(plan.build.fill, table.build("netlib").fill);
    const int ranks = nodes * layout.ranks.count();
    plan.grid = squarestGrid(ranks, ranks <= plan.build.tallUpToRanks);
    plan.n = largestN(plan, sharedWithHost ? mostOfHostMemory : mostOfGpuMemory);
    if (plan.n == 0)
        return {{},
                {{"hpl-does-not-fit", Severity::Note,
                  msg("{size} for each rank is too little for HPL, so there is no HPL.dat.")
                      .with("size", formatBytes(*memory)),
                  msg("Check --memory and --gpu-memory.")}}};
    if (gpu && !gpuBuild)
        findings.push_back({"hpl-on-cpus", Severity::Note,
                            msg("We know no HPL build for these GPUs, so HPL.dat is sized for the CPUs.")});
    checkGrid(plan, nodes, layout.ranks.count(), findings);
    return {std::move(plan), std::move(findings)};
}

std::vector<Property> summaryOf(const HplPlan& plan) {
    const Message memory = (plan.inGpuMemory ? msg("{n}; the matrix takes {percent}% of the GPUs' memory")
                                             : msg("{n}; the matrix takes {percent}% of the ranks' memory"))
                               .with("n", plan.n)
                               .with("percent", 100 * plan.memoryFraction());
    return {{msg("Build"), plan.inGpuMemory ? Message::verbatim(plan.build.name)
                                            : msg("{name}, with a threaded BLAS").with("name", plan.build.name)},
            {msg("N"), memory},
            {msg("NB"), Message::verbatim(std::to_string(plan.build.nb))},
            {msg("P x Q"),
             msg("{p} x {q}; the squarest grid that uses every rank").with("p", plan.grid.p).with("q", plan.grid.q)}};
}

} // namespace clustertune
