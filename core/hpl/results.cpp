#include "hpl/results.h"

#include "base/host_list.h"
#include "base/lines.h"

#include <fmt/format.h>
#include <set>

namespace clustertune {
namespace {

/// A file that names no host is taken for that of the expected host in its name.
std::string hostOf(const HplLog& log, const std::set<std::string>& expected) {
    const std::string shortName = log.host.substr(0, log.host.find('.'));
    if (!log.host.empty())
        return expected.contains(shortName) ? shortName : log.host;
    const std::string stem = std::filesystem::path(log.file).stem().string();
    for (size_t start = 0; start < stem.size(); ++start)
        for (size_t end = stem.size(); end > start && (start == 0 || !isLetterOrDigit(stem[start - 1])); --end)
            if ((end == stem.size() || !isLetterOrDigit(stem[end])) &&
                expected.contains(stem.substr(start, end - start)))
                return stem.substr(start, end - start);
    return {};
}

class Judge {
public:
    Judge(const HplResultOptions& options, const HplTable& table)
        : m_options(options), m_table(table), m_expected(options.hosts.begin(), options.hosts.end()) {}

    void add(HplLog log) {
        const std::string host = hostOf(log, m_expected);
        append(m_results.findings, log.findings);
        if (log.runs.empty()) {
            m_results.findings.push_back(
                {"hpl-no-result",
                 Severity::Error,
                 msg("This file holds no result of HPL."),
                 msg("The run may have been cut off by its time limit or by a lack of memory."),
                 {},
                 {},
                 {log.file}});
            m_bad.insert(host);
        }
        for (HplRun& run : log.runs) {
            if (!run.severalHosts && (run.host.empty() || run.host == log.host))
                run.host = host;
            check(run);
            countNodes(run);
            m_results.runs.push_back(std::move(run));
        }
    }

    HplResults finish() && {
        compareHosts();
        findMissing();
        findBest();
        m_bad.erase("");
        m_results.exclude = compressHostList({m_bad.begin(), m_bad.end()});
        m_results.calibration = fitHplModel(
            m_results.runs, (m_options.node ? networkGbsOf(*m_options.node) : std::nullopt).value_or(usualNetworkGbs));
        if (m_assumedOne)
            m_results.findings.push_back({"assumed-hpl-nodes", Severity::Note,
                                          msg("HPL's log does not say how many nodes ran, so one is assumed."),
                                          msg("Give the count to \"hpl results\" with --nodes.")});
        if (std::ranges::any_of(m_results.runs, [](const HplRun& run) { return !run.nodes; }))
            m_results.findings.push_back(
                {"hpl-nodes-unknown", Severity::Note,
                 msg("A log shows several hosts but not how many, so it has no share of peak and stays out of the fit."),
                 msg("Give the count to \"hpl results\" with --nodes.")});
        m_results.findings = sortedByUrgency(std::move(m_results.findings));
        return std::move(m_results);
    }

private:
    void check(const HplRun& run) {
        const auto report = [&](Finding finding) {
            finding.place = run.place;
            m_results.findings.push_back(std::move(finding));
        };
        if (run.residual == HplRun::Residual::Failed) {
            report({"hpl-residual-failed", Severity::Error,
                    msg("This run gave a wrong answer, so its rate does not count."),
                    msg("Suspect the memory, the processor or the BLAS library.")});
            m_bad.insert(run.host);
        } else if (run.residual == HplRun::Residual::Unchecked) {
            report({"hpl-unchecked", Severity::Warning, msg("No residual check follows this run."),
                    msg("The log is cut off, or the threshold is not above 0.")});
        }
        if (run.fellBack)
            report(
                {"hpcc-fell-back", Severity::Warning,
                 msg("hpcc ran its own defaults, NB 80 in column-major order, as it does when it refuses its input."),
                 msg("\"hpl check\" finds faults of the input file.")});
    }

