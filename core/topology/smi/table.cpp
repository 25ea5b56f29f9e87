#include "topology/smi/table.h"

#include "base/limits.h"
#include "base/names.h"

#include <span>

namespace clustertune::smi {
namespace {

using Words = std::vector<std::string>;

struct Line {
    int number = 0;
    Words words;
};

/// The length of the terminal's code for underlining that starts here, with or without its escape byte.
size_t styleCodeLength(std::string_view text) {
    const size_t open = text.starts_with("^[[") ? 2 : 0;
    const size_t end = text.substr(0, 12).find_first_not_of("0123456789;", open + 1);
    return text[open] == '[' && end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

/// The matrix is ASCII. So zero bytes are those of UTF-16, and any other odd byte only stands between words.
std::string plainText(std::string_view bytes) {
    constexpr size_t searched = size_t{4} << 20U; // Eight times the largest matrix within the limits.
    std::string text(bytes.substr(0, searched));
    std::erase(text, '\0');
    const bool oldMacLines = !contains(text, '\n');
    for (size_t position = 0; position < text.size(); ++position) {
        const size_t code = styleCodeLength(std::string_view(text).substr(position));
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(position), code, ' ');
        char& c = text[position];
        if (c == '\r' && oldMacLines)
            c = '\n';
        else if (c != '\n' && (c < ' ' || c > '~' || contains(std::string_view("|;\"`>"), c)))
            c = ' ';
    }
    return text;
}

std::optional<int> numberAfter(std::string_view prefix, std::string_view word, int highest) {
    const auto number = upperCase(word).starts_with(prefix) ? parseInteger(word.substr(prefix.size())) : std::nullopt;
    return number && *number >= 0 && *number <= highest ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<int> gpuNumberIn(std::string_view word) {
    return numberAfter("GPU", word, limits::highestOsIndex);
}

/// Lines without a letter or digit, such as Markdown's rules, are left out.
std::vector<Line> linesOf(std::string_view bytes) {
    const std::string text = plainText(bytes);
    std::vector<Line> lines;
    for (int number = 0; const auto piece : std::views::split(text, '\n')) {
        const std::string_view line(piece.begin(), piece.end());
        ++number;
        if (std::ranges::none_of(line, isLetterOrDigit))
            continue;
        Words all = mapped(words(line), [](std::string_view word) { return std::string(word); });
        // srun -l and pdsh put a label before each line.
        if (all.front().ends_with(':') && !upperCase(all.front()).starts_with("NIC"))
            all.erase(all.begin());
        if (!all.empty())
            lines.push_back({number, std::move(all)});
    }
    return lines;
}

std::optional<Cell> cellIn(std::string_view word) {
    constexpr Names<Level, 5> levelNames{{"PIX", "PXB", "PHB", "NODE", "SYS"}};
    if (const auto level = equalIgnoringCase(word, "SOC") ? Level::Sys : levelNames.find(word))
        return Cell{level};
    if (const auto links = numberAfter("NV", word, limits::linksPerGpu); links > 0)
        return Cell{std::nullopt, *links};
    return equalIgnoringCase(word, "X") ? std::optional(Cell()) : std::nullopt;
}

bool isHeader(const Line& line) {
    const Words& all = line.words;
    const auto isHeading = [](const std::string& word) { return equalIgnoringCase(word, "Affinity"); };
    return all.size() > 1 && gpuNumberIn(all[0]) &&
           std::ranges::none_of(all, [](const std::string& word) { return cellIn(word).has_value(); }) &&
           (gpuNumberIn(all[1]) || std::ranges::any_of(all, isHeading));
}

/// The columns after those of the devices.
enum class Extra : std::uint8_t { Cpus, Numa, OwnNuma };

class Parser {
public:
    Parser(std::string_view text, std::string file) : m_lines(linesOf(text)), m_file(std::move(file)) {}

    Table parse() && {
        const auto header = std::ranges::find_if(m_lines, isHeader);
        if (const auto second = std::find_if(header + 1, m_lines.end(), isHeader); second != m_lines.end())
            throw error(*second, msg("A second matrix starts here; keep the output of one nvidia-smi only."));
        readHeader(*header);
        const int count = static_cast<int>(m_table.devices.size());
        m_table.cells = {count, count};
        auto line = header + 1;
        for (int row = 0; row < count; ++row, ++line) {
            const std::string& name = m_table.devices[row].name;
            if (line == m_lines.end() || !equalIgnoringCase(line->words.front(), name))
                throw error(
                    line == m_lines.end() ? m_lines.back() : *line,
                    msg("The header lists {device}, but its row is missing here.").with("device", excerpt(name)));
            readRow(row, *line);
        }
        if (line != m_lines.end() && line->words.size() > 1 && cellIn(line->words[1]))
            throw error(
                *line,
                msg("The header lacks {device}, which has a row here.").with("device", excerpt(line->words.front())));
        for (; line != m_lines.end(); ++line)
            readNicName(*line);
        return std::move(m_table);
    }

private:
    InputError error(const Line& line, Message cause) const {
        return InputError(std::move(cause), {m_file, line.number});
    }

    void readHeader(const Line& line) {
        const Words& all = line.words;
        const auto isExtra = [](const std::string& word) {
            return contains(std::array{"CPU", "NUMA", "GPU"}, upperCase(word));
        };
        const auto extras = std::ranges::find_if(all, isExtra);
        if (extras - all.begin() > limits::gpus + limits::nics)
            throw error(line, msg("The matrix has more devices than the limit of {limit}.")
                                  .with("limit", limits::gpus + limits::nics));
        for (const std::string& name : std::span(all.begin(), extras)) {
            const Device device{name, gpuNumberIn(name)};
            if (std::ranges::any_of(m_table.devices, [&](const Device& other) {
                    return equalIgnoringCase(other.name, name) ||
                           (device.gpuNumber && other.gpuNumber == device.gpuNumber);
                }))
                throw error(line, msg("The header lists {device} twice.").with("device", excerpt(name)));
            m_table.devices.push_back(device);
        }
        const std::string headings = upperCase(join({extras, all.end()}, " "));
        for (const auto& [heading, extra] :
             {std::pair("CPU AFFINITY", Extra::Cpus), {"NUMA AFFINITY", Extra::Numa}, {"GPU NUMA ID", Extra::OwnNuma}})
            if (headings.find(heading) != std::string::npos)
                m_extras.push_back(extra);
    }

    void readRow(int row, const Line& line) {
        const std::span<const std::string> all(line.words.begin() + 1, line.words.end());
        const Device& device = m_table.devices[row];
        const auto found =
            std::ranges::find_if_not(all, [](const std::string& word) { return cellIn(word).has_value(); }) -
            all.begin();
        if (found != m_table.cells.columns()) {
            const bool unknownWord = found < std::ssize(all) && !isDigit(all[found].front()) && !isNone(all[found]);
            throw error(line,
                        (unknownWord
                             ? msg("The row of {device} holds \"{word}\", which is no kind of connection.")
                                   .with("word", excerpt(all[found]))
                             : msg("The row of {device} has {found} cells, but the header lists {wanted} devices.")
                                   .with("found", found)
                                   .with("wanted", m_table.cells.columns()))
                            .with("device", excerpt(device.name)));
        }
        for (int column = 0; column < found; ++column) {
            const Cell cell = m_table.cells.at(row, column) = cellIn(all[column]).value_or(Cell());
            const Device& other = m_table.devices[column];
            const bool self = !cell.level && cell.nvLinks == 0;
            const Cell& mirrored = column < row ? m_table.cells.opposite(row, column) : cell;
            if (self != (row == column) || (cell.nvLinks > 0 && !(device.gpuNumber && other.gpuNumber)) ||
                (cell.level && mirrored.level && cell.level != mirrored.level))
                throw error(line, msg("{word} between {device} and {other} contradicts the rest of the matrix.")
                                      .with("word", all[column])
                                      .with("device", excerpt(device.name))
                                      .with("other", excerpt(other.name)));
        }
        if (device.gpuNumber)
            readExtras(m_table.devices[row], all.subspan(found), line);
    }

    static bool isNone(std::string_view word) { return equalIgnoringCase(word, "N/A"); }

    void readExtras(Device& gpu, std::span<const std::string> values, const Line& line) const {
        std::span<const Extra> extras(m_extras);
        if (values.size() > extras.size())
            throw error(line, msg("The row of {device} has more columns than the header.").with("device", gpu.name));
        // In a job, the list of CPUs is empty for a GPU that is near none of the job's.
        if (!values.empty() && values.size() < extras.size() && (parseInteger(values.front()) || isNone(values.back())))
            extras = extras.subspan(1);
        for (size_t position = 0; position < values.size(); ++position) {
            const std::string& value = values[position];
            if (isNone(value))
                continue;
            const auto numbers = CpuSet::fromList(value.substr(0, value.find_last_not_of(",-") + 1));
            if (!numbers || numbers->empty())
                throw error(line, msg("\"{text}\" is not a list of CPUs or NUMA nodes.").with("text", excerpt(value)));
            if (extras[position] != Extra::Cpus) {
                (extras[position] == Extra::Numa ? gpu.numa : gpu.ownNuma) = numbers->first();
                continue;
            }
            constexpr size_t widthOfColumn = 12; // Some drivers cut the list to it.
            gpu.cpus = *numbers;
            gpu.cpusMayBeCut = !isDigit(value.back()) || (value.size() == widthOfColumn && !contains(value, '-'));
        }
    }

    /// "NIC0: mlx5_4"
    void readNicName(const Line& line) {
        for (Device& device : m_table.devices)
            if (line.words.size() == 2 && equalIgnoringCase(line.words[0], device.name + ":"))
                device.name = line.words[1];
    }

    std::vector<Line> m_lines;
    std::string m_file;
    std::vector<Extra> m_extras;
    Table m_table;
};

} // namespace

bool looksLikeTable(std::string_view text) {
    return std::ranges::any_of(linesOf(text), isHeader);
}

Table parseTable(std::string_view text, const std::string& file) {
    if (!looksLikeTable(text))
        throw InputError(msg("There is no matrix of \"nvidia-smi topo -m\" here."), {file});
    return Parser(text, file).parse();
}

} // namespace clustertune::smi
