#include "learning/check.h"

#include "base/containers.h"
#include "base/host_list.h"
#include "base/quoting.h"
#include "base/text.h"
#include "base/units.h"
#include "learning/selection.h"

#include <set>

namespace clustertune {
namespace {

constexpr int mostFindings = 20;

/// Our jobs name their files KERNEL.SIZE.pSTATE.rREPEAT, and EAR adds the rest.
struct RunName {
    std::string size;
    std::optional<std::int64_t> pState;

    explicit RunName(const std::string& path) {
        const std::string name = std::filesystem::path(path).filename().string();
        const size_t state = name.find(".p");
        const size_t repeat = name.find(".r", state == std::string::npos ? 0 : state);
        if (state == std::string::npos || repeat == std::string::npos)
            return;
        pState = parseInteger(name.substr(state + 2, repeat - state - 2));
        size = pState ? textAfter(std::string_view(name).substr(0, state), ".") : "";
    }
};

struct Timing {
    std::vector<double> seconds;
    Place place;
};

/// By job name. Tuning runs count only for kernels that have no learning run yet.
std::map<std::string, Timing> timingsOf(const LearningStudy& study, const LearningOptions& options,
                                        const Coverage& coverage, const KernelTable& table) {
    const LearningRuns& runs = study.runs;
    const bool hasFirst = !coverage.frequencies.empty() && (options.pStates.empty() || options.pStates.has(1));
    const auto learned = mapped(coverage.kernels, [&](int kernel) { return table.behind(runs.kernels[kernel]); });
    std::map<std::string, Timing> timings;
    for (const NodeRuns& node : runs.nodes) {
        for (const LearningRun& run : node.runs) {
            const std::string& name = runs.kernels[run.kernel];
            const bool counts = run.drop == Drop::Tuning
                                    ? !contains(learned, table.behind(name.substr(name.find_first_of("._-") + 1)))
                                    : run.drop == Drop::Kept && hasFirst && run.khz == coverage.frequencies.front();
            if (!counts)
                continue;
            Timing& timing = timings[name];
            if (timing.seconds.empty())
                timing.place = runs.placeOf(run);
            timing.seconds.push_back(run.signature.seconds);
        }
    }
    return timings;
}

std::optional<KernelSize> knownSize(const Kernel& kernel, std::string_view name, bool tuning, const Place& place,
                                    const LearningOptions& options, const KernelTable& table) {
    if (const auto size =
            KernelSize::parse(tuning ? std::string(textAfter(name, ".")) : RunName(place.file).size, kernel))
        return size;
    return givenSize(kernel, options, table);
}

void checkTime(LearningCheck& check, const std::string& jobName, const Timing& timing, const LearningOptions& options,
               const KernelTable& table) {
    const bool tuning = isTuningRun(jobName);
    const std::string name = tuning ? jobName.substr(jobName.find_first_of("._-") + 1) : jobName;
    const Kernel* kernel = table.behind(name);
    const auto known = kernel ? knownSize(*kernel, name, tuning, timing.place, options, table) : std::nullopt;
    KernelTime& time = check.times.emplace_back(KernelTime{
        kernel && tuning ? kernel->name : name, medianOf(timing.seconds), tuning, known ? known->text() : ""});
    if ((time.seconds >= table.fewestSeconds && time.seconds <= table.mostSeconds) ||
        (kernel && kernel->law == SizeLaw::None))
        return;

    // The geometric middle, from which a doubling in steps of m cannot miss the range.
    const double factor = std::sqrt(table.fewestSeconds * table.mostSeconds) / time.seconds;
    Message fix =
        msg("Make its work {factor} times as large.").with("factor", formatNumber(factor, factor < 1 ? 3 : 1));
    if (kernel) {
        // A job that is named after its binary, such as bt-mz.D.40, tells the class.
        const auto parts = split(name, '.');
        const Kernel::Class* named = parts.size() > 1 ? kernel->findClass(parts[1]) : nullptr;
        const KernelSize size =
            known.value_or(named && named->name != kernel->usualClass
                               ? KernelSize{named->name, named->usual}
                               : KernelSize{kernel->usualClass, kernel->tunedByCores.rbegin()->second});
        const KernelSize better = resized(*kernel, size, factor);
        time.better = better.text();
        fix = Message::joined(
            {known ? Message() : msg("Assuming that its size was {size}:").with("size", size.text()),
             better.sizeClass.empty() ? Message() : msg("Take class {name}.").with("name", better.sizeClass),
             msg("Set {variable} to {value}: plan again with --kernel {kernel}={size}.")
                 .with("variable", kernel->variable)
                 .with("value", better.value)
                 .with("kernel", kernel->name)
                 .with("size", time.better)},
            " ");
    }
    check.findings.push_back({"kernel-time", Severity::Warning,
                              msg("{kernel} takes {seconds} s at P-state 1, and should take {fewest} to {most} s.")
                                  .with("kernel", time.name)
                                  .with("seconds", formatNumber(time.seconds))
                                  .with("fewest", table.fewestSeconds)
                                  .with("most", table.mostSeconds),
                              fix});
    check.findings.back().place = timing.place;
}

std::optional<Finding> disagreement(const LearningRuns& runs, const NodeRuns& node,
                                    const std::vector<const LearningRun*>& repeats) {
    constexpr double mostPercent = 5;
    for (const auto& [value, unit] : {std::pair{&Signature::seconds, "s"}, {&Signature::watts, "W"}}) {
        const auto valueOf = [member = value](const LearningRun* run) { return run->signature.*member; };
        const double median = medianOf(mapped(repeats, valueOf));
        const auto percentOff = [&](const LearningRun* run) { return 100 * std::abs(valueOf(run) / median - 1); };
        const LearningRun* odd = std::ranges::max(repeats, {}, percentOff);
        if (percentOff(odd) <= mostPercent)
            continue;
        Finding finding{
            "repeats-disagree", Severity::Warning,
            msg("On {node}, a run of {kernel} at {ghz} GHz has {value} {unit}, where the median of its {count} repeats is {median} {unit}.")
                .with("node", node.name)
                .with("kernel", runs.kernels[odd->kernel])
                .with("ghz", formatGhz(odd->khz))
                .with("value", formatNumber(valueOf(odd)))
                .with("unit", unit)
                .with("count", repeats.size())
                .with("median", formatNumber(median)),
            msg("Run it again, or pass --leave-out {text}.")
                .with("text", shellWord(leaveOutText(node.name, runs.kernels[odd->kernel], odd->khz, odd->repeat)))};
        finding.place = runs.placeOf(*odd);
        return finding;
    }
    return std::nullopt;
}

void checkRepeats(Findings& findings, const LearningRuns& runs) {
    int count = 0;
    for (const NodeRuns& node : runs.nodes) {
        std::map<std::pair<int, Khz>, std::vector<const LearningRun*>> cells;
        for (const LearningRun& run : node.runs)
            if (run.drop == Drop::Kept)
                cells[{run.kernel, run.khz}].push_back(&run);
        for (const auto& repeats : cells | std::views::values)
            if (const auto finding = disagreement(runs, node, repeats); finding && ++count <= mostFindings)
                findings.push_back(*finding);
    }
    if (count > mostFindings)
        findings.push_back(
            {"repeats-disagree", Severity::Warning,
             msg("Further groups of repeats that disagree: {count}.").with("count", count - mostFindings)});
}

/// Names that look like one kernel, and never ran at the same frequency.
void checkNames(Findings& findings, const LearningStudy& study, const KernelTable& table) {
    std::map<int, std::set<Khz>> frequencies;
    for (const NodeFit& node : study.nodes)
        for (const auto& [khz, cells] : node.cells)
            for (const int kernel : cells | std::views::keys)
                frequencies[kernel].insert(khz);
    std::map<std::string, std::vector<int>> alike;
    for (const int kernel : frequencies | std::views::keys) {
        const std::string name = lowerCase(study.runs.kernels[kernel]);
        const std::string stem = replacedAll(name.substr(0, name.find_last_not_of("0123456789p._-") + 1), "_", "-");
        alike[table.behind(name) ? table.behind(name)->name : replacedAll(stem, "-", "")].push_back(kernel);
    }
    for (const std::vector<int>& kernels : alike | std::views::values) {
        std::set<Khz> all;
        for (const int kernel : kernels)
            all.insert(frequencies[kernel].begin(), frequencies[kernel].end());
        if (kernels.size() > 1 && all.size() == sumOf(kernels, [&](int kernel) { return frequencies[kernel].size(); }))
            findings.push_back(
                {"kernel-names-differ", Severity::Warning,
                 msg("{names} look like one kernel with another name at other P-states, so the fit cannot match them.")
                     .with("names",
                           namesInBrief(mapped(kernels, [&](int kernel) { return study.runs.kernels[kernel]; }))),
                 msg("Give a kernel the same job name at every P-state.")});
    }
}

/// Older releases have no column for learning mode, but outside it every P-state gives the same frequency.
void checkModes(Findings& findings, const LearningRuns& runs) {
    const auto names = mapped(runs.files, [](const std::string& file) { return RunName(file); });
    std::vector<std::string> stuck;
    for (const NodeRuns& node : runs.nodes) {
        std::map<Khz, std::set<std::int64_t>> asked;
        for (const LearningRun& run : node.runs)
            if (run.drop == Drop::Kept && names[run.file].pState)
                asked[run.khz].insert(*names[run.file].pState);
        if (std::ranges::any_of(asked, [](const auto& entry) { return entry.second.size() > 1; }))
            stuck.push_back(node.name);
    }
    if (!stuck.empty())
        findings.push_back(
            {"not-learning-mode", Severity::Warning,
             msg("On {nodes}, runs for different P-states have the same frequency, so they were not in learning mode.")
                 .with("nodes", compressHostList(stuck)),
             msg("Run as one of the AuthorizedUsers of ear.conf, with a P-state that the node has. Otherwise EAR silently runs an ordinary job.")});
}

void checkPowerCaps(Findings& findings, const LearningRuns& runs) {
    for (const NodeRuns& node : runs.nodes) {
        const auto isMultiple = [](double unit) {
            return [unit](const LearningRun& run) {
                return run.signature.watts > 0 && std::fmod(run.signature.watts, unit) == 0;
            };
        };
        const LearningRun* capped = findFirst(node.runs, isMultiple(100));
        if (!capped || 2 * std::ranges::count_if(node.runs, isMultiple(1)) > std::ssize(node.runs))
            continue;
        findings.push_back({"power-looks-capped", Severity::Note,
                            msg("A power of exactly {watts} W looks like a configured limit, not a measurement.")
                                .with("watts", capped->signature.watts)});
        findings.back().place = runs.placeOf(*capped);
        return;
    }
}

} // namespace

LearningCheck checkLearning(const LearningStudy& study, const LearningOptions& options,
                            const std::vector<std::string>& hosts, const KernelTable& table) {
    LearningCheck check{.coverage = coverageOf(study, options, hosts, table)};
    const auto timings = timingsOf(study, options, check.coverage, table);
    for (const auto& [name, timing] : timings)
        checkTime(check, name, timing, options, table);
    // Tuning runs alone are not meant to be fitted.
    const bool onlyTuning = check.coverage.kernels.empty() && !timings.empty();
    append(check.findings,
           filtered(study.findings, [&](const Finding& one) { return !onlyTuning || one.code != "node-not-fitted"; }));
    append(check.findings, check.coverage.findings);
    checkRepeats(check.findings, study.runs);
    checkNames(check.findings, study, table);
    checkModes(check.findings, study.runs);
    checkPowerCaps(check.findings, study.runs);
    check.findings = sortedByUrgency(std::move(check.findings));
    return check;
}

FolderCheck checkCoefficientFolder(const std::filesystem::path& folder, std::vector<std::string> hosts,
                                   const LearningStudy& study) {
    namespace fs = std::filesystem;
    std::error_code error;
    std::set<std::string> usable;
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied, error))
        if (std::error_code unknown; entry.is_regular_file(unknown) && entry.file_size(unknown) > 0 &&
                                     entry.file_size(unknown) % sizeof(Coefficients) == 0)
            usable.insert(entry.path().filename().string());
    if (error)
        throw InputError(msg("It is not a folder that can be read."), {folder.string()});
    if (hosts.empty())
        hosts = mapped(study.nodes, &NodeFit::name);
    FolderCheck check{filtered(hosts, [&](const std::string& host) { return !usable.contains("coeffs." + host); })};
    if (!check.hostsWithoutFile.empty())
        check.findings.push_back({"coefficients-missing", Severity::Warning,
                                  msg("There is no whole coefficient file for {nodes}.")
                                      .with("nodes", compressHostList(check.hostsWithoutFile)),
                                  msg("Fit them with \"learn fit\".")});
    if (!usable.contains("coeffs.default"))
        check.findings.push_back(
            {"coefficients-missing", Severity::Warning,
             msg("There is no coeffs.default. EAR's models load only that file or a tag's, and never a node's own."),
             msg("Fit them with \"learn fit\".")});
    return check;
}

} // namespace clustertune
