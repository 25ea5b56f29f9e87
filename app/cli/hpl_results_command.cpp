#include "base/limits.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "project/project_file.h"

namespace clustertune::cli {
namespace {

Json runJson(const HplRun& run) {
    return {{"file", run.place.file},
            {"line", run.place.line},
            {"build", hplBuildNames.of(run.build)},
            {"variant", run.variant},
            {"n", run.n},
            {"nb", run.nb},
            {"p", run.grid.p},
            {"q", run.grid.q},
            {"seconds", run.seconds},
            {"gflops", run.gflops},
            {"passed",
             run.residual == HplRun::Residual::Unchecked ? Json() : Json(run.residual == HplRun::Residual::Passed)},
            {"nodes", orNull(run.nodes)},
            {"host", orNull(run.host)}};
}

Json resultsJson(const HplResults& results) {
    const auto hostJson = [](const HplResults::Host& host) {
        return Json{{"host", host.name}, {"gflops", host.gflops}, {"below_percent", host.belowPercent}};
    };
    const auto& fit = results.calibration;
    return {{"runs", mapped(results.runs, runJson)},
            {"best", results.best ? runJson(results.runs[*results.best]) : Json()},
            {"share_of_peak", orNull(results.shareOfPeak)},
            {"hosts", mapped(results.hosts, hostJson)},
            {"exclude", results.exclude},
            {"calibration",
             fit ? Json{{"node_gflops", fit->nodeGflops}, {"network_gbs", orNull(fit->networkGbs)}} : Json()}};
}

void printResults(const HplResults& results) {
    constexpr size_t mostRows = 20;
    printLine(fmt::format("Measured runs: {}{}", results.runs.size(),
                          results.runs.size() > mostRows ? "; the fastest are shown" : ""));
    printTable(hplRunsTable(results.runs, mostRows));
    if (results.best)
        printHeading(fmt::format("Best: {}; {}", formatGflops(results.runs[*results.best].gflops),
                                 results.shareOfPeak ? formatNumber(100 * *results.shareOfPeak) + "% of the peak"
                                                     : "--node or --peak gives its share of the peak"));
    if (const auto& fit = results.calibration)
        printLine(fmt::format(
            "Fitted: a node computes at {}{}", formatGflops(fit->nodeGflops),
            fit->networkGbs ? ", and the network acts like " + formatNumber(*fit->networkGbs) + " GB/s" : ""));
    printFindings(results.findings);
    if (!results.exclude.empty())
        printHeading("--exclude=" + results.exclude);
}

ExitCode runHplResults(const Arguments& arguments, const Catalogue& catalogue) {
    const auto node =
        arguments.has("node")
            ? evaluate(openProject(arguments.value("node"), catalogue), catalogue, {ProjectCommand::Show}).node
            : nullptr;
    HplResultOptions options{node.get(), arguments.count("nodes", 1, limits::nodes), arguments.positive("peak")};
    options.slowPercent = arguments.positive("threshold").value_or(options.slowPercent);
    options.hosts = arguments.hosts();
    const HplResults results = readHplResults(arguments.values("LOG"), options, catalogue.hpl());
    if (arguments.has("output") && !results.calibration)
        throw InputError(
            msg("No run passed on a known number of nodes, so there is nothing to fit; --nodes gives the count."));
    if (arguments.has("output"))
        saveHplCalibration(*results.calibration, arguments.value("output"));
    if (arguments.has("json"))
        printJson(resultsJson(results), results.findings);
    else
        printResults(results);
    return exitCodeFor(results.findings);
}

} // namespace

Command hplResultsCommand() {
    using enum Option::Kind;
    return {"hpl results",
            "Read HPL's logs: the best run, failures, slow nodes, and a fit for later plans",
            "clustertune hpl results results/ --hosts 'gpu[001-064]' -o calibration.toml",
            {{"LOG", Positionals, "", "Logs of any build, or folders of them"},
             {"node", Value, "NODE", "The node that ran them, for its peak and its network"},
             {"nodes", Value, "N", "How many nodes ran, where a log does not say"},
             {"peak", Value, "GFLOPS", "One node's peak rate"},
             {"hosts", Value, "LIST", "The hosts that should have a result"},
             {"threshold", Value, "PERCENT", "A node is slow if it is further than this below its peers (5)"},
             {"output", Value, "FILE", R"(Save the fit, for "hpl plan --calibration")", 'o'}},
            runHplResults};
}

} // namespace clustertune::cli
