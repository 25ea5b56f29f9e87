#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// bind.sh, which runs once for each rank, selects its GPU and NIC, sets up OpenMP and starts the program.
JobScripts writeRankWrapper(const Job& job, const Catalogue& catalogue);

} // namespace clustertune
