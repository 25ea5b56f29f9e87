#include "project/bundle.h"

#include "collectives/tuning_table.h"
#include "hpl/dat_writer.h"
#include "hpl/hpl_job.h"
#include "picture/node/node_picture.h"
#include "picture/svg.h"
#include "project/defaults.h"
#include "project/project_file.h"
#include "project/report.h"

namespace clustertune {
namespace {

constexpr const char* hplFile = "HPL.dat";
constexpr const char* collectivesFile = "collectives.csv";

/// Whether the user's own project.toml in the folder already says all that ours would.
bool folderHoldsProject(const std::filesystem::path& folder, const Project& project, const Catalogue& catalogue) {
    try {
        std::error_code ignored;
        return std::filesystem::is_regular_file(folder / bundledProject, ignored) &&
               projectFiles(openProject((folder / bundledProject).string(), catalogue), folder) ==
                   projectFiles(project, folder);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::vector<OutputFile> jobFiles(const Evaluation& evaluation) {
    std::vector<OutputFile> files = evaluation.scripts->files;
    if (const auto& plan = evaluation.hpl->plan)
        files.push_back({hplFileName(*plan), writeHplDat(*plan)});
    return files;
}

std::vector<OutputFile> bundleFiles(const Evaluation& evaluation, const Catalogue& catalogue,
                                    const std::filesystem::path& folder) {
    std::vector<OutputFile> files = jobFiles(evaluation);
    if (const auto& plan = evaluation.collectives->plan)
        files.push_back({collectivesFile, tuningCsv(*plan)});
    files.push_back({"topology.svg", toSvg(drawNode(*evaluation.node, {}, plainTextTools()))});
    files.push_back({"report.html", writeReport(evaluation, catalogue)});
    append(files, projectFiles(evaluation.project, folder));
    return files;
}

const HplPlan& hplPlanOf(const Evaluation& evaluation) {
    if (!evaluation.hplStudy->plan())
        throw InputError(evaluation.hplStudy->findings.front().withFix());
    return *evaluation.hplStudy->plan();
}

void writeHplInput(const Evaluation& evaluation, const std::filesystem::path& path, Replacing replacing) {
    refuseToReplaceSources(evaluation.project, path);
    exportFile(path, writeHplDat(hplPlanOf(evaluation)), replacing);
}

JobScripts hplJobOf(const Evaluation& evaluation, const Catalogue& catalogue) {
    const HplStudy& study = *evaluation.hplStudy;
    Job job = jobOf(evaluation.project, *evaluation.node, study.layout, catalogue);
    job.nodes = hplPlanOf(evaluation).nodes;
    job.preset = nullptr;
    return writeHplJob(study, std::move(job), catalogue);
}

std::vector<OutputFile> bundleFor(const std::filesystem::path& folder, const Evaluation& evaluation,
                                  const Catalogue& catalogue) {
    refuseToReplaceNewer(folder / bundledProject);
    std::vector<OutputFile> files = bundleFiles(evaluation, catalogue, folder);
    if (const auto ours = std::ranges::find(files, bundledProject, &OutputFile::name);
        !editedFiles(folder, {*ours}).empty() && folderHoldsProject(folder, evaluation.project, catalogue))
        files.erase(ours);
    return files;
}

WrittenBundle writeBundle(const Evaluation& evaluation, const Catalogue& catalogue, const std::filesystem::path& folder,
                          Replacing replacing) {
    const std::vector<OutputFile> files = bundleFor(folder, evaluation, catalogue);
    exportFolder(folder, files, replacing);
    return {mapped(files, &OutputFile::name), checkStaleFiles(folder, files)};
}

Findings checkStaleFiles(const std::filesystem::path& folder, const std::vector<OutputFile>& files) {
    // They may be the user's own, so they stay.
    Findings findings;
    for (const char* name : {hplFile, collectivesFile})
        if (std::error_code ignored;
            !contains(mapped(files, &OutputFile::name), name) && std::filesystem::exists(folder / name, ignored))
            findings.push_back({"stale-file", Severity::Warning,
                                msg("{file} was already in the folder and is not part of this job.").with("file", name),
                                msg("Delete it, unless you mean to use it.")});
    return findings;
}

} // namespace clustertune
