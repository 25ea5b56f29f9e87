#pragma once

#include "audit/launch.h"

namespace clustertune {

/// What is wrong with a script whether or not that line runs: harmful clean-up, secrets, and bash under the name sh.
void checkHabits(const Script& script, Report& report);

/// A file of hosts that the job writes under a name that other jobs use too.
void checkHostFile(const Scene& scene, const Process& launcher);

} // namespace clustertune
