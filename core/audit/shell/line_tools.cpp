#include "audit/shell/line_tools.h"

#include "base/containers.h"
#include "base/cpu_set.h"
#include "base/text.h"

#include <set>

namespace clustertune {
namespace {

Texts inputLines(std::string_view text) {
    auto lines = mapped(split(text, '\n'), [](std::string_view line) { return std::string(line); });
    if (lines.back().empty())
        lines.pop_back();
    return lines;
}

std::string asLines(const Texts& lines) {
    return lines.empty() ? "" : join(lines, "\n") + "\n";
}

ToolOutput cut(Texts arguments, const std::string& input) {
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

/// Only "{print $3}" or "{print $i}", and the idiom that drops repeated lines.
ToolOutput awk(Texts arguments, const Texts& lines) {
    const ToolOutput separator = takeOption(arguments, "-F");
    const std::string variable = takeOption(arguments, "-v").value_or("");
    if (arguments.size() != 1 || (separator && (separator->size() != 1 || *separator == " ")))
        return std::nullopt;
    const std::string program = replacedAll(replacedAll(arguments[0], " ", ""), ";", "");
    if (program.starts_with('!') && program.ends_with("[$0]++")) {
        std::set<std::string> seen;
        return asLines(filtered(lines, [&](const std::string& line) { return seen.insert(line).second; }));
    }
    if (!program.starts_with("{print$") || !program.ends_with('}'))
        return std::nullopt;
    const std::string_view field = split(textAfter(program, "$"), '}').front();
    const bool named = variable.starts_with(std::string(field) + "=");
    const auto number = parseInteger(named ? textAfter(variable, "=") : field);
    if (!(number > 0) || std::ranges::count(program, '}') > 1)
        return std::nullopt;
    return asLines(mapped(lines, [&](const std::string& line) {
        const auto fields = separator ? split(line, separator->front()) : words(line);
        return std::string(*number <= std::ssize(fields) ? fields[*number - 1] : "");
    }));
}

/// Only "sed -n 3p".
ToolOutput sed(const Texts& arguments, const Texts& lines) {
    if (arguments.size() != 2 || arguments[0] != "-n" || !arguments[1].ends_with('p'))
        return std::nullopt;
    const auto number = parseInteger(arguments[1].substr(0, arguments[1].size() - 1));
    if (!(number > 0))
        return std::nullopt;
    return *number <= std::ssize(lines) ? lines[*number - 1] + "\n" : "";
}

ToolOutput endOfLines(bool first, Texts arguments, Texts lines) {
    ToolOutput given = takeOption(arguments, "-n");
    given = given ? given : takeOption(arguments, "-");
    const auto count = given && !given->starts_with('+') ? parseInteger(*given) : std::nullopt;
    if (!(count >= 0) || !arguments.empty())
        return std::nullopt;
    const auto dropped = std::max<std::int64_t>(0, std::ssize(lines) - *count);
    lines.erase(first ? lines.end() - dropped : lines.begin(), first ? lines.end() : lines.begin() + dropped);
    return asLines(lines);
}

ToolOutput paste(Texts arguments, const Texts& lines) {
    std::erase(arguments, "-");
    ToolOutput separator = takeOption(arguments, "-sd");
    if (!separator && std::erase(arguments, "-s") > 0)
        separator = takeOption(arguments, "-d");
    return separator && separator->size() == 1 && arguments.empty() ? ToolOutput(join(lines, *separator) + "\n")
                                                                    : std::nullopt;
}

} // namespace

ToolOutput takeOption(Texts& arguments, std::string_view name) {
    const auto found = std::ranges::find_if(arguments, [&](const std::string& word) { return word.starts_with(name); });
    if (found == arguments.end() || (*found == name && found + 1 == arguments.end()))
        return std::nullopt;
    const bool apart = *found == name;
    std::string value = apart ? *(found + 1) : found->substr(name.size());
    arguments.erase(found, found + (apart ? 2 : 1));
    return value;
}

bool isLineTool(std::string_view tool) {
    return isAmong(tool, "awk cat cut head paste sed sort tail uniq wc");
}

ToolOutput outputOfLineTool(std::string_view tool, Texts arguments, const std::string& input) {
    if (tool == "cut")
        return cut(std::move(arguments), input);
    Texts lines = inputLines(input);
    if (tool == "wc")
        return arguments == Texts{"-l"} || arguments == Texts{"-w"}
                   ? ToolOutput(std::to_string(arguments[0] == "-l" ? std::ranges::count(input, '\n')
                                                                    : std::ssize(words(input))) +
                                "\n")
                   : std::nullopt;
    if (tool == "awk")
        return awk(std::move(arguments), lines);
    if (tool == "sed")
        return sed(arguments, lines);
    if (tool == "paste")
        return paste(std::move(arguments), lines);
    if (tool == "head" || tool == "tail")
        return endOfLines(tool == "head", std::move(arguments), std::move(lines));
    const bool once = tool == "uniq" || (tool == "sort" && arguments == Texts{"-u"});
    if (arguments.size() > (tool == "sort" && once ? 1U : 0U))
        return std::nullopt;
    if (tool == "sort")
        std::ranges::sort(lines);
    if (once)
        lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return asLines(lines);
}

} // namespace clustertune
