#include "base/quoting.h"

#include "base/containers.h"
#include "base/error.h"
#include "base/text.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

bool isPlainInShell(char c) {
    return isLetterOrDigit(c) || std::string_view("_-+./:@%").find(c) != std::string_view::npos;
}

bool isPrintableAscii(char c) {
    return c >= ' ' && c <= '~';
}

/// $'...' keeps line ends, which sbatch would refuse or read as directives, out of the script itself.
std::string escapedShellWord(std::string_view text) {
    std::string word = "$'";
    for (const char c : text) {
        if (c == '\n')
            word += "\\n";
        else if (c == '\'' || c == '\\')
            word.append(1, '\\').append(1, c);
        else if (isPrintableAscii(c))
            word += c;
        else
            word += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
    }
    return word + '\'';
}

/// Takes what follows a backslash within $'...'.
char takeEscape(std::string_view& rest) {
    const char letter = rest.front();
    const auto code = letter == 'x' && rest.size() > 2 ? parseHex(rest.substr(1, 2)) : std::nullopt;
    rest.remove_prefix(code ? 3 : 1);
    if (code)
        return static_cast<char>(*code);
    const size_t named = std::string_view("ntr").find(letter);
    return named == std::string_view::npos ? letter : "\n\t\r"[named];
}

/// Takes '...', "..." or $'...' from the start of `rest`, and gives what it stands for.
std::string takeQuoted(std::string_view& rest) {
    const bool escapes = rest.front() == '$';
    const char quote = rest[escapes ? 1 : 0];
    rest.remove_prefix(escapes ? 2 : 1);
    std::string text;
    while (!rest.empty()) {
        const char c = rest.front();
        rest.remove_prefix(1);
        if (c == quote)
            return text;
        const bool escaping =
            c == '\\' && !rest.empty() && (escapes || (quote == '"' && rest.find_first_of("\"\\$`") == 0));
        text += escaping ? takeEscape(rest) : c;
    }
    throw InputError(msg("A quotation mark is not closed."));
}

std::string csvCell(std::string_view cell) {
    std::string text = spreadsheetText(cell);
    if (text.find_first_of(",;\"") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char c : text)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

} // namespace

std::string shellWord(std::string_view text) {
    if (!text.empty() && std::ranges::all_of(text, isPlainInShell))
        return std::string(text);
    // Within plain quotes ShellCheck takes these characters for mistakes, and typographic quotes too.
    if (std::ranges::all_of(text, isPrintableAscii) && text.find_first_of("'\\$`~") == std::string_view::npos)
        return fmt::format("'{}'", text);
    return escapedShellWord(text);
}

std::string shellWords(const std::vector<std::string>& texts) {
    return join(mapped(texts, shellWord), " ");
}

std::vector<std::string> splitShellWords(std::string_view line) {
    std::vector<std::string> result;
    constexpr std::string_view blanks = " \t\n";
    for (size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;
         start = line.find_first_not_of(blanks)) {
        line.remove_prefix(start);
        std::string& word = result.emplace_back();
        while (!line.empty() && line.find_first_of(blanks) != 0) {
            if (line.starts_with('\'') || line.starts_with('"') || line.starts_with("$'")) {
                word += takeQuoted(line);
                continue;
            }
            const size_t length = line.starts_with('\\') && line.size() > 1 ? 2 : 1;
            word += line[length - 1];
            line.remove_prefix(length);
        }
    }
    return result;
}

std::string markupText(std::string_view text) {
    std::string result;
    for (const std::string_view line : split(text, '\n')) {
        for (const char c : printable(line)) {
            switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            default: result += c;
            }
        }
        result += '\n';
    }
    result.pop_back();
    return result;
}

std::string spreadsheetText(std::string_view text) {
    const std::string line = printable(text);
    const std::string_view visible = trimmed(line);
    const bool formula = visible.size() > 1 && visible.find_first_of("=+-@") == 0 && !parseReal(visible);
    return formula ? '\'' + line : line;
}

std::string csvRow(const std::vector<std::string>& cells) {
    return join(mapped(cells, csvCell), ",") + '\n';
}

std::string tomlString(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\')
            result.append(1, '\\').append(1, c);
        else if (static_cast<unsigned char>(c) < ' ' || c == '\x7f')
            result += fmt::format("\\u{:04X}", static_cast<int>(c));
        else
            result += c;
    }
    return result + '"';
}

} // namespace clustertune
