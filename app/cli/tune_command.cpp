#include "affinity/layout_table.h"
#include "base/quoting.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "collectives/tuning_table.h"
#include "project/bundle.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

Json hplJson(const std::optional<HplPlan>& plan) {
    if (!plan)
        return nullptr;
    return {{"build", plan->build.key},
            {"n", plan->n},
            {"nb", plan->build.nb},
            {"p", plan->grid.p},
            {"q", plan->grid.q},
            {"ranks", plan->ranks()},
            {"memory_fraction", plan->memoryFraction()}};
}

void printText(const Evaluation& result, const std::filesystem::path& folder, const WrittenBundle& written,
               const Findings& findings) {
    printLine(fmt::format("{} x {}", result.project.nodes, result.node->name));
    printHeading("The ranks of each node");
    printTable(layoutTable(*result.node, *result.layout));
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
    printHeading(fmt::format("Wrote to {}: {}", printable(folder.string()), join(written.names, ", ")));
    printLine(fmt::format("Copy the folder to the cluster and submit: sbatch {}{}",
                          shellWord((folder / written.names.front()).string()),
                          result.project.job.command.empty() ? " PROGRAM" : ""));
}

ExitCode run(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Tune, arguments, catalogue);
    const std::string& folder = arguments.value("output");
    const WrittenBundle written = writeBundle(result, catalogue, folder);
    Findings findings = written.findings;
    append(findings, result.findings());
    if (!arguments.has("json")) {
        printText(result, folder, written, findings);
        return ExitCode::Done;
    }
    printJson({{"node", result.node->name},
               {"nodes", result.project.nodes},
               {"folder", folder},
               {"files", written.names},
               {"ranks", ranksJson(*result.node, *result.layout)},
               {"hpl", hplJson(result.hpl->plan)}},
              result, findings);
    return ExitCode::Done;
}

} // namespace

Command tuneCommand() {
    return {"tune",
            "Write a Slurm job, HPL.dat, the tuning table and a report; the program follows --",
            "clustertune tune node.xml --nodes 4 -o out -- ./app --steps 100",
            projectOptions(ProjectCommand::Tune,
                           {{"output", Option::Kind::RequiredValue, "DIR", "The folder to write", 'o'}}),
            run,
            true};
}

} // namespace clustertune::cli
