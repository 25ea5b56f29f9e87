#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"

namespace clustertune::cli {
namespace {

ExitCode runAffinity(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Affinity, arguments, catalogue);
    if (arguments.has("json")) {
        printJson({{"node", result.node->name},
                   {"policy", policyNames.of(result.project.layout.policy)},
                   {"ranks", ranksJson(*result.node, *result.layout)},
                   {"mem_policy", memoryPolicyNames.of(result.layout->memoryPolicy)},
                   {"comm_cpus", result.layout->commList()}},
                  result, result.findings());
        return ExitCode::Done;
    }
    printRanksAndFindings(result);
    return ExitCode::Done;
}

} // namespace

Command affinityCommand() {
    return {"affinity", "Lay out the ranks of a node: cores, memory, GPU and NIC",
            "clustertune affinity node.xml --reserve-cpus 0,8", projectOptions(ProjectCommand::Affinity), runAffinity};
}

} // namespace clustertune::cli
