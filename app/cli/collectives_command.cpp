#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "collectives/joining.h"
#include "collectives/tuning_table.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

/// The joins follow a rule, so the first few nodes show them and a large job costs no more.
constexpr int mostJoinsListed = 16;

Json routesJson(const Matrix<RouteSummary>& routes, bool toNets) {
    return mapped(std::views::iota(0, routes.rows()), [&](int row) {
        return mapped(std::views::iota(0, routes.columns()), [&](int column) {
            const RouteSummary& route = routes.at(row, column);
            Json cell{{"type", routeTypeNames.of(route.type)}, {"bw", route.gbs}};
            if (toNets)
                cell["gdr"] = route.gpuDirect;
            return cell;
        });
    });
}

Json channelJson(const Channel& channel) {
    return {{"net_in", orNull(channel.netIn)}, {"gpus", channel.gpus}, {"net_out", orNull(channel.netOut)}};
}

Json graphJson(const ChannelGraph& graph) {
    const GraphShape& shape = graph.shape;
    return {{"pattern", static_cast<int>(shape.pattern)},
            {"channels", graph.count()},
            {"bw_intra", toGbs(shape.intra)},
            {"bw_inter", toGbs(shape.inter)},
            {"type_intra", routeTypeNames.of(shape.typeIntra)},
            {"type_inter", routeTypeNames.of(shape.typeInter)},
            {"cross_nic", static_cast<int>(shape.crossNic)},
            {"same_channels", shape.sameChannels ? 1 : 0},
            {"source", "search"},
            {"stop_reason", stopReasonNames.of(graph.stopReason)},
            {"orders", mapped(graph.channels, channelJson)}};
}

Json joinJson(const CollectivePlan& plan, int node) {
    const auto treeJson = [](const TreePlace& place) {
        return Json{{"parent", orNull(place.parent)},
                    {"children", {orNull(place.children[0]), orNull(place.children[1])}}};
    };
    return {{"node", node},
            {"ring_next", (node + 1) % plan.nodes()},
            {"ring_orders", mapped(std::views::iota(0, plan.channelsPerGraph),
                                   [&](int ring) { return ringChannelOf(plan, node, ring); })},
            {"trees", mapped(treePlaces(node, plan.nodes()), treeJson)}};
}

Json choiceJson(const Choice& choice) {
    return {{"collective", collectiveNames.of(choice.collective)},
            {"bytes", choice.bytes},
            {"algorithm", algorithmNames.of(choice.algorithm)},
            {"protocol", protocolNames.of(choice.protocol)},
            {"channels", choice.channels},
            {"time_us", choice.timeUs}};
}

/// Without a plan the same keys are there, but empty.
Json planJson(const Evaluation& result) {
    const CollectivePlan plan = result.collectives->plan.value_or(CollectivePlan{.ranks = 0});
    const Node& node = *result.node;
    Json json{{"library", orNull(plan.library)},
              {"version", orNull(plan.version)},
              {"topology", result.project.source.argument},
              {"nodes", result.project.nodes},
              {"ranks", plan.ranks},
              {"env", result.project.collectives.settings},
              {"paths",
               {{"gpu_gpu", routesJson(plan.gpuToGpu, false)},
                {"gpu_net", routesJson(plan.gpuToNet, true)},
                {"net_devs", mapped(plan.nets, [&](PortId port) { return node.port(port).number; })},
                {"net_names", mapped(plan.nets, [&](PortId port) { return node.portLabel(port); })}}},
              {"graphs", Json::object()},
              {"joins", mapped(std::views::iota(0, std::min(plan.nodes(), mostJoinsListed)),
                               [&](int one) { return joinJson(plan, one); })},
              {"comm_channels", plan.commChannels},
              {"nvls_channels", plan.nvlsChannels},
              {"model", Json::object()},
              {"choices", mapped(plan.choices, choiceJson)}};
    if (plan.domains.size() > 1)
        json["domains"] = plan.domains;
    for (const auto& [kind, graph] : plan.graphs)
        json["graphs"][graphKindNames.of(kind)] = graphJson(graph);
    for (const Collective collective : collectiveNames.values())
        json["model"][collectiveNames.of(collective)] = Json::object();
    for (const CostEntry& entry : plan.costs)
        json["model"][collectiveNames.of(entry.collective)][algorithmNames.of(entry.algorithm)][protocolNames.of(
            entry.protocol)] = {{"latency_us", entry.latencyUs}, {"bandwidth_gbs", entry.bandwidthGbs}};
    return json;
}

void printPlan(const CollectivePlan& plan, const Node& node, std::optional<Collective> inFull) {
    printLine(fmt::format("{} on {} x {}; ranks: {}", plan.libraryTitle(), plan.hosts, node.name, plan.ranks));
    printParagraph(predictionCaveat(plan).english());
    printHeading(fmt::format("Graphs; channels in the communicator: {}", plan.commChannels));
    printTable(graphsTable(plan));
    printHeading("Cost model");
    printTable(costsTable(plan, inFull));
    printHeading(inFull ? "Tuning table for " + collectiveNames.of(*inFull)
                        : "Tuning table; --collective lists every size");
    printTable(inFull ? tuningTable(plan, *inFull) : choiceRangesTable(plan));
}

ExitCode run(const Arguments& arguments, const Catalogue& catalogue) {
    const auto inFull =
        arguments.has("collective") ? collectiveNames.find(arguments.value("collective")) : std::nullopt;
    if (arguments.has("collective") && !inFull)
        throw InputError(msg("It must be one of {known}.").with("known", collectiveNames.all()), {"--collective"});
    const Evaluation result = evaluateArguments(ProjectCommand::Collectives, arguments, catalogue);
    const auto& plan = result.collectives->plan;
    if (arguments.has("output")) {
        if (!plan)
            throw InputError(result.collectives->findings.front().withFix());
        writeFile(arguments.value("output"), tuningCsv(*plan));
    }
    if (arguments.has("json")) {
        printJson(planJson(result), result, result.findings());
        return ExitCode::Done;
    }
    if (plan)
        printPlan(*plan, *result.node, inFull);
    printWhatIf(result);
    printFindings(result.findings());
    return ExitCode::Done;
}

} // namespace

Command collectivesCommand() {
    return {
        "collectives", "Predict NCCL's channels, cost model and choice for each message size",
        "clustertune collectives dgx-h100 --nodes 16 --env NCCL_ALGO=Ring",
        projectOptions(ProjectCommand::Collectives,
                       {{"collective", Option::Kind::Value, "NAME", "List every size of this one, such as AllReduce"},
                        {"output", Option::Kind::Value, "FILE.csv", "Also write the whole tuning table", 'o'}}),
        run};
}

} // namespace clustertune::cli
