#include "cli/text_output.h"

#include "affinity/layout_table.h"

#include <iostream>
#include <utility>

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

constexpr size_t lineWidth = 100;

void printRows(const std::vector<std::vector<std::string>>& rows, const std::vector<bool>& alignRight) {
    std::vector<size_t> widths(alignRight.size());
    for (const auto& row : rows)
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], characters(row[column]).size());
    for (const auto& row : rows) {
        std::string line;
        for (size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - characters(row[column]).size(), ' ');
            line.append("  ").append(alignRight[column] ? padding + row[column] : row[column] + padding);
        }
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printGroup(std::string_view heading, const Findings& findings) {
    if (!findings.empty())
        printHeading(heading);
    for (const Finding& finding : findings) {
        printLine(fmt::format("  {} [{}]", severityKey(finding.severity), finding.code));
        printParagraph(finding.withFix().english(), 4);
        if (!finding.correction)
            continue;
        printLine(fmt::format("    In place of {}:{}:", printable(finding.correction->place.file),
                              finding.correction->place.line));
        for (const std::string_view line : split(finding.correction->text, '\n'))
            printLine("      " + printable(line));
    }
}

} // namespace

void printLine(std::string_view text) {
    std::cout << text << '\n';
}

void printHeading(std::string_view text) {
    printLine();
    printLine(text);
}

void printParagraph(std::string_view text, int indent) {
    const std::string margin(indent, ' ');
    std::string line;
    for (const std::string_view word : words(text)) {
        if (!line.empty() && margin.size() + line.size() + 1 + word.size() > lineWidth)
            printLine(margin + std::exchange(line, {}));
        line.append(line.empty() ? "" : " ").append(word);
    }
    printLine(margin + line);
}

void printTable(const TextTable& table) {
    std::vector<std::vector<std::string>> rows{
        mapped(table.columns, [](const TextTable::Column& column) { return column.title.english(); })};
    append(rows, table.rows);
    printRows(rows, mapped(table.columns, &TextTable::Column::numeric));
}

void printProperties(const std::vector<Property>& properties) {
    printRows(
        mapped(properties,
               [](const Property& property) { return std::vector{property.name.english(), property.value.english()}; }),
        {false, false});
}

void printLayout(const Node& node, const Layout& layout) {
    printTable(layoutTable(node, layout));
    for (const Message& remark : layoutRemarks(layout))
        printParagraph(remark.english(), 2);
}

void printRanksAndFindings(const Evaluation& evaluation) {
    printLine("The ranks of each " + evaluation.node->name + " node");
    printLayout(*evaluation.node, *evaluation.layout);
    printWhatIf(evaluation);
    printFindings(evaluation.findings());
}

void printWritten(const std::filesystem::path& folder, const std::vector<std::string>& names,
                  const std::string& submit) {
    printHeading(fmt::format("Wrote to {}: {}", printable(folder.string()), join(names, ", ")));
    printLine("Copy the folder to the cluster and submit: " + submit);
}

void printWhatIf(const Evaluation& evaluation) {
    if (!evaluation.before)
        return;
    printHeading("What-if: " + printable(join(evaluation.project.edits, "; ")));
    printTable(whatIfTable(whatIfEffects(evaluation)));
}

void printFindings(const Findings& findings) {
    printGroup("Findings", filtered(findings, std::not_fn(&Finding::isAssumption)));
    printGroup("Assumptions", filtered(findings, &Finding::isAssumption));
}

} // namespace clustertune::cli
