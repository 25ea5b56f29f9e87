#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// job.sbatch, in which srun binds CPUs and memory, and bind.sh. Throws InputError for a command that srun would
/// not pass on unchanged.
JobScripts writeSlurmJob(const Job& job, const Catalogue& catalogue);

/// Lines of bash that set $folder to where the submitted `script` and its `helper` lie.
std::string findFolderLines(const std::string& script, const std::string& helper, const Catalogue& catalogue);

} // namespace clustertune
