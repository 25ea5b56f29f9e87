#pragma once

#include "audit/launch.h"

namespace clustertune {

/// What a command such as taskset, numactl, env, apptainer or hpl.sh goes on to run, and how. Nothing for any other.
/// `rank` is the local rank, if the command runs in one.
std::optional<Process> behindPrefix(const Scene& scene, const Process& command, std::optional<int> rank);

} // namespace clustertune
