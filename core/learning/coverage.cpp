#include "learning/coverage.h"

#include "base/containers.h"
#include "base/host_list.h"
#include "base/limits.h"
#include "base/text.h"

#include <set>

namespace clustertune {
namespace {

constexpr size_t mostGapFindings = 20;

/// P-states are usually evenly spaced, so a wider step shows that one was skipped.
std::vector<Khz> withSkippedSteps(const std::vector<Khz>& run, const CpuSet& asked) {
    constexpr Khz usualStep = 100'000;
    const bool complete = !asked.empty() && std::ssize(run) >= asked.count();
    const auto steps = run.empty() ? 0 : (run.front() - run.back()) / usualStep;
    const bool even = std::ranges::all_of(run, [&](Khz khz) { return (run.front() - khz) % usualStep == 0; });
    const bool stepSeen = std::ranges::adjacent_find(run, [](Khz a, Khz b) { return a - b == usualStep; }) != run.end();
    if (complete || !even || !stepSeen || steps >= limits::pStates)
        return run;
    return mapped(std::views::iota(Khz{0}, steps + 1), [&](Khz step) { return run.front() - step * usualStep; });
}

void findWanted(Coverage& coverage, const LearningStudy& study, const LearningOptions& options) {
    std::set<Khz, std::greater<>> frequencies;
    std::set<int> kernels;
    std::map<int, int> repeats;
    for (const NodeFit& node : study.nodes) {
        for (const auto& [khz, cells] : node.cells) {
            frequencies.insert(khz);
            for (const auto& [kernel, cell] : cells) {
                kernels.insert(kernel);
                ++repeats[cell.runs];
            }
        }
    }
    coverage.frequencies = withSkippedSteps(toVector(frequencies), options.pStates);
    coverage.kernels = toVector(kernels);
    coverage.repeats = options.repeats.value_or(
        repeats.empty() ? 1 : std::ranges::max_element(repeats, {}, &std::pair<const int, int>::second)->first);
}

Message gapsOf(Coverage& coverage, const NodeFit& node, const LearningRuns& runs) {
    constexpr size_t mostParts = 12;
    std::vector<Message> parts;
    for (const Khz khz : coverage.frequencies) {
        std::vector<std::string> lacking;
        for (const int kernel : coverage.kernels) {
            const int count = node.find(khz, kernel) ? node.find(khz, kernel)->runs : 0;
            if (count >= coverage.repeats)
                continue;
            coverage.gaps.push_back({node.name, kernel, khz, count});
            lacking.push_back(
                runs.kernels[kernel] +
                (count > 0 ? " (" + std::to_string(count) + "/" + std::to_string(coverage.repeats) + ")" : ""));
        }
        if (!lacking.empty() && parts.size() < mostParts)
            parts.push_back(msg("{kernels} at {ghz} GHz")
                                .with("ghz", formatGhz(khz))
                                .with("kernels", node.cells.contains(khz) ? Message::verbatim(namesInBrief(lacking))
                                                                          : msg("every kernel")));
    }
    return parts.empty() ? Message() : Message::joined(parts, "; ");
}

void findGaps(Coverage& coverage, const LearningStudy& study) {
    constexpr size_t mostCells = 20'000'000;
    if (study.nodes.size() * coverage.kernels.size() * coverage.frequencies.size() > mostCells)
        throw InputError(
            msg("Nodes, job names and frequencies make more than the limit of {limit} combinations. Are these the runs of a learning phase?")
                .with("limit", mostCells));
    std::map<std::string, std::pair<Message, std::vector<std::string>>> alike;
    for (const NodeFit& node : study.nodes) {
        if (const Message gaps = gapsOf(coverage, node, study.runs); !gaps.empty()) {
            auto& [text, names] = alike[gaps.english()];
            text = gaps;
            names.push_back(node.name);
        }
    }
    for (const auto& [gaps, names] : alike | std::views::values | std::views::take(mostGapFindings))
        coverage.findings.push_back(
            {"runs-missing", Severity::Warning,
             msg("Missing on {nodes}: {gaps}.").with("nodes", compressHostList(names)).with("gaps", gaps),
             msg("Run submit.sh again, which does only what is missing.")});
}

} // namespace

Coverage coverageOf(const LearningStudy& study, const LearningOptions& options, const std::vector<std::string>& hosts,
                    const KernelTable& table) {
    Coverage coverage;
    findWanted(coverage, study, options);
    if (coverage.kernels.empty())
        return coverage;
    findGaps(coverage, study);

    std::set<std::string> present;
    for (const NodeFit& node : study.nodes)
        present.insert(lowerCase(node.name));
    coverage.silentHosts = filtered(hosts, [&](const std::string& host) { return !present.contains(lowerCase(host)); });
    if (!coverage.silentHosts.empty())
        coverage.findings.push_back(
            {"runs-missing", Severity::Warning,
             msg("There is no run at all from {nodes}.").with("nodes", compressHostList(coverage.silentHosts)),
             msg("Run submit.sh again, which does only what is missing.")});
    if (std::ssize(coverage.frequencies) < options.pStates.count())
        coverage.findings.push_back({"runs-missing", Severity::Warning,
                                     msg("There are runs at {count} frequencies, for {wanted} P-states.")
                                         .with("count", coverage.frequencies.size())
                                         .with("wanted", options.pStates.count()),
                                     msg("Run submit.sh again, and see that the node has so many P-states.")});

    const auto seen = mapped(coverage.kernels, [&](int kernel) { return table.behind(study.runs.kernels[kernel]); });
    const auto absent = filtered(table.kernels, [&](const Kernel& kernel) { return !contains(seen, &kernel); });
    if (!absent.empty() && !contains(seen, nullptr))
        coverage.findings.push_back(
            {"runs-missing", Severity::Warning,
             msg("No node ran {kernels}.").with("kernels", join(mapped(absent, &Kernel::name), ", ")),
             msg("A fit is better the more kinds of kernel it has seen.")});
    return coverage;
}

} // namespace clustertune
