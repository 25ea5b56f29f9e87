#pragma once

#include "project/settings.h"

namespace clustertune {

/// The commands that work on a project.
enum class ProjectCommand : std::uint8_t {
    Show,
    Affinity,
    Collectives,
    Tune,
    Script,
    HplPlan,
    HplJob,
    LearnPlan,
    LearnCheck,
    LearnFit,
    Calibrate,
    Audit
};
inline constexpr Names<ProjectCommand, 12> projectCommandNames{{"show", "affinity", "collectives", "tune", "script",
                                                                "hpl plan", "hpl job", "learn plan", "learn check",
                                                                "learn fit", "calibrate", "audit"}};

/// The settings that a command has flags for. The job's program is not among them: it follows "--".
std::vector<Setting> flagsOf(ProjectCommand command);

/// The line for a shell that gives the same result as this project.
std::string commandLineFor(const Project& project, ProjectCommand command);

} // namespace clustertune