    void countNodes(HplRun& run) {
        const auto gpus = m_options.node && runsOnGpus(run.build) ? std::ssize(m_options.node->jobGpus()) : 0;
        if (!run.nodes)
            run.nodes = m_options.nodes;
        if (!run.nodes && gpus > 0)
            run.nodes = static_cast<int>(
                std::min<std::int64_t>((run.grid.ranks() + gpus - 1) / gpus, std::numeric_limits<int>::max()));
        if (!run.nodes && !run.severalHosts) {
            run.nodes = 1;
            m_assumedOne = true;
        }
    }

    void compareHosts() {
        // Only equal problems can be compared.
        std::map<std::tuple<HplBuildKind, std::string, std::int64_t, int, Grid>,
                 std::map<std::string, std::vector<const HplRun*>>>
            groups;
        for (const HplRun& run : m_results.runs)
            if (run.nodes == 1 && run.counts())
                groups[{run.build, run.variant, run.n, run.nb, run.grid}][run.host.empty() ? run.place.file : run.host]
                    .push_back(&run);
        std::map<std::string, std::pair<HplResults::Host, const HplRun*>> worst;
        for (const auto& group : groups | std::views::values) {
            const auto rateOf = [](const auto& host) { return medianOf(mapped(host.second, &HplRun::gflops)); };
            const std::vector<double> rates = mapped(group, rateOf);
            const double usual = rates.size() == 2 ? std::ranges::max(rates) : medianOf(rates);
            for (const auto& host : rates.size() > 1 && usual > 0 ? group : decltype(groups)::mapped_type()) {
                const HplResults::Host judged{host.first, rateOf(host), 100 * (1 - rateOf(host) / usual)};
                if (!worst.contains(host.first) || judged.belowPercent > worst[host.first].first.belowPercent)
                    worst[host.first] = {judged, host.second.front()};
            }
        }
        for (const auto& [host, run] : worst | std::views::values) {
            m_results.hosts.push_back(host);
            if (host.belowPercent <= m_options.slowPercent)
                continue;
            m_results.findings.push_back({"hpl-slow-node",
                                          Severity::Warning,
                                          msg("{host} reached {rate}, which is {percent}% below its peers.")
                                              .with("host", printable(host.name))
                                              .with("rate", formatGflops(host.gflops))
                                              .with("percent", host.belowPercent),
                                          {},
                                          {},
                                          {},
                                          run->place});
            m_bad.insert(run->host);
        }
        std::ranges::stable_sort(m_results.hosts, std::greater(), &HplResults::Host::belowPercent);
    }

    void findMissing() {
        std::set<std::string> missing = m_expected;
        for (const HplRun& run : m_results.runs)
            missing.erase(run.host);
        if (!missing.empty())
            m_results.findings.push_back({"hpl-missing-node", Severity::Warning,
                                          msg("There is no result from {hosts}.")
                                              .with("hosts", compressHostList({missing.begin(), missing.end()}))});
        m_bad.merge(missing);
    }

    void findBest() {
        const std::vector<HplRun>& runs = m_results.runs;
        const auto best =
            std::ranges::max_element(runs, {}, [](const HplRun& run) { return std::pair(run.counts(), run.gflops); });
        if (best == runs.end() || best->residual == HplRun::Residual::Failed)
            return;
        m_results.best = best - runs.begin();
        auto peak = m_options.peakGflops;
        if (!peak && m_options.node)
            peak = peakGflopsOf(*m_options.node, best->build, m_table, m_results.findings);
        // A run may have used only some of a node's GPUs.
        const double gpus =
            m_options.node && runsOnGpus(best->build) ? static_cast<double>(m_options.node->jobGpus().size()) : 0;
        if (peak && best->nodes)
            m_results.shareOfPeak =
                best->gflops / *peak / (gpus > 0 ? static_cast<double>(best->grid.ranks()) / gpus : *best->nodes);
    }

