#include "cli/collectives_json.h"
#include "cli/commands.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "collectives/tuning_table.h"
#include "project/collectives_export.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

void printLimits(const std::map<GraphKind, ChannelGraph>& graphs, const CollectivePlan& plan, const Node& node) {
    for (const auto& [kind, graph] : graphs)
        if (graph.count() > 0)
            printParagraph(fmt::format("{}, {} x {} GB/s. {}", graphKindNames.of(kind), graph.count(),
                                       formatNumber(graph.totalGbs(plan.nodes() > 1) / graph.count(), 2),
                                       whatLimits(plan, node, graph).english()),
                           2);
}

void printPlan(const CollectivePlan& plan, const Node& node, std::optional<Collective> inFull) {
    printLine(fmt::format("{} on {} x {}; ranks: {}", plan.libraryTitle(), plan.hosts, node.name, plan.ranks));
    printParagraph(predictionCaveat(plan).english());
    printHeading(fmt::format("Graphs; channels in the communicator: {}", plan.commChannels));
    printTable(graphsTable(plan));
    printParagraph(graphsSource(plan).english(), 2);
    if (plan.isNominal())
        printParagraph(whatLimits(plan, node, plan.rings()).english(), 2);
    else
        printLimits(plan.graphs, plan, node);
    printHeading("Cost model");
    printTable(costsTable(plan, inFull));
    printHeading(inFull ? "Tuning table for " + collectiveNames.of(*inFull)
                        : "Tuning table; --collective lists every size");
    printTable(inFull ? tuningTable(plan, *inFull) : choiceRangesTable(plan));
}

void printBest(const CollectivePlan& plan, const BestRings& best, const Node& node) {
    printHeading("What the links allow");
    printTable(bestTable(plan, best));
    printParagraph(bestCaveat(best).english(), 2);
    printLimits({{GraphKind::Ring, best.equal}}, plan, node);
}

void printExplanation(const Explanation& explanation) {
    printHeading("The choice for one size");
    printParagraph(summaryOf(explanation).english(), 2);
    printTable(standingsTable(explanation));
    if (!explanation.crossovers.empty())
        printHeading("Crossover points");
    for (const Crossover& one : explanation.crossovers)
        printLine(fmt::format("  {:>10} B  {} to {}", one.bytes, one.before.name(), one.after.name()));
}

std::optional<Bytes> sizeToExplain(const Arguments& arguments) {
    if (!arguments.has("explain"))
        return std::nullopt;
    const std::string& text = arguments.value("explain");
    const auto bytes = parseMemory(parseInteger(text) ? text + "B" : text);
    if (!bytes)
        throw InputError(msg("\"{value}\" is not a size such as 4096 or 64M.").with("value", excerpt(text)),
                         {"--explain"});
    return bytes;
}

/// What the command's own options add to the plan.
struct Extras {
    std::optional<Collective> collective;
    std::optional<Explanation> explanation;
    std::optional<CheckedGraphs> graphFile;
    Findings findings;
};

Json forecastJson(const Forecast& forecast) {
    Json rows = Json::array();
    for (const Collective collective : forecast.basis.ways | std::views::keys) {
        for (const Bytes bytes : tuningSizes()) {
            const ForecastTime time = forecast.at(collective, bytes);
            rows.push_back({{"collective", collectiveNames.of(collective)},
                            {"bytes", bytes},
                            {"time_us", time.us},
                            {"low_us", time.lowUs},
                            {"high_us", time.highUs}});
        }
    }
    return rows;
}

void printAsJson(const Evaluation& result, const Extras& extras) {
    Json json = planJson(result);
    if (result.project.forecast)
        json["forecast"] = result.forecast ? forecastJson(*result.forecast) : Json::array();
    if (extras.explanation)
        json["explanation"] = explanationJson(*extras.explanation);
    if (extras.graphFile)
        json["graph_file"] = graphsJson(extras.graphFile->graphs, "file", result);
    printJson(std::move(json), result, extras.findings);
}

void printAsText(const Evaluation& result, const Extras& extras) {
    const auto& plan = result.collectives->plan;
    if (plan)
        printPlan(*plan, *result.node, extras.collective);
    if (extras.explanation)
        printExplanation(*extras.explanation);
    if (const Collective collective = extras.collective.value_or(Collective::AllReduce); result.forecast) {
        printHeading(fmt::format("Our {}forecast for {}, which is a prediction and not a measurement",
                                 result.forecast->calibrated ? "calibrated " : "", collectiveNames.of(collective)));
        printTable(forecastRows(*result.forecast, collective));
    }
    if (const BestRings* best = result.bestRings())
        printBest(*plan, *best, *result.node);
    if (extras.graphFile && !extras.graphFile->graphs.empty()) {
        printHeading("The graph file");
        printLimits(extras.graphFile->graphs, *plan, *result.node);
    }
    printWhatIf(result);
    printFindings(extras.findings);
}

ExitCode runCollectives(const Arguments& arguments, const Catalogue& catalogue) {
    Extras extras{arguments.choice("collective", collectiveNames)};
    const auto format = arguments.choice("format", exportFormatNames);
    const auto size = sizeToExplain(arguments);
    if (format && !arguments.has("output"))
        throw InputError(msg("Name the file to write with -o."), {"--format"});
    const Evaluation result = evaluateArguments(ProjectCommand::Collectives, arguments, catalogue);
    extras.findings = result.findings();
    if (const auto& plan = result.collectives->plan; plan && size)
        extras.explanation = explain(*plan, extras.collective.value_or(Collective::AllReduce), *size);
    if (arguments.has("check-graph"))
        append(extras.findings,
               extras.graphFile.emplace(checkGraphFile(result, arguments.value("check-graph"))).findings);
    if (arguments.has("output"))
        append(extras.findings, exportCollectives(result, arguments.value("output"), format, arguments.replacing()));
    extras.findings = sortedByUrgency(std::move(extras.findings));
    (arguments.has("json") ? printAsJson : printAsText)(result, extras);
    return ExitCode::Done;
}

} // namespace

Command collectivesCommand() {
    return {
        "collectives", "Predict and explain what NCCL or RCCL chooses, and find better rings",
        "clustertune collectives dgx-h100 --nodes 16 --explain 4M --best",
        projectOptions(
            ProjectCommand::Collectives,
            {{"collective", Option::Kind::Value, "NAME", "List every size of this one, such as AllReduce"},
             {"explain", Option::Kind::Value, "SIZE", "Say why the winner wins at this size, and why entries are off"},
             {"check-graph", Option::Kind::Value, "FILE", "Check an NCCL_GRAPH_FILE against the node"},
             {"output", Option::Kind::Value, "FILE", "Also export, by the ending: " + exportEndings.all(), 'o'},
             {"format", Option::Kind::Value, "FORMAT",
              "What to export, whatever the ending: " + exportFormatNames.all()}}),
        runCollectives};
}

} // namespace clustertune::cli
