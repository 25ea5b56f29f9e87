#include "base/limits.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "hpl/check.h"

namespace clustertune::cli {
namespace {

ExitCode runHplCheck(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Show, arguments, catalogue);
    const std::string& file = arguments.value("FILE");
    const HplInput input = readHplDat(readFile(file, limits::lineBytes), file);
    const HplLaunch launch{
        arguments.count("nodes", 1, limits::nodes), arguments.count("ranks", 1, std::numeric_limits<int>::max()),
        arguments.choice("build", hplBuildNames), arguments.choice("hpl-sh", hplShFlagNames) == HplShFlags::Old};
    const Findings findings = checkHplInput(input, file, *result.node, launch, catalogue.hpl());
    const auto listOf = [&](HplLine line) { return input.accepted ? input[line] : std::vector<int>(); };
    if (arguments.has("json")) {
        printJson({{"accepted", input.accepted},
                   {"n", listOf(HplLine::N)},
                   {"nb", listOf(HplLine::Nb)},
                   {"p", listOf(HplLine::P)},
                   {"q", listOf(HplLine::Q)},
                   {"runs", input.accepted ? input.runs() : 0}},
                  findings);
        return exitCodeFor(findings);
    }
    printLine(input.accepted
                  ? fmt::format("HPL reads N {}, NB {}, P x Q {}.", fmt::join(listOf(HplLine::N), " "),
                                fmt::join(listOf(HplLine::Nb), " "), join(mapped(input.grids(), &Grid::text), " "))
                  : "HPL cannot run this file as it is meant.");
    printFindings(findings);
    return exitCodeFor(findings);
}

} // namespace

Command hplCheckCommand() {
    return {"hpl check", "Read an HPL.dat as HPL would, and check it against the node",
            "clustertune hpl check node.xml HPL.dat --nodes 4 --ranks 128",
            projectOptions(ProjectCommand::Show,
                           {{"FILE", Option::Kind::Positional, "", "HPL.dat or hpccinf.txt"},
                            {"nodes", Option::Kind::Value, "N", "How many such nodes run it"},
                            {"ranks", Option::Kind::Value, "R", "The ranks of the whole job"},
                            {"build", Option::Kind::Value, "NAME", "netlib, intel, nvidia or rochpl"},
                            {"hpl-sh", Option::Kind::Value, "FLAGS", "old, for NVIDIA's containers of 2020 and 2021"}}),
            runHplCheck};
}

} // namespace clustertune::cli
