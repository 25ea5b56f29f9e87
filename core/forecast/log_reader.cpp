#include "forecast/log_reader.h"

#include "base/containers.h"
#include "base/files.h"
#include "base/json_tree.h"
#include "base/limits.h"
#include "base/lines.h"

#include <fstream>
#include <utility>

namespace clustertune {
namespace {

using Words = std::vector<std::string_view>;
constexpr size_t mostTables = 1000;
constexpr size_t mostSizes = 100'000;
constexpr size_t mostRepeats = 31;
constexpr size_t mostNamedHosts = 100'000;

double numberIn(std::string_view word) {
    return parseLocalReal(word).value_or(-1);
}

int countIn(std::string_view word) {
    return static_cast<int>(std::clamp<std::int64_t>(parseInteger(word).value_or(0), 0, limits::nodes));
}

bool startsRow(const Words& cells) {
    return cells.size() >= 3 && parseInteger(cells[0]) >= 0 && parseInteger(cells[1]) >= 0 &&
           !isDigit(cells[2].front());
}

class Reader {
public:
    explicit Reader(std::string file) : m_log{std::move(file)} {}

    void readLine(std::string_view whole, int number) {
        m_line = number;
        const std::string_view line = withoutRankLabel(whole);
        const size_t mark = std::min(line.find(" NCCL INFO "), line.find(" NCCL WARN "));
        if (mark != std::string_view::npos)
            readDebugLine(line, mark);
        else if (!trimmed(line).empty())
            readOwnLine(line);
    }

    void readJson(const JsonTree& json) {
        const JsonTree& config = json["config"];
        m_next.test = json["args"].items.empty() ? "" : testNamedIn(json["args"].items.front().text);
        m_next.gpusPerProcess = std::max(1, countIn(config["ngpus"].text));
        for (const JsonTree& device : config["devices"].items)
            addRank(device["hostname"].text);
        // It lists one device for each process.
        m_next.ranks = static_cast<int>(std::min<std::int64_t>(std::int64_t{m_next.ranks} * m_next.gpusPerProcess,
                                                               std::numeric_limits<int>::max()));
        for (const JsonTree& variable : json["env"].items)
            readSetting(variable.text);
        for (const JsonTree& row : json["results"].items) {
            const JsonTree& figures = row[row["out_of_place"] ? "out_of_place" : "in_place"];
            const auto bytes = parseInteger(row["size"].text);
            addRow({static_cast<Bytes>(std::max<std::int64_t>(0, bytes.value_or(0))),
                    numberIn(figures[figures["time"] ? "time" : "cpu_time"].text), numberIn(figures["alg_bw"].text),
                    numberIn(figures["bus_bw"].text)},
                   {row["type"].text, row["redop"].text, trimmed(row["root"].text)},
                   numberIn(figures["nwrong"].text) > 0);
        }
    }

    BenchmarkLog finish() && {
        if (m_log.tables.empty() && !m_log.debug)
            throw InputError(
                m_log.findings.empty()
                    ? msg("It holds no results of nccl-tests or rccl-tests, and no lines of NCCL_DEBUG=INFO.")
                    : m_log.findings.front().message,
                m_log.findings.empty() ? Place{m_log.file} : m_log.findings.front().place);
        return std::move(m_log);
    }

private:
    void reportOnce(Finding finding) {
        finding.place = {m_log.file, m_line};
        if (!contains(mapped(m_log.findings, &Finding::code), finding.code))
            m_log.findings.push_back(std::move(finding));
    }

    /// The library may write "host:pid:tid [device] NCCL INFO ..." into the middle of a row, with no blank before it.
    void readDebugLine(std::string_view line, size_t mark) {
        if (!m_log.debug)
            m_log.debug.emplace();
        m_log.debug->read(trimmed(line.substr(mark + std::string_view(" NCCL INFO ").size())));
        const std::string_view before = line.substr(0, std::min(line.find(':'), mark));
        const size_t wordStart = before.rfind(' ') + 1;
        size_t hostStart = wordStart + (before.substr(wordStart).starts_with("-1") ? 2 : 0);
        for (size_t start = std::max(wordStart, before.size() - std::min<size_t>(before.size(), 64));
             start < before.size() && wordStart > 0; ++start) {
            if (m_hosts.contains(before.substr(start))) {
                hostStart = start;
                break;
            }
        }
        const std::string_view piece = before.substr(0, hostStart);
        if (startsRow(words(piece)))
            m_pending = piece;
        else if (!m_pending.empty() && wordStart > 0 && m_pending.size() < 1000 && numberIn(wordAfter(piece, "")) >= 0)
            m_pending.append(" ").append(piece);
    }

