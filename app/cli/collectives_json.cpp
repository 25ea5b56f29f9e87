#include "cli/collectives_json.h"

#include "collectives/joining.h"

namespace clustertune::cli {
namespace {

/// The joins follow a rule, so the first few nodes show them and a large job costs no more.
constexpr int mostJoinsListed = 16;

Json routesJson(const Matrix<RouteSummary>& routes, bool toNets) {
    return mapped(std::views::iota(0, routes.columns() > 0 ? routes.rows() : 0), [&](int row) {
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

Json loadJson(const Node& node, const LinkLoad& load) {
    return {{"link", titleOf(node, load).english()}, {"load_gbs", load.gbs}, {"capacity_gbs", load.capacityGbs}};
}

Json graphJson(const ChannelGraph& graph, const char* source, const CollectivePlan& plan, const Node& node) {
    const auto loads =
        graph.stopReason == StopReason::NotSearched ? std::vector<LinkLoad>() : loadsOf(*plan.links, graph);
    const GraphShape& shape = graph.shape;
    return {{"pattern", static_cast<int>(shape.pattern)},
            {"channels", graph.count()},
            {"bw_intra", toGbs(shape.intra)},
            {"bw_inter", toGbs(shape.inter)},
            {"type_intra", routeTypeNames.of(shape.typeIntra)},
            {"type_inter", routeTypeNames.of(shape.typeInter)},
            {"cross_nic", static_cast<int>(shape.crossNic)},
            {"same_channels", shape.sameChannels ? 1 : 0},
            {"source", source},
            {"full_links",
             mapped(filtered(loads, &LinkLoad::isFull), [&](const LinkLoad& load) { return loadJson(node, load); })},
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
    Json json{{"collective", collectiveNames.of(choice.collective)},
              {"bytes", choice.bytes},
              {"algorithm", algorithmNames.of(choice.algorithm)},
              {"protocol", protocolNames.of(choice.protocol)},
              {"channels", choice.channels},
              {"time_us", choice.algorithm == Algorithm::Direct ? Json() : Json(choice.timeUs)}};
    if (choice.cheapest)
        json["cheapest"] =
            algorithmNames.of(choice.cheapest->algorithm) + "/" + protocolNames.of(choice.cheapest->protocol);
    return json;
}

Json bestJson(const BestRings& best, const CollectivePlan& plan, const Node& node) {
    const auto ringJson = [](const RingAtSpeed& one) {
        Json json = channelJson(one.ring);
        json["bw"] = one.gbs;
        return json;
    };
    return {{"ring",
             {{"total_gbs", best.free.totalGbs},
              {"bound_gbs", best.free.boundGbs},
              {"optimal", best.free.isOptimal()},
              {"orders", mapped(best.free.rings, ringJson)}}},
            {"equal", graphJson(best.equal, "best", plan, node)}};
}

Json tuningJson(const RcclTuning& tuning) {
    return {{"preset", orNull(tuning.preset)},
            {"table", tuning.table},
            {"ll128", tuning.ll128},
            {"base_bw", orNull(tuning.fixedGbs)},
            {"allreduce_override", tuning.treeUpToBytes ? Json("switch") : Json()}};
}

const char* sourceOf(const CollectivePlan& plan) {
    if (!plan.isNominal())
        return "search";
    return plan.tuning->preset.empty() ? "NCCL_RINGS" : "preset";
}

} // namespace

Json planJson(const Evaluation& result) {
    const CollectivePlan plan = result.collectives->plan.value_or(CollectivePlan{.ranks = 0});
    const Node& node = *result.node;
    Json json{{"library", result.collectives->plan ? Json(libraryNames.of(plan.library)) : Json()},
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
              {"graphs", graphsJson(plan.graphs, plan.graphs.empty() ? "" : sourceOf(plan), result)},
              {"joins", mapped(std::views::iota(0, std::min(plan.nodes(), mostJoinsListed)),
                               [&](int one) { return joinJson(plan, one); })},
              {"comm_channels", plan.commChannels},
              {"nvls_channels", plan.nvlsChannels},
              {"model", Json::object()},
              {"choices", mapped(plan.choices, choiceJson)}};
    if (plan.tuning)
        json["tuning"] = tuningJson(*plan.tuning);
    if (result.project.bestRings)
        json["best"] = result.bestRings() ? bestJson(*result.bestRings(), plan, node) : Json();
    if (plan.domains.size() > 1)
        json["domains"] = plan.domains;
    for (const Collective collective : collectiveNames.values())
        json["model"][collectiveNames.of(collective)] = Json::object();
    for (const CostEntry& entry : plan.costs)
        json["model"][collectiveNames.of(entry.collective)][algorithmNames.of(entry.algorithm)][protocolNames.of(
            entry.protocol)] = {{"latency_us", entry.latencyUs}, {"bandwidth_gbs", entry.bandwidthGbs}};
    return json;
}

Json explanationJson(const Explanation& explanation) {
    const auto standingJson = [](const Standing& one) {
        return Json{{"algorithm", algorithmNames.of(one.method.algorithm)},
                    {"protocol", protocolNames.of(one.method.protocol)},
                    {"time_us", orNull(one.timeUs)},
                    {"off", orNull(one.whyOff.english())}};
    };
    const auto crossoverJson = [](const Crossover& one) {
        return Json{{"bytes", one.bytes}, {"before", one.before.name()}, {"after", one.after.name()}};
    };
    const Standing* second = explanation.runnerUp();
    return {{"summary", summaryOf(explanation).english()},
            {"winner", explanation.winner ? choiceJson(*explanation.winner) : Json()},
            {"runner_up", second ? standingJson(*second) : Json()},
            {"entries", mapped(explanation.standings, standingJson)},
            {"crossovers", mapped(explanation.crossovers, crossoverJson)}};
}

Json graphsJson(const std::map<GraphKind, ChannelGraph>& graphs, const char* source, const Evaluation& result) {
    Json json = Json::object();
    for (const auto& [kind, graph] : graphs)
        json[graphKindNames.of(kind)] = graphJson(graph, source, *result.collectives->plan, *result.node);
    return json;
}

} // namespace clustertune::cli
