#include "base/text.h"
#include "base/containers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

std::string withAlphabet(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result)
        if (c >= from && c <= from + ('z' - 'a'))
            c = static_cast<char>(c - from + to);
    return result;
}

template <typename Number, typename... Options>
std::optional<Number> parseWhole(std::string_view text, Options... options) {
    Number value{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value, options...);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

struct Character {
    size_t bytes = 1;
    std::optional<char32_t> code; ///< Nothing for a broken byte.
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<size_t>(std::countl_one(lead));
    if (bytes == 0)
        return {1, lead};
    if (bytes == 1 || bytes > 4 || bytes > text.size())
        return {};
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if (std::countl_one(static_cast<unsigned char>(next)) != 1)
            return {};
        code = (code << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
    }
    constexpr std::array<char32_t, 3> lowestOfLength{0x80, 0x800, 0x10000};
    const bool valid = code >= lowestOfLength[bytes - 2] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid ? Character{bytes, code} : Character{};
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetterOrDigit(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string_view trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(whiteSpace);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(whiteSpace) - first + 1);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string lowerCase(std::string_view text) {
    return withAlphabet(text, 'A', 'a');
}

std::string upperCase(std::string_view text) {
    return withAlphabet(text, 'a', 'A');
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() && lowerCase(a) == lowerCase(b);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(pieces.back().size())))
        pieces.push_back(text.substr(0, text.find_first_of(whiteSpace)));
    return pieces;
}

bool isAmong(std::string_view word, std::string_view list) {
    return contains(words(list), word);
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
    return fmt::to_string(fmt::join(pieces, separator));
}

bool isVariableName(std::string_view name) {
    return !name.empty() && !isDigit(name.front()) &&
           std::ranges::all_of(name, [](char c) { return isLetterOrDigit(c) || c == '_'; });
}

std::string namesInBrief(const std::vector<std::string>& names) {
    constexpr size_t most = 10;
    if (names.size() <= most)
        return join(names, ", ");
    return join({names.begin(), names.begin() + most - 1}, ", ") + ", ... (" + std::to_string(names.size()) + ")";
}

bool hasText(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view textAfter(std::string_view text, std::string_view mark) {
    const size_t found = text.find(mark);
    return found == std::string_view::npos ? std::string_view() : text.substr(found + mark.size());
}

std::string_view wordAfter(std::string_view text, std::string_view mark) {
    const std::string_view rest = trimmed(textAfter(text, mark));
    return rest.substr(0, rest.find_first_of(" \t"));
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

bool naturalLess(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const std::string_view left = takeDigits(a);
            const std::string_view right = takeDigits(b);
            if (left != right)
                return std::pair(left.size(), left) < std::pair(right.size(), right);
        } else if (a.front() != b.front()) {
            return a.front() < b.front();
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.size() < b.size();
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(trimmed(text));
}

std::optional<std::uint64_t> parseHex(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with("0x") || text.starts_with("0X"))
        text.remove_prefix(2);
    return parseWhole<std::uint64_t>(text, 16);
}

std::optional<double> parseReal(std::string_view text) {
    const auto value = parseWhole<double>(trimmed(text));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> parseLocalReal(std::string_view text) {
    return contains(text, ',') ? parseReal(replacedAll(text, ",", ".")) : parseReal(text);
}

bool isUtf8(std::string_view text) {
    return std::ranges::all_of(characters(text),
                               [](std::string_view one) { return firstCharacter(one).code.has_value(); });
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
        return std::string(text);
    std::string result;
    while (!text.empty()) {
        const auto [bytes, code] = firstCharacter(text);
        if (!code || *code == 0xFFFE || *code == 0xFFFF) // XML forbids the last two.
            result += '?';
        else if (*code < 0x20 || (*code >= 0x7F && *code < 0xA0))
            result += ' ';
        else
            result += text.substr(0, bytes);
        text.remove_prefix(bytes);
    }
    return result;
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> result;
    for (; !text.empty(); text.remove_prefix(result.back().size()))
        result.push_back(text.substr(0, firstCharacter(text).bytes));
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr size_t longest = 60;
    return printable(text.substr(0, longest)).append(text.size() > longest ? "..." : "");
}

} // namespace clustertune
