#pragma once

#include "base/finding.h"
#include "base/text_table.h"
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
/// Under the headings "Findings" and "Assumptions", each only if there are any.
void printFindings(const Findings& findings);

} // namespace clustertune::cli
