#pragma once

#include "catalogue/catalogue.h"
#include "hpl/study.h"
#include "launch/job.h"

namespace clustertune {

/// The options of NVIDIA's hpl.sh that place the ranks, as name and value.
std::vector<std::pair<std::string, std::string>> hplShOptions(const Node& node, const Layout& layout, HplShFlags flags,
                                                              bool bindsNics = true);

/// The job, its helpers, and an input file for each node count, among which it chooses when it runs. For an
/// acceptance run it is a job for one node, and submit.sh comes first. The study must have a plan.
/// Throws InputError.
JobScripts writeHplJob(const HplStudy& study, Job job, const Catalogue& catalogue);

} // namespace clustertune
