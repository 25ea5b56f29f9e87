#include "project/collectives_export.h"

#include "base/limits.h"
#include "project/project_file.h"

namespace clustertune {
namespace {

const CollectivePlan& planOf(const Evaluation& evaluation) {
    if (!evaluation.collectives->plan)
        throw InputError(evaluation.collectives->findings.front().withFix());
    return *evaluation.collectives->plan;
}

} // namespace

Findings exportCollectives(const Evaluation& evaluation, const std::filesystem::path& path,
                           std::optional<ExportFormat> format, Replacing replacing, const std::stop_token& stop) {
    const CollectivePlan& plan = planOf(evaluation);
    const ExportFormat chosen = format ? *format : exportFormatOf(path);
    refuseToReplaceSources(evaluation.project, path);
    std::optional<BestRings> best = evaluation.best ? *evaluation.best : std::nullopt;
    if (!evaluation.best && needsBestRings(chosen))
        best = findBestRings(plan, stop);
    Exported exported = exportPlan(plan, best, *evaluation.node, chosen);
    throwIfCancelled(stop);
    exportFile(path, std::move(exported.text), replacing);
    return exported.findings;
}

CheckedGraphs checkGraphFile(const Evaluation& evaluation, const std::filesystem::path& path) {
    return checkGraphFile(readFile(path, limits::topologyBytes), path.string(), planOf(evaluation), *evaluation.node);
}

} // namespace clustertune
