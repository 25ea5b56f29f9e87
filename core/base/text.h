#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Reading and tidying text. Nothing here depends on the locale.
namespace clustertune {

bool isDigit(char c);
/// In ASCII.
bool isLetterOrDigit(char c);

std::string_view trimmed(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of white space.
std::vector<std::string_view> words(std::string_view text);
/// Whether it is one of the words of `list`.
bool isAmong(std::string_view word, std::string_view list);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
/// With commas between them; of many, only the first few.
std::string namesInBrief(const std::vector<std::string>& names);
bool hasText(std::string_view text, std::string_view part);
/// What follows the first `mark`; empty if there is none.
std::string_view textAfter(std::string_view text, std::string_view mark);
/// The first word of that.
std::string_view wordAfter(std::string_view text, std::string_view mark);
/// Every occurrence.
std::string replacedAll(std::string_view text, std::string_view from, std::string_view to);
/// Whether a shell takes it for the name of a variable.
bool isVariableName(std::string_view name);
/// Sorts "mlx5_2" before "mlx5_10".
bool naturalLess(std::string_view a, std::string_view b);

/// Each takes the whole text but for blanks around it, and gives nothing if that is not a number.
std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<std::uint64_t> parseHex(std::string_view text);
std::optional<double> parseReal(std::string_view text);
/// With a decimal point or a decimal comma, for what a program printed in its own locale.
std::optional<double> parseLocalReal(std::string_view text);

bool isUtf8(std::string_view text);
/// One line of valid UTF-8: control characters become blanks, and broken bytes question marks.
std::string printable(std::string_view text);
/// The characters of UTF-8 text, a view each.
std::vector<std::string_view> characters(std::string_view text);
/// A user's value as an error message shows it: printable, and cut if it is long.
std::string excerpt(std::string_view text);

} // namespace clustertune
