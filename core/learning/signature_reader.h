#pragma once

#include "learning/runs.h"

#include <iosfwd>
#include <stop_token>

namespace clustertune {

/// Reads files, and the files in folders. Those that hold no runs get a finding. Throws InputError for a bad row, and
/// if there is no run at all.
LearningRuns readLearningRuns(const std::vector<std::string>& paths, const std::stop_token& stop = {});
LearningRuns readLearningRuns(std::istream& input, const std::string& file);

} // namespace clustertune
