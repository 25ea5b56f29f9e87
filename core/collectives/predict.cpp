#include "collectives/predict.h"

#include "collectives/nccl/predict.h"
#include "collectives/plan_checks.h"
#include "collectives/rccl/predict.h"
#include "topology/details.h"

#include <set>

namespace clustertune {
namespace {

std::optional<Finding> whyNoPrediction(const Node& node, std::optional<Library> named) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    if (gpus.empty())
        return Finding{"no-gpus", Severity::Note,
                       msg("The file lists no GPU, so there is no table of GPU collectives.")};
    const GpuMaker maker = node.gpus[gpus.front()].maker;
    if (maker == GpuMaker::Intel)
        return Finding{"library-not-modelled", Severity::Note,
                       msg("These GPUs use oneCCL, which is not modelled, so there is no table of collectives.")};
    if (named && (named == Library::Nccl) == (maker == GpuMaker::Amd))
        return Finding{"library-not-modelled", Severity::Note,
                       msg("{library} does not run on these GPUs, so there is no table of collectives.")
                           .with("library", libraryNames.of(*named)),
                       msg("Leave --library out, and it follows from the GPUs.")};
    const auto unknown = filtered(gpus, [&](GpuIndex gpu) {
        return maker == GpuMaker::Amd ? node.gpus[gpu].architecture.empty() : !node.gpus[gpu].computeCapability();
    });
    if (!unknown.empty())
        return Finding{"gpu-model-unknown", Severity::Note,
                       msg("The model of GPUs {numbers} is not known, so there is no table of collectives.")
                           .with("numbers", gpuNumbers(node, unknown)),
                       msg("Name it with --gpu-model, such as a100 or h100."),
                       mapped(unknown, [](GpuIndex gpu) { return idOf(gpu); })};
    return std::nullopt;
}

CollectivesResult predictOnce(const Node& node, int hosts, const CollectiveOptions& options, const Catalogue& catalogue,
                              const std::stop_token& stop) {
    if (const auto finding = whyNoPrediction(node, options.library))
        return {std::nullopt, {*finding}};
    if (node.gpus[node.jobGpus().front()].maker == GpuMaker::Amd)
        return rccl::predict(node, hosts, options.library.value_or(Library::Rccl), options.settings, catalogue, stop);
    return nccl::predict(node, hosts, options.settings, catalogue.nccl(), stop);
}

bool haveSameOutcome(const CollectivePlan& a, const CollectivePlan& b) {
    const auto graphs = [](const auto& entry) { return std::tie(entry.second.shape, entry.second.channels); };
    const auto costs = [](const CostEntry& entry) { return std::tuple(entry.method(), entry.timesUs); };
    const auto choices = [](const Choice& choice) { return std::pair(choice.method(), choice.channels); };
    const auto withChannels = [](const CollectivePlan& plan) {
        return filtered(plan.graphs, [](const auto& entry) { return entry.second.count() > 0; });
    };
    return a.gpuToGpu.cells() == b.gpuToGpu.cells() && a.gpuToNet.cells() == b.gpuToNet.cells() &&
           a.commChannels == b.commChannels && a.nvlsChannels == b.nvlsChannels &&
           std::ranges::equal(withChannels(a), withChannels(b), {}, graphs, graphs) &&
           std::ranges::equal(a.costs, b.costs, {}, costs, costs) &&
           std::ranges::equal(a.choices, b.choices, {}, choices, choices);
}

/// Predicts again without each variable in turn.
Findings checkEachSetting(const CollectivesResult& result,
                          const std::function<CollectivesResult(LibrarySettings)>& predictWith) {
    const CollectivePlan& plan = *result.plan;
    Findings findings;
    std::vector<std::string> idle;
    for (const std::string& name : plan.settings | std::views::keys) {
        if (contains(result.reportedVariables, name))
            continue;
        LibrarySettings others = plan.settings;
        others.erase(name);
        const auto without = predictWith(std::move(others)).plan;
        if (without && haveSameOutcome(*without, plan))
            idle.push_back(name);
        else if (without)
            append(findings, checkPresetKept(*without, plan, Message::verbatim(name)));
    }
    if (!idle.empty())
        findings.push_back({"setting-no-effect", Severity::Note,
                            msg("The prediction is the same without any one of these variables: {names}.")
                                .with("names", join(idle, ", "))});
    return findings;
}

Findings checkVersion(const CollectivePlan& plan, std::string_view version) {
    // "v2.30.7-1+cuda13.0" is 2.30.7, and so is "2.30".
    const std::string_view digits = version.substr(std::min(version.find_first_of("0123456789"), version.size()));
    const std::string number(digits.substr(0, digits.find_first_not_of("0123456789.")));
    if (version.empty() || (contains(number, '.') && (plan.version + ".").starts_with(number + ".")))
        return {};
    return {
        {"version-not-modelled", Severity::Note,
         msg("This is a prediction for {library}, not for version {version}, whose channels and choices may differ.")
             .with("library", plan.libraryTitle())
             .with("version", excerpt(version)),
         msg("Compare with the log of a run under NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=GRAPH,TUNING.")}};
}

} // namespace

