#include "picture/learning_plots.h"

#include "base/containers.h"
#include "learning/selection.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

using Level = CellGrid::Level;
constexpr size_t mostNamedKernels = 10;
constexpr size_t mostRows = 200;

double valueOf(const Signature& signature, Quantity quantity) {
    if (quantity == Quantity::Energy)
        return signature.joules() / 1000;
    return quantity == Quantity::Time ? signature.seconds : signature.watts;
}

Message nameOf(Quantity quantity) {
    if (quantity == Quantity::Energy)
        return msg("Energy");
    return quantity == Quantity::Time ? msg("Time") : msg("Power");
}

std::string_view unitOf(Quantity quantity) {
    return std::array{"s", "W", "kJ"}[static_cast<size_t>(quantity)];
}

double ghzOf(Khz khz) {
    return static_cast<double>(khz) / 1e6;
}

Message labelled(const LearningStudy& study, Message title) {
    return study.runs.synthetic ? msg("{title} (synthetic)").with("title", std::move(title)) : title;
}

Plot::Curve dotsFor(const LearningStudy& study, int kernel) {
    constexpr int colours = 8;
    return {.name = study.runs.kernels.size() > mostNamedKernels
                        ? Message()
                        : Message::verbatim(excerpt(study.runs.kernels[kernel])),
            .paint = {Role::Grid, kernel},
            .style = kernel / colours % 2 == 0 ? Plot::Style::Dots : Plot::Style::Crosses};
}

std::vector<PairFit> chosenPairs(const NodeFit& node, const PairChoice& choice) {
    std::vector<PairFit> pairs;
    for (const Coefficients& one : node.coefficients)
        if (choice.from.value_or(one.from) == one.from && choice.to.value_or(one.to) == one.to)
            pairs.push_back(node.pair(one.from, one.to));
    return pairs;
}

Khz startOf(const NodeFit& node, std::optional<Khz> from) {
    return from && node.cells.contains(*from) ? *from : node.cells.begin()->first;
}

Plot::Curve coefficientCurve(Plot::Curve curve, const CoefficientTable& table, size_t letter, Khz from) {
    for (const Coefficients& one : table)
        if (one.from == from && one.available != 0)
            curve.points.push_back({ghzOf(one.to), one.values[letter]});
    return curve;
}

CellGrid::Cell countCell(int count, int wanted) {
    if (count >= wanted)
        return {std::to_string(count), Level::Good};
    return {std::to_string(count), count > 0 ? Level::Doubtful : Level::Bad};
}

} // namespace

LearningPlot predictionPlot(const LearningStudy& study, size_t node, Quantity quantity, const PairChoice& choice,
                            bool residuals) {
    const NodeFit& fit = study.nodes[node];
    const Message title = residuals ? msg("{quantity}: residuals") : msg("{quantity}: predicted against measured");
    LearningPlot result{
        {labelled(study, Message(title).with("quantity", nameOf(quantity))),
         {msg("Measured ({unit})").with("unit", unitOf(quantity)), Plot::Scale::Linear},
         {residuals ? msg("Predicted less measured (%)") : msg("Predicted ({unit})").with("unit", unitOf(quantity)),
          Plot::Scale::Linear}}};
    std::map<int, Plot::Curve> curves;
    std::vector<double> span;
    for (const PairFit& pair : chosenPairs(fit, choice)) {
        for (const PairFit::Prediction& one : pair.predictions) {
            if (!choice.training && !one.leftOut)
                continue;
            const double measured = valueOf(one.measured, quantity);
            const double predicted = valueOf(choice.training ? one.fitted : *one.leftOut, quantity);
            const std::string& kernel = study.runs.kernels[one.kernel];
            Plot::Curve& curve = curves.try_emplace(one.kernel, dotsFor(study, one.kernel)).first->second;
            curve.points.push_back({measured, residuals ? 100 * (predicted / measured - 1) : predicted});
            curve.items.push_back(result.picks.size());
            span.push_back(measured);
            result.picks.push_back(
                {msg("{kernel} on {node} at {to} GHz: measured {measured} {unit}, and {predicted} {unit} predicted from {from} GHz.")
                     .with("kernel", kernel)
                     .with("node", fit.name)
                     .with("to", formatGhz(pair.coefficients.to))
                     .with("from", formatGhz(pair.coefficients.from))
                     .with("measured", formatNumber(measured, 2))
                     .with("predicted", formatNumber(predicted, 2))
                     .with("unit", unitOf(quantity)),
                 leaveOutText(fit.name, kernel, pair.coefficients.to)});
        }
    }
    append(result.plot.curves, curves | std::views::values);
    if (!span.empty()) {
        const auto [low, high] = std::ranges::minmax(span);
        result.plot.curves.push_back({msg("Exact"),
                                      {Role::PciLink},
                                      1,
                                      Dash::Dashed,
                                      {{low, residuals ? 0 : low}, {high, residuals ? 0 : high}}});
    }
    return result;
}