    const HplResultOptions& m_options;
    const HplTable& m_table;
    std::set<std::string> m_expected;
    std::set<std::string> m_bad;
    bool m_assumedOne = false;
    HplResults m_results;
};

/// For each node count, the median of the best runs of its logs.
std::vector<const HplRun*> typicalRuns(const std::vector<HplRun>& runs) {
    std::map<int, std::map<std::string, const HplRun*>> best;
    for (const HplRun& run : runs) {
        if (!run.nodes || !run.counts() || run.gflops <= 0 || run.n == 0)
            continue;
        const HplRun*& known = best[*run.nodes][run.place.file];
        known = known && known->gflops >= run.gflops ? known : &run;
    }
    return mapped(best, [](const auto& count) {
        std::vector<const HplRun*> logs = toVector(count.second | std::views::values);
        std::ranges::stable_sort(logs, {}, &HplRun::gflops);
        return logs[logs.size() / 2];
    });
}

} // namespace

HplResults readHplResults(const std::vector<std::string>& arguments, const HplResultOptions& options,
                          const HplTable& table) {
    std::vector<HplLog> logs = mapped(filesAmong(arguments), readHplLog);
    if (std::ranges::none_of(logs, &HplLog::recognised))
        throw InputError(msg("This is no log of HPL: it has neither HPL's banner nor a row of results."),
                         {arguments.front()});
    Judge judge(options, table);
    for (HplLog& log : logs)
        judge.add(std::move(log));
    return std::move(judge).finish();
}

std::optional<HplCalibration> fitHplModel(const std::vector<HplRun>& runs, double networkGbs) {
    // Least squares on the relative error, for seconds per Gflop and per GB.
    double cc = 0;
    double cn = 0;
    double nn = 0;
    double ct = 0;
    double nt = 0;
    const std::vector<const HplRun*> typical = typicalRuns(runs);
    for (const HplRun* run : typical) {
        const HplCosts costs = HplCosts::of(run->shape());
        const double seconds = hplGflops(run->n, run->gflops); // The printed time has too few digits.
        const double compute = costs.compute / seconds;
        const double network = costs.network / seconds;
        const double left = std::max(0.5, 1 - costs.rest / seconds);
        cc += compute * compute;
        cn += compute * network;
        nn += network * network;
        ct += compute * left;
        nt += network * left;
    }
    if (typical.empty())
        return std::nullopt;
    const double determinant = cc * nn - cn * cn;
    const double perGflop = (ct * nn - nt * cn) / determinant;
    const double perGigabyte = (nt * cc - ct * cn) / determinant;
    const HplBuildKind build = typical.front()->build;
    if (typical.size() > 1 && determinant > 1e-9 * cc * nn && perGflop > 0 && perGigabyte > 0)
        return HplCalibration{build, 1 / perGflop, 1 / perGigabyte};
    return HplCalibration{build, cc / std::max(ct - cn / networkGbs, ct / 2)};
}

TextTable hplRunsTable(std::vector<HplRun> runs, size_t most, const Translator& translate) {
    std::ranges::stable_sort(runs, std::greater(), &HplRun::gflops);
    runs.resize(std::min(runs.size(), most));
    const std::array residuals{msg("not checked"), msg("passed"), msg("FAILED")};
    return {{{msg("Gflop/s"), true},
             {msg("N"), true},
             {msg("NB"), true},
             {msg("P x Q")},
             {msg("Seconds"), true},
             {msg("Residual")},
             {msg("Host")},
             {msg("Log")}},
            mapped(runs, [&](const HplRun& run) {
                return std::vector{formatNumber(run.gflops, 2),
                                   std::to_string(run.n),
                                   std::to_string(run.nb),
                                   run.grid.text(),
                                   formatNumber(run.seconds, 2),
                                   residuals.at(static_cast<size_t>(run.residual)).render(translate),
                                   run.host,
                                   fmt::format("{}:{}",
                                               printable(std::filesystem::path(run.place.file).filename().string()),
                                               run.place.line)};
            })};
}

std::string formatGflops(double gflops) {
    constexpr std::array prefixes{'G', 'T', 'P', 'E'};
    size_t prefix = 0;
    for (; gflops >= 1000 && prefix + 1 < prefixes.size(); ++prefix)
        gflops /= 1000;
    return fmt::format("{} {}flop/s", formatNumber(gflops, gflops < 100 ? 2 : 1), prefixes.at(prefix));
}

} // namespace clustertune
