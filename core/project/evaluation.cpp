#include "project/evaluation.h"

#include "advice/fault_costs.h"
#include "launch/job_script.h"
#include "learning/example.h"
#include "learning/signature_reader.h"
#include "project/defaults.h"

namespace clustertune {

Findings Evaluation::findings() const {
    Findings all = *nodeFindings;
    const auto addFrom = [&](const auto& stage) {
        if (stage)
            append(all, stage->findings);
    };
    addFrom(layout);
    addFrom(collectives);
    if (const BestRings* rings = bestRings())
        append(all, checkBest(*collectives->plan, *rings));
    if (before && collectives && collectives->plan && before->collectives->plan)
        append(all, checkPresetKept(*before->collectives->plan, *collectives->plan, msg("the what-if")));
    addFrom(scripts);
    addFrom(hpl);
    return sortedByUrgency(std::move(all));
}

Findings Evaluation::hplFindings() const {
    Findings all = *nodeFindings;
    append(all, hplStudy->layout.findings);
    append(all, hplStudy->findings);
    return sortedByUrgency(std::move(all));
}

namespace {

/// The window shows other pages too, so there a study that fails is a finding and does not undo the change.
HplStudy studyOf(const Project& project, const Node& node, const Catalogue& catalogue, bool mustWork) {
    Project own = project;
    own.preset.clear();
    if (own.hpl.acceptance) {
        own.nodes = 1;
        own.hpl.nodeCounts.clear();
        own.hpl.repeats = own.hpl.repeats.value_or(3);
    }
    try {
        return studyHpl(node, layoutOptionsOf(own, node, catalogue), own.nodes, own.hpl, own.calibrations,
                        catalogue.hpl());
    } catch (const InputError& error) {
        if (mustWork)
            throw;
        return {.findings = {{"hpl-not-planned", Severity::Error, error.message()}}};
    }
}

/// The study has the estimate that a time budget needs.
HplResult hplForJob(const Evaluation& now, const Catalogue& catalogue) {
    const Project& project = now.project;
    try {
        const auto model =
            project.hpl.budgetSeconds ? studyOf(project, *now.node, catalogue, true).model : std::nullopt;
        return planHpl(*now.node, *now.layout, project.nodes, catalogue.hpl(), project.hpl, model);
    } catch (const InputError& error) {
        return {{}, {{"hpl-not-planned", Severity::Warning, error.message()}}};
    }
}

LearningRuns runsOf(const Project& project, const std::stop_token& stop) {
    try {
        return project.learning.files.empty() ? exampleRuns() : readLearningRuns(project.learning.files, stop);
    } catch (const InputError& error) {
        return {.findings = {{"runs-unreadable", Severity::Error, error.message()}}};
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

/// The earlier evaluation from which this project can take the most.
const Evaluation& nearestEarlier(const Project& project, const Evaluation* previous) {
    static const Evaluation nothing;
    if (!previous)
        return nothing;
    return project.edits.empty() && previous->before ? *previous->before : *previous;
}

} // namespace

Evaluation evaluate(const Project& project, const Catalogue& catalogue, const EvaluationOptions& options) {
    const Evaluation& earlier = nearestEarlier(project, options.previous);
    const auto same = [&](auto... inputs) { return ((project.*inputs == earlier.project.*inputs) && ...); };
    const auto wanted = [&](auto... commands) { return options.everything || ((options.goal == commands) || ...); };

    Evaluation now{project};
    const auto stage = [&](auto result, bool inputsUnchanged, const Message& doing, const auto& compute) {
        throwIfCancelled(options.stop);
        if (inputsUnchanged && earlier.*result) {
            now.*result = earlier.*result;
            return;
        }
        if (options.onProgress)
            options.onProgress(doing);
        now.*result = std::make_shared<const decltype(compute())>(compute());
    };

    stage(&Evaluation::node, same(&Project::source, &Project::secondView, &Project::supplements, &Project::edits),
          msg("Reading the node"),
          [&] { return loadNode(project.source, project.supplements, catalogue, project.secondView, project.edits); });
    const bool sameNode = now.node == earlier.node;
    const bool sameJob = sameNode && same(&Project::nodes, &Project::collectives, &Project::site);
    const bool sameLayout = sameNode && same(&Project::layout, &Project::preset, &Project::site);
    const bool sameHpl = sameLayout && same(&Project::nodes, &Project::hpl, &Project::calibrations);
    const CollectiveOptions collectives = collectiveOptionsOf(project, *now.node, catalogue);
    stage(&Evaluation::nodeFindings, sameJob, msg("Pricing the faults"),
          [&] { return withCosts(*now.node, project.nodes, collectives, catalogue, options.stop); });
    if (wanted(ProjectCommand::Affinity, ProjectCommand::Script, ProjectCommand::Tune))
        stage(&Evaluation::layout, sameLayout, msg("Laying out the ranks"),
              [&] { return planLayout(*now.node, layoutOptionsOf(project, *now.node, catalogue)); });
    if (wanted(ProjectCommand::Collectives, ProjectCommand::Tune))
        stage(&Evaluation::collectives, sameJob, msg("Searching for channels"),
              [&] { return predictCollectives(*now.node, project.nodes, collectives, catalogue, options.stop); });
    if (project.bestRings && now.collectives && now.collectives->plan)
        stage(&Evaluation::best, sameJob, msg("Packing the best rings"),
              [&] { return findBestRings(*now.collectives->plan, options.stop); });
    if (wanted(ProjectCommand::Script, ProjectCommand::Tune))
        stage(&Evaluation::scripts, sameLayout && sameJob && same(&Project::job), msg("Writing the scripts"),
              [&] { return writeJob(jobOf(project, *now.node, *now.layout, catalogue), catalogue); });
    if (wanted(ProjectCommand::Tune))
        stage(&Evaluation::hpl, sameHpl, msg("Sizing HPL"), [&] { return hplForJob(now, catalogue); });
    if (wanted(ProjectCommand::HplPlan, ProjectCommand::HplJob))
        stage(&Evaluation::hplStudy, sameHpl, msg("Sizing HPL"),
              [&] { return studyOf(project, *now.node, catalogue, !options.everything); });
    if (wanted(ProjectCommand::LearnFit)) {
        stage(&Evaluation::runs, project.learning.files == earlier.project.learning.files, msg("Reading the runs"),
              [&] { return runsOf(project, options.stop); });
        stage(&Evaluation::learning, same(&Project::learning) && project.job.hosts == earlier.project.job.hosts,
              msg("Fitting the coefficients"), [&] { return learningOf(project, *now.runs, catalogue, options.stop); });
    }
    if (!project.edits.empty()) {
        Project asItIs = project;
        asItIs.edits.clear();
        asItIs.learning = {}; // No what-if changes it.
        now.before = std::make_shared<const Evaluation>(evaluate(asItIs, catalogue, options));
    }
    return now;
}

} // namespace clustertune
