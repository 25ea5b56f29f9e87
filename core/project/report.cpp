#include "project/report.h"

#include "affinity/layout_table.h"
#include "base/quoting.h"
#include "base/version.h"
#include "collectives/explanation.h"
#include "collectives/tuning_table.h"
#include "picture/model_plots.h"
#include "picture/node/node_picture.h"
#include "picture/svg.h"
#include "project/bundle.h"
#include "project/what_if.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string html(const Message& message) {
    return markupText(message.english());
}

std::string html(const TextTable& table) {
    const auto row = [&](std::string_view tag, const std::vector<std::string>& cells) {
        std::string text = "<tr>";
        for (size_t column = 0; column < cells.size(); ++column)
            text += fmt::format("<{0}{1}>{2}</{0}>", tag, table.columns[column].numeric ? R"( class="number")" : "",
                                markupText(cells[column]));
        return text + "</tr>\n";
    };
    std::string text =
        "<table>\n" + row("th", mapped(table.columns, [](const auto& column) { return column.title.english(); }));
    for (const auto& cells : table.rows)
        text += row("td", cells);
    return text + "</table>";
}

std::vector<TemplateValues> propertyRows(const std::vector<Property>& properties) {
    return mapped(properties, [](const Property& property) {
        return TemplateValues{{{"name", html(property.name)}, {"value", html(property.value)}}};
    });
}

std::vector<TemplateValues> findingRows(const Findings& findings) {
    return mapped(findings, [](const Finding& finding) {
        return TemplateValues{{{"severity", std::string(severityKey(finding.severity))},
                               {"label", html(findingLabel(finding))},
                               {"code", finding.code},
                               {"message", html(finding.message)},
                               {"fix", html(finding.fix)}}};
    });
}

TemplateValues collectivesSection(const CollectivePlan& plan, const Evaluation& evaluation) {
    TemplateValues section{{{"caveat", html(predictionCaveat(plan))},
                            {"ranges", html(choiceRangesTable(plan))},
                            {"graphs", html(graphsTable(plan))},
                            {"source", html(graphsSource(plan))},
                            {"ring_limit", html(whatLimits(plan, *evaluation.node, plan.rings()))},
                            {"comm_channels", std::to_string(plan.commChannels)}}};
    auto& best = section.lists["best"];
    if (const BestRings* rings = evaluation.bestRings())
        best.push_back({{{"table", html(bestTable(plan, *rings))}, {"caveat", html(bestCaveat(*rings))}}});
    auto& each = section.lists["each"];
    for (const Collective collective : collectiveNames.values())
        if (const Plot plot = modelPlot(plan, collective); !plot.curves.empty())
            each.push_back({{{"name", collectiveNames.of(collective)},
                             {"plot", toSvg(drawPlot(plot, plainTextTools()))},
                             {"table", html(tuningTable(plan, collective))}},
                            {{"first", each.empty()}}});
    return section;
}

} // namespace

std::string writeReport(const Evaluation& evaluation, const Catalogue& catalogue) {
    const Node& node = *evaluation.node;
    const Layout& layout = *evaluation.layout;
    const Findings findings = evaluation.findings();
    TemplateValues values;
    values.texts = {{"version", version()},
                    {"node_name", markupText(node.name)},
                    {"nodes", std::to_string(evaluation.project.nodes)},
                    {"ranks_per_node", std::to_string(layout.ranks.count())},
                    {"ranks", std::to_string(layout.ranks.count() * evaluation.project.nodes)},
                    {"picture", toSvg(drawNode(node, rankOverlay(layout), plainTextTools()))},
                    {"layout", html(layoutTable(node, layout))},
                    {"layout_remarks", html(Message::joined(layoutRemarks(layout), " "))}};
    values.lists = {
        {"summary", propertyRows(summaryOf(node))},
        {"findings", findingRows(filtered(findings, std::not_fn(&Finding::isAssumption)))},
        {"assumptions", findingRows(filtered(findings, &Finding::isAssumption))},
        {"sources",
         mapped(node.sources, [](const std::string& text) { return TemplateValues{{{"text", markupText(text)}}}; })},
        {"files", mapped(jobFiles(evaluation), [](const OutputFile& file) {
             return TemplateValues{{{"name", file.name}, {"content", markupText(file.content)}}};
         })}};

    auto& whatIf = values.lists["what_if"];
    if (evaluation.before)
        whatIf.push_back({{{"edits", markupText(join(evaluation.project.edits, "; "))},
                           {"table", html(whatIfTable(whatIfEffects(evaluation)))}}});

    // Where a result is missing, the first finding of its stage says why.
    const auto whyNot = [](const auto& stage) {
        return findingRows(stage.plan ? Findings() : Findings{stage.findings.front()});
    };
    values.lists["no_collectives"] = whyNot(*evaluation.collectives);
    values.lists["no_hpl"] = whyNot(*evaluation.hpl);
    const auto& collectives = evaluation.collectives->plan;
    const auto& hpl = evaluation.hpl->plan;
    values.lists["collectives"] = collectives
                                      ? std::vector<TemplateValues>{collectivesSection(*collectives, evaluation)}
                                      : std::vector<TemplateValues>();
    values.lists["hpl"] = propertyRows(hpl ? summaryOf(*hpl) : std::vector<Property>());
    return catalogue.textTemplate("report.html").fill(values);
}

} // namespace clustertune
