#pragma once

#include "audit/launch.h"

namespace clustertune {

/// What Apptainer or Singularity starts. It has no words if the command runs no program.
Process behindContainer(const Scene& scene, const Process& command);

/// Puts the ranks of an srun into Pyxis's container, if the options of job and step ask for one.
void enterPyxis(const Scene& scene, const Options& options, Launch& launch);

} // namespace clustertune
