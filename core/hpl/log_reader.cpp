#include "hpl/log_reader.h"

#include "base/limits.h"
#include "base/lines.h"

#include <set>

namespace clustertune {
namespace {

/// hpcc's defaults, which it runs instead of stopping at a bad file.
constexpr int hpccDefaultNb = 80;
constexpr std::string_view hpccDefaultVariant = "WC11C2R4";

std::optional<int> countIn(std::string_view word, int most = std::numeric_limits<int>::max()) {
    const auto value = parseInteger(word).value_or(-1);
    return value >= 0 && value <= most ? std::optional(static_cast<int>(value)) : std::nullopt;
}

std::optional<HplRun> runIn(const std::vector<std::string_view>& fields) {
    if (fields.size() < 7 || fields[0].size() < 3 || !(fields[0].starts_with("WR") || fields[0].starts_with("WC")) ||
        !isDigit(fields[0][2]))
        return std::nullopt;
    const auto n = countIn(fields[1]);
    const auto nb = countIn(fields[2]);
    const auto p = countIn(fields[3]);
    const auto q = countIn(fields[4]);
    const auto seconds = parseReal(fields[5]);
    const auto gflops = parseReal(fields[6].substr(0, fields[6].find('(')));
    if (!n || !(nb > 0) || !(p > 0) || !(q > 0) || !(seconds >= 0) || !(gflops >= 0))
        return std::nullopt;
    return HplRun{{}, printable(fields[0]), *n, *nb, {*p, *q}, *seconds, *gflops};
}

class LogReader {
public:
    explicit LogReader(const std::string& file) : m_log{file} {}

    void read(std::string_view line, int number) {
        line = trimmed(withoutRankLabel(line));
        noteHost(line);
        noteBuild(line);
        if (line.starts_with("clustertune-hpl ")) {
            m_log.recognised = true;
            m_nodes = countIn(wordAfter(line, "nodes="), limits::nodes);
            m_asked = countIn(wordAfter(line, " n="));
            m_hosts = {std::string(wordAfter(line, "host="))};
        } else if (auto run = line.starts_with('W') ? runIn(words(line)) : std::nullopt) {
            add(std::move(*run), number);
        } else if (line.starts_with("||Ax-b||") && !m_log.runs.empty()) {
            // Old versions print three residuals, and one failure is enough.
            HplRun::Residual& residual = m_log.runs.back().residual;
            if (hasText(line, "FAILED"))
                residual = HplRun::Residual::Failed;
            else if (hasText(line, "PASSED") && residual == HplRun::Residual::Unchecked)
                residual = HplRun::Residual::Passed;
        } else if (hasText(line, "HPL ERROR") || hasText(line, "Memory allocation failed")) {
            m_log.recognised = true;
            if (m_log.findings.empty())
                m_log.findings.push_back({"hpl-error",
                                          Severity::Error,
                                          msg("HPL reported an error here."),
                                          msg("\"hpl check\" finds faults of the input file."),
                                          {},
                                          {},
                                          {m_log.file, number}});
        }
    }

    HplLog finish() && {
        m_log.host = onlyHost();
        return std::move(m_log);
    }

private:
    std::string onlyHost() const { return m_hosts.size() == 1 ? printable(*m_hosts.begin()) : ""; }

    void noteHost(std::string_view line) {
        std::string_view host;
        if (line.starts_with("Hostname: '"))
            host = split(line, '\'')[1];
        else if (line.starts_with("INFO: host="))
            host = wordAfter(line, "host=");
        else if (hasText(line, ": Column="))
            host = trimmed(line.substr(0, line.find(':')));
        // Our own line has the name that the scheduler knows.
        if (!host.empty() && !m_nodes && m_hosts.size() < 2)
            m_hosts.emplace(host);
    }

    void noteBuild(std::string_view line) {
        m_log.recognised = m_log.recognised || line.starts_with("HPLinpack") || line.starts_with("T/V");
        m_hpcc = m_hpcc || hasText(line, "HPC Challenge Benchmark");
        if (hasText(line, "HPL-NVIDIA"))
            m_build = HplBuildKind::Nvidia;
        else if (hasText(line, "rocHPL") || line.starts_with("Node Binding:"))
            m_build = HplBuildKind::RocHpl;
        else if (hasText(line, "Heterogeneous data entries") || (hasText(line, "Column=") && hasText(line, "Kernel=")))
            m_build = HplBuildKind::Intel;
    }

    void add(HplRun run, int number) {
        run.place = {m_log.file, number};
        // Only today's NVIDIA build has so short a code.
        run.build = run.variant.size() == 3 ? HplBuildKind::Nvidia : m_build;
        run.nodes = m_nodes > 0 ? m_nodes : std::nullopt;
        run.severalHosts = m_nodes > 1 || m_hosts.size() > 1;
        run.host = run.severalHosts ? "" : onlyHost();
        run.fellBack = m_hpcc && run.nb == hpccDefaultNb && run.variant == hpccDefaultVariant && m_asked != run.n;
        m_log.recognised = true;
        m_log.runs.push_back(std::move(run));
    }

    HplLog m_log;
    HplBuildKind m_build = HplBuildKind::Netlib;
    bool m_hpcc = false;
    std::optional<int> m_nodes;
    std::optional<int> m_asked;
    std::set<std::string> m_hosts;
};

} // namespace

HplLog readHplLog(const std::filesystem::path& path) {
    LogReader reader(path.string());
    forEachLine(path, [&](std::string_view line, int number) { reader.read(line, number); });
    return std::move(reader).finish();
}

} // namespace clustertune
