#pragma once

#include "advice/log_review.h"
#include "audit/audit.h"
#include "learning/check.h"
#include "project/project.h"

namespace clustertune {

/// What comes of the runs, logs and scripts that a project names. A file that cannot be used gives a finding here, so
/// that the project still opens.

/// The example, if the project names no files.
LearningRuns runsOf(const Project& project, const std::stop_token& stop);

struct LearningResult {
    LearningStudy study;
    LearningCheck check;
};
LearningResult learningOf(const Project& project, const LearningRuns& runs, const Catalogue& catalogue,
                          const std::stop_token& stop);

LogReviewInput logReviewInputOf(const Project& project, const Node& node, const Catalogue& catalogue);
LogReview logReviewOf(const Project& project, const Node& node, const Catalogue& catalogue,
                      const std::stop_token& stop);

struct ScriptAudit {
    Audit asWritten;
    std::vector<OutputFile> correctedScripts; ///< By their base names. Empty if no line can be corrected.
    Audit corrected;
};
/// This one throws InputError.
ScriptAudit auditOrRefuse(const Project& project, const Node& node, const Catalogue& catalogue);
ScriptAudit auditOf(const Project& project, const Node& node, const Catalogue& catalogue);

} // namespace clustertune