LearningPlot frequencyPlot(const LearningStudy& study, size_t node, Quantity quantity, std::optional<Khz> from) {
    const NodeFit& fit = study.nodes[node];
    LearningPlot result{{labelled(study, nameOf(quantity)),
                         {msg("Frequency (GHz)"), Plot::Scale::Linear},
                         {Message::verbatim(std::string(unitOf(quantity))), Plot::Scale::Linear}}};
    std::map<int, Plot::Curve> curves;
    for (const LearningRun& run :
         filtered(study.runs.nodes[node].runs, [](const LearningRun& one) { return one.drop == Drop::Kept; })) {
        Plot::Curve& curve = curves.try_emplace(run.kernel, dotsFor(study, run.kernel)).first->second;
        curve.points.push_back({ghzOf(run.khz), valueOf(run.signature, quantity)});
        curve.items.push_back(result.picks.size());
        const std::string& kernel = study.runs.kernels[run.kernel];
        result.picks.push_back(
            {msg("{kernel} on {node} at {ghz} GHz, repeat {repeat}: {seconds} s at {watts} W ({file}, line {line}).")
                 .with("kernel", kernel)
                 .with("node", fit.name)
                 .with("ghz", formatGhz(run.khz))
                 .with("repeat", run.repeat)
                 .with("seconds", formatNumber(run.signature.seconds))
                 .with("watts", formatNumber(run.signature.watts))
                 .with("file", std::filesystem::path(study.runs.files[run.file]).filename().string())
                 .with("line", run.line),
             leaveOutText(fit.name, kernel, run.khz, run.repeat)});
    }
    for (const auto& [kernel, dots] : curves) {
        result.plot.curves.push_back(dots);
        Plot::Curve line{.paint = dots.paint, .width = 1.2};
        const Khz start = startOf(fit, from);
        for (const Coefficients& one : fit.coefficients)
            if (one.from == start && fit.find(start, kernel))
                line.points.push_back({ghzOf(one.to), valueOf(one.project(fit.find(start, kernel)->mean), quantity)});
        result.plot.curves.push_back(std::move(line));
    }
    return result;
}

Plot coefficientPlot(const LearningStudy& study, size_t node, size_t letter, std::optional<Khz> from) {
    constexpr size_t mostPeers = 64;
    const NodeFit& fit = study.nodes[node];
    const Khz start = fit.cells.empty() ? 0 : startOf(fit, from);
    const std::string name(1, coefficientLetters[letter]);
    Plot plot{labelled(study, msg("{letter}, from {ghz} GHz").with("letter", name).with("ghz", formatGhz(start))),
              {msg("To (GHz)"), Plot::Scale::Linear},
              {Message::verbatim(name), Plot::Scale::Linear}};
    for (size_t peer = 0; peer < study.nodes.size(); peer += 1 + study.nodes.size() / mostPeers)
        if (peer != node)
            plot.curves.push_back(
                coefficientCurve({plot.curves.empty() ? msg("Other nodes") : Message(), {Role::Package}, 1},
                                 study.nodes[peer].coefficients, letter, start));
    plot.curves.push_back(coefficientCurve({Message::verbatim("coeffs.default"), {Role::Grid, 1}, 2, Dash::Dashed},
                                           study.mean, letter, start));
    plot.curves.push_back(
        coefficientCurve({Message::verbatim(excerpt(fit.name)), {Role::Grid, 0}, 2}, fit.coefficients, letter, start));
    return plot;
}