void addSetting(LibrarySettings& settings, std::string_view assignment) {
    const size_t equals = assignment.find('=');
    const std::string_view name = trimmed(assignment.substr(0, equals));
    if (equals == std::string_view::npos || !isVariableName(name))
        throw InputError(msg("\"{text}\" is not a setting such as NCCL_ALGO=Ring.").with("text", excerpt(assignment)));
    settings[std::string(name)] = assignment.substr(equals + 1);
}

CollectivesResult predictCollectives(const Node& node, int hosts, const CollectiveOptions& options,
                                     const Catalogue& catalogue, const std::stop_token& stop) {
    CollectivesResult result = predictOnce(node, hosts, options, catalogue, stop);
    if (!result.plan)
        return result;
    Findings findings = checkPlan(*result.plan, node);
    append(findings, result.findings);
    append(findings, checkEachSetting(result, [&](LibrarySettings settings) {
               return predictOnce(node, hosts, {options.library, std::move(settings)}, catalogue, stop);
           }));
    append(findings, checkVersion(*result.plan, options.version));
    result.findings = std::move(findings);
    return result;
}

std::optional<CollectivePlan> predictPlan(const Node& node, int hosts, const CollectiveOptions& options,
                                          const Catalogue& catalogue, const std::stop_token& stop) {
    return predictOnce(node, hosts, options, catalogue, stop).plan;
}

std::vector<CollectivePlan> predictAcrossSizes(const Node& node, int hosts, const CollectiveOptions& options,
                                               const Catalogue& catalogue, const std::stop_token& stop) {
    std::set counts{hosts};
    for (int count = 1; count <= 4096; count *= 2)
        counts.insert(count);
    std::vector<CollectivePlan> plans;
    for (const int count : counts)
        if (auto plan = predictPlan(node, count, options, catalogue, stop))
            plans.push_back(std::move(*plan));
    return plans;
}

Findings checkPresetKept(const CollectivePlan& before, const CollectivePlan& now, Message cause) {
    if (!before.tuning || !now.tuning || before.tuning->preset.empty() || !now.tuning->preset.empty())
        return {};
    return {
        {"preset-lost", Severity::Warning,
         msg("With {cause}, RCCL loses its preset for {preset}, and with it that preset's rings and tuning. It plans with {now} GB/s and {channels} channels, against {before} GB/s and {channelsBefore}.")
             .with("cause", std::move(cause))
             .with("preset", before.tuning->preset)
             .with("now", now.rings().totalGbs(now.nodes() > 1))
             .with("channels", now.commChannels)
             .with("before", before.rings().totalGbs(before.nodes() > 1))
             .with("channelsBefore", before.commChannels)}};
}

} // namespace clustertune