    void readOwnLine(std::string_view line) {
        const std::string start = std::exchange(m_pending, {});
        const Words cells = words(line);
        if (startsRow(cells))
            readRow(cells);
        else if (!start.empty())
            readRow(words(start + " " + (numberIn(cells.front()) >= 0 ? std::string(line) : "")));
        if (!startsRow(cells))
            readRemark(line, cells);
    }

    void readRemark(std::string_view line, const Words& all) {
        const std::string lower = lowerCase(line.substr(std::min(line.find_first_not_of("# \t"), line.size())));
        const Words cells = words(lower);
        if (cells.empty())
            return;
        if (lower.starts_with("collective test starting")) {
            m_next = {.test = testNamedIn(textAfter(lower, ":"))};
            m_justNamed = true;
            m_current.reset();
        } else if (cells[0] == "nthread") {
            m_next = {.test = std::exchange(m_justNamed, false) ? m_next.test : "",
                      .gpusPerProcess = std::max(1, countIn(wordAfter(lower, "ngpus")))};
            m_current.reset();
        } else if (cells[0] == "rank" && contains(cells, "device") && contains(cells, "on")) {
            addRank(all[all.size() - (cells.end() - std::ranges::find(cells, "on")) + (cells.back() == "on" ? 0 : 1)]);
        } else if (contains(cells, "algbw") && contains(cells, "busbw") && cells[0] != "algbw") {
            m_timeColumn = std::ranges::find(cells, "algbw") - cells.begin() - 1;
            m_columns = cells.size();
            m_inMilliseconds = cells[0] == "bytes" && contains(cells, "res");
            m_current.reset();
        } else if (lower.starts_with("out of bounds values") && hasText(lower, "failed")) {
            reportWrong();
        } else if (m_log.debug && hasText(line, "CCL version")) {
            m_log.debug->read(trimmed(line));
        } else {
            std::ranges::for_each(all, [&](std::string_view word) { readSetting(word); });
        }
    }

    /// Such as a job script echoes before each run.
    void readSetting(std::string_view word) {
        const std::string_view name = word.substr(0, word.find('='));
        if (name == "NCCL_ALGO" || name == "NCCL_PROTO")
            m_echoed[std::string(name)] = excerpt(textAfter(word, "="));
    }

    void addRank(std::string_view host) {
        if (m_next.ranks == 0)
            m_hosts.clear();
        m_next.ranks += m_next.ranks < std::numeric_limits<int>::max() ? 1 : 0;
        if (m_hosts.size() < mostNamedHosts)
            m_hosts.emplace(host.substr(0, 64));
        m_next.hosts = static_cast<int>(m_hosts.size());
    }

    /// Some releases leave blank the columns that a test lacks, and a row may be cut short. Then the figures must
    /// agree.
    std::optional<size_t> timeColumnOf(const Words& cells) const {
        constexpr size_t figures = 8;
        if (m_columns > 0 && cells.size() >= m_columns)
            return m_timeColumn;
        for (size_t column = 3; column <= 5 && column + 3 < cells.size(); ++column) {
            const double time = numberIn(cells[column]);
            const double gbs = numberIn(cells[0]) / time / (m_inMilliseconds ? 1e6 : 1e3);
            if (time > 0 && !parseInteger(cells[column + 1]) &&
                std::abs(gbs - numberIn(cells[column + 1])) <= 0.011 + 0.03 * gbs)
                return column;
        }
        return m_columns == 0 && cells.size() >= 3 + figures && cells.size() <= 5 + figures
                   ? std::optional(cells.size() - figures)
                   : std::nullopt;
    }

    void readRow(const Words& cells) {
        const auto column = timeColumnOf(cells);
        if (!column || *column < 3) {
            if (m_columns > 0)
                reportUnreadable();
            return;
        }
        const bool wrong = cells.size() > *column + 3 && parseInteger(cells[*column + 3]) > 0;
        addRow({static_cast<Bytes>(*parseInteger(cells[0])), numberIn(cells[*column]) * (m_inMilliseconds ? 1000 : 1),
                numberIn(cells[*column + 1]), numberIn(cells[*column + 2])},
               {cells.begin() + 2, cells.begin() + *column}, wrong);
    }

    void reportUnreadable() {
        reportOnce({"log-row-unreadable", Severity::Warning,
                    msg("This row of results is broken, so it and any like it are left out.")});
    }

