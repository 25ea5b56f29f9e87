#include "collectives/exports/export.h"

#include "base/quoting.h"
#include "base/version.h"
#include "collectives/explanation.h"
#include "collectives/exports/graph_file.h"
#include "collectives/tuning_table.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// It holds no text of the user's, so it is safe in any kind of comment.
std::string originOf(const CollectivePlan& plan) {
    return fmt::format("Written by ClusterTune {} from its model of {}; nodes: {}, ranks: {}.", version(),
                       plan.libraryTitle(), plan.hosts, plan.ranks);
}

/// Names stay text, whatever Markdown would make of them.
std::string markdownText(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text))
        escaped.append(contains(std::string_view("\\`*_[]<>|#&~!$"), c) ? 1 : 0, '\\').append(1, c);
    return escaped;
}

std::string markdownOf(const TextTable& table) {
    const auto row = [](const std::vector<std::string>& cells) { return "| " + join(cells, " | ") + " |\n"; };
    std::string text =
        row(mapped(table.columns, [](const auto& column) { return column.title.english(); })) +
        row(mapped(table.columns, [](const auto& column) { return std::string(column.numeric ? "---:" : "---"); }));
    for (const auto& cells : table.rows)
        text += row(mapped(cells, markdownText));
    return text;
}

std::string markdownOf(const CollectivePlan& plan, const std::optional<BestRings>& best, const Node& node) {
    std::string text = fmt::format("# Collectives on {}\n\n{} {}\n", markdownText(node.name), originOf(plan),
                                   predictionCaveat(plan).english());
    for (const auto& [name, value] : plan.settings)
        text += "\n- " + markdownText(fmt::format("{}={}", name, value));
    text += (plan.settings.empty() ? "" : "\n") + std::string("\n## Channels\n\n") + markdownOf(graphsTable(plan));
    if (best)
        text += "\n## What the links allow\n\n" + markdownOf(bestTable(plan, *best)) + "\n" +
                bestCaveat(*best).english() + "\n";
    for (const Collective collective : collectiveNames.values())
        text += "\n## " + collectiveNames.of(collective) + "\n\n" + markdownOf(tuningTable(plan, collective));
    return text;
}

std::string exportLine(const std::string& name, const std::string& value) {
    return fmt::format("export {}={}\n", name, shellWord(value));
}

std::string ringsOf(const CollectivePlan& plan, const Node& node, const ChannelGraph& rings) {
    const auto textOf = [&](const Channel& ring) {
        const std::string gpus =
            join(mapped(ring.gpus, [&](int rank) { return std::to_string(node.gpus[plan.gpus[rank]].number); }), " ");
        return ring.netIn && ring.netOut ? fmt::format("N{} {} N{}", *ring.netIn, gpus, *ring.netOut) : gpus;
    };
    return join(mapped(rings.channels, textOf), "|");
}

Findings caveatsOfRings(const CollectivePlan& plan, const ChannelGraph& rings, ExportFormat format) {
    std::vector parts{msg(
        "These rings fit only jobs that see all of the node's GPUs and ports under these numbers; with any other, the library fails at start-up.")};
    if (rings.shape.crossNic != CrossNic::SamePort)
        parts.push_back(msg(
            "They enter and leave by different NICs, which isolated rails do not allow; with --env NCCL_CROSS_NIC=0 they keep to one."));
    if (plan.tuning && !plan.tuning->preset.empty())
        parts.push_back(msg("They replace RCCL's preset, and with it its tuning table."));
    if (format == ExportFormat::Rings && plan.library == Library::Nccl)
        parts.push_back(msg("Only RCCL reads NCCL_RINGS; NCCL needs the graph file."));
    return {{"export-caveat", Severity::Note, Message::joined(parts, " ")}};
}

} // namespace

/// The plugin takes an unknown name for another, and gives one channel wherever no row has a count.
std::string tunerFileOf(const CollectivePlan& plan, const std::string& remark,
                        const std::map<Collective, std::vector<ChoiceSpan>>& own) {
    // RCCL settles on Direct before it asks the plugin, so those rows are never read.
    constexpr Names<Algorithm, 8> names{
        {"tree", "ring", "collnet_direct", "collnet_chain", "nvls", "nvls_tree", "pat", "ring"}};
    std::string text = "# " + originOf(plan) + "\n# " + remark +
                       " Name this file in NCCL_TUNER_CONFIG_FILE.\n"
                       "# collective,min_bytes,max_bytes,algorithm,protocol,channels,nodes,ranks\n";
    for (const Collective collective : collectiveNames.values())
        for (const auto& [from, to, choice] :
             own.contains(collective) ? own.at(collective) : choiceSpans(plan, collective))
            if (choice)
                text += fmt::format("{},{},{},{},{},{},{},{}\n", lowerCase(collectiveNames.of(collective)), from, to,
                                    names.of(choice->algorithm), lowerCase(protocolNames.of(choice->protocol)),
                                    choice->channels, plan.nodes(), plan.ranks);
    return text;
}

ExportFormat exportFormatOf(const std::filesystem::path& path) {
    if (const auto format = exportEndings.find(path.extension().string()))
        return *format;
    throw InputError(msg("The name ends in none of {endings}, so give one of these with --format: {known}.")
                         .with("endings", exportEndings.all())
                         .with("known", exportFormatNames.all()),
                     {path.string()});
}

bool needsBestRings(ExportFormat format) {
    return format == ExportFormat::Graph || format == ExportFormat::Rings;
}

Exported exportPlan(const CollectivePlan& plan, const std::optional<BestRings>& best, const Node& node,
                    ExportFormat format) {
    if (needsBestRings(format) && !best)
        throw InputError(msg("A single rank has no rings."));
    if (needsBestRings(format) && plan.domains.size() > 1)
        throw InputError(msg(
            "NCCL splits this host, and one file cannot hold the rings of each part. Give --env NCCL_NET_DISABLE_INTRA=1 to keep it whole."));
    std::string lines = "# " + originOf(plan) + "\n";
    switch (format) {
    case ExportFormat::Csv: return {tuningCsv(plan)};
    case ExportFormat::Markdown: return {markdownOf(plan, best, node)};
    case ExportFormat::Tuner:
        return {
            tunerFileOf(plan, "The library's own choices, to be edited.", {}),
            {{"export-caveat", Severity::Note,
              msg("The tuner file is for this number of nodes and ranks; on any other job the example plugin answers one channel. Loading that plugin also changes three constants of NCCL's model.")}}};
    case ExportFormat::Graph:
        return {writeGraphFile(plan, best->equal, originOf(plan)), caveatsOfRings(plan, best->equal, format)};
    case ExportFormat::Rings:
        return {lines + exportLine("NCCL_RINGS", ringsOf(plan, node, best->equal)),
                caveatsOfRings(plan, best->equal, format)};
    case ExportFormat::Environment: break;
    }
    for (const auto& [name, value] : plan.settings)
        lines += exportLine(name, value);
    return {lines};
}

} // namespace clustertune
