#include "hpl/check.h"

#include "base/limits.h"

#include <cmath>

namespace clustertune {
namespace {

constexpr double smallestFill = 0.3;

std::string sizeText(double bytes) {
    return formatNumber(bytes / gibibyte) + " GiB";
}

class Checker {
public:
    Checker(const HplInput& input, std::string file, const Node& node, const HplLaunch& launch, const HplTable& table)
        : m_input(input),
          m_file(std::move(file)),
          m_node(node),
          m_launch(launch),
          m_findings(input.findings),
          m_build(buildSettingsFor(node, buildFor(node, launch.build), table).first),
          m_onGpus(runsOnGpus(m_build.kind)),
          m_gpus(std::ssize(node.jobGpus())),
          m_largest(std::ranges::max(input.grids(), {}, &Grid::ranks)),
          m_nodes(launch.nodes.value_or(m_onGpus && !launch.ranks ? (m_largest.ranks() + m_gpus - 1) / m_gpus : 1)),
          m_ranks(launch.ranks.value_or(m_onGpus ? m_nodes * m_gpus : m_largest.ranks())),
          m_ranksPerNode((m_ranks + m_nodes - 1) / m_nodes) {}

    Findings check() && {
        if (!m_launch.nodes || (!m_launch.ranks && !m_onGpus))
            m_findings.push_back({"assumed-hpl-launch", Severity::Note,
                                  msg("The file is checked for {build} with {ranks} ranks on a node count of {nodes}.")
                                      .with("build", m_build.name)
                                      .with("ranks", m_ranks)
                                      .with("nodes", m_nodes),
                                  msg("Say otherwise with --nodes, --ranks and --build.")});
        checkRanks();
        for (const Grid grid : distinct(m_input.grids()))
            checkGrid(grid);
        checkMemory();
        checkBlocks();
        checkBuildRules();
        if (std::ranges::min(m_input[HplLine::N]) == 0)
            report(HplLine::N, {"hpl-empty-matrix", Severity::Error,
                                msg("With N = 0 HPL computes nothing, and reports that it passed."),
                                msg("Check the count on the line above.")});
        if (!(m_input.threshold > 0))
            report(HplLine::Threshold, {"hpl-unchecked", Severity::Warning,
                                        msg("With this threshold HPL does not check its answer."), msg("Write 16.0.")});
        if (m_input.runs() > 1)
            m_findings.push_back({"hpl-many-runs", Severity::Note,
                                  msg("HPL runs every combination of the lists: {count} runs.")
                                      .with("count", formatNumber(m_input.runs(), 0))});
        return sortedByUrgency(std::move(m_findings));
    }

private:
    void report(HplLine line, Finding finding) {
        finding.place = {m_file, static_cast<int>(line)};
        m_findings.push_back(std::move(finding));
    }

    Grid bestGrid(std::int64_t ranks) const {
        const auto count = static_cast<int>(std::min<std::int64_t>(ranks, std::numeric_limits<int>::max()));
        return squarestGrid(count, count <= m_build.tallUpToRanks);
    }

    Message useGrid(std::int64_t ranks) const {
        return msg("For {ranks} ranks, use the grid {grid}.").with("ranks", ranks).with("grid", bestGrid(ranks).text());
    }

    void checkRanks() {
        if (m_onGpus && m_ranksPerNode > m_gpus)
            report(HplLine::P,
                   {"hpl-ranks-exceed-gpus", Severity::Error,
                    msg("{build} takes one rank for each GPU, but a node has {ranks} ranks and {gpus} GPUs.")
                        .with("build", m_build.name)
                        .with("ranks", m_ranksPerNode)
                        .with("gpus", m_gpus),
                    useGrid(m_nodes * m_gpus)});
        else if (!m_node.cores.empty() && m_ranksPerNode > m_node.cores.count())
            report(
                HplLine::P,
                {"hpl-ranks-exceed-cores", Severity::Warning,
                 msg("A node has {ranks} ranks on {cores} physical cores, and HPL gains nothing from hardware threads.")
                     .with("ranks", m_ranksPerNode)
                     .with("cores", m_node.cores.size()),
                 useGrid(m_nodes * m_node.cores.count())});
    }

    void checkGrid(Grid grid) {
        const auto about = [&](Message text) {
            return std::move(text).with("grid", grid.text()).with("ranks", m_ranks);
        };
        if (grid.ranks() > m_ranks)
            report(HplLine::P, {"hpl-grid-too-large", Severity::Error,
                                about(msg("The grid {grid} needs {count} ranks, but the job has {ranks}."))
                                    .with("count", grid.ranks()),
                                useGrid(m_ranks)});
        else if (grid.ranks() < m_ranks)
            report(HplLine::P, {"hpl-idle-ranks", Severity::Warning,
                                about(msg("The grid {grid} leaves {count} of the {ranks} ranks idle."))
                                    .with("count", m_ranks - grid.ranks()),
                                useGrid(m_ranks)});
        else if (grid.flatness() > flattestGoodGrid && bestGrid(m_ranks).flatness() < grid.flatness())
            report(HplLine::P, {"hpl-grid-not-square", Severity::Warning,
                                about(msg("The grid {grid} communicates more than a squarer one.")), useGrid(m_ranks)});
    }

