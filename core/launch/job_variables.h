#pragma once

#include "launch/launch_method.h"

namespace clustertune {

/// Adds the list `variables`: those of the preset, of the communication cores and of the user, in groups with their
/// reason. `exported` names them all, for launchers that pass on only what they are told to.
Findings addJobVariables(TemplateValues& values, std::vector<std::string>& exported, const Job& job,
                         const LaunchMethod& method);

} // namespace clustertune
