// Usage: fit_forecast MEASURED_FOLDER [TABLE]
// Fits the forecast's constants, prints how it does on runs that were left out, and writes the table. It exits with 1
// if the forecast misses the accuracy that the manual promises.
#include "base/containers.h"
#include "base/files.h"
#include "base/limits.h"
#include "collectives/predict.h"
#include "forecast/fitting.h"
#include "topology/node_source.h"

#include <fmt/format.h>

using namespace clustertune;

namespace {

struct Run {
    std::string log;
    std::string node;
    bool scored = false;
    MeasuredRun measured;

    /// The tests of one sitting share its quirks, so they are left out together.
    std::string sitting() const { return log.substr(0, log.rfind('-')); }
};

void addRuns(std::vector<Run>& runs, const TomlTable& row, const std::filesystem::path& folder,
             const Catalogue& catalogue) {
    const std::string name = row.text("node");
    const Node node = loadNode(openNodeSource(name.ends_with(".toml") ? OWN_FOLDER "/" + name : name, catalogue), {},
                               catalogue, {}, row.texts("edits"));
    CollectiveOptions options;
    for (const std::string& setting : row.texts("env"))
        addSetting(options.settings, setting);
    ForecastBasis basis = ForecastBasis::of(
        node,
        predictPlan(node, row.optionalInteger("nodes", 1, limits::nodes).value_or(1), options, catalogue).value());
    basis.fabric = row.textOr("fabric", basis.fabric);
    for (const BenchmarkTable& table : readBenchmarkLog(folder / row.text("log")).tables)
        if (const auto collective =
                collectiveNames.find(table.test.empty() ? testNamedIn(row.text("log")) : table.test))
            runs.push_back({row.text("log"),
                            name,
                            row.has("scored") && collective == Collective::AllReduce,
                            {basis, *collective, table}});
}

Constants constantsWithout(const std::vector<Run>& runs, const std::function<bool(const Run&)>& leftOut,
                           const Run& target) {
    return fitForecastTable(mapped(filtered(runs, std::not_fn(leftOut)), &Run::measured))
        .constantsFor(target.measured.basis.groups());
}

struct Errors {
    Errors(const MeasuredRun& run, const Constants& constants) {
        const std::vector<double> all =
            mapped(run.residuals(constants), [](double residual) { return 100 * std::abs(std::exp(-residual) - 1); });
        const auto count =
            std::ranges::count_if(run.timesUs, [](const auto& row) { return row.first >= 64 * mebibyte; });
        large = sumOf(std::span(all).last(count)) / static_cast<double>(count);
        median = medianOf(all);
        mean = sumOf(all) / static_cast<double>(all.size());
    }

    double large = 0; ///< The mean from 64 MiB up.
    double median = 0;
    double mean = 0;
};

/// Gives whether the median run is good enough, and widens the table's range to hold four in five of such times.
bool leaveEachOut(const std::vector<Run>& runs, ForecastTable& table) {
    std::vector<Errors> all;
    std::array<std::vector<double>, 2> misses;
    fmt::print("| Run left out | Node | Mean error from 64 MiB | Median error, all sizes |\n|---|---|---|---|\n");
    for (const Run& run : filtered(runs, &Run::scored)) {
        const Constants constants =
            constantsWithout(runs, [&](const Run& other) { return other.sitting() == run.sitting(); }, run);
        const Errors& errors = all.emplace_back(run.measured, constants);
        fmt::print("| {} | {} x `{}` | {:.1f}% | {:.1f}% |\n", run.sitting(), run.measured.basis.hosts, run.node,
                   errors.large, errors.median);
        for (size_t row = 0; const double residual : run.measured.residuals(constants))
            misses.at(run.measured.timesUs[row++].first >= 256 * mebibyte ? 1 : 0).push_back(std::abs(residual));
    }
    const auto spreads = mapped(misses, [](std::vector<double> values) {
        std::ranges::sort(values);
        return std::exp(values[values.size() * 8 / 10]);
    });
    table.latencySpread = spreads[0];
    table.bandwidthSpread = spreads[1];
    const double large = medianOf(mapped(all, &Errors::large));
    const double median = medianOf(mapped(all, &Errors::median));
    fmt::print("| The median run | | {:.1f}% | {:.1f}% |\n\n", large, median);
    return large <= 10 && median <= 25;
}

bool calibrateEach(const std::vector<Run>& runs) {
    bool improved = true;
    fmt::print(
        "| Calibrated on 2 nodes | Mean error, all sizes | Median error, all sizes | Mean error from 64 MiB |\n|---|---|---|---|\n");
    for (const char* node : {"dgx-a100", "polaris"}) {
        const auto own =
            filtered(runs, [&](const Run& run) { return run.node == node && run.measured.basis.hosts > 1; });
        const Constants start = constantsWithout(runs, [&](const Run& run) { return run.node == node; }, own.back());
        const Errors before(own.back().measured, start);
        const Errors after(own.back().measured, refitted(start, {own.front().measured}));
        fmt::print("| {} x `{}` | {:.1f}% to {:.1f}% | {:.1f}% to {:.1f}% | {:.1f}% to {:.1f}% |\n",
                   own.back().measured.basis.hosts, node, before.mean, after.mean, before.median, after.median,
                   before.large, after.large);
        improved = improved && after.mean < before.mean && after.median < before.median;
    }
    return improved;
}

std::string textOf(const ForecastTable& table) {
    std::string text = fmt::format(
        "# Written by tools/fit_forecast. A job's constants are the product of the groups that it belongs to.\n"
        "latency_spread = {:.3g}\nbandwidth_spread = {:.3g}\nmost_nodes = {}\n",
        table.latencySpread, table.bandwidthSpread, table.mostHosts);
    for (const auto& [name, constants] : table.groups)
        text += fmt::format("\n[groups.{}]\n{}", name, constants.lines());
    return text;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 2)
        throw std::invalid_argument("usage: fit_forecast MEASURED_FOLDER [TABLE]");
    prepareTopologyLibrary();
    const Catalogue catalogue;
    std::vector<Run> runs;
    for (const TomlTable& row :
         TomlTable::parse(readFile(OWN_FOLDER "/runs.toml", limits::lineBytes), "runs.toml").tables("runs"))
        addRuns(runs, row, argv[1], catalogue);
    ForecastTable table = fitForecastTable(mapped(runs, &Run::measured));
    const bool accurate = leaveEachOut(runs, table);
    const bool improves = calibrateEach(runs);
    if (argc > 2)
        writeFile(argv[2], textOf(table));
    return accurate && improves ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
