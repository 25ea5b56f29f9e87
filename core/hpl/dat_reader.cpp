#include "hpl/dat_reader.h"

#include "base/text.h"

#include <charconv>
#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr size_t longestPiece = 253;
constexpr int lineCount = 31;
constexpr int mostValues = 20;
constexpr int unbounded = std::numeric_limits<int>::max();
constexpr std::string_view blanks = " \t\r\n\v\f";

struct Field {
    HplLine line;
    std::string_view name;
    bool counted;
    int least;
    int most;
    std::optional<int> replacement; ///< What HPL silently takes for a value out of range. Without one, it stops.
};

constexpr std::array datFields{Field{HplLine::Device, "device", false, -unbounded, unbounded},
                               Field{HplLine::N, "N", true, 0, unbounded},
                               Field{HplLine::Nb, "NB", true, 1, unbounded},
                               Field{HplLine::Pmap, "PMAP", false, 0, 1, 0},
                               Field{HplLine::P, "P", true, 1, unbounded},
                               Field{HplLine::Q, "Q", true, 1, unbounded},
                               Field{HplLine::Pfact, "PFACT", true, 0, 2, 2},
                               Field{HplLine::Nbmin, "NBMIN", true, 1, unbounded},
                               Field{HplLine::Ndiv, "NDIV", true, 2, unbounded},
                               Field{HplLine::Rfact, "RFACT", true, 0, 2, 2},
                               Field{HplLine::Bcast, "BCAST", true, 0, 5, 1},
                               Field{HplLine::Depth, "DEPTH", true, 0, unbounded},
                               Field{HplLine::Swap, "SWAP", false, 0, 2, 1},
                               Field{HplLine::SwapThreshold, "swap threshold", false, 0, unbounded, 0},
                               Field{HplLine::L1, "L1", false, 0, 1, 0},
                               Field{HplLine::U, "U", false, 0, 1, 0},
                               Field{HplLine::Equilibration, "EQUIL", false, 0, 1, 1},
                               Field{HplLine::Alignment, "ALIGN", false, 1, unbounded, 4}};

/// As C's atoi() on a 64-bit machine: the leading digits, cut to 32 bits.
int leadingInteger(std::string_view word) {
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    std::int64_t value = 0;
    return std::from_chars(word.data(), word.data() + word.size(), value).ec == std::errc::result_out_of_range
               ? -1
               : static_cast<int>(value);
}

/// After each word HPL moves on by its length and one, whatever blanks came before it.
std::vector<int> valuesRead(std::string_view line, int count) {
    std::vector<int> values;
    std::string_view word;
    for (size_t position = 0; std::ssize(values) < count; position += word.size() + 1) {
        if (const size_t start = line.find_first_not_of(blanks, position); start != std::string_view::npos)
            word = line.substr(start, line.find_first_of(blanks, start) - start);
        values.push_back(leadingInteger(word));
    }
    return values;
}

/// The number that a person sees in a word. A comment may follow it at once.
std::optional<double> valueSeen(std::string_view word) {
    word = word.substr(0, word.find_first_of("#!("));
    return parseReal(word.substr(0, word.find_last_not_of(",;") + 1));
}

class Reader {
public:
    Reader(std::string_view text, std::string file) : m_file(std::move(file)) {
        for (int number = 1; !text.empty() && m_pieces.size() < lineCount;) {
            const size_t length = std::min({text.find('\n'), longestPiece - 1, text.size() - 1}) + 1;
            m_pieces.push_back({text.substr(0, length), number});
            number += m_pieces.back().text.ends_with('\n') ? 1 : 0;
            text.remove_prefix(length);
        }
    }

    HplInput read() && {
        m_input.accepted =
            checkShape() && std::ranges::all_of(datFields, [&](const Field& field) { return readField(field); });
        if (m_input.accepted)
            readThreshold();
        return std::move(m_input);
    }

private:
    struct Piece {
        std::string_view text;
        int line = 0;
    };

    void report(int position, Finding finding) {
        finding.place = {m_file, m_pieces.empty() ? 1 : m_pieces.at(position - 1).line};
        m_input.findings.push_back(std::move(finding));
    }

