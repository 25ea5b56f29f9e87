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
/// Before and after, if the project has what-ifs.
void printWhatIf(const Evaluation& evaluation);
/// Under the headings "Findings" and "Assumptions", each only if there are any.
void printFindings(const Findings& findings);

} // namespace clustertune::cli