    void reportWrong() {
        reportOnce({"results-wrong", Severity::Error,
                    msg("The test found wrong values in the result of the collective."),
                    msg("Mend that before you look at the speed.")});
    }

    /// `leading` are the type, and the operation and the root if there are any.
    void addRow(const BenchmarkTable::Row& row, const Words& leading, bool wrong) {
        constexpr double longestUs = 1e12;
        if (wrong)
            reportWrong();
        if (!std::isfinite(row.timeUs) || row.timeUs > longestUs || row.timeUs < (row.bytes > 0 ? 1e-3 : 0)) {
            reportUnreadable();
            return;
        }
        BenchmarkTable& table = currentTable(leading);
        if (table.rowCount++ == 0)
            table.first = row;
        if (row.bytes >= table.largest.bytes)
            table.largest = row;
        table.peakBusGbs = std::max(table.peakBusGbs, row.busGbs);
        m_sizes += table.timesUs.contains(row.bytes) ? 0 : 1;
        if (m_sizes > mostSizes)
            throw InputError(msg("The log has more message sizes than the limit of {limit}.").with("limit", mostSizes),
                             {m_log.file, m_line});
        if (std::vector<double>& times = table.timesUs[row.bytes]; times.size() < mostRepeats)
            times.push_back(row.timeUs);
    }

    BenchmarkTable& currentTable(const Words& leading) {
        if (m_current)
            return m_log.tables[*m_current];
        BenchmarkTable table = m_next;
        table.place = {m_log.file, m_line};
        table.type = excerpt(lowerCase(leading.front()));
        table.reduces = leading.size() > 1 && !leading[1].empty() && !parseInteger(leading[1]) &&
                        !equalIgnoringCase(leading[1], "none");
        table.rooted = parseInteger(leading.back()) >= 0;
        table.settings = m_log.debug ? m_log.debug->settings : LibrarySettings();
        for (const auto& [name, value] : m_echoed)
            table.settings[name] = value;
        const auto kindOf = [](const BenchmarkTable& one) {
            return std::tie(one.test, one.reduces, one.rooted, one.ranks, one.hosts, one.gpusPerProcess, one.settings);
        };
        m_current = std::ranges::find(m_log.tables, kindOf(table), kindOf) - m_log.tables.begin();
        if (m_current == mostTables)
            throw InputError(
                msg("The log has more different tests than the limit of {limit}.").with("limit", mostTables),
                {m_log.file, m_line});
        return m_current == m_log.tables.size() ? m_log.tables.emplace_back(std::move(table))
                                                : m_log.tables[*m_current];
    }

    BenchmarkLog m_log;
    int m_line = 0;
    std::string m_pending; ///< The start of a row that a debug line cut.
    BenchmarkTable m_next; ///< What the lines before a table say of it.
    bool m_justNamed = false;
    std::optional<size_t> m_current;
    std::set<std::string, std::less<>> m_hosts;
    LibrarySettings m_echoed;
    size_t m_columns = 0;
    size_t m_timeColumn = 0;
    size_t m_sizes = 0;
    bool m_inMilliseconds = false;
};

bool holdsJson(const std::filesystem::path& path) {
    // A pipe can be read only once.
    char first = 0;
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && (std::ifstream(path) >> first) && first == '{';
}

} // namespace

BenchmarkLog readBenchmarkLog(const std::filesystem::path& path, const std::stop_token& stop) {
    constexpr size_t mostJsonBytes = 16 * mebibyte;
    Reader reader(path.string());
    if (holdsJson(path))
        reader.readJson(JsonTree::parse(readFile(path, mostJsonBytes), path.string()));
    else
        forEachLine(path, [&](std::string_view line, int number) {
            throwIfCancelled(stop);
            reader.readLine(line, number);
        });
    return std::move(reader).finish();
}

std::string testNamedIn(std::string_view text) {
    std::string plain = lowerCase(text.substr(text.rfind('/') + 1));
    std::erase_if(plain, std::not_fn(isLetterOrDigit));
    // Those that hold another's name come first.
    for (const char* name : {"AllReduce", "AllGather", "ReduceScatter", "AllToAll", "SendRecv", "Broadcast",
                             "Hypercube", "Reduce", "Gather", "Scatter"})
        if (hasText(plain, lowerCase(name)))
            return name;
    return hasText(plain, "bcast") ? "Broadcast" : "";
}

} // namespace clustertune
