#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "hpl/dat_writer.h"
#include "hpl/hpl_job.h"
#include "launch/job_script.h"
#include "project/bundle.h"
#include "project/project_file.h"

namespace clustertune::cli {
namespace {

Json candidateJson(const HplCandidate& candidate) {
    Json json = hplJson(candidate.plan);
    const auto& estimate = candidate.estimate;
    json["estimate"] = estimate ? Json{{"gflops", estimate->gflops},
                                       {"low_gflops", estimate->lowGflops},
                                       {"high_gflops", estimate->highGflops},
                                       {"seconds", estimate->seconds},
                                       {"efficiency", estimate->efficiency}}
                                : Json();
    return json;
}

std::vector<std::pair<std::string, std::string>> placingOf(const Evaluation& result) {
    if (result.hplStudy->plan()->build.kind != HplBuildKind::Nvidia)
        return {};
    return hplShOptions(*result.node, result.hplStudy->layout, result.project.hpl.hplSh.value_or(HplShFlags::Current));
}

Json studyJson(const Evaluation& result) {
    const HplStudy& study = *result.hplStudy;
    Json json = candidateJson(study.candidates.front());
    json["nodes"] = study.plan()->nodes;
    json["runs"] = study.plan()->runs();
    json["calibrated"] = study.model && study.model->calibrated;
    json["node_peak_gflops"] = orNull(study.peakGflops);
    json["alternatives"] = mapped(study.candidates | std::views::drop(1), candidateJson);
    for (const Property& choice : summaryOf(study))
        json["reasons"][choice.name.english()] = choice.value.english();
    json["hpl_sh"] = nullptr;
    for (const auto& [name, value] : placingOf(result))
        json["hpl_sh"][name] = value;
    json["text"] = writeHplDat(*study.plan());
    return json;
}

void printStudy(const Evaluation& result) {
    const HplStudy& study = *result.hplStudy;
    printLine(fmt::format("HPL on {} x {}", study.plan()->nodes, result.node->name));
    printProperties(summaryOf(study));
    printHeading(
        "The choice, and others by their predicted rate. The model does not tell block sizes apart; --sweep does.");
    printTable(candidatesTable(study));
    if (!placingOf(result).empty())
        printHeading("For hpl.sh");
    for (const auto& [name, value] : placingOf(result))
        printLine(fmt::format("  {} {}", name, value));
    printWhatIf(result);
}

ExitCode plan(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::HplPlan, arguments, catalogue);
    const HplPlan& chosen = hplPlanOf(result);
    if (arguments.has("output"))
        writeHplInput(result, arguments.value("output"), arguments.replacing());
    if (arguments.has("json")) {
        printJson(studyJson(result), result, result.hplFindings());
        return ExitCode::Done;
    }
    printStudy(result);
    printFindings(result.hplFindings());
    printHeading(arguments.has("output")
                     ? "Wrote " + printable(arguments.value("output"))
                     : fmt::format("-o {} writes the file, and \"hpl job\" a whole job.", hplFileName(chosen)));
    return ExitCode::Done;
}

ExitCode job(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::HplJob, arguments, catalogue);
    const JobScripts scripts = hplJobOf(result, catalogue);
    const std::string& folder = arguments.value("output");
    exportFolder(folder, scripts.files, arguments.replacing());
    const auto names = mapped(scripts.files, &OutputFile::name);
    Findings findings = result.hplFindings();
    append(findings, scripts.findings);
    if (arguments.has("json")) {
        Json json = studyJson(result);
        json.update({{"folder", folder}, {"files", names}, {"submit", submitLine(scripts, folder, catalogue)}});
        printJson(std::move(json), result, findings);
        return ExitCode::Done;
    }
    printStudy(result);
    printFindings(findings);
    printWritten(folder, names, submitLine(scripts, folder, catalogue));
    return ExitCode::Done;
}

} // namespace

Command hplPlanCommand() {
    return {
        "hpl plan",
        "Choose HPL.dat, with reasons, alternatives and an estimate",
        "clustertune hpl plan node.xml --nodes 4 -o HPL.dat",
        projectOptions(ProjectCommand::HplPlan, {{"output", Option::Kind::Value, "FILE", "Write the input file", 'o'}}),
        plan,
        false,
        "Plan, launch, check and read HPL"};
}

Command hplJobCommand() {
    return {"hpl job",
            "Write HPL's job with its input files; your own binary may follow --",
            "clustertune hpl job dgx-a100 --node-counts 1,2,4,8 --container hpc-benchmarks.sif -o out",
            projectOptions(ProjectCommand::HplJob, {outputFolderOption()}),
            job,
            true};
}

} // namespace clustertune::cli