    /// Of the fullest GPU, or of the first node, which gets the first ranks and so the most blocks.
    double needed(int n, int nb, Grid grid) const {
        const int depth = std::ranges::max(m_input[HplLine::Depth]);
        if (m_onGpus)
            return rankMemory(n, nb, grid, depth).matrix;
        const auto held = std::min(m_ranksPerNode, grid.ranks());
        const auto counted = static_cast<int>(std::min<std::int64_t>(held, limits::hardwareThreads));
        return static_cast<double>(held) / counted * sumOf(std::views::iota(0, counted), [&](int rank) {
                   const auto [row, column] = placeInGrid(rank, grid, m_input[HplLine::Pmap].front());
                   return rankMemory(n, nb, grid, depth, row, column).bytes();
               });
    }

    void checkMemory() {
        const auto memory = m_onGpus ? smallestGpuMemory(m_node) : m_node.memory();
        if (!memory) {
            m_findings.push_back({"hpl-memory-unchecked", Severity::Note,
                                  msg("The memory size is not known, so N is not checked against it."),
                                  msg("Give it with --memory or --gpu-memory.")});
            return;
        }
        const int n = std::ranges::max(m_input[HplLine::N]);
        double most = 0;
        for (const Grid grid : distinct(m_input.grids()))
            for (const int nb : distinct(m_input[HplLine::Nb]))
                most = std::max(most, needed(n, nb, grid));
        const double total = static_cast<double>(*memory) * static_cast<double>(m_nodes * (m_onGpus ? m_gpus : 1));
        const double fill = sizeof(double) * static_cast<double>(n) * n / total;
        const Message fix =
            msg("With every rank in the grid, N can be about {n}.")
                .with("n", static_cast<std::int64_t>(std::sqrt(m_build.fill * total / sizeof(double)) / m_build.nb) *
                               m_build.nb);
        if (most > static_cast<double>(*memory))
            report(HplLine::N,
                   {"hpl-out-of-memory", Severity::Error,
                    (m_onGpus
                         ? msg("With N = {n} the fullest GPU holds {needed} of the matrix, but it has {size}.")
                         : msg("With N = {n} the first node needs {needed} for matrix and buffers, but it has {size}."))
                        .with("n", n)
                        .with("needed", sizeText(most))
                        .with("size", formatBytes(*memory)),
                    fix});
        else if (fill < smallestFill && n > 0)
            report(HplLine::N,
                   {"hpl-low-fill", Severity::Warning,
                    msg("The matrix fills {percent}% of the memory, which makes a smoke test and not a benchmark.")
                        .with("percent", formatNumber(100 * fill, 2)),
                    fix});
    }

    void checkBlocks() {
        const auto [smallest, largest] = std::ranges::minmax(m_input[HplLine::Nb]);
        if (const int nbmin = std::ranges::max(m_input[HplLine::Nbmin]); nbmin > smallest)
            report(HplLine::Nbmin,
                   {"hpl-nbmin-above-nb", Severity::Warning,
                    msg("NBMIN {nbmin} is above NB {nb}, so panels are not factored recursively at all.")
                        .with("nbmin", nbmin)
                        .with("nb", smallest),
                    msg("Write {value}.").with("value", m_build.algorithm.nbmin)});
        // A list that has a good one is a sweep.
        if (std::ranges::none_of(m_input[HplLine::Nb],
                                 [&](int nb) { return 2.0 * nb >= m_build.nb && nb <= 2.0 * m_build.nb; }))
            report(HplLine::Nb, {"hpl-unusual-nb", Severity::Warning,
                                 msg("NB {nb} is far from the {usual} that is usual here.")
                                     .with("nb", largest)
                                     .with("usual", m_build.nb),
                                 msg("Write {value}.").with("value", m_build.nb)});
        const int first = m_input[HplLine::Nb].front();
        if (const int* n = findFirst(m_input[HplLine::N], [&](int one) { return one % first != 0; }))
            report(HplLine::N, {"hpl-partial-block", Severity::Note,
                                msg("N = {n} is not a multiple of NB {nb}.").with("n", *n).with("nb", first),
                                msg("Write {value}.").with("value", std::max(*n / first, 1) * first)});
    }

    void checkBuildRules() {
        const auto require = [&](HplLine line, std::string_view name, int value) {
            if (std::ranges::count(m_input[line], value) < std::ssize(m_input[line]))
                report(line, {"hpl-build-refuses", Severity::Error,
                              msg("{build} works only with {name} = {value}.")
                                  .with("build", m_build.name)
                                  .with("name", name)
                                  .with("value", value),
                              msg("Write {value}.").with("value", value)});
        };
        const HplAlgorithm& own = m_build.algorithm;
        if (m_build.kind == HplBuildKind::RocHpl) {
            require(HplLine::Depth, "DEPTH", own.depth);
            require(HplLine::Swap, "SWAP", own.swap);
            require(HplLine::U, "U", own.u);
            require(HplLine::Equilibration, "EQUIL", own.equilibration);
        } else if (m_build.kind == HplBuildKind::Nvidia && m_launch.oldNvidia) {
            require(HplLine::L1, "L1", own.l1);
            require(HplLine::U, "U", own.u);
        }
    }

    const HplInput& m_input;
    std::string m_file;
    const Node& m_node;
    const HplLaunch& m_launch;
    Findings m_findings;
    HplBuild m_build;
    bool m_onGpus;
    std::int64_t m_gpus;
    Grid m_largest;
    std::int64_t m_nodes;
    std::int64_t m_ranks;
    std::int64_t m_ranksPerNode;
};

} // namespace

Findings checkHplInput(const HplInput& input, const std::string& file, const Node& node, const HplLaunch& launch,
                       const HplTable& table) {
    return input.accepted ? Checker(input, file, node, launch, table).check() : input.findings;
}

} // namespace clustertune
