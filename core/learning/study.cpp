#include "learning/study.h"

#include "base/containers.h"
#include "base/host_list.h"
#include "base/quoting.h"
#include "base/text.h"
#include "base/units.h"
#include "learning/selection.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

void reportUnfitted(LearningStudy& study) {
    std::map<std::string, std::pair<Message, std::vector<std::string>>> alike;
    for (const NodeFit& node : study.nodes) {
        if (node.coefficients.empty()) {
            auto& [why, names] = alike[node.whyUnfitted.english()];
            why = node.whyUnfitted;
            names.push_back(node.name);
        }
    }
    for (const auto& [why, names] : alike | std::views::values)
        study.findings.push_back(
            {"node-not-fitted", Severity::Error,
             msg("{nodes} cannot be fitted. {reason}").with("nodes", compressHostList(names)).with("reason", why),
             msg("Run what is missing; \"learn check\" lists it.")});
}

/// Compares each node with the median of all that ran the same kernel at the same frequency.
void reportOddNodes(LearningStudy& study, double Signature::* value, const Message& quantity) {
    constexpr size_t fewestPeers = 3;
    constexpr double mostPercent = 5;
    std::map<std::pair<Khz, int>, std::vector<double>> peers;
    for (const NodeFit& node : study.nodes)
        for (const auto& [khz, kernels] : node.cells)
            for (const auto& [kernel, cell] : kernels)
                peers[{khz, kernel}].push_back(cell.mean.*value);
    std::map<std::pair<Khz, int>, double> medians;
    for (const auto& [key, values] : peers)
        if (values.size() >= fewestPeers)
            medians[key] = medianOf(values);

    for (const NodeFit& node : study.nodes) {
        std::vector<double> percents;
        for (const auto& [khz, kernels] : node.cells)
            for (const auto& [kernel, cell] : kernels)
                if (const auto median = medians.find({khz, kernel}); median != medians.end())
                    percents.push_back(100 * (cell.mean.*value / median->second - 1));
        // A mean, since slow memory shows in only some of the kernels.
        const double percent = percents.empty() ? 0 : sumOf(percents) / static_cast<double>(percents.size());
        if (std::abs(percent) > mostPercent)
            study.findings.push_back(
                {"node-unlike-peers", Severity::Warning,
                 msg("{node} differs from its peers by {percent}% in {quantity}.")
                     .with("node", node.name)
                     .with("percent", fmt::format("{:+.1f}", percent))
                     .with("quantity", quantity),
                 msg("Look at its hardware, or keep it out of coeffs.default with --leave-out {text}.")
                     .with("text", shellWord(node.name + "/"))});
    }
}

void reportTrust(LearningStudy& study) {
    constexpr double mostPercent = 8; // Where EAR's own tool turns red.
    const auto untested = filtered(study.nodes, [](const NodeFit& node) {
        return !node.coefficients.empty() && !node.accuracy.mean(Score::Time);
    });
    if (!untested.empty())
        study.findings.push_back(
            {"fit-untested", Severity::Warning,
             msg("With three kernels the fit of {nodes} is exact by construction, and its error of 0 means nothing.")
                 .with("nodes", compressHostList(mapped(untested, &NodeFit::name))),
             msg("Run more kernels.")});
    const double time = study.accuracy.mean(Score::Time).value_or(0);
    const double power = study.accuracy.mean(Score::Power).value_or(0);
    if (std::max(time, power) >= mostPercent)
        study.findings.push_back(
            {"fit-poor", Severity::Warning,
             msg("For a kernel that it has not seen, the fit is off by {time}% in time and {power}% in power on average.")
                 .with("time", formatNumber(time))
                 .with("power", formatNumber(power)),
             msg("Look for runs that disagree, and add kernels that are like your jobs.")});
}

std::string coefficientsCsv(const LearningStudy& study) {
    std::string text = "node,from_khz,to_khz,available,a,b,c,d,e,f\n";
    const auto add = [&](const std::string& name, const CoefficientTable& table) {
        const std::string cell(trimmed(csvRow({name})));
        for (const Coefficients& one : table)
            text += fmt::format("{},{},{},{},{}\n", cell, one.from, one.to, one.available, fmt::join(one.values, ","));
    };
    for (const NodeFit& node : study.nodes)
        add(node.name, node.coefficients);
    add("default", study.mean);
    return text;
}

} // namespace

LearningStudy studyLearning(LearningRuns runs, const LearningOptions& options, const std::stop_token& stop) {
    selectRuns(runs, options);
    // A node that was left out whole is no failure.
    std::erase_if(runs.nodes, [&](const NodeRuns& node) {
        return std::ranges::any_of(options.leftOut,
                                   [&](const std::string& text) { return equalIgnoringCase(text, node.name + "/"); });
    });
    LearningStudy study{.runs = std::move(runs)};
    study.findings = study.runs.findings;
    for (const NodeRuns& node : study.runs.nodes) {
        throwIfCancelled(stop);
        study.accuracy.add(study.nodes.emplace_back(fitNode(node)).accuracy);
    }
    study.mean = meanCoefficients(mapped(study.nodes, [](const NodeFit& node) { return &node.coefficients; }));
    reportUnfitted(study);
    reportTrust(study);
    reportOddNodes(study, &Signature::seconds, msg("time"));
    reportOddNodes(study, &Signature::watts, msg("power"));
    if (!study.mean.empty())
        append(study.findings, checkCoefficients(study.mean));
    study.findings = sortedByUrgency(std::move(study.findings));
    return study;
}

void requireFitted(const LearningStudy& study, const LearningOptions& options) {
    const Finding* failure =
        findFirst(study.findings, [](const Finding& one) { return one.severity == Severity::Error; });
    if (!study.mean.empty() && (!failure || options.skipIncomplete))
        return;
    std::vector parts{failure ? failure->withFix() : msg("No node is left to fit.")};
    if (!study.mean.empty())
        parts.push_back(msg("--skip-incomplete fits the other nodes."));
    for (const Finding& one : study.runs.findings)
        if (study.mean.empty() && (one.code == "rows-dropped" || one.code == "not-learning-mode"))
            parts.push_back(one.message);
    throw InputError(Message::joined(parts, " "), {study.runs.files.size() == 1 ? study.runs.files.front() : ""});
}

std::vector<OutputFile> coefficientFiles(const LearningStudy& study, const LearningOptions& options) {
    requireFitted(study, options);
    if (study.runs.synthetic)
        throw InputError(msg("The example is synthetic, so its coefficients are not written. Load your own runs."));
    const std::string start = fmt::format("island{}/coeffs.", options.island);
    std::vector<OutputFile> files{{start + "default", coefficientBytes(study.mean)}};
    for (const NodeFit& node : study.nodes) {
        if (contains(node.name, '/') || node.name == "default")
            throw InputError(msg("A node called \"{name}\" cannot have a coefficient file of its own.")
                                 .with("name", excerpt(node.name)));
        if (!node.coefficients.empty())
            files.push_back({start + node.name, coefficientBytes(node.coefficients)});
    }
    files.push_back({"coefficients.csv", coefficientsCsv(study)});
    return files;
}

} // namespace clustertune
