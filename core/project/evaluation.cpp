#include "project/evaluation.h"

#include "advice/fault_costs.h"
#include "launch/slurm_job.h"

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

namespace {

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
    const auto wanted = [&](ProjectCommand command) {
        return options.goal == command || options.goal == ProjectCommand::Tune;
    };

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
    const bool sameJob = sameNode && same(&Project::nodes, &Project::collectives);
    stage(&Evaluation::nodeFindings, sameJob, msg("Pricing the faults"),
          [&] { return withCosts(*now.node, project.nodes, project.collectives, catalogue, options.stop); });
    if (wanted(ProjectCommand::Affinity))
        stage(&Evaluation::layout, sameNode && same(&Project::layout), msg("Laying out the ranks"),
              [&] { return planLayout(*now.node, project.layout); });
    if (wanted(ProjectCommand::Collectives))
        stage(&Evaluation::collectives, sameJob, msg("Searching for channels"), [&] {
            return predictCollectives(*now.node, project.nodes, project.collectives, catalogue, options.stop);
        });
    if (project.bestRings && now.collectives && now.collectives->plan)
        stage(&Evaluation::best, sameJob, msg("Packing the best rings"),
              [&] { return findBestRings(*now.collectives->plan, options.stop); });
    if (wanted(ProjectCommand::Tune)) {
        const bool sameRanks = now.layout == earlier.layout && same(&Project::nodes);
        stage(&Evaluation::scripts, sameRanks && same(&Project::job, &Project::collectives), msg("Writing the scripts"),
              [&] {
                  return writeSlurmJob(
                      {*now.node, *now.layout, project.nodes, project.job, project.collectives.settings}, catalogue);
              });
        stage(&Evaluation::hpl, sameRanks, msg("Sizing HPL"),
              [&] { return planHpl(*now.node, *now.layout, project.nodes, catalogue.hpl()); });
    }
    if (!project.edits.empty()) {
        Project asItIs = project;
        asItIs.edits.clear();
        now.before = std::make_shared<const Evaluation>(evaluate(asItIs, catalogue, options));
    }
    return now;
}

} // namespace clustertune
