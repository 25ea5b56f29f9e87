#pragma once

#include "base/json_tree.h"

namespace clustertune {

/// A shell script and its syntax tree, as shfmt prints it.
struct Script {
    /// Throws InputError for bad syntax, past the limit of lines, and if there is no shfmt. The text has no CR.
    static Script parse(std::string text, const Place& start);

    Place placeOf(const JsonTree& node) const;
    /// The text from a position of the tree on. Operators are read there, since shfmt's numbers for them change.
    std::string_view textAt(const JsonTree& position) const;
    std::string_view textOf(const JsonTree& node) const;

    Place start; ///< Line 1, unless the script is a here-document.
    std::string text;
    JsonTree tree;
};

/// The first of `operators`, with blanks between them, that the text starts with.
std::string_view operatorAt(std::string_view text, std::string_view operators);

} // namespace clustertune
