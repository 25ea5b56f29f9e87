#include "audit/shell/shell.h"

#include "audit/shell/line_tools.h"
#include "base/text.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string unescaped(std::string_view text) {
    return replacedAll(replacedAll(text, "\\n", "\n"), "\\t", "\t");
}

ToolOutput echo(Texts arguments, const std::string& /*input*/) {
    const std::string options = !arguments.empty() && arguments[0].starts_with('-') &&
                                        arguments[0].find_first_not_of("-ne") == std::string::npos
                                    ? arguments[0]
                                    : "";
    const std::string text = join({arguments.begin() + (options.empty() ? 0 : 1), arguments.end()}, " ");
    return (contains(options, 'e') ? unescaped(text) : text) + (contains(options, 'n') ? "" : "\n");
}

/// `form` is what follows the percent sign, such as "s", "02d" or "#x".
ToolOutput converted(std::string_view form, const std::string& value) {
    constexpr std::int64_t widest = 256;
    const auto number = parseInteger(value);
    if (form == "s" || (form == "d" && isUnknown(value)))
        return value;
    // To printf, a leading 0 means base 8.
    if (!number || form.empty() || (value.size() > 1 && value.front() == '0'))
        return std::nullopt;
    const std::string_view padding = form.substr(0, form.size() - 1);
    const auto width = padding.starts_with('0') ? parseInteger(padding) : std::nullopt;
    // bash prints the bits of a negative number, which a mask with CPU 63 is.
    const auto bits = static_cast<std::uint64_t>(*number);
    if (form == "#x" && bits != 0)
        return fmt::format("{:#x}", bits);
    if (!isAmong(form, "d x #x") && !(width > 0 && width <= widest))
        return std::nullopt;
    if (form.back() == 'x')
        return fmt::format("{:0{}x}", bits, width.value_or(1));
    return form.back() == 'd' ? ToolOutput(fmt::format("{:0{}}", *number, width.value_or(1))) : std::nullopt;
}

ToolOutput print(Texts arguments, const std::string& /*input*/) {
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
            const size_t start = std::exchange(at, std::min(form.find_first_not_of("#-.0123456789", at), form.size()));
            text += converted(std::string_view(form).substr(start, at + 1 - start),
                              next < arguments.size() ? arguments[next++] : "")
                        .value_or(std::string(unknownText));
        }
        if (text.size() > longest)
            return std::nullopt;
    }
    return text;
}

ToolOutput sequence(Texts arguments, const std::string& /*input*/) {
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

ToolOutput translate(Texts arguments, const std::string& input) {
    const bool deletes = !arguments.empty() && arguments[0] == "-d";
    if (arguments.size() != 2 || unescaped(arguments[1]).size() != 1 ||
        (!deletes && unescaped(arguments[0]).size() != 1))
        return std::nullopt;
    return replacedAll(input, unescaped(arguments[deletes ? 1 : 0]), deletes ? "" : unescaped(arguments[1]));
}

/// A sum for expr or bc, from left to right, as long as that is the order of its operators.
ToolOutput sum(const std::string& text) {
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
    return value ? ToolOutput(std::to_string(*value) + "\n") : std::nullopt;
}

ToolOutput onPath(std::string_view tool, const Texts& arguments) {
    if (tool == "basename" && arguments.size() > 1) {
        std::string_view name = baseName(arguments[0]);
        if (arguments.size() > 2 || arguments[0].starts_with('-') || isUnknown(name) || isUnknown(arguments[1]))
            return std::nullopt;
        name.remove_suffix(name.ends_with(arguments[1]) && name != arguments[1] ? arguments[1].size() : 0);
        return std::string(name) + "\n";
    }
    const std::string path = arguments.empty() ? std::string(unknownText) : arguments.back();
    if (tool == "dirname")
        return path.starts_with('/') ? ToolOutput(path.substr(0, path.rfind('/')) + "\n") : std::nullopt;
    return (tool == "basename" ? std::string(baseName(path)) : path) + "\n";
}

} // namespace

std::optional<std::string> outputOfTool(const Words& words, const std::string& input, World& world) {
    static const std::map<std::string_view, ToolOutput (*)(Texts, const std::string&)> tools{
        {"echo", echo}, {"printf", print}, {"seq", sequence}, {"tr", translate}};
    const std::string_view tool = baseName(words.front().text);
    const auto isAmong = [&](std::string_view names) { return contains(clustertune::words(names), tool); };
    Texts arguments = mapped(words | std::views::drop(1), &Word::text);
    ToolOutput output;
    world.spend(input.size() / 256);
    if (tools.contains(tool)) {
        output = isUnknown(input) && tool == "tr" ? std::nullopt : tools.at(tool)(arguments, input);
    } else if (isLineTool(tool)) {
        const auto file = arguments.empty() ? world.files.end() : world.files.find(baseName(arguments.back()));
        const std::string& text = file == world.files.end() ? input : file->second.text;
        arguments.resize(arguments.size() - (file == world.files.end() ? 0 : 1));
        world.spend(text.size() / 16);
        const bool countsLines = tool == "wc" && arguments == Texts{"-l"};
        output = isUnknown(countsLines ? replacedAll(text, unknownWord, "") : text) && tool != "cat"
                     ? std::nullopt
                     : outputOfLineTool(tool, arguments, text);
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
