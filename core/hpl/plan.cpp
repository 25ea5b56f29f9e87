#include "hpl/plan.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace clustertune {
namespace {

using SizedBy = HplPlan::SizedBy;

/// What matrix and buffers may take together. The rest is for the system, MPI and BLAS, or for the GPU's driver.
constexpr double mostOfHostMemory = 0.90;
constexpr double mostOfGpuMemory = 0.99;
constexpr double smokeFill = 0.01;
/// Large enough to rank the settings as a full run would, in about a quarter of the time.
constexpr double sweepFill = 0.36;
/// The rest of a time budget goes to making the matrix and checking the answer.
constexpr double shareOfBudget = 0.85;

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

std::optional<Bytes> gpuMemoryPerRank(const Node& node, const Layout& layout) {
    IndexedList<GpuIndex, Bytes> users(node.gpus.size(), 0);
    for (const Placement& placement : layout.ranks)
        for (const GpuIndex gpu : placement.gpus)
            ++users[gpu];
    const auto memory = smallestGpuMemory(node);
    return memory ? std::optional(*memory / std::max<Bytes>(std::ranges::max(users), 1)) : std::nullopt;
}

bool fitsMemory(const HplPlan& plan, std::int64_t n, double share) {
    return std::ranges::all_of(plan.grids, [&](Grid grid) {
        return std::ranges::all_of(plan.nbs, [&](int nb) {
            return rankMemory(n, nb, grid, plan.build.algorithm.depth).bytes() <=
                   share * static_cast<double>(plan.memoryPerRank);
        });
    });
}

/// The largest multiple of NB up to `most` that fits.
std::int64_t largestN(const HplPlan& plan, double most, const std::function<bool(std::int64_t)>& fits) {
    const int nb = plan.build.nb;
    const auto blocks =
        std::views::iota(1, static_cast<int>(std::min<double>(most, std::numeric_limits<int>::max() - 1) / nb) + 1);
    const std::int64_t n =
        nb * (std::ranges::partition_point(blocks, [&](int count) { return fits(std::int64_t{count} * nb); }) -
              blocks.begin());
    // With a multiple of this every rank has equally many blocks, which is worth up to 2% of N.
    const std::int64_t excess = n % std::max<std::int64_t>(1, nb * std::lcm<std::int64_t>(plan.grid.p, plan.grid.q));
    return excess * 50 <= n ? n - excess : n;
}

void chooseN(HplPlan& plan, bool sharedWithHost, const std::optional<HplModel>& model) {
    const HplOptions& options = plan.options;
    const double limit = sharedWithHost ? mostOfHostMemory : mostOfGpuMemory;
    if (options.n) {
        plan.n = *options.n;
        plan.sizedBy = SizedBy::User;
        if (!fitsMemory(plan, plan.n, 1))
            throw InputError(msg("With N = {n} a rank needs {needed}, but it has {size}.")
                                 .with("n", plan.n)
                                 .with("needed", formatNumber(plan.fullestRank().bytes() / gibibyte) + " GiB")
                                 .with("size", formatBytes(plan.memoryPerRank)));
        return;
    }
    if (!options.fill && (options.smoke || options.sweep)) {
        plan.build.fill = options.smoke ? smokeFill : sweepFill;
        plan.sizedBy = options.smoke ? SizedBy::Smoke : SizedBy::Sweep;
    }
    const double wanted =
        std::sqrt(plan.build.fill * static_cast<double>(plan.memoryPerRank) * plan.ranks() / sizeof(double));
    plan.n = largestN(plan, std::max<double>(wanted, plan.build.nb),
                      [&](std::int64_t n) { return fitsMemory(plan, n, limit); });
    if (!options.budgetSeconds || plan.n == 0)
        return;
    if (!model)
        throw InputError(msg("A time budget needs the node's speed; give --peak, or the log of a run with --results."));
    const auto isInTime = [&](std::int64_t n) {
        HplShape shape = plan.shape();
        shape.n = n;
        return model->estimate(shape).longestSeconds * plan.runs() <= shareOfBudget * *options.budgetSeconds;
    };
    if (!isInTime(plan.n)) {
        plan.n = std::max<std::int64_t>(plan.build.nb, largestN(plan, static_cast<double>(plan.n), isInTime));
        plan.sizedBy = SizedBy::Budget;
    }
}

void chooseGridsAndBlocks(HplPlan& plan, int ranks) {
    constexpr size_t gridsInSweep = 3;
    const HplOptions& options = plan.options;
    if (options.grid && options.grid->ranks() != ranks)
        throw InputError(msg("The grid {grid} does not hold the job's {ranks} ranks.")
                             .with("grid", options.grid->text())
                             .with("ranks", ranks));
    plan.grids = options.grid
                     ? std::vector{*options.grid}
                     : squarestGrids(ranks, ranks <= plan.build.tallUpToRanks, options.sweep ? gridsInSweep : 1);
    plan.grid = plan.grids.front();
    std::erase_if(plan.grids, [&](Grid grid) { return grid != plan.grid && grid.flatness() > flattestGoodGrid; });
    plan.build.nb = options.nb.value_or(plan.build.nb);
    plan.nbs = {plan.build.nb};
    for (const int nb : plan.build.otherNbs)
        if (options.sweep && !options.nb && nb * 2 >= plan.build.nb && nb <= plan.build.nb * 2)
            appendIfNew(plan.nbs, nb);
}

void checkGrid(const HplPlan& plan, Findings& findings) {
    if (plan.grid.flatness() <= flattestGoodGrid || plan.options.grid)
        return;
    const auto isFlat = [](int ranks) { return squarestGrid(ranks, false).flatness() > flattestGoodGrid; };
    int nodes = plan.nodes;
    while (nodes > 0 && isFlat(nodes * plan.ranksPerNode()))
        --nodes;
    int each = plan.ranksPerNode();
    while (each > 0 && isFlat(plan.nodes * each))
        --each;
    const bool fewerNodes = std::int64_t{nodes} * plan.ranksPerNode() >= std::int64_t{plan.nodes} * each;
    findings.push_back(
        {"hpl-flat-grid", Severity::Note,
         msg("{ranks} ranks allow no squarer HPL grid than {p} x {q}, which communicates more than a square one.")
             .with("ranks", plan.ranks())
             .with("p", plan.grid.p)
             .with("q", plan.grid.q),
         fewerNodes ? msg("A node count of {count} gives a better grid.").with("count", nodes)
                    : msg("{count} ranks on a node give a better grid.").with("count", each)});
}

Message reasonForN(const HplPlan& plan) {
    switch (plan.sizedBy) {
    case SizedBy::Budget: return msg("the largest that ends within the time budget, at the slow end of the estimate");
    case SizedBy::Smoke: return msg("small, only to see that it runs");
    case SizedBy::Sweep: return msg("small enough to try several settings");
    case SizedBy::User: return msg("as given");
    case SizedBy::Memory: break;
    }
    return msg("whole blocks, with room for the panel buffers");
}

} // namespace

