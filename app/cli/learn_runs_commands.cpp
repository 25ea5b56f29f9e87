#include "base/host_list.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "learning/policies.h"
#include "learning/selection.h"
#include "learning/signature_reader.h"
#include "learning/tables.h"
#include "project/defaults.h"

namespace clustertune::cli {
namespace {

std::vector<Option> runOptions(ProjectCommand command, const std::vector<Option>& own) {
    std::vector<Option> options{
        {"CSV", Option::Kind::Positionals, "", "EAR's files of signatures, or folders of them"}};
    append(options, optionsFor(flagsOf(command)));
    append(options, own);
    return options;
}

Project settingsFrom(ProjectCommand command, const Arguments& arguments) {
    Project project;
    applyFlags(project, flagsOf(command), arguments);
    return project;
}

Json droppedJson(const LearningRuns& runs) {
    Json rows = Json::array();
    for (const NodeRuns& node : runs.nodes)
        for (const LearningRun& run : node.runs)
            if (run.drop != Drop::Kept)
                rows.push_back(
                    {{"file", runs.files[run.file]}, {"line", run.line}, {"reason", dropNames.of(run.drop)}});
    return rows;
}

size_t usableRuns(const LearningRuns& runs) {
    return sumOf(runs.nodes,
                 [](const NodeRuns& node) { return std::ranges::count(node.runs, Drop::Kept, &LearningRun::drop); });
}

Json checkJson(const LearningStudy& study, const LearningCheck& check, const FolderCheck& folder) {
    const Coverage& coverage = check.coverage;
    const auto timeJson = [](const KernelTime& one) {
        return Json{{"name", one.name},
                    {"seconds", one.seconds},
                    {"tuning", one.tuning},
                    {"size", orNull(one.size)},
                    {"better_size", orNull(one.better)}};
    };
    const auto gapJson = [&](const Coverage::Gap& gap) {
        return Json{
            {"node", gap.node}, {"kernel", study.runs.kernels[gap.kernel]}, {"khz", gap.khz}, {"runs", gap.runs}};
    };
    return {{"runs", usableRuns(study.runs)},
            {"nodes", mapped(study.nodes, &NodeFit::name)},
            {"frequencies_khz", coverage.frequencies},
            {"repeats", coverage.repeats},
            {"kernels", mapped(check.times, timeJson)},
            {"missing", mapped(coverage.gaps, gapJson)},
            {"hosts_without_runs", coverage.silentHosts},
            {"hosts_without_file", folder.hostsWithoutFile},
            {"dropped", droppedJson(study.runs)}};
}

void printRuns(const LearningStudy& study) {
    printLine(fmt::format("Usable runs: {}, from {}", usableRuns(study.runs),
                          printable(compressHostList(mapped(study.nodes, &NodeFit::name)))));
}

ExitCode check(const Arguments& arguments, const Catalogue& catalogue) {
    const Project project = settingsFrom(ProjectCommand::LearnCheck, arguments);
    const LearningStudy study = studyLearning(readLearningRuns(arguments.values("CSV")), project.learning);
    const std::vector<std::string> hosts = learningHostsOf(project);
    const LearningCheck checked = checkLearning(study, project.learning, hosts, catalogue.kernels());
    const FolderCheck folder = arguments.has("coefficients")
                                   ? checkCoefficientFolder(arguments.value("coefficients"), hosts, study)
                                   : FolderCheck();
    Findings findings = folder.findings;
    append(findings, checked.findings);
    if (arguments.has("json")) {
        printJson(checkJson(study, checked, folder), findings);
    } else {
        printRuns(study);
        if (!checked.coverage.frequencies.empty())
            printLine(
                fmt::format("Expected on each node: {} kernels at {} GHz, {} times", checked.coverage.kernels.size(),
                            join(mapped(checked.coverage.frequencies, formatGhz), ", "), checked.coverage.repeats));
        printLine();
        printTable(timesTable(checked));
        printFindings(findings);
    }
    return exitCodeFor(findings);
}

Json recordJson(Json record, const Coefficients& one) {
    record["from_khz"] = one.from;
    record["to_khz"] = one.to;
    for (size_t letter = 0; letter < one.values.size(); ++letter)
        record[lowerCase(coefficientLetters.substr(letter, 1))] = one.values[letter];
    return record;
}

Json recordsJson(const CoefficientTable& table) {
    return mapped(table, [](const Coefficients& one) { return recordJson({{"available", one.available != 0}}, one); });
}

Json accuracyJson(const Accuracy& accuracy) {
    Json json;
    for (const Score score : scoreNames.values())
        json[scoreNames.of(score)] = {{"mean_percent", orNull(accuracy.mean(score))},
                                      {"worst_percent", orNull(accuracy.worst(score))}};
    return json;
}

Json fitJson(const LearningStudy& study, const NodeFit& shown, const LearningOptions& options) {
    Json coefficients = Json::array();
    Json nodes = Json::array();
    for (const NodeFit& node : study.nodes) {
        for (const Coefficients& one : node.coefficients)
            coefficients.push_back(recordJson({{"node", node.name}}, one));
        nodes.push_back(
            {{"node", node.name}, {"fitted", !node.coefficients.empty()}, {"errors", accuracyJson(node.accuracy)}});
    }
    const auto pickJson = [&](const PolicyPick& pick) {
        return Json{{"node", shown.name},
                    {"policy", energyPolicyNames.of(pick.policy)},
                    {"kernel", study.runs.kernels[pick.kernel]},
                    {"from_khz", pick.start},
                    {"to_khz", pick.picked},
                    {"time_added_percent", pick.timeAdded},
                    {"energy_saved_percent", pick.energySaved},
                    {"measured_energy_saved_percent", orNull(pick.measuredEnergySaved)}};
    };
    Json json{{"default", recordsJson(study.mean)},
              {"errors", accuracyJson(study.accuracy)},
              {"policies", mapped(previewPolicies(shown, options), pickJson)},
              {"dropped", droppedJson(study.runs)}};
    json["nodes"] = std::move(nodes);
    json["coefficients"] = std::move(coefficients);
    return json;
}

ExitCode fit(const Arguments& arguments, const Catalogue& /*catalogue*/) {
    const LearningOptions options = settingsFrom(ProjectCommand::LearnFit, arguments).learning;
    const LearningStudy study = studyLearning(readLearningRuns(arguments.values("CSV")), options);
    requireFitted(study, options);
    const NodeFit* shown = findFirst(study.nodes, [&](const NodeFit& node) {
        return !node.coefficients.empty() &&
               (!arguments.has("preview") || equalIgnoringCase(node.name, arguments.value("preview")));
    });
    if (!shown)
        throw InputError(msg("No such node was fitted."), {"--preview"});
    const auto files = arguments.has("output") ? coefficientFiles(study, options) : std::vector<OutputFile>();
    if (!files.empty())
        exportFolder(arguments.value("output"), files, arguments.replacing());
    if (arguments.has("json")) {
        Json json = fitJson(study, *shown, options);
        json["files"] = mapped(files, &OutputFile::name);
        printJson(std::move(json), study.findings);
        return ExitCode::Done;
    }
    printRuns(study);
    printHeading("Errors with each kernel left out of the fit in turn, and on the fit's own data as EAR prints them");
    printTable(accuracyTable(study.accuracy));
    printHeading("What the policies would pick on " + shown->name + ", and the energy saved");
    printTable(policyTable(study, *shown, options));
    printFindings(study.findings);
    printHeading(files.empty() ? "-o DIR writes the files, for EAR's CoefficientsDir."
                               : fmt::format("Wrote to {}: {}", printable(arguments.value("output")),
                                             namesInBrief(mapped(files, &OutputFile::name))));
    return ExitCode::Done;
}

ExitCode show(const Arguments& arguments, const Catalogue& /*catalogue*/) {
    const CoefficientTable table = readCoefficients(arguments.value("FILE"));
    if (arguments.has("output"))
        exportFile(arguments.value("output"), coefficientBytes(table), arguments.replacing());
    if (arguments.has("json")) {
        printJson({{"coefficients", recordsJson(table)}}, checkCoefficients(table));
    } else {
        printLine("power' = A power + B TPI + C;  CPI' = D CPI + E TPI + F");
        printTable(coefficientsTable(table));
        printFindings(checkCoefficients(table));
    }
    return ExitCode::Done;
}

} // namespace

Command learnCheckCommand() {
    return {"learn check", "Judge the runs so far: kernel times, gaps, and runs that disagree",
            "clustertune learn check learning/runs --hosts 'node[001-064]'",
            runOptions(ProjectCommand::LearnCheck, {{"coefficients", Option::Kind::Value, "DIR",
                                                     "Also name the hosts that have no file in this folder"}}),
            check};
}

Command learnFitCommand() {
    return {"learn fit", "Fit EAR's coefficients, and say how far to trust them",
            "clustertune learn fit learning/runs -o coeffs",
            runOptions(ProjectCommand::LearnFit,
                       {{"preview", Option::Kind::Value, "NODE", "The node whose policy picks are shown (the first)"},
                        {"output", Option::Kind::Value, "DIR", "Write the coefficient files", 'o'}}),
            fit};
}

Command learnShowCommand() {
    return {"learn show",
            "Print a coefficient file",
            "clustertune learn show coeffs/island0/coeffs.default",
            {{"FILE", Option::Kind::Positional, "", "One of EAR's binary files"},
             {"output", Option::Kind::Value, "FILE", "Write what was read to another", 'o'}},
            show};
}

} // namespace clustertune::cli
