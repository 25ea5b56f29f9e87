#include "audit/shell/shell.h"

#include "base/text.h"

#include <charconv>

namespace clustertune {
namespace {

using Number = std::optional<std::int64_t>;

/// Decimal, 0x10, 010 or 2#10.
Number literalIn(std::string_view text) {
    int base = text.size() > 1 && text.starts_with('0') ? 8 : 10;
    if (text.starts_with("0x") || text.starts_with("0X")) {
        base = 16;
        text.remove_prefix(2);
    } else if (const auto named = parseInteger(text.substr(0, text.find('#')));
               contains(text, '#') && named > 1 && named <= 36) {
        base = static_cast<int>(*named);
        text = textAfter(text, "#");
    }
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
    return error == std::errc() && end == text.end() ? Number(value) : std::nullopt;
}

/// Without a sign, so that they wrap round as bash's do.
Number wrapping(std::string_view how, std::uint64_t a, std::uint64_t b) {
    std::uint64_t power = 1;
    for (std::uint64_t step = 0; how == "**" && step < std::min<std::uint64_t>(b, 64); ++step)
        power *= a;
    const std::map<std::string_view, std::uint64_t> results{
        {"+", a + b}, {"-", a - b}, {"*", a * b},          {"**", power}, {"&", a & b},
        {"|", a | b}, {"^", a ^ b}, {"<<", a << (b % 64)}, {",", b},      {"", b}};
    return results.contains(how) ? Number(results.at(how)) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> Shell::calculate(const JsonTree& expression) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1);
    const std::string& type = expression["Type"].text;
    if (type == "BinaryArithm")
        return calculateBinary(expression);
    if (type == "UnaryArithm")
        return calculateUnary(expression);
    return type == "ParenArithm" ? calculate(expression["X"]) : calculateText(textOf(expression));
}

std::optional<std::int64_t> Shell::calculateText(const std::string& text) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1);
    const std::string plain(trimmed(text));
    if (plain.empty())
        return 0;
    if (isVariableName(plain))
        return calculateText(join(lookUpVariable(plain, {}, false).values, ""));
    if (const Number number = literalIn(std::string_view(plain).substr(plain.starts_with('-') ? 1 : 0)))
        return plain.starts_with('-') ? wrapping("-", 0, *number) : number;
    if (isUnknown(plain) || plain.find_first_of("+-*/%<>=(") == std::string::npos ||
        plain.find_first_of("$`\"'\n;") != std::string::npos)
        return std::nullopt;
    try {
        const Script& inner = m_world.parsed("((" + plain + "))", m_place);
        const Temporarily inScript(m_script, &inner);
        return calculate(inner.tree["Stmts"].items.at(0)["Cmd"]["X"]);
    } catch (const InputError&) {
        // A value such as "0-3,8" or a path is no sum, and bash would stop here too.
        return std::nullopt;
    }
}

std::optional<std::int64_t> Shell::store(const JsonTree& target, std::optional<std::int64_t> value) {
    const JsonTree& part = target["Parts"].items.empty() ? target : target["Parts"].items.front();
    const std::string name = part["Index"] ? part["Param"]["Value"].text : textOf(target);
    Variable variable = m_state.variables.contains(name) ? m_state.variables.at(name) : Variable();
    const Number item = part["Index"] ? indexIn(variable, part["Index"]) : 0;
    set(name, value && item ? std::to_string(*value) : std::string(unknownText), item.value_or(0));
    return value;
}

std::optional<std::int64_t> Shell::calculateUnary(const JsonTree& expression) {
    const std::string_view how = operatorAt(m_script->textAt(expression["OpPos"]), "++ -- ! ~ + -");
    const Number value = calculate(expression["X"]);
    if (how.size() == 2) {
        const Number changed = store(expression["X"], applyArithmetic(how.substr(1), value, 1));
        return expression["Post"] ? value : changed;
    }
    if (how == "!")
        return applyArithmetic("==", value, 0);
    return how == "~" ? applyArithmetic("^", value, -1) : applyArithmetic(how, 0, value);
}

std::optional<std::int64_t> Shell::calculateBinary(const JsonTree& expression) {
    const std::string_view how =
        operatorAt(m_script->textAt(expression["OpPos"]),
                   "<<= >>= ** << >> <= >= == != && || += -= *= /= %= &= |= ^= + - * / % < > & | ^ = ? ,");
    if (how == "=")
        return store(expression["X"], calculate(expression["Y"]));
    const Number left = calculate(expression["X"]);
    if (how == "?")
        return left ? calculate(expression["Y"][*left != 0 ? "X" : "Y"]) : std::nullopt;
    if (how == "&&" || how == "||") {
        const bool settled = left && (*left != 0) == (how == "||");
        return applyArithmetic("!=", settled || !left ? left : calculate(expression["Y"]), 0);
    }
    const Number right = calculate(expression["Y"]);
    if (how.ends_with('=') && operatorAt(how, "<= >= == !=") != how)
        return store(expression["X"], applyArithmetic(how.substr(0, how.size() - 1), left, right));
    return applyArithmetic(how, left, right);
}

std::optional<std::int64_t> Shell::applyArithmetic(std::string_view how, std::optional<std::int64_t> left,
                                                   std::optional<std::int64_t> right) {
    const bool divides = how == "/" || how == "%";
    if (divides && right == 0)
        m_world.report.add({"division-by-zero", Severity::Error, msg("This divides by zero."),
                            msg("See that the divisor is set, and at least 1.")},
                           m_place);
    if (!left || !right || (divides && *right == 0))
        return std::nullopt;
    const std::int64_t a = *left;
    const std::int64_t b = *right;
    if (divides && b == -1)
        return how == "/" ? wrapping("-", 0, a) : 0;
    if (divides)
        return how == "/" ? a / b : a % b;
    if (how == ">>")
        return a >> (b & 63);
    const std::map<std::string_view, bool> comparisons{{"<", a < b},   {">", a > b},   {"<=", a <= b},
                                                       {">=", a >= b}, {"==", a == b}, {"!=", a != b}};
    return comparisons.contains(how) ? static_cast<int>(comparisons.at(how)) : wrapping(how, a, b);
}

} // namespace clustertune
