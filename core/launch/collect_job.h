#pragma once

#include "base/files.h"
#include "catalogue/catalogue.h"

namespace clustertune {

/// collect.sbatch, and collect.sh, which it runs on each host. The reports land in the folder "reports" beside them.
std::vector<OutputFile> collectFiles(const std::vector<std::string>& hosts, const SiteProfile& site,
                                     const Catalogue& catalogue);

} // namespace clustertune
