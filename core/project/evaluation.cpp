#include "project/evaluation.h"

#include "launch/slurm_job.h"

namespace clustertune {

Findings Evaluation::findings() const {
    Findings all;
    const auto addFrom = [&](const auto& stage) {
        if (stage)
            append(all, stage->findings);
    };
    addFrom(node);
    addFrom(layout);
    addFrom(collectives);
    addFrom(scripts);
    addFrom(hpl);
    return sortedByUrgency(std::move(all));
}

Evaluation evaluate(const Project& project, const Catalogue& catalogue, const EvaluationOptions& options) {
    const Evaluation nothing;
    const Evaluation& before = options.previous ? *options.previous : nothing;
    const auto same = [&](auto... inputs) { return ((project.*inputs == before.project.*inputs) && ...); };
    const auto wanted = [&](ProjectCommand command) {
        return options.goal == command || options.goal == ProjectCommand::Tune;
    };

    Evaluation now{project};
    const auto stage = [&](auto result, bool inputsUnchanged, const Message& doing, const auto& compute) {
        throwIfCancelled(options.stop);
        if (inputsUnchanged && before.*result) {
            now.*result = before.*result;
            return;
        }
        if (options.onProgress)
            options.onProgress(doing);
        now.*result = std::make_shared<const decltype(compute())>(compute());
    };

    stage(&Evaluation::node, same(&Project::source, &Project::supplements), msg("Reading the node"),
          [&] { return loadNode(project.source, project.supplements, catalogue); });
    const bool sameNode = now.node == before.node;
    if (wanted(ProjectCommand::Affinity))
        stage(&Evaluation::layout, sameNode && same(&Project::layout), msg("Laying out the ranks"),
              [&] { return planLayout(*now.node, project.layout); });
    if (wanted(ProjectCommand::Collectives))
        stage(&Evaluation::collectives, sameNode && same(&Project::nodes, &Project::collectives),
              msg("Searching for channels"), [&] {
                  return predictCollectives(*now.node, project.nodes, project.collectives, catalogue, options.stop);
              });
    if (wanted(ProjectCommand::Tune)) {
        const bool sameRanks = now.layout == before.layout && same(&Project::nodes);
        stage(&Evaluation::scripts, sameRanks && same(&Project::job, &Project::collectives), msg("Writing the scripts"),
              [&] {
                  return writeSlurmJob(
                      {*now.node, *now.layout, project.nodes, project.job, project.collectives.settings}, catalogue);
              });
        stage(&Evaluation::hpl, sameRanks, msg("Sizing HPL"),
              [&] { return planHpl(*now.node, *now.layout, project.nodes, catalogue.hpl()); });
    }
    return now;
}

} // namespace clustertune
