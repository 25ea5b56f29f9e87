#pragma once

#include "affinity/layout.h"

#include <nlohmann/json.hpp>

/// The JSON that several commands share. Keys are a promise to other programs: add some, but never change one.
namespace clustertune::cli {

using Json = nlohmann::ordered_json;

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

inline Json orNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json ranksJson(const Node& node, const Layout& layout);

/// Adds the findings and prints the result.
void printJson(Json result, const Findings& findings);

} // namespace clustertune::cli
