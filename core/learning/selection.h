#pragma once

#include "base/names.h"
#include "learning/options.h"
#include "learning/runs.h"

namespace clustertune {

inline constexpr Names<Drop, 10> dropNames{{"kept", "tuning", "no-library", "other-policy", "not-learning",
                                            "zero-value", "no-flops", "turbo", "repeated", "left-out"}};
Message reasonFor(Drop drop);
/// By its job's name, such as "tuning.bt-mz.C.600".
bool isTuningRun(std::string_view jobName);

/// Decides which runs enter a fit, numbers their repeats, and adds a finding for each kind of row that does not.
void selectRuns(LearningRuns& runs, const LearningOptions& options);

/// The text for --leave-out. Without `repeat` it stands for all repeats, and without `khz` for all frequencies.
std::string leaveOutText(const std::string& node, const std::string& kernel, Khz khz = 0, int repeat = 0);

} // namespace clustertune
