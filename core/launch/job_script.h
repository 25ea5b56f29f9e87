#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// The script to submit and its helpers. Throws InputError for what the scheduler and launcher cannot do.
JobScripts writeJob(const Job& job, const Catalogue& catalogue);

/// Enough that the GPU numbers of the file hold inside the job, where the scheduler counts from 0.
int gpusToRequest(const Node& node, const Layout& layout);

/// The line that submits the scripts once they are in `folder`.
std::string submitLine(const JobScripts& scripts, const std::filesystem::path& folder, const Catalogue& catalogue);

} // namespace clustertune
