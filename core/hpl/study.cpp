#include "hpl/study.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

Layout layoutFor(Node node, LayoutOptions options, HplBuildKind build) {
    options.partOfNode = false;
    if (runsOnGpus(build)) {
        const Layout layout = planLayout(node, options);
        if (layout.ranks.size() > layout.offeredGpus.size())
            throw InputError(msg("HPL's GPU builds take one rank for each GPU, so a node cannot have {ranks}.")
                                 .with("ranks", layout.ranks.size()));
        options.gpusPerRank = 1;
        return planLayout(node, options);
    }
    for (Gpu& gpu : node.gpus)
        gpu.inJob = false;
    options.gpus = {};
    options.gpusPerRank.reset();
    if (options.maps.contains(RankPart::Gpus))
        options.maps.clear();
    if (build == HplBuildKind::Netlib && !options.ranksPerNode && options.maps.empty()) {
        LayoutOptions whole = options;
        whole.ranksPerNode = 1;
        whole.coresPerRank.reset();
        if (const auto cores = std::ssize(planLayout(node, whole).ranks.front().cores); cores > 0)
            options.ranksPerNode = std::max<int>(1, cores / options.coresPerRank.value_or(1));
    }
    return planLayout(node, options);
}

/// It chooses again what the user left open.
std::vector<HplPlan> alternatives(const Node& node, const HplStudy& study, const LayoutOptions& layoutOptions,
                                  const HplTable& table) {
    constexpr size_t mostGrids = 4;
    const HplPlan& chosen = *study.plan();
    std::vector<HplPlan> plans;
    const auto add = [&](const Layout& layout, HplOptions options) {
        options.sweep = false;
        options.fill = chosen.build.fill;
        options.n.reset();
        if (auto plan = planHpl(node, layout, chosen.nodes, table, options, study.model).plan)
            plans.push_back(std::move(*plan));
    };
    if (chosen.options.n)
        return plans;
    for (const Grid grid : squarestGrids(chosen.ranks(), chosen.grid.p > chosen.grid.q, mostGrids)) {
        HplOptions options = chosen.options;
        options.grid = grid;
        if (grid != chosen.grid && grid.flatness() <= flattestGoodGrid)
            add(study.layout, options);
    }
    for (const int nb : chosen.build.otherNbs) {
        HplOptions options = chosen.options;
        options.nb = nb;
        if (nb != chosen.build.nb && 3 * nb >= 2 * chosen.build.nb && 2 * nb <= 3 * chosen.build.nb)
            add(study.layout, options);
    }
    if (!chosen.inGpuMemory() && !chosen.options.grid) {
        const bool netlib = chosen.build.kind == HplBuildKind::Netlib;
        const Layout threaded = layoutFor(
            node,
            {.reservedCpus = layoutOptions.reservedCpus, .ranksPerNode = netlib ? std::nullopt : std::optional(1)},
            HplBuildKind::Intel);
        if (threaded.ranks.size() != study.layout.ranks.size())
            add(threaded, chosen.options);
    }
    return plans;
}

std::string rangeText(const HplEstimate& estimate) {
    return fmt::format("{} \u2013 {}", formatGflops(estimate.lowGflops), formatGflops(estimate.highGflops));
}

} // namespace