    /// What shifts all later lines is named as such, and not by what comes of it.
    bool checkShape() {
        const auto hasNumber = [&](int position) {
            const std::string_view text = position <= std::ssize(m_pieces) ? trimmed(m_pieces[position - 1].text) : "";
            return !text.empty() &&
                   (isDigit(text.front()) || text.front() == '-' || text.front() == '+' || text.front() == '.');
        };
        for (int position = 1; position <= std::ssize(m_pieces); ++position) {
            const std::string_view text = m_pieces[position - 1].text;
            if (text.size() == longestPiece && !text.ends_with('\n') && position < lineCount) {
                report(position, {"hpl-shifted", Severity::Error,
                                  msg("HPL reads this long line as two, which shifts all later ones."),
                                  msg("Shorten it to 252 characters.")});
                return false;
            }
            const bool filler = trimmed(text).empty() || trimmed(text).starts_with('#');
            if (filler && (position > 2 || !hasNumber(4))) {
                report(
                    position,
                    {"hpl-shifted", Severity::Error,
                     msg("HPL reads by position and allows no empty or comment lines, so this one shifts all later ones."),
                     msg("Delete it.")});
                return false;
            }
        }
        if (m_pieces.size() < lineCount)
            report(
                static_cast<int>(m_pieces.size()),
                {"hpl-shifted", Severity::Error,
                 msg("The file has {count} lines, but HPL reads 31, by position.").with("count", m_pieces.size()),
                 msg("Compare it with the file that \"hpl plan\" writes. The line for PMAP, the ninth, is often the missing one.")});
        return m_pieces.size() == lineCount;
    }

    std::vector<int> readValues(int position, int count, const Message& name) {
        const std::string_view line = m_pieces[position - 1].text;
        std::vector<int> values = valuesRead(line, count);
        const std::string spaced = replacedAll(replacedAll(line, "\u00a0", " "), "\xa0", " ");
        std::vector<std::string_view> seen = words(spaced);
        seen.resize(std::min<size_t>(seen.size(), count));
        if (std::ranges::equal(seen, values, [](std::string_view word, int value) { return valueSeen(word) == value; }))
            return values;
        const auto numbers = std::ranges::count_if(seen, [](std::string_view word) { return isDigit(word.front()); });
        report(
            position,
            {"hpl-misread", Severity::Error,
             msg("HPL reads {name} as {values}, although the line begins \"{text}\".")
                 .with("name", name)
                 .with("values", fmt::to_string(fmt::join(values, " ")))
                 .with("text", excerpt(fmt::to_string(fmt::join(seen, " ")))),
             numbers > 0 && numbers < count
                 ? msg("The count above it says {count}; give as many values, or make it {found}.")
                       .with("count", count)
                       .with("found", numbers)
                 : msg("Write whole numbers of digits only, with one blank between them and none before the first.")});
        return values;
    }

    bool refuse(int position, const Message& name, int value, Message rule) {
        report(position, {"hpl-refused", Severity::Error,
                          msg("HPL refuses {value} for {name}.").with("value", value).with("name", name),
                          Message::joined({std::move(rule),
                                           msg("If the line means something else, one above it is missing or extra.")},
                                          " ")});
        return false;
    }

    bool readField(const Field& field) {
        const auto position = static_cast<int>(field.line);
        const Message name = Message::verbatim(std::string(field.name));
        int count = field.line == HplLine::Q ? static_cast<int>(m_input[HplLine::P].size()) : 1;
        if (field.counted && field.line != HplLine::Q) {
            const Message countName = msg("the count of {name}").with("name", name);
            count = readValues(position - 1, 1, countName).front();
            if (count < 1 || count > mostValues)
                return refuse(position - 1, countName, count, msg("It must be from 1 to 20."));
        }
        for (int& value : m_input.values[field.line] = readValues(position, count, name)) {
            if (value >= field.least && value <= field.most)
                continue;
            if (!field.replacement)
                return refuse(position, name, value, msg("It must be at least {least}.").with("least", field.least));
            report(position, {"hpl-replaced", Severity::Error,
                              msg("HPL knows no {name} of {value}, and silently takes {other}.")
                                  .with("name", name)
                                  .with("value", value)
                                  .with("other", *field.replacement),
                              msg("Write {other}, or the value that you meant.").with("other", *field.replacement)});
            value = *field.replacement;
        }
        return true;
    }

    void readThreshold() {
        const auto position = static_cast<int>(HplLine::Threshold);
        const std::string_view word = trimmed(m_pieces[position - 1].text);
        std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), word.data() + word.size(), m_input.threshold);
    }

    std::string m_file;
    std::vector<Piece> m_pieces;
    HplInput m_input;
};

} // namespace

std::vector<Grid> HplInput::grids() const {
    const std::vector<int>& rows = (*this)[HplLine::P];
    return mapped(std::views::iota(size_t{0}, rows.size()),
                  [&](size_t position) { return Grid{rows[position], (*this)[HplLine::Q][position]}; });
}

double HplInput::runs() const {
    double product = 1;
    for (const auto& [line, list] : values)
        product *= line == HplLine::Q ? 1 : static_cast<double>(list.size());
    return product;
}

HplInput readHplDat(std::string_view text, const std::string& file) {
    return Reader(text, file).read();
}

} // namespace clustertune
