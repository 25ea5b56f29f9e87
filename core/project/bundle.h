#pragma once

#include "project/evaluation.h"

namespace clustertune {

/// The files that the cluster runs: the scripts and, if it could be sized, HPL.dat.
std::vector<OutputFile> jobFiles(const Evaluation& evaluation);

/// Everything that `tune` writes. The evaluation must have all stages.
std::vector<OutputFile> bundleFiles(const Evaluation& evaluation, const Catalogue& catalogue,
                                    const std::filesystem::path& folder = {});

/// HPL as a job of its own. Throws InputError, also if it could not be sized.
JobScripts hplJobOf(const Evaluation& evaluation, const Catalogue& catalogue);

/// The study's HPL.dat. Throws InputError likewise.
void writeHplInput(const Evaluation& evaluation, const std::filesystem::path& path);
/// The study's plan. Throws InputError, with the reason, if there is none.
const HplPlan& hplPlanOf(const Evaluation& evaluation);

struct WrittenBundle {
    std::vector<std::string> names;
    Findings findings; ///< About the folder.
};

/// Writes all files or none. Throws InputError.
WrittenBundle writeBundle(const Evaluation& evaluation, const Catalogue& catalogue,
                          const std::filesystem::path& folder);

} // namespace clustertune