int HplPlan::nodeAt(int row, int column) const {
    const bool byColumn = build.algorithm.pmap == 1;
    if (build.kind != HplBuildKind::RocHpl)
        return (byColumn ? column * grid.p + row : row * grid.q + column) / ranksPerNode();
    const Grid block = nodeBlock(grid, ranksPerNode());
    return byColumn ? column / block.q * (grid.p / block.p) + row / block.p
                    : row / block.p * (grid.q / block.q) + column / block.q;
}

double HplPlan::memoryFraction() const {
    const auto side = static_cast<double>(n);
    return sizeof(double) * side * side / (static_cast<double>(memoryPerRank) * ranks());
}

HplBuildKind buildFor(const Node& node, std::optional<HplBuildKind> asked) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    const GpuMaker maker = gpus.empty() ? GpuMaker::Intel : node.gpus[gpus.front()].maker;
    const HplBuildKind forGpus = maker == GpuMaker::Amd ? HplBuildKind::RocHpl : HplBuildKind::Nvidia;
    const HplBuildKind usual = maker == GpuMaker::Intel ? HplBuildKind::Netlib : forGpus;
    if (asked && runsOnGpus(*asked) && asked != usual && maker != GpuMaker::Unknown)
        throw InputError(msg("The build {build} needs GPUs of its maker, and the node has none.")
                             .with("build", hplBuildNames.of(*asked)));
    return asked.value_or(usual);
}

std::pair<HplBuild, bool> buildSettingsFor(const Node& node, HplBuildKind kind, const HplTable& table) {
    HplBuild build = table.build(kind);
    const Processor& cpu = node.processor;
    const auto published = runsOnGpus(kind)
                               ? table.forGpu(node.gpus[node.jobGpus().front()].architecture)
                               : table.forCpu(cpu.maker, cpu.cpuidFamily().value_or(0), cpu.model.value_or(0));
    if (published) {
        build.nb = published->nb;
        build.algorithm.pmap = published->pmap.value_or(build.algorithm.pmap);
    }
    return {build, published.has_value()};
}

std::optional<Bytes> smallestGpuMemory(const Node& node) {
    // An empty optional is less than any size, so one unknown GPU makes the answer unknown.
    return std::ranges::min(mapped(node.jobGpus(), [&](GpuIndex gpu) { return node.gpus[gpu].memory; }));
}

