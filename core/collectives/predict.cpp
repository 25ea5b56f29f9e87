#include "collectives/predict.h"

#include "collectives/nccl/predict.h"
#include "topology/details.h"

namespace clustertune {
namespace {

bool isVariableName(std::string_view name) {
    return !name.empty() && !isDigit(name.front()) &&
           std::ranges::all_of(name, [](char c) { return isLetterOrDigit(c) || c == '_'; });
}

std::optional<Finding> whyNoPrediction(const Node& node) {
    const std::vector<GpuIndex> gpus = node.jobGpus();
    if (gpus.empty())
        return Finding{"no-gpus", Severity::Note,
                       msg("The file lists no GPU, so there is no table of GPU collectives.")};
    const GpuMaker maker = node.gpus[gpus.front()].maker;
    if (maker == GpuMaker::Amd || maker == GpuMaker::Intel)
        return Finding{"library-not-modelled", Severity::Note,
                       msg("These GPUs use {library}, which is not modelled, so there is no table of collectives.")
                           .with("library", maker == GpuMaker::Amd ? "RCCL" : "oneCCL")};
    const auto unknown = filtered(gpus, [&](GpuIndex gpu) { return !node.gpus[gpu].computeCapability(); });
    if (!unknown.empty())
        return Finding{"gpu-model-unknown", Severity::Note,
                       msg("The model of GPUs {numbers} is not known, so there is no table of collectives.")
                           .with("numbers", gpuNumbers(node, unknown)),
                       msg("Name it with --gpu-model, such as a100 or h100."),
                       mapped(unknown, [](GpuIndex gpu) { return idOf(gpu); })};
    return std::nullopt;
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
    if (const auto finding = whyNoPrediction(node))
        return {std::nullopt, {*finding}};
    return nccl::predict(node, hosts, options.settings, catalogue.nccl(), stop);
}

} // namespace clustertune
