#pragma once

#include "audit/options.h"
#include "audit/report.h"

namespace clustertune {

/// The options of sbatch or srun, from the word `first` on. It reports a mistyped name. One that is like none of
/// Slurm's is taken to belong to a plug-in.
Options readSlurmOptions(const Words& words, size_t first, Report& report);

} // namespace clustertune
