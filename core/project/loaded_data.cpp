#include "project/loaded_data.h"

#include "learning/example.h"
#include "learning/signature_reader.h"
#include "project/defaults.h"

namespace clustertune {
namespace {

Findings failure(const InputError& error) {
    return {{"data-unreadable", Severity::Error, error.message()}};
}

} // namespace

LearningRuns runsOf(const Project& project, const std::stop_token& stop) {
    try {
        return project.learning.files.empty() ? exampleRuns() : readLearningRuns(project.learning.files, stop);
    } catch (const InputError& error) {
        return {.findings = failure(error)};
    }
}

LearningResult learningOf(const Project& project, const LearningRuns& runs, const Catalogue& catalogue,
                          const std::stop_token& stop) {
    LearningResult result{studyLearning(runs, project.learning, stop)};
    // The example was not made by the user's plan.
    result.check = runs.synthetic
                       ? checkLearning(result.study, {}, {}, catalogue.kernels())
                       : checkLearning(result.study, project.learning, learningHostsOf(project), catalogue.kernels());
    return result;
}

LogReviewInput logReviewInputOf(const Project& project, const Node& node, const Catalogue& catalogue) {
    return {project.logs, project.nodes, collectiveOptionsOf(project, node, catalogue), {}, project.calibrations};
}

LogReview logReviewOf(const Project& project, const Node& node, const Catalogue& catalogue,
                      const std::stop_token& stop) {
    try {
        return reviewLogs(node, logReviewInputOf(project, node, catalogue), catalogue, stop);
    } catch (const InputError& error) {
        return {.findings = failure(error)};
    }
}

ScriptAudit auditOrRefuse(const Project& project, const Node& node, const Catalogue& catalogue) {
    const auto audit = [&](const std::vector<OutputFile>& scripts) {
        return auditScripts(node, scripts, {project.slurmVersion, project.layout.ranksPerNode},
                            siteOf(project, catalogue), catalogue);
    };
    const std::vector<OutputFile> scripts = readScripts(project.auditedScripts);
    ScriptAudit result{audit(scripts)};
    std::vector<OutputFile> corrected = correctedScripts(scripts, result.asWritten.findings);
    if (corrected == scripts)
        return result;
    try {
        result.corrected = audit(corrected);
    } catch (const InputError&) {
        // A correction inside a quoted command may break its syntax; then none is offered whole.
        return result;
    }
    for (OutputFile& script : corrected)
        script.name = std::filesystem::path(script.name).filename().string();
    result.correctedScripts = std::move(corrected);
    return result;
}

ScriptAudit auditOf(const Project& project, const Node& node, const Catalogue& catalogue) {
    try {
        return auditOrRefuse(project, node, catalogue);
    } catch (const InputError& error) {
        return {{.findings = failure(error)}};
    }
}

} // namespace clustertune