HplStudy studyHpl(const Node& node, const LayoutOptions& layout, int nodes, const HplOptions& options,
                  const std::vector<std::string>& calibrations, const HplTable& table) {
    const HplBuildKind build = buildFor(node, options.build);
    HplStudy study{layoutFor(node, layout, build)};
    std::optional<HplCalibration> calibration;
    for (const std::string& file : calibrations)
        if (const auto read = readHplCalibration(file))
            calibration = read;
    if (!options.logs.empty()) {
        HplResults results = readHplResults(options.logs, {&node, {}, options.peakGflops}, table);
        study.runs = std::move(results.runs);
        study.findings = filtered(results.findings, [](const Finding& one) { return one.code != "assumed-hpl-peak"; });
        calibration = results.calibration ? results.calibration : calibration;
    }
    study.peakGflops = options.peakGflops ? options.peakGflops : peakGflopsOf(node, build, table, study.findings);
    if (study.peakGflops && runsOnGpus(build))
        *study.peakGflops *=
            static_cast<double>(study.layout.ranks.size()) / static_cast<double>(node.jobGpus().size());
    study.model = modelFor(node, build, nodes, study.peakGflops, calibration, table, study.findings);

    const HplResult result = planHpl(node, study.layout, nodes, table, options, study.model);
    study.findings.insert(study.findings.begin(), result.findings.begin(), result.findings.end());
    if (!result.plan)
        return study;
    const auto estimated = [&](const HplPlan& plan) {
        return HplCandidate{plan, study.model ? std::optional(study.model->estimate(plan.shape())) : std::nullopt};
    };
    study.candidates = {estimated(*result.plan)};
    append(study.candidates, mapped(alternatives(node, study, layout, table), estimated));
    std::ranges::stable_sort(study.candidates | std::views::drop(1), std::greater(),
                             [](const HplCandidate& one) { return one.estimate.value_or(HplEstimate()).gflops; });
    return study;
}

std::optional<HplPlan> replanned(const Node& node, const HplStudy& study, int nodes, const HplTable& table) {
    HplOptions options = study.plan()->options;
    if (nodes != study.plan()->nodes) {
        options.grid.reset();
        options.n.reset();
    }
    return planHpl(node, study.layout, nodes, table, options, study.model).plan;
}

std::pair<double, Message> memoryUseOf(const HplPlan& plan) {
    const RankMemory rank = plan.fullestRank();
    const auto ofNode = [&](double bytes) { return formatBytes(static_cast<Bytes>(bytes * plan.ranksPerNode())); };
    const auto available = static_cast<double>(plan.memoryPerRank);
    return {rank.bytes() / available,
            (plan.inGpuMemory() ? msg("GPU memory of a node: {matrix} for the matrix and {panels} for panels, of {all}")
                                : msg("Memory of a node: {matrix} for the matrix and {panels} for panels, of {all}"))
                .with("matrix", ofNode(rank.matrix))
                .with("panels", ofNode(rank.panels))
                .with("all", ofNode(available))};
}

TextTable candidatesTable(const HplStudy& study) {
    return {{{msg("Ranks a node"), true},
             {msg("P x Q")},
             {msg("NB"), true},
             {msg("N"), true},
             {msg("Memory %"), true},
             {msg("Expected time")},
             {msg("Expected Rmax")}},
            mapped(study.candidates, [](const HplCandidate& one) {
                const HplPlan& plan = one.plan;
                return std::vector{std::to_string(plan.ranksPerNode()),
                                   plan.grid.text(),
                                   std::to_string(plan.build.nb),
                                   std::to_string(plan.n),
                                   formatNumber(100 * memoryUseOf(plan).first),
                                   one.estimate ? formatDuration(one.estimate->seconds) : "-",
                                   one.estimate ? rangeText(*one.estimate) : "-"};
            })};
}

std::vector<Property> summaryOf(const HplStudy& study) {
    std::vector<Property> rows = summaryOf(*study.plan());
    if (const auto& estimate = study.candidates.front().estimate) {
        rows.push_back({msg("Expected Rmax"),
                        (study.model->calibrated ? msg("{range}; predicted from your own runs")
                                                 : msg("{range}; predicted from an assumed share of the peak"))
                            .with("range", rangeText(*estimate))});
        rows.push_back({msg("Expected time"),
                        (study.plan()->runs() > 1 ? msg("about {time} for {count} runs") : msg("about {time}"))
                            .with("time", formatDuration(estimate->seconds * study.plan()->runs()))
                            .with("count", study.plan()->runs())});
    }
    return rows;
}

} // namespace clustertune
