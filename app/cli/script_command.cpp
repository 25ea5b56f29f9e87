#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "launch/job_script.h"

namespace clustertune::cli {
namespace {

ExitCode runScript(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Script, arguments, catalogue);
    const JobScripts& scripts = *result.scripts;
    const std::string& folder = arguments.value("output");
    exportFolder(folder, scripts.files, arguments.replacing());
    const auto names = mapped(scripts.files, &OutputFile::name);
    if (arguments.has("json")) {
        printJson({{"node", result.node->name},
                   {"nodes", result.project.nodes},
                   {"scheduler", schedulerNames.of(scripts.scheduler)},
                   {"launcher", launcherNames.of(scripts.launcher)},
                   {"folder", folder},
                   {"files", names},
                   {"submit", submitLine(scripts, folder, catalogue)},
                   {"ranks", ranksJson(*result.node, *result.layout)},
                   {"comm_cpus", result.layout->commList()}},
                  result, result.findings());
        return ExitCode::Done;
    }
    printRanksAndFindings(result);
    printWritten(folder, names, submitLine(scripts, folder, catalogue));
    return ExitCode::Done;
}

} // namespace

Command scriptCommand() {
    return {"script",
            "Write a job for any scheduler and launcher; the program follows --",
            "clustertune script node.xml --nodes 4 --scheduler pbs --launcher pals -o out -- ./app",
            projectOptions(ProjectCommand::Script, {outputFolderOption()}),
            runScript,
            true};
}

} // namespace clustertune::cli