HplResult planHpl(const Node& node, const Layout& layout, int nodes, const HplTable& table, const HplOptions& options,
                  const std::optional<HplModel>& model) {
    const HplBuildKind kind = buildFor(node, options.build);
    const auto memory = runsOnGpus(kind) ? gpuMemoryPerRank(node, layout) : hostMemoryPerRank(node, layout);
    if (!memory && runsOnGpus(kind))
        return {
            {},
            {{"gpu-memory-unknown", Severity::Note, msg("The GPUs' memory size is not known, so there is no HPL.dat."),
              msg("Give it with --gpu-memory, such as 40G, or name the model with --gpu-model.")}}};
    if (!memory)
        return {{},
                {{"memory-unknown", Severity::Note, msg("The node's memory size is not known, so there is no HPL.dat."),
                  msg("Give it with --memory, such as 256G.")}}};
    const std::int64_t ranks = std::int64_t{nodes} * layout.ranks.count();
    if (ranks > std::numeric_limits<int>::max())
        return {{},
                {{"hpl-does-not-fit", Severity::Note,
                  msg("{ranks} ranks are more than MPI can count, so there is no HPL.dat.").with("ranks", ranks)}}};

    HplPlan plan{.memoryPerRank = *memory,
                 .nodes = nodes,
                 .threads = std::max(1, layout.ranks.front().cpus.count()),
                 .options = options};
    std::tie(plan.build, plan.nbPublished) = buildSettingsFor(node, kind, table);
    const bool sharedWithHost = !plan.inGpuMemory() || node.gpus[node.jobGpus().front()].unifiedMemory;
    plan.build.fill = options.fill.value_or(sharedWithHost ? table.build(HplBuildKind::Netlib).fill : plan.build.fill);
    chooseGridsAndBlocks(plan, static_cast<int>(ranks));
    chooseN(plan, sharedWithHost, model);
    if (plan.n == 0)
        return {{},
                {{"hpl-does-not-fit", Severity::Note,
                  msg("{size} for each rank is too little for HPL, so there is no HPL.dat.")
                      .with("size", formatBytes(*memory)),
                  msg("Check --memory and --gpu-memory.")}}};

    Findings findings;
    if (!plan.nbPublished && !options.nb)
        findings.push_back({"assumed-hpl-block-size", Severity::Note,
                            msg("We know no published HPL block size for this processor, so NB is the usual {nb}.")
                                .with("nb", plan.build.nb),
                            msg("\"hpl plan --sweep\" tries a few others.")});
    if (!node.jobGpus().empty() && !plan.inGpuMemory() && !options.build)
        findings.push_back({"hpl-on-cpus", Severity::Note,
                            msg("We know no HPL build for these GPUs, so HPL.dat is sized for the CPUs.")});
    checkGrid(plan, findings);
    return {std::move(plan), std::move(findings)};
}

std::vector<Property> summaryOf(const HplPlan& plan) {
    const auto because = [](const std::string& value, const Message& reason) {
        return Message::joined({Message::verbatim(value), reason}, "; ");
    };
    Message ranks = plan.threads > 1 ? msg("{count} on each node, of {threads} threads; this needs a threaded BLAS")
                                     : msg("{count} on each node, one to a core; this suits any BLAS");
    if (plan.inGpuMemory())
        ranks = msg("{count} on each node, for its GPUs");
    const Message blocks =
        plan.nbPublished ? msg("as in published runs on this processor") : msg("the usual one for this build");
    const Message given = msg("as given");
    return {{msg("Build"), Message::verbatim(plan.build.name)},
            {msg("Ranks"), std::move(ranks).with("count", plan.ranksPerNode()).with("threads", plan.threads)},
            {msg("N"), because(std::to_string(plan.n), reasonForN(plan))},
            {msg("Memory"), (plan.inGpuMemory() ? msg("the matrix takes {percent}% of the GPUs' memory")
                                                : msg("the matrix takes {percent}% of the ranks' memory"))
                                .with("percent", 100 * plan.memoryFraction())},
            {msg("NB"), because(join(mapped(plan.nbs, [](int nb) { return std::to_string(nb); }), ", "),
                                plan.options.nb ? given : blocks)},
            {msg("P x Q"),
             because(join(mapped(plan.grids, &Grid::text), ", "),
                     plan.options.grid ? given
                                       : msg("the squarest that uses every rank, turned the way this build prefers"))},
            {msg("Other lines"), msg("the usual values for this build")}};
}

} // namespace clustertune
