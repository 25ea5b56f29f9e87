#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"

namespace clustertune::cli {
namespace {

void writeCorrected(const Arguments& arguments, const Project& project, const ScriptAudit& audit) {
    const std::filesystem::path folder = arguments.value("output");
    for (const std::string& path : project.auditedScripts)
        if (std::error_code ignored;
            std::filesystem::equivalent(path, folder / std::filesystem::path(path).filename(), ignored))
            throw InputError(msg("The corrected script would replace yours; name another folder."), {path});
    if (!audit.correctedScripts.empty())
        exportFolder(folder, audit.correctedScripts, arguments.replacing());
}

ExitCode runAudit(const Arguments& arguments, const Catalogue& catalogue) {
    Project project = projectFrom(ProjectCommand::Audit, arguments, catalogue);
    project.auditedScripts = arguments.values("SCRIPT");
    const auto node = evaluate(project, catalogue, {ProjectCommand::Audit}).node;
    const ScriptAudit result = auditOrRefuse(project, *node, catalogue);
    const Audit& audit = result.asWritten;
    const bool writes = arguments.has("output");
    if (writes)
        writeCorrected(arguments, project, result);
    const auto names = writes ? mapped(result.correctedScripts, &OutputFile::name) : std::vector<std::string>();
    if (arguments.has("json")) {
        const auto launchJson = [&](const Audit::Launch& one) {
            return Json{{"file", one.place.file}, {"line", one.place.line}, {"ranks", ranksJson(*node, one.layout)}};
        };
        printJson({{"clean", !hasFaults(audit.findings)},
                   {"ranks", audit.shownLayout() ? ranksJson(*node, *audit.shownLayout()) : Json::array()},
                   {"launches", mapped(audit.launches, launchJson)},
                   {"files", names}},
                  audit.findings);
        return exitCodeFor(audit.findings);
    }
    for (const Audit::Launch& launch : audit.launches) {
        printLine(fmt::format("{}:{} gives on {}:", printable(launch.place.file), launch.place.line, node->name));
        printLayout(*node, launch.layout);
    }
    printFindings(audit.findings);
    if (!hasFaults(audit.findings))
        printHeading("No fault was found.");
    else if (!names.empty())
        printHeading(fmt::format("Wrote to {}: {}. {}", printable(arguments.value("output")), join(names, ", "),
                                 hasFaults(result.corrected.findings) ? "Some faults remain in them."
                                                                      : "They have no fault left."));
    return exitCodeFor(audit.findings);
}

} // namespace

Command auditCommand() {
    return {"audit", "Work out what existing scripts would bind, and what is wrong with them; nothing is run",
            "clustertune audit node.xml job.sbatch bind.sh --slurm-version 23.02",
            projectOptions(ProjectCommand::Audit,
                           {{"SCRIPT", Option::Kind::Positionals, "",
                             "The job script, and the wrappers and rankfiles that it uses"},
                            {"output", Option::Kind::Value, "DIR", "Write copies with the corrected lines", 'o'}}),
            runAudit};
}

} // namespace clustertune::cli