CellGrid errorGrid(const NodeFit& node, Quantity quantity, bool training) {
    // Where EAR's own tool turns yellow and red.
    constexpr double doubtful = 4;
    constexpr double bad = 8;
    const auto names = node.coefficients.empty() ? std::vector<std::string>() : mapped(node.frequencies(), formatGhz);
    const Message title =
        training ? msg("{quantity}: mean training error (%)") : msg("{quantity}: mean error, kernel left out (%)");
    CellGrid grid{
        Message(title).with("quantity", nameOf(quantity)),   msg("From (GHz)"), msg("To (GHz)"), names, names, {},
        {msg("Below 4%"), msg("4 to 8%"), msg("8% or more")}};
    const auto [tested, trained] = quantity == Quantity::Time ? std::pair(Score::Time, Score::TrainingTime)
                                                              : std::pair(Score::Power, Score::TrainingPower);
    for (const Coefficients& one : node.coefficients) {
        CellGrid::Cell& cell = grid.cells.emplace_back();
        if (const auto error = node.pair(one.from, one.to).accuracy.mean(training ? trained : tested))
            cell = {fmt::format("{:.1f}", *error),
                    static_cast<Level>(1 + static_cast<int>(*error >= doubtful) + static_cast<int>(*error >= bad))};
    }
    return grid;
}

CellGrid kernelCoverageGrid(const LearningStudy& study, const Coverage& coverage, size_t node) {
    const NodeFit& fit = study.nodes[node];
    CellGrid grid{labelled(study, msg("Usable runs on {node}").with("node", fit.name)),
                  msg("Kernel"),
                  msg("Frequency (GHz)"),
                  {},
                  mapped(coverage.frequencies, formatGhz),
                  {},
                  {msg("All"), msg("Some"), msg("None")}};
    for (const int kernel : coverage.kernels | std::views::take(mostRows)) {
        grid.rows.push_back(study.runs.kernels[kernel]);
        for (const Khz khz : coverage.frequencies)
            grid.cells.push_back(countCell(fit.find(khz, kernel) ? fit.find(khz, kernel)->runs : 0, coverage.repeats));
    }
    return grid;
}

CellGrid nodeCoverageGrid(const LearningStudy& study, const Coverage& coverage) {
    CellGrid grid{labelled(study, msg("Kernels that have all their runs")),
                  msg("Node"),
                  msg("Frequency (GHz)"),
                  coverage.silentHosts,
                  mapped(coverage.frequencies, formatGhz),
                  {},
                  {msg("All"), msg("Some"), msg("None")}};
    const auto kernels = static_cast<int>(coverage.kernels.size());
    std::map<std::string, std::map<Khz, int>> gaps;
    for (const Coverage::Gap& gap : coverage.gaps)
        ++gaps[gap.node][gap.khz];
    // Of many nodes only the first rows show, so those with gaps come first.
    std::vector<std::string> names = mapped(study.nodes, &NodeFit::name);
    std::ranges::stable_partition(names, [&](const std::string& name) { return gaps.contains(name); });
    append(grid.rows, names);
    grid.rows.resize(std::min(grid.rows.size(), mostRows));
    for (size_t row = 0; row < grid.rows.size(); ++row)
        for (const Khz khz : coverage.frequencies)
            grid.cells.push_back(
                countCell(row < coverage.silentHosts.size() ? 0 : kernels - gaps[grid.rows[row]][khz], kernels));
    return grid;
}

} // namespace clustertune
