#pragma once

#include "collectives/best/best_rings.h"
#include "hpl/study.h"
#include "project/command_line.h"
#include "project/loaded_data.h"

namespace clustertune {

/// Every result of a project. Each stage is immutable and shared between evaluations while its inputs stay the same.
/// A stage that was not asked for is null.
struct Evaluation {
    Project project;
    std::shared_ptr<const Node> node;
    std::shared_ptr<const Findings> nodeFindings; ///< With their costs.
    std::shared_ptr<const Layout> layout;
    std::shared_ptr<const CollectivesResult> collectives;
    std::shared_ptr<const std::optional<BestRings>> best;
    std::shared_ptr<const Forecast> forecast;
    std::shared_ptr<const LogReview> review;
    std::shared_ptr<const JobScripts> scripts;
    std::shared_ptr<const ScriptAudit> audit;
    std::shared_ptr<const HplResult> hpl; ///< For the ranks of the job above.
    std::shared_ptr<const HplStudy> hplStudy;
    std::shared_ptr<const LearningRuns> runs; ///< The example, if the project names no files.
    std::shared_ptr<const LearningResult> learning;
    std::shared_ptr<const Evaluation> before; ///< The same without the what-ifs. Null if there are none.

    /// Null unless they were asked for and exist.
    const BestRings* bestRings() const { return best && *best ? &**best : nullptr; }
    /// Of all stages but the study of HPL, the most urgent first.
    Findings findings() const;
    /// Those of the node and of that study.
    Findings hplFindings() const;
};

struct EvaluationOptions {
    ProjectCommand goal = ProjectCommand::Tune; ///< Only the stages that this command shows are worked out.
    const Evaluation* previous = nullptr;       ///< Made with the same catalogue.
    std::stop_token stop;
    std::function<void(const Message& stage)> onProgress;
    bool everything = false; ///< For the window, which shows every command's result.
};

/// Throws InputError, or Cancelled.
Evaluation evaluate(const Project& project, const Catalogue& catalogue, const EvaluationOptions& options = {});

} // namespace clustertune
