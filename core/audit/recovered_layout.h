#pragma once

#include "audit/choices.h"

namespace clustertune {

/// What a launch comes to, and the lines that decided it.
struct RecoveredLayout {
    Layout layout;
    std::vector<ThreadChoice> threads; ///< These go by local rank.
    std::vector<GpuChoice> gpus;
    std::vector<NicChoice> nics;
};

/// Runs the checks of any layout on it, and reports each finding at the line that is to blame.
/// With `company`, other launches run at the same time and may use what this one leaves.
RecoveredLayout recoverLayout(const Scene& scene, const TracedLaunch& traced, bool company);

/// A line that mends a finding of the layout's checks, where one line can.
std::optional<Finding::Correction> correctionFor(const Scene& scene, const Launch& launch,
                                                 const RecoveredLayout& recovered, const std::string& code);

} // namespace clustertune
