#pragma once

#include "project/what_if.h"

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

Json hplJson(const HplPlan& plan);

Json differencesJson(const std::vector<Difference>& differences, const char* firstKey, const char* secondKey);

/// Adds the findings and prints the result.
void printJson(Json result, const Findings& findings);
/// Also adds what the project's what-ifs change, if it has any.
void printJson(Json result, const Evaluation& evaluation, const Findings& findings);

} // namespace clustertune::cli
