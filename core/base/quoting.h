#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Keeps users' text as text in each kind of file that we write.
namespace clustertune {

/// One word for bash, on one line, quoted only if it has to be.
std::string shellWord(std::string_view text);
std::string shellWords(const std::vector<std::string>& texts);
/// The words of a line as bash would split it, with nothing expanded. Throws InputError for an open quote.
std::vector<std::string> splitShellWords(std::string_view line);

/// For XML and HTML, in content and in attributes between double quotes.
std::string markupText(std::string_view text);

/// One line that starts no formula in a spreadsheet.
std::string spreadsheetText(std::string_view text);
/// One CSV row of such cells, with its line end.
std::string csvRow(const std::vector<std::string>& cells);

/// A TOML string with its quotes. The text must be UTF-8.
std::string tomlString(std::string_view text);

} // namespace clustertune
