#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "launch/verify.h"

namespace clustertune::cli {
namespace {

ExitCode runVerify(const Arguments& arguments, const Catalogue& catalogue) {
    // It takes the flags of "script", so that the same line can be used again.
    const Evaluation result =
        evaluate(projectFrom(ProjectCommand::Script, arguments, catalogue), catalogue, {ProjectCommand::Affinity});
    const std::string& file = arguments.value("OUTPUT");
    const Verification verified =
        verifyLayout(*result.node, *result.layout, readProbeOutput(file), file,
                     arguments.has("nodes") ? std::optional(result.project.nodes) : std::nullopt, catalogue);
    if (arguments.has("json")) {
        const auto rankJson = [](const ProbedRank& rank) {
            return Json{{"host", rank.host}, {"rank", rank.rank}, {"line", rank.line}};
        };
        printJson(
            {{"hosts", verified.hosts}, {"ranks", verified.ranks}, {"differing", mapped(verified.differing, rankJson)}},
            verified.findings);
    } else {
        printLine(fmt::format("Ranks that reported: {}; hosts: {}. {}", verified.ranks, verified.hosts,
                              hasFaults(verified.findings) ? "The job differs from the layout."
                                                           : "Each got what the layout says."));
        printFindings(verified.findings);
    }
    return exitCodeFor(verified.findings);
}

} // namespace

Command verifyCommand() {
    return {"verify", "Compare what each rank of a probe job really got with the layout",
            "clustertune verify node.xml slurm-123.out",
            projectOptions(ProjectCommand::Script,
                           {{"OUTPUT", Option::Kind::Positional, "", "The output of a job written with --probe"}}),
            runVerify};
}

} // namespace clustertune::cli
