#include "audit/options.h"

#include "base/text.h"

namespace clustertune {
namespace {

struct Spelling {
    std::string name;
    int values = 0;
};

Spelling spellingOf(std::string_view typed, std::string_view valued) {
    for (std::string_view entry : words(valued)) {
        const bool twice = entry.ends_with('*');
        entry.remove_suffix(twice ? 1 : 0);
        if (const auto names = split(entry, '/'); contains(names, typed))
            return {std::string(names.front()), twice ? 2 : 1};
    }
    return {std::string(typed)};
}

/// The one option that begins like this, or else what was typed.
std::string completed(const std::string& typed, std::string_view valued, std::string_view flags) {
    std::vector<std::string_view> entries = words(valued);
    append(entries, words(flags));
    std::vector<std::string_view> candidates;
    for (const std::string_view entry : entries) {
        const auto names = split(entry, '/');
        if (contains(names, std::string_view(typed)))
            return std::string(names.front());
        if (std::ranges::any_of(names, [&](std::string_view name) { return name.starts_with(typed); }))
            candidates.push_back(names.front());
    }
    return candidates.size() == 1 ? std::string(candidates.front()) : typed;
}

} // namespace

Options Options::read(const Words& words, size_t first, std::string_view valued, std::string_view flags) {
    Options options{.end = first};
    while (options.end < words.size() && words[options.end].text.starts_with('-')) {
        Word word = words[options.end++];
        if (word.text == "--")
            break;
        const bool oneDash = !word.text.starts_with("--");
        const std::string text = word.text.substr(oneDash ? 1 : 2);
        const std::string typed = replacedAll(text.substr(0, text.find('=')), "_", "-");
        const bool mayBeShort = !flags.empty() && (!oneDash || typed.size() == 1);
        Spelling spelling = spellingOf(mayBeShort ? completed(typed, valued, flags) : typed, valued);
        word.text = textAfter(text, "=");
        if (const Spelling letter = spellingOf(text.substr(0, 1), valued);
            oneDash && spelling.values == 0 && letter.values > 0 && !isVariableName(text.substr(1))) {
            // Such as -n8.
            spelling = letter;
            word.text = text.substr(1);
        } else if (!contains(text, '=') && spelling.values > 0 && options.end < words.size()) {
            word = words[options.end++];
            if (spelling.values == 2 && !contains(word.text, '=') && options.end < words.size())
                word.text += "=" + words[options.end++].text;
        }
        options.given.emplace_back(spelling.name, std::move(word));
    }
    return options;
}

const Word* Options::find(std::string_view name) const {
    const auto found = std::ranges::find(given | std::views::reverse, name, &std::pair<std::string, Word>::first);
    return found == given.rend() ? nullptr : &found->second;
}

Words Options::all(std::string_view name) const {
    return mapped(filtered(given, [&](const auto& entry) { return entry.first == name; }),
                  [](const auto& entry) { return entry.second; });
}

std::optional<int> Options::countIn(std::string_view text) {
    const auto count = parseInteger(text);
    return count > 0 && count <= std::numeric_limits<int>::max() ? std::optional(static_cast<int>(*count))
                                                                 : std::nullopt;
}

} // namespace clustertune
