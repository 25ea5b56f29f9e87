#include "advice/log_review.h"

#include "base/containers.h"
#include "base/limits.h"
#include "base/lines.h"
#include "collectives/tuning_table.h"
#include "forecast/measured_tuner.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

using Row = ReviewedRun::Row;

/// Bus bandwidth over algorithm bandwidth, if the log prints enough digits.
std::optional<double> factorOf(const BenchmarkTable& table) {
    return table.largest.algorithmGbs >= 1 && table.largest.busGbs > 0
               ? std::optional(table.largest.busGbs / table.largest.algorithmGbs)
               : std::nullopt;
}

std::string guessedTest(const BenchmarkTable& table) {
    const double factor = factorOf(table).value_or(1);
    if (table.rooted)
        return table.reduces ? "Reduce" : "Broadcast";
    if (!table.reduces)
        return "AllGather";
    return factor < 0.9999 ? "ReduceScatter" : "AllReduce";
}

/// From a name such as "ring-ll128.log".
LibrarySettings settingsInName(const std::string& file) {
    std::string name = lowerCase(std::filesystem::path(file).filename().string());
    std::ranges::replace_if(name, std::not_fn(isLetterOrDigit), ' ');
    name = replacedAll(replacedAll(name, "nvls tree", "nvlstree"), "collnet ", "collnet");
    LibrarySettings settings;
    for (const std::string_view word : words(name)) {
        if (const auto algorithm = algorithmNames.find(word); algorithm && algorithm != Algorithm::Direct)
            settings["NCCL_ALGO"] = algorithmNames.of(*algorithm);
        if (const auto protocol = protocolNames.find(word))
            settings["NCCL_PROTO"] = protocolNames.of(*protocol);
    }
    return settings;
}

double slownessOf(std::span<const Row> rows) {
    return medianOf(mapped(rows, [](const Row& row) { return row.measuredUs / row.forecast.us; }));
}

Message shortfallOf(std::span<const Row> rows) {
    return msg("From {first} to {last} the measured rate is {percent}% below the forecast.")
        .with("first", formatBytes(rows.front().bytes))
        .with("last", formatBytes(rows.back().bytes))
        .with("percent", std::lround(100 * (1 - 1 / slownessOf(rows))));
}

/// The runs of neighbouring sizes that are too slow.
std::vector<std::span<const Row>> stretchesOf(const std::vector<Row>& rows,
                                              const std::function<bool(const Row&)>& isSlow) {
    std::vector<std::span<const Row>> stretches;
    for (auto first = std::ranges::find_if(rows, isSlow); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), isSlow);
        stretches.emplace_back(first, end);
        first = std::find_if(end, rows.end(), isSlow);
    }
    return stretches;
}

class Reviewer {
public:
    Reviewer(const Node& node, const LogReviewInput& input, const Catalogue& catalogue, std::stop_token stop)
        : m_node(node), m_input(input), m_catalogue(catalogue), m_stop(std::move(stop)) {}

    void read(const std::filesystem::path& path) {
        BenchmarkLog log = readBenchmarkLog(path, m_stop);
        append(m_review.findings, log.findings);
        m_settled.clear();
        if (log.debug)
            compare(log);
        for (BenchmarkTable& table : log.tables) {
            nameTest(table);
            const auto collective = collectiveNames.find(table.test);
            if (!collective)
                report({"test-not-forecast", Severity::Note,
                        msg("There is no forecast for {test}.").with("test", table.test)},
                       table.place);
            else if (m_input.collective.value_or(*collective) == *collective)
                review(table, *collective);
            m_review.tables.push_back(std::move(table));
        }
    }

    LogReview finish() && {
        if (m_review.runs.empty() && m_review.comparisons.empty())
            throw InputError(
                Message::joined({msg("The logs have no results to compare with a forecast."),
                                 m_review.findings.empty() ? Message() : m_review.findings.back().withFix()},
                                " "));
        calibrate();
        m_review.findings = sortedByUrgency(std::move(m_review.findings));
        return std::move(m_review);
    }

private:
    struct Job {
        Node node;
        CollectivePlan plan;
    };

    void report(Finding finding, const Place& place) {
        finding.place = place;
        if (std::ranges::none_of(m_review.findings, [&](const Finding& one) {
                return one.place.file == place.file && one.message.english() == finding.message.english();
            }))
            m_review.findings.push_back(std::move(finding));
    }

    void nameTest(BenchmarkTable& table) {
        if (table.test.empty())
            table.test = m_input.collective ? collectiveNames.of(*m_input.collective) : testNamedIn(table.place.file);
        if (!table.test.empty())
            return;
        table.test = guessedTest(table);
        report({"assumed-collective", Severity::Note,
                msg("The log does not name its collective. By its columns it is taken to be {test}.")
                    .with("test", table.test),
                msg("Name it with --collective.")},
               table.place);
    }

