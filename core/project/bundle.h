#pragma once

#include "base/exporting.h"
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
void writeHplInput(const Evaluation& evaluation, const std::filesystem::path& path, Replacing replacing);
/// The study's plan. Throws InputError, with the reason, if there is none.
const HplPlan& hplPlanOf(const Evaluation& evaluation);

/// What of the bundle goes into this folder: a project file that the user edited stays if it says the same. Throws
/// InputError if that file is from a newer version.
std::vector<OutputFile> bundleFor(const std::filesystem::path& folder, const Evaluation& evaluation,
                                  const Catalogue& catalogue);
/// Files of an earlier bundle that this one lacks.
Findings checkStaleFiles(const std::filesystem::path& folder, const std::vector<OutputFile>& files);

struct WrittenBundle {
    std::vector<std::string> names;
    Findings findings; ///< About the folder.
};

/// Writes all files or none. Throws InputError.
WrittenBundle writeBundle(const Evaluation& evaluation, const Catalogue& catalogue, const std::filesystem::path& folder,
                          Replacing replacing = Replacing::OnlyOurs);

} // namespace clustertune
