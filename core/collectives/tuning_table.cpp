#include "collectives/tuning_table.h"

#include "base/quoting.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string busRateText(const CollectivePlan& plan, const Choice& choice) {
    const auto gbs = busGbs(choice.collective, choice.bytes, choice.timeUs, plan.ranks);
    return gbs ? fmt::format("{:.2f}", *gbs) : "-";
}

} // namespace

std::vector<Choice> choicesFor(const CollectivePlan& plan, Collective collective) {
    return filtered(plan.choices, [&](const Choice& choice) { return choice.collective == collective; });
}

std::optional<double> algorithmGbs(Bytes bytes, double timeUs) {
    return timeUs > 0 ? std::optional(static_cast<double>(bytes) / timeUs / 1000) : std::nullopt;
}

std::optional<double> busGbs(Collective collective, Bytes bytes, double timeUs, int ranks) {
    const auto rate = algorithmGbs(bytes, timeUs);
    if (!rate || collective == Collective::Reduce || collective == Collective::Broadcast)
        return rate;
    return *rate * (collective == Collective::AllReduce ? 2 : 1) * (ranks - 1) / ranks;
}

TextTable tuningTable(const CollectivePlan& plan, Collective collective) {
    TextTable table{{{msg("Size"), true},
                     {msg("Algorithm")},
                     {msg("Protocol")},
                     {msg("Channels"), true},
                     {msg("Model µs"), true},
                     {msg("Model bus GB/s"), true}}};
    for (const Choice& choice : choicesFor(plan, collective))
        table.rows.push_back({formatBytes(choice.bytes), algorithmNames.of(choice.algorithm),
                              protocolNames.of(choice.protocol), std::to_string(choice.channels),
                              choice.algorithm == Algorithm::Direct ? "-" : fmt::format("{:.1f}", choice.timeUs),
                              busRateText(plan, choice)});
    return table;
}

TextTable choiceRangesTable(const CollectivePlan& plan) {
    TextTable table{{{msg("Collective")},
                     {msg("From"), true},
                     {msg("To"), true},
                     {msg("Algorithm")},
                     {msg("Protocol")},
                     {msg("Channels"), true},
                     {msg("Model bus GB/s at the top"), true}}};
    const auto entryOf = [](const Choice& choice) {
        return std::tuple(choice.collective, choice.algorithm, choice.protocol);
    };
    for (auto first = plan.choices.begin(); first != plan.choices.end();) {
        const auto end = std::find_if(first, plan.choices.end(),
                                      [&](const Choice& choice) { return entryOf(choice) != entryOf(*first); });
        const Choice& last = *std::prev(end);
        table.rows.push_back({collectiveNames.of(last.collective), formatBytes(first->bytes), formatBytes(last.bytes),
                              algorithmNames.of(last.algorithm), protocolNames.of(last.protocol),
                              first->channels == last.channels ? std::to_string(last.channels)
                                                               : fmt::format("{}-{}", first->channels, last.channels),
                              busRateText(plan, last)});
        first = end;
    }
    return table;
}

TextTable graphsTable(const CollectivePlan& plan) {
    const bool network = plan.nodes() > 1;
    TextTable table{{{msg("Graph")}, {msg("Channels"), true}, {msg("GB/s inside"), true}, {msg("Route")}}};
    if (network)
        append(table.columns, std::vector<TextTable::Column>{{msg("GB/s to the net"), true}, {msg("Route")}});
    for (const auto& [kind, graph] : plan.graphs) {
        if (graph.channels.empty())
            continue;
        const GraphShape& shape = graph.shape;
        table.rows.push_back({graphKindNames.of(kind), std::to_string(graph.count()),
                              formatNumber(toGbs(shape.intra), 2), routeTypeNames.of(shape.typeIntra)});
        if (network)
            append(table.rows.back(),
                   std::array{formatNumber(toGbs(shape.inter), 2), routeTypeNames.of(shape.typeInter)});
    }
    return table;
}

TextTable costsTable(const CollectivePlan& plan, std::optional<Collective> only) {
    TextTable table{{{msg("Collective")},
                     {msg("Algorithm")},
                     {msg("Protocol")},
                     {msg("Latency, µs"), true},
                     {msg("Bandwidth, GB/s"), true}}};
    for (const CostEntry& entry : plan.costs)
        if (only.value_or(entry.collective) == entry.collective)
            table.rows.push_back({collectiveNames.of(entry.collective), algorithmNames.of(entry.algorithm),
                                  protocolNames.of(entry.protocol), fmt::format("{:.1f}", entry.latencyUs),
                                  fmt::format("{:.1f}", entry.bandwidthGbs)});
    return table;
}

Message graphsSource(const CollectivePlan& plan) {
    if (!plan.isNominal())
        return msg("From the library's own search.");
    if (plan.tuning->preset.empty())
        return msg("From NCCL_RINGS.");
    return msg("From RCCL's preset for {preset}, with tuning table {table}. The rings shown are ours, not its hand-written ones.")
        .with("preset", plan.tuning->preset)
        .with("table", plan.tuning->table);
}

Message whyNoChoices(const CollectivesResult& result, Collective collective) {
    if (!result.plan)
        return result.findings.front().withFix();
    if (result.plan->ranks == 1)
        return msg("A single rank has nobody to exchange data with. Raise the node count to see collectives.");
    if (choicesFor(*result.plan, collective).empty())
        return msg("The settings leave no algorithm for {collective}.")
            .with("collective", collectiveNames.of(collective));
    return {};
}

Message predictionCaveat(const CollectivePlan& plan) {
    if (plan.tuning)
        return msg("These are the choices of {library}. Its times were fitted to move its switch points, so they are neither measurements nor what to expect.")
            .with("library", plan.libraryTitle());
    return msg("These are predictions from the cost model of {library}, not measurements. The library uses the times to rank its choices; real ones differ.")
        .with("library", plan.libraryTitle());
}

std::string tuningCsv(const CollectivePlan& plan) {
    const auto rate = [](std::optional<double> gbs) { return gbs ? formatNumber(*gbs, 6) : std::string(); };
    std::string csv = csvRow({"collective", "bytes", "algorithm", "protocol", "channels", "predicted_time_us",
                              "predicted_algbw_gbs", "predicted_busbw_gbs", "library", "nodes", "ranks"});
    for (const Choice& choice : plan.choices)
        csv += csvRow({collectiveNames.of(choice.collective), std::to_string(choice.bytes),
                       algorithmNames.of(choice.algorithm), protocolNames.of(choice.protocol),
                       std::to_string(choice.channels),
                       choice.algorithm == Algorithm::Direct ? "" : formatNumber(choice.timeUs, 2),
                       rate(algorithmGbs(choice.bytes, choice.timeUs)),
                       rate(busGbs(choice.collective, choice.bytes, choice.timeUs, plan.ranks)), plan.libraryTitle(),
                       std::to_string(plan.hosts), std::to_string(plan.ranks)});
    return csv;
}

} // namespace clustertune