    /// The log's own list of devices counts before the flags.
    Job jobOf(const BenchmarkTable& table, const LibrarySettings& forced) {
        Job job{m_node};
        const std::vector<GpuIndex> gpus = m_node.jobGpus();
        const int hosts =
            table.hosts > 0 && table.ranks != m_input.hosts * std::ssize(gpus) ? table.hosts : m_input.hosts;
        const int each = table.ranks > 0 ? table.ranks / hosts : static_cast<int>(gpus.size());
        if (each > std::ssize(gpus) || table.ranks % hosts != 0)
            throw InputError(
                msg("The log has {ranks} ranks on {hosts} nodes, which does not fit a node of {gpus} GPUs.")
                    .with("ranks", table.ranks)
                    .with("hosts", hosts)
                    .with("gpus", gpus.size()),
                table.place);
        if (hosts != m_input.hosts)
            report({"log-of-another-job", Severity::Note,
                    msg("The log lists {hosts} nodes, so it is compared with a job of that many and not of {given}.")
                        .with("hosts", hosts)
                        .with("given", m_input.hosts)},
                   table.place);
        if (each < std::ssize(gpus))
            report(
                {"assumed-first-gpus", Severity::Note,
                 msg("The log uses {count} of the node's GPUs, which are taken to be the first.").with("count", each)},
                table.place);
        for (const GpuIndex gpu : gpus | std::views::drop(each))
            job.node.gpus[gpu].inJob = false;
        CollectiveOptions options = m_input.options;
        for (const auto& [name, value] : forced)
            options.settings[name] = value;
        auto plan = withPlace(table.place, [&] { return predictPlan(job.node, hosts, options, m_catalogue, m_stop); });
        if (!plan)
            throw InputError(
                predictCollectives(job.node, hosts, options, m_catalogue, m_stop).findings.front().withFix());
        job.plan = std::move(*plan);
        return job;
    }

    void compare(const BenchmarkLog& log) {
        BenchmarkTable table = log.tables.empty() ? BenchmarkTable{{log.file}} : log.tables.front();
        if (const auto gpus = static_cast<int>(m_node.jobGpus().size());
            table.ranks == 0 && gpus > 0 && (log.debug->ranks < gpus || log.debug->ranks % gpus == 0)) {
            table.ranks = log.debug->ranks;
            table.hosts = std::min((table.ranks + gpus - 1) / gpus, limits::nodes);
        }
        const Job job = jobOf(table, {});
        DebugComparison comparison = compareDebugLog(*log.debug, log.file, job.node, job.plan);
        append(m_review.findings, comparison.findings);
        m_settled = comparison.settled;
        if (!comparison.rows.empty())
            m_review.comparisons.push_back(std::move(comparison));
    }

    LibrarySettings forcedIn(const BenchmarkTable& table) {
        LibrarySettings forced = table.settings;
        std::erase_if(forced,
                      [](const auto& entry) { return entry.first != "NCCL_ALGO" && entry.first != "NCCL_PROTO"; });
        if (!forced.empty())
            return forced;
        forced = settingsInName(table.place.file);
        if (!forced.empty())
            report({"assumed-forced-algorithm", Severity::Note,
                    msg("By the file's name, the run is taken to have been forced to {method}.")
                        .with("method", join(toVector(forced | std::views::values), " "))},
                   table.place);
        return forced;
    }

    void review(const BenchmarkTable& table, Collective collective) {
        const LibrarySettings forced = forcedIn(table);
        const Job job = jobOf(table, forced);
        const Forecast forecast = forecastFor(job.node, job.plan, m_catalogue.forecast(), m_input.calibrations, m_stop);
        ReviewedRun run{table.place, job.plan, {forecast.basis, collective, table}, !forced.empty()};
        if (!forecast.covers(collective) || run.measured.timesUs.empty()) {
            report({"test-not-forecast", Severity::Note,
                    msg("There is no forecast for {test}.").with("test", table.test),
                    msg("The job has one rank, no message, or no algorithm under these settings.")},
                   table.place);
            return;
        }
        for (const Finding& finding : forecast.findings)
            report(finding, finding.place);
        const double expected = busGbs(collective, 1000, 1, job.plan.ranks).value_or(1);
        if (const auto factor = factorOf(table);
            factor && std::abs(*factor / expected - 1) > 0.004 + 0.02 / table.largest.algorithmGbs)
            report(
                {"log-does-not-fit-job", Severity::Warning,
                 msg("The log's bus bandwidth is {factor} times its algorithm bandwidth, but for {test} on {ranks} ranks that would be {expected}.")
                     .with("factor", formatNumber(*factor, 3))
                     .with("test", table.test)
                     .with("ranks", job.plan.ranks)
                     .with("expected", formatNumber(expected, 3)),
                 msg("Check --nodes and --collective.")},
                table.place);
        for (const auto& [bytes, us] : run.measured.timesUs)
            run.rows.push_back({bytes, us, forecast.at(collective, bytes, table.gpusPerProcess)});
        judge(run, job, forecast.constants);
        if (!m_start || run.plan.hosts > 1)
            m_start = {forecast.basis.gpu, forecast.basis.fabric, forecast.constants};
        m_review.runs.push_back(std::move(run));
    }

