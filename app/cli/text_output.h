#pragma once

#include "project/what_if.h"
#include "topology/details.h"

/// Plain text on standard output.
namespace clustertune::cli {

void printLine(std::string_view text = {});
/// After an empty line.
void printHeading(std::string_view text);
/// Wrapped to the width of a terminal, with `indent` blanks before each line.
void printParagraph(std::string_view text, int indent = 0);
void printTable(const TextTable& table);
void printProperties(const std::vector<Property>& properties);
/// The table of ranks, and what it leaves unsaid.
void printLayout(const Node& node, const Layout& layout);
/// That under a title, with the what-ifs and the findings.
void printRanksAndFindings(const Evaluation& evaluation);
/// Names the files, and the line that submits them.
void printWritten(const std::filesystem::path& folder, const std::vector<std::string>& names,
                  const std::string& submit);
/// Before and after, if the project has what-ifs.
void printWhatIf(const Evaluation& evaluation);
/// Under the headings "Findings" and "Assumptions", each only if there are any.
void printFindings(const Findings& findings);

} // namespace clustertune::cli
