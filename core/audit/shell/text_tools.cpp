#include "audit/shell/shell.h"

#include "base/text.h"

#include <fmt/format.h>
#include <set>

namespace clustertune {
namespace {

using Texts = std::vector<std::string>;
using Output = std::optional<std::string>; ///< Nothing if the tool is used in a way that is not followed.

std::string unescaped(std::string_view text) {
    return replacedAll(replacedAll(text, "\\n", "\n"), "\\t", "\t");
}

Texts inputLines(std::string_view text) {
    auto lines = mapped(split(text, '\n'), [](std::string_view line) { return std::string(line); });
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

std::string asLines(const Texts& lines) {
    return lines.empty() ? "" : join(lines, "\n") + "\n";
}

/// Takes "-x VALUE" or "-xVALUE" out of the arguments.
Output takeOption(Texts& arguments, std::string_view name) {
    const auto found = std::ranges::find_if(arguments, [&](const std::string& word) { return word.starts_with(name); });
    if (found == arguments.end() || (*found == name && found + 1 == arguments.end()))
        return std::nullopt;
    const bool apart = *found == name;
    std::string value = apart ? *(found + 1) : found->substr(name.size());
    arguments.erase(found, found + (apart ? 2 : 1));
    return value;
}

Output echo(Texts arguments, const std::string& /*input*/) {
    const std::string options = !arguments.empty() && arguments[0].starts_with('-') &&
                                        arguments[0].find_first_not_of("-ne") == std::string::npos
                                    ? arguments[0]
                                    : "";
    const std::string text = join({arguments.begin() + (options.empty() ? 0 : 1), arguments.end()}, " ");
    return (contains(options, 'e') ? unescaped(text) : text) + (contains(options, 'n') ? "" : "\n");
}

Output converted(char conversion, const std::string& value) {
    if (const auto number = parseInteger(value); number && conversion == 'x')
        return fmt::format("{:x}", *number);
    return conversion == 's' || conversion == 'd' ? Output(value) : std::nullopt;
}

Output print(Texts arguments, const std::string& /*input*/) {
    constexpr size_t longest = 1'000'000;
    if (arguments.empty())
        return "";
    const std::string form = unescaped(arguments[0]);
    std::string text;
    size_t next = 1;
    for (size_t before = 0; before < next && (before == 0 || next < arguments.size());) {
        before = next;
        for (size_t at = 0; at < form.size(); ++at) {
            const bool converts = form[at] == '%';
            at += converts ? 1 : 0;
            if (!converts || form[at] == '%') {
                text += form[at];
                continue;
            }
            text += converted(form[at], next < arguments.size() ? arguments[next++] : "")
                        .value_or(std::string(unknownText));
        }
        if (text.size() > longest)
            return std::nullopt;
    }
    return text;
}

Output sequence(Texts arguments, const std::string& /*input*/) {
    static constexpr std::int64_t largest = 20'000;
    const std::string separator = takeOption(arguments, "-s").value_or("\n").substr(0, 8);
    const auto numbers = mapped(arguments, parseInteger);
    if (numbers.empty() ||
        !std::ranges::all_of(numbers, [](auto number) { return number > -largest && number < largest; }))
        return std::nullopt;
    const std::int64_t step = numbers.size() == 3 ? *numbers[1] : 1;
    Texts items;
    for (std::int64_t item = numbers.size() > 1 ? *numbers[0] : 1; step != 0 && (*numbers.back() - item) * step >= 0;
         item += step)
        items.push_back(std::to_string(item));
    return join(items, separator) + "\n";
}

Output cut(Texts arguments, const std::string& input) {
    const std::string separator = takeOption(arguments, "-d").value_or("\t");
    const auto wanted = CpuSet::fromList(takeOption(arguments, "-f").value_or("?"));
    if (!wanted || separator.size() != 1 || !arguments.empty())
        return std::nullopt;
    return asLines(mapped(inputLines(input), [&](const std::string& line) {
        Texts kept;
        for (int number = 1; const std::string_view field : split(line, separator[0]))
            if (wanted->has(number++) || field == line)
                kept.emplace_back(field);
        return join(kept, separator);
    }));
}

Output translate(Texts arguments, const std::string& input) {
    const bool deletes = !arguments.empty() && arguments[0] == "-d";
    if (arguments.size() != 2 || unescaped(arguments[1]).size() != 1 ||
        (!deletes && unescaped(arguments[0]).size() != 1))
        return std::nullopt;
    return replacedAll(input, unescaped(arguments[deletes ? 1 : 0]), deletes ? "" : unescaped(arguments[1]));
}

/// What a script does to a file of hosts.
Output onLines(std::string_view tool, Texts arguments, const std::string& input) {
    Texts lines = inputLines(input);
    if (tool == "wc")
        return arguments == Texts{"-l"} || arguments == Texts{"-w"}
                   ? Output(std::to_string(arguments[0] == "-l" ? lines.size() : words(input).size()) + "\n")
                   : std::nullopt;
    if (tool == "head" && arguments.size() <= 2 && !arguments.empty() &&
        (arguments.back() == "1" || arguments.back() == "-1" || arguments.back() == "-n1"))
        return lines.empty() ? "" : lines.front() + "\n";
    if (tool == "awk" && arguments.size() == 1 && arguments[0].starts_with('!') && arguments[0].ends_with("[$0]++")) {
        std::set<std::string> seen;
        return asLines(filtered(lines, [&](const std::string& line) { return seen.insert(line).second; }));
    }
    const bool once = tool == "uniq" || (tool == "sort" && arguments == Texts{"-u"});
    if (tool == "head" || tool == "awk" || arguments.size() > (tool == "sort" && once ? 1U : 0U))
        return std::nullopt;
    if (tool == "sort")
        std::ranges::sort(lines);
    if (once)
        lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return asLines(lines);
}

/// A sum for expr or bc, from left to right, as long as that is the order of its operators.
Output sum(const std::string& text) {
    constexpr std::int64_t largest = 1'000'000'000;
    std::string spaced;
    for (const char c : text)
        spaced += contains(std::string_view("+-*/%"), c) ? std::string{' ', c, ' '} : std::string{c};
    const auto parts = words(spaced);
    std::optional<std::int64_t> value = parts.size() % 2 == 1 ? parseInteger(parts[0]) : std::nullopt;
    bool added = false;
    for (size_t next = 1; value && next < parts.size(); next += 2) {
        const auto operand = parseInteger(parts[next + 1]);
        const char how = parts[next].front();
        const bool adds = how == '+' || how == '-';
        if (!(operand >= (how == '/' || how == '%' ? 1 : 0) && operand < largest) || std::abs(*value) > largest ||
            (added && !adds))
            return std::nullopt;
        added = adds;
        const std::map<char, std::int64_t> results{{'+', *value + *operand},
                                                   {'-', *value - *operand},
                                                   {'*', *value * *operand},
                                                   {'/', *value / std::max<std::int64_t>(*operand, 1)},
                                                   {'%', *value % std::max<std::int64_t>(*operand, 1)}};
        value = results.contains(how) ? std::optional(results.at(how)) : std::nullopt;
    }
    return value ? Output(std::to_string(*value) + "\n") : std::nullopt;
}

Output onPath(std::string_view tool, const Texts& arguments) {
    const std::string path = arguments.empty() ? std::string(unknownText) : arguments.back();
    if (tool == "dirname")
        return path.starts_with('/') ? Output(path.substr(0, path.rfind('/')) + "\n") : std::nullopt;
    return (tool == "basename" ? std::string(baseName(path)) : path) + "\n";
}

} // namespace

std::optional<std::string> outputOfTool(const Words& words, const std::string& input, World& world) {
    static const std::map<std::string_view, Output (*)(Texts, const std::string&)> tools{
        {"echo", echo}, {"printf", print}, {"seq", sequence}, {"cut", cut}, {"tr", translate}};
    const std::string_view tool = baseName(words.front().text);
    const auto isAmong = [&](std::string_view names) { return contains(clustertune::words(names), tool); };
    Texts arguments = mapped(words | std::views::drop(1), &Word::text);
    Output output;
    world.spend(input.size() / 256);
    if (tools.contains(tool)) {
        output = isUnknown(input) && isAmong("cut tr") ? std::nullopt : tools.at(tool)(arguments, input);
    } else if (isAmong("cat wc head sort uniq awk")) {
        const auto file = arguments.empty() ? world.files.end() : world.files.find(baseName(arguments.back()));
        const std::string& text = file == world.files.end() ? input : file->second.text;
        arguments.resize(arguments.size() - (file == world.files.end() ? 0 : 1));
        world.spend(text.size() / 16);
        output = isUnknown(text) && tool != "cat" ? std::nullopt : onLines(tool, arguments, text);
    } else if (isAmong("expr bc")) {
        output = sum(tool == "bc" ? input : join(arguments, " "));
    } else if (isAmong("dirname basename realpath readlink")) {
        output = onPath(tool, arguments);
    } else if (tool == "mktemp") {
        output = fmt::format("/tmp/tmp.{}\n", words.front().place.line);
    } else {
        return std::nullopt;
    }
    return output.value_or(std::string(unknownText));
}

} // namespace clustertune
