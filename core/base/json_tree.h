#pragma once

#include "base/error.h"

namespace clustertune {

/// A JSON value that was read. What is missing reads as an empty value, so a path needs no check at each step.
struct JsonTree {
    /// Throws InputError for bad syntax, or past the limit of nesting.
    static JsonTree parse(std::string_view text, const std::string& file);

    const JsonTree& operator[](std::string_view key) const;
    explicit operator bool() const { return !text.empty() || !items.empty(); }

    std::string text;            ///< Of a string, or the spelling of a number or of true. Empty for null and false.
    std::vector<JsonTree> items; ///< Of a list or an object.
    std::vector<std::string> keys;
};

} // namespace clustertune
