#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "collectives/tuning_table.h"
#include "launch/job_script.h"
#include "project/bundle.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

void printText(const Evaluation& result, const std::filesystem::path& folder, const WrittenBundle& written,
               const Findings& findings, const Catalogue& catalogue) {
    printLine(fmt::format("{} x {}", result.project.nodes, result.node->name));
    printHeading("The ranks of each node");
    printLayout(*result.node, *result.layout);
    if (const auto& plan = result.collectives->plan) {
        printHeading("What " + plan->libraryTitle() + " is predicted to choose");
        printTable(choiceRangesTable(*plan));
    }
    if (const auto& plan = result.hpl->plan) {
        printHeading("HPL");
        printProperties(summaryOf(*plan));
    }
    printWhatIf(result);
    printFindings(findings);
    printWritten(folder, written.names,
                 submitLine(*result.scripts, folder, catalogue) +
                     (result.project.job.command.empty() ? " PROGRAM" : ""));
}

ExitCode runTune(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Tune, arguments, catalogue);
    const std::string& folder = arguments.value("output");
    const WrittenBundle written = writeBundle(result, catalogue, folder, arguments.replacing());
    Findings findings = written.findings;
    append(findings, result.findings());
    if (!arguments.has("json")) {
        printText(result, folder, written, findings, catalogue);
        return ExitCode::Done;
    }
    printJson({{"node", result.node->name},
               {"nodes", result.project.nodes},
               {"folder", folder},
               {"files", written.names},
               {"ranks", ranksJson(*result.node, *result.layout)},
               {"hpl", result.hpl->plan ? hplJson(*result.hpl->plan) : Json()}},
              result, findings);
    return ExitCode::Done;
}

} // namespace

Command tuneCommand() {
    return {"tune",
            "Write a job, HPL.dat, the tuning table and a report; the program follows --",
            "clustertune tune node.xml --nodes 4 -o out -- ./app --steps 100",
            projectOptions(ProjectCommand::Tune, {outputFolderOption()}),
            runTune,
            true};
}

} // namespace clustertune::cli
