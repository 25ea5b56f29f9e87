#include "base/host_list.h"
#include "base/quoting.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "learning/tables.h"
#include "project/defaults.h"

namespace clustertune::cli {
namespace {

ExitCode runLearnPlan(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::LearnPlan, arguments, catalogue);
    const LearningPlan plan = learningPlanOf(result.project, *result.node, catalogue);
    const std::string& folder = arguments.value("output");
    exportFolder(folder, plan.files, arguments.replacing());
    const auto names = mapped(plan.files, &OutputFile::name);
    if (arguments.has("json")) {
        const auto kernelJson = [](const PlannedKernel& one) {
            return Json{{"name", one.kernel->name},         {"class", orNull(one.size.sizeClass)},
                        {"variable", one.kernel->variable}, {"value", one.size.value},
                        {"processes", one.shape.processes}, {"threads", one.shape.threads}};
        };
        printJson({{"hosts", compressHostList(plan.hosts)},
                   {"nodes", plan.hosts.size()},
                   {"cores", plan.cores},
                   {"p_states", plan.pStates},
                   {"repeats", plan.repeats},
                   {"node_hours", plan.nodeHours},
                   {"kernels", mapped(plan.kernels, kernelJson)},
                   {"folder", folder},
                   {"files", names}},
                  plan.findings);
        return ExitCode::Done;
    }
    printParagraph(plan.summary().english());
    printTable(kernelsTable(plan));
    printFindings(plan.findings);
    printHeading(fmt::format("Wrote to {}: {}", printable(folder), join(names, ", ")));
    printLine("Copy the folder to the cluster, and in it, as one of EAR's AuthorizedUsers:");
    printLine("  ./build.sh SOURCES");
    printLine(fmt::format("  sbatch --nodelist={} tune.sbatch    then here: clustertune learn check tuning",
                          shellWord(plan.hosts.front())));
    printLine("  ./submit.sh    then here: clustertune learn check runs, and learn fit runs -o DIR");
    return ExitCode::Done;
}

} // namespace

Command learnPlanCommand() {
    return {"learn plan",
            "Write the build script, the tuning job and the learning jobs",
            "clustertune learn plan node.xml --hosts 'node[001-064]' --sample 4 -o learning",
            projectOptions(ProjectCommand::LearnPlan, {outputFolderOption()}),
            runLearnPlan,
            false,
            "Plan, check and fit EAR's learning phase"};
}

} // namespace clustertune::cli
