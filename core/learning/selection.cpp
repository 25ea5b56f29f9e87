#include "learning/selection.h"

#include "base/containers.h"
#include "base/text.h"
#include "base/units.h"

#include <fmt/format.h>
#include <set>

namespace clustertune {
namespace {

struct LeftOut {
    std::string text;
    std::string name;
    std::optional<Khz> khz;
    std::optional<std::int64_t> repeat;
    bool used = false;

    explicit LeftOut(const std::string& given) : text(given), name(lowerCase(given)) {
        const size_t at = name.rfind('@');
        if (at == std::string::npos)
            return;
        const auto parts = split(std::string_view(name).substr(at + 1), '#');
        const auto frequency = parseReal(parts.front());
        constexpr double mostKhz = 1e9;
        if (!(frequency > 0 && frequency < mostKhz))
            return;
        khz = std::llround(*frequency < 100 ? *frequency * 1e6 : *frequency); // GHz are taken too.
        repeat = parts.size() > 1 ? parseInteger(parts[1]).value_or(0) : std::optional<std::int64_t>();
        name.resize(at);
    }

    bool names(const std::string& node, const std::string& kernel) const {
        const bool ofNode = name.starts_with(node) && name.size() > node.size() && name[node.size()] == '/';
        const std::string_view rest = std::string_view(name).substr(ofNode ? node.size() + 1 : 0);
        return rest.empty() || rest == kernel;
    }
};

/// With turbo, P-state 0 is listed 1000 kHz above the nominal frequency, while the clock runs far higher.
void dropTurbo(NodeRuns& node) {
    std::set<Khz> frequencies;
    for (const LearningRun& run : node.runs)
        if (run.drop == Drop::Kept)
            frequencies.insert(run.khz);
    const Khz highest = frequencies.empty() ? 0 : *frequencies.rbegin();
    if (highest % 10'000 != 1000 && !frequencies.contains(highest - 1000))
        return;
    for (LearningRun& run : node.runs)
        if (run.drop == Drop::Kept && run.khz == highest)
            run.drop = Drop::Turbo;
}

/// Gives whether the node counts no flops at all, in which case no row is dropped for that.
bool selectOn(NodeRuns& node, const LearningOptions& options) {
    const bool countsFlops = !std::ranges::all_of(node.runs, &LearningRun::noFlops);
    std::set<std::tuple<size_t, int, Khz, double>> seen;
    std::map<std::pair<int, Khz>, int> repeats;
    for (LearningRun& run : node.runs) {
        if (run.drop == Drop::NotLearning && options.ordinaryRuns)
            run.drop = Drop::Kept;
        if (run.drop != Drop::Kept)
            continue;
        if (run.noFlops && countsFlops)
            run.drop = Drop::NoFlops;
        else if (run.step != 0 && !seen.emplace(run.step, run.kernel, run.khz, run.signature.seconds).second)
            run.drop = Drop::Repeated;
        else
            run.repeat = ++repeats[{run.kernel, run.khz}];
    }
    if (!options.turbo)
        dropTurbo(node);
    return !countsFlops && !repeats.empty();
}

void leaveOut(LearningRuns& runs, LeftOut wish) {
    const std::vector<std::string> kernels = mapped(runs.kernels, lowerCase);
    for (NodeRuns& node : runs.nodes) {
        const std::string name = lowerCase(node.name);
        for (LearningRun& run : node.runs) {
            if (run.repeat > 0 && wish.khz.value_or(run.khz) == run.khz &&
                wish.repeat.value_or(run.repeat) == run.repeat && wish.names(name, kernels[run.kernel])) {
                run.drop = Drop::LeftOut;
                wish.used = true;
            }
        }
    }
    if (!wish.used)
        runs.findings.push_back({"nothing-left-out", Severity::Warning,
                                 msg("No run is named by \"{text}\".").with("text", excerpt(wish.text)),
                                 msg("Write KERNEL, NODE/, NODE/KERNEL or NODE/KERNEL@KHZ#REPEAT.")});
}

void reportDrops(LearningRuns& runs) {
    std::map<Drop, std::pair<int, Place>> dropped;
    for (const NodeRuns& node : runs.nodes)
        for (const LearningRun& run : node.runs)
            if (run.drop != Drop::Kept && dropped[run.drop].first++ == 0)
                dropped[run.drop].second = runs.placeOf(run);
    for (const auto& [drop, rows] : dropped) {
        const Message text = msg("Rows left out: {count}, of which this is one. {reason}")
                                 .with("count", rows.first)
                                 .with("reason", reasonFor(drop));
        const bool notLearning = drop == Drop::NotLearning || drop == Drop::OtherPolicy;
        runs.findings.push_back(
            notLearning
                ? Finding{"not-learning-mode", Severity::Warning, text,
                          msg("Run as one of the AuthorizedUsers of ear.conf, with a P-state that the node has. Otherwise EAR silently runs an ordinary job.")}
                : Finding{"rows-dropped", Severity::Note, text});
        runs.findings.back().place = rows.second;
    }
}

} // namespace

std::string formatGhz(Khz khz) {
    const std::string text = formatNumber(static_cast<double>(khz) / 1e6, 3);
    return contains(text, '.') ? text : text + ".0";
}

bool isTuningRun(std::string_view jobName) {
    return isAmong(lowerCase(jobName.substr(0, jobName.find_first_of("._-"))), "tuning tune");
}

Message reasonFor(Drop drop) {
    switch (drop) {
    case Drop::Kept: break;
    case Drop::Tuning: return msg("They are tuning runs.");
    case Drop::NoLibrary: return msg("They ran without EAR's library, as a batch step does, and have no CPI.");
    case Drop::OtherPolicy:
        return msg("Their policy is not monitoring, so the set frequency was only the first of several.");
    case Drop::NotLearning: return msg("EAR marks them as not in learning mode; --ordinary-runs keeps them.");
    case Drop::ZeroValue: return msg("Their time, power or frequency is 0.");
    case Drop::NoFlops: return msg("Their flop rate is 0, for which EAR's own fit drops them too.");
    case Drop::Turbo: return msg("They ran with turbo, far above the frequency listed; --turbo keeps them.");
    case Drop::Repeated: return msg("The same job step was read before.");
    case Drop::LeftOut: return msg("You left them out.");
    }
    return {};
}

void selectRuns(LearningRuns& runs, const LearningOptions& options) {
    bool uncounted = false;
    for (NodeRuns& node : runs.nodes)
        uncounted |= selectOn(node, options);
    for (const std::string& text : options.leftOut)
        leaveOut(runs, LeftOut(text));
    reportDrops(runs);
    if (uncounted)
        runs.findings.push_back(
            {"assumed-no-flop-counters", Severity::Note,
             msg("A node has a flop rate of 0 in every row, so it is taken to have no such counters and its rows are kept. EAR's own fit would drop them all.")});
}

std::string leaveOutText(const std::string& node, const std::string& kernel, Khz khz, int repeat) {
    return node + "/" + kernel + (khz > 0 ? fmt::format("@{}", khz) : "") +
           (repeat > 0 ? fmt::format("#{}", repeat) : "");
}

} // namespace clustertune
