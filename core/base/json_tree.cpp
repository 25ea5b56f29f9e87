#include "base/json_tree.h"

#include "base/limits.h"

#include <nlohmann/json.hpp>

namespace clustertune {
namespace {

JsonTree treeOf(const nlohmann::json& value, const std::string& file, int depth) {
    if (depth > 4 * limits::nestingDepth)
        throw InputError(
            msg("It is nested more deeply than the limit of {limit} levels.").with("limit", limits::nestingDepth),
            {file});
    JsonTree tree;
    if (value.is_string())
        tree.text = value.get<std::string>();
    else if (value.is_number() || value == true)
        tree.text = value.dump();
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
        tree.items.push_back(treeOf(*item, file, depth + 1));
        if (value.is_object())
            tree.keys.push_back(item.key());
    }
    return tree;
}

} // namespace

JsonTree JsonTree::parse(std::string_view text, const std::string& file) {
    try {
        return treeOf(nlohmann::json::parse(text), file, 0);
    } catch (const nlohmann::json::parse_error& error) {
        throw InputError(msg("The JSON is broken here."),
                         {file, 1 + static_cast<int>(std::ranges::count(text.substr(0, error.byte), '\n'))});
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(msg("The JSON holds a number that is too large."), {file});
    }
}

const JsonTree& JsonTree::operator[](std::string_view key) const {
    static const JsonTree nothing;
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nothing : items[found - keys.begin()];
}

} // namespace clustertune
