#include "audit/shell/shell.h"

#include "base/text.h"

#include <regex.h>

namespace clustertune {
namespace {

using Truth = std::optional<bool>;

Truth negated(Truth truth) {
    return truth ? Truth(!*truth) : std::nullopt;
}

/// Either side may settle it while the other is unknown.
Truth combined(bool either, Truth first, const std::function<Truth()>& second) {
    if (first == either)
        return either;
    const Truth other = second();
    return other == either || first ? other : std::nullopt;
}

} // namespace

std::optional<bool> Shell::holds(const JsonTree& test) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1);
    const std::string& type = test["Type"].text;
    if (type == "ParenTest")
        return holds(test["X"]);
    if (type == "BinaryTest")
        return holdsBinary(test);
    const std::string_view how = type == "UnaryTest" ? m_script->textAt(test["OpPos"]).substr(0, 2) : "-n";
    if (how.starts_with('!'))
        return negated(holds(test["X"]));
    const Temporarily harmless(m_harmless, true);
    return holdsUnary(how, textOf(type == "UnaryTest" ? test["X"] : test));
}

std::optional<bool> Shell::holdsBinary(const JsonTree& test) {
    const std::string_view how =
        operatorAt(m_script->textAt(test["OpPos"]), "&& || == =~ != = < > -eq -ne -lt -le -gt -ge");
    if (how == "&&" || how == "||")
        return combined(how == "||", holds(test["X"]), [&] { return holds(test["Y"]); });
    const std::string left = textOf(test["X"]);
    if (how == "=~")
        return matchesExpression(left, patternOf(test["Y"]));
    if (!how.ends_with('='))
        return compare(left, how, textOf(test["Y"]));
    const Truth matches = matchesPattern(left, patternOf(test["Y"]));
    return how == "!=" ? negated(matches) : matches;
}

std::optional<bool> Shell::holdsFor(std::span<const Word> words) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1);
    for (const std::string_view joint : {"-o", "-a"})
        if (const size_t at = std::ranges::find(words, joint, &Word::text) - words.begin(); at > 0 && at < words.size())
            return combined(joint == "-o", holdsFor(words.first(at)), [&] { return holdsFor(words.subspan(at + 1)); });
    if (words.size() > 1 && words.front().text == "!")
        return negated(holdsFor(words.subspan(1)));
    switch (words.size()) {
    case 0: return false;
    case 1: return holdsUnary("-n", words[0].text);
    // An unquoted variable that is empty leaves "= x", for which the test fails.
    case 2:
        return operatorAt(words[0].text, "= != -eq -ne -lt -le -gt -ge").empty()
                   ? holdsUnary(words[0].text, words[1].text)
                   : false;
    case 3: return compare(words[0].text, words[1].text, words[2].text);
    default: return std::nullopt;
    }
}

std::optional<bool> Shell::holdsUnary(std::string_view how, const std::string& operand) const {
    if (how == "-n" || how == "-z") {
        const bool empty = operand.find_first_not_of(unknownText) == std::string::npos;
        return empty && !operand.empty() ? std::nullopt : Truth(empty == (how == "-z"));
    }
    if (how == "-v")
        return m_state.variables.contains(operand) || m_world.knows(operand)
                   ? Truth(m_state.variables.contains(operand))
                   : std::nullopt;
    return how == "-e" || how == "-f" || how == "-x" || how == "-r" ? m_world.exists(operand) : std::nullopt;
}

std::optional<bool> Shell::compare(const std::string& left, std::string_view how, const std::string& right) {
    static const std::map<std::string_view, std::string_view> numeric{{"-eq", "=="}, {"-ne", "!="}, {"-lt", "<"},
                                                                      {"-le", "<="}, {"-gt", ">"},  {"-ge", ">="}};
    if (numeric.contains(how)) {
        const auto result = applyArithmetic(numeric.at(how), calculateText(left), calculateText(right));
        return result ? Truth(*result != 0) : std::nullopt;
    }
    const std::map<std::string_view, bool> results{
        {"=", left == right}, {"==", left == right}, {"!=", left != right}, {"<", left < right}, {">", left > right}};
    return isUnknown(left) || isUnknown(right) || !results.contains(how) ? std::nullopt : Truth(results.at(how));
}

std::optional<bool> Shell::matchesExpression(const std::string& text, const std::string& expression) {
    // Nested counts and back references can take the C library's matcher any time and memory.
    constexpr size_t longest = 200;
    const std::string_view count = textAfter(expression, "{");
    const bool tame = expression.size() < longest && text.size() < longest && !contains(count, '{') &&
                      (count.empty() || count.find('}') < 5) && !hasText(expression, "\\1") &&
                      std::ranges::count(expression, '+') < 8;
    regex_t compiled;
    if (!tame || isUnknown(text) || isUnknown(expression) ||
        regcomp(&compiled, expression.c_str(), REG_EXTENDED) != 0) {
        setList("BASH_REMATCH", {std::string(unknownText)});
        return std::nullopt;
    }
    m_world.spend(20);
    std::vector<regmatch_t> groups(compiled.re_nsub + 1);
    const bool matches = regexec(&compiled, text.c_str(), groups.size(), groups.data(), 0) == 0;
    regfree(&compiled);
    groups.resize(matches ? groups.size() : 0);
    setList("BASH_REMATCH", mapped(groups, [&](regmatch_t group) {
                return group.rm_so < 0 ? "" : text.substr(group.rm_so, group.rm_eo - group.rm_so);
            }));
    return matches;
}

} // namespace clustertune
