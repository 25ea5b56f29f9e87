#pragma once

#include "audit/launch.h"

namespace clustertune {

/// What a command such as taskset, numactl, env, apptainer or hpl.sh goes on to run, and how. Nothing for any other.
/// `rank` is the local rank, if the command runs in one.
std::optional<Process> behindPrefix(const Scene& scene, const Process& command, std::optional<int> rank);

/// What a profiler, a debugger or the like runs, if that is a launcher, a wrapper or a tool that binds. It reports the
/// assumption, and a tool that binds in a way that is not followed.
std::optional<Process> behindUnknownTool(const Scene& scene, const Process& command);

} // namespace clustertune