    void judge(ReviewedRun& run, const Job& job, const Constants& constants) {
        // Healthy machines have dips where the library changes its protocol, so a short stretch is no alarm.
        constexpr size_t longStretch = 10;
        const auto matters = [&](std::span<const Row> rows) {
            return rows.size() >= std::min(longStretch, run.rows.size()) ||
                   (&rows.back() == &run.rows.back() && rows.size() > 1 && rows.back().bytes >= 64 * mebibyte);
        };
        auto slow = filtered(stretchesOf(run.rows, [](const Row& row) { return row.measuredUs > row.forecast.highUs; }),
                             matters);
        const auto behind = filtered(
            stretchesOf(run.rows, [](const Row& row) { return row.measuredUs > 1.02 * row.forecast.us; }), matters);
        if (!behind.empty())
            run.suspects = rankSuspects(run.measured, constants, job.node, job.plan, m_catalogue, m_stop);
        std::erase_if(run.suspects,
                      [&](const Suspect& one) { return m_settled.contains(one.key) && !m_settled.at(one.key); });
        std::ranges::stable_partition(run.suspects, [&](const Suspect& one) { return m_settled.contains(one.key); });
        // A small fault stays within the range, but shows if its curve fits all sizes closely.
        constexpr double closeFit = 0.05;
        if (slow.empty() && !run.suspects.empty() &&
            run.suspects.front().misfit < std::min(closeFit, (slownessOf(behind.back()) - 1) / 2))
            slow = behind;
        run.slow = !slow.empty();
        if (!run.slow) {
            run.suspects.clear();
            run.verdict =
                msg("Normal: at the largest size the measured rate is {percent}% of the forecast.")
                    .with("percent", std::lround(100 * run.rows.back().forecast.us / run.rows.back().measuredUs));
            return;
        }
        run.verdict = Message::joined(mapped(slow, shortfallOf), " ");
        const auto nameOf = [](const Suspect& one) { return one.name; };
        report({"collective-slow", Severity::Warning, Message::joined({run.title(), run.verdict}, ": "),
                run.suspects.empty()
                    ? msg("None of the faults that were tried fits the curve. Run again with NCCL_DEBUG=INFO.")
                    : msg("What fits the curve, the best first: {faults}.")
                          .with("faults", Message::joined(mapped(run.suspects | std::views::take(4), nameOf), "; "))},
               run.place);
    }

    void calibrate() {
        if (!m_start)
            return;
        // A forced algorithm is no sample of what the library does by itself.
        const bool onlyForced = std::ranges::all_of(m_review.runs, &ReviewedRun::forced);
        m_start->constants =
            refitted(m_start->constants,
                     mapped(filtered(m_review.runs, [&](const ReviewedRun& run) { return onlyForced || !run.forced; }),
                            &ReviewedRun::measured));
        for (ReviewedRun& run : m_review.runs)
            for (Row& row : run.rows)
                row.calibratedUs =
                    run.measured.basis
                        .time(m_start->constants, run.measured.collective, row.bytes, run.measured.gpusPerProcess)
                        .us;
        m_review.calibration = m_start;
    }

    const Node& m_node;
    const LogReviewInput& m_input;
    const Catalogue& m_catalogue;
    std::stop_token m_stop;
    LogReview m_review;
    std::map<std::string, bool> m_settled;
    std::optional<CollectivesCalibration> m_start;
};

} // namespace

Message ReviewedRun::title() const {
    return msg("{collective} on {ranks} ranks")
        .with("collective", collectiveNames.of(measured.collective))
        .with("ranks", plan.ranks);
}

TextTable ReviewedRun::table() const {
    return {{{msg("Size"), true},
             {msg("Measured (µs)"), true},
             {msg("Forecast (µs)"), true},
             {msg("From"), true},
             {msg("To"), true},
             {msg("Calibrated (µs)"), true},
             {msg("Rate (% of forecast)"), true}},
            mapped(rows, [](const Row& row) {
                return std::vector{formatBytes(row.bytes),
                                   formatNumber(row.measuredUs),
                                   formatNumber(row.forecast.us),
                                   formatNumber(row.forecast.lowUs),
                                   formatNumber(row.forecast.highUs),
                                   formatNumber(row.calibratedUs),
                                   formatNumber(100 * row.forecast.us / row.measuredUs, 0)};
            })};
}

void LogReview::saveCalibration(const std::filesystem::path& file) const {
    if (!calibration)
        throw InputError(msg("The logs have no results to compare with a forecast."));
    calibration->save(file);
}

std::string LogReview::tunerFile(const CollectivePlan& plan) const {
    std::vector<ForcedRun> forced;
    for (const ReviewedRun& run : runs)
        if (run.forced)
            forced.push_back({&run.measured, &run.plan});
    return measuredTunerFile(plan, forced);
}

LogReview reviewLogs(const Node& node, const LogReviewInput& input, const Catalogue& catalogue,
                     const std::stop_token& stop) {
    Reviewer reviewer(node, input, catalogue, stop);
    for (const std::filesystem::path& path : filesAmong(input.logs))
        reviewer.read(path);
    return std::move(reviewer).finish();
}

} // namespace clustertune
