#pragma once

#include "cli/arguments.h"
#include "project/evaluation.h"

namespace clustertune::cli {

std::vector<Option> optionsFor(const std::vector<Setting>& settings);
/// Lays those of the settings that were given over the project.
void applyFlags(Project& project, const std::vector<Setting>& settings, const Arguments& arguments);

inline Option outputFolderOption() {
    return {"output", Option::Kind::RequiredValue, "DIR", "The folder to write", 'o'};
}

/// NODE and the flags of the project's settings, followed by the command's own options.
std::vector<Option> projectOptions(ProjectCommand command, const std::vector<Option>& own = {});

/// Opens NODE and lays the flags over it.
Project projectFrom(ProjectCommand command, const Arguments& arguments, const Catalogue& catalogue);
/// Also works out what the command shows.
Evaluation evaluateArguments(ProjectCommand command, const Arguments& arguments, const Catalogue& catalogue);

} // namespace clustertune::cli
