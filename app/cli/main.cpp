#include "cli/commands.h"
#include "topology/node_source.h"

#include <csignal>
#include <iostream>

namespace {

using namespace clustertune;

using cli::ExitCode;

ExitCode run(std::vector<std::string> words) {
    const std::vector commands{
        cli::tuneCommand(),      cli::nodesCommand(),      cli::showCommand(),     cli::collectivesCommand(),
        cli::calibrateCommand(), cli::topoExplCommand(),   cli::affinityCommand(), cli::scriptCommand(),
        cli::verifyCommand(),    cli::auditCommand(),      cli::diffCommand(),     cli::collectCommand(),
        cli::hplPlanCommand(),   cli::hplJobCommand(),     cli::hplCheckCommand(), cli::hplResultsCommand(),
        cli::learnPlanCommand(), cli::learnCheckCommand(), cli::learnFitCommand(), cli::learnShowCommand()};
    const auto invocation = cli::parseArguments(commands, std::move(words));
    const ExitCode code =
        invocation ? invocation->command->run(invocation->arguments, Catalogue(userFolder())) : ExitCode::Done;
    if (!std::cout.flush())
        throw InputError(msg("The result could not be written to standard output."));
    return code;
}

} // namespace

int main(int argc, char** argv) {
    try {
        // A write past "ulimit -f" then fails like any other, and is cleaned up.
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        prepareTopologyLibrary();
        return static_cast<int>(run({argv + 1, argv + argc}));
    } catch (const InputError& error) {
        std::cerr << "clustertune: " << error.what() << '\n';
        return static_cast<int>(ExitCode::BadInput);
    } catch (const std::bad_alloc&) {
        std::cerr << "clustertune: There is not enough memory for this input; see \"ulimit -v\".\n";
        return static_cast<int>(ExitCode::BadInput);
    } catch (const std::exception& error) {
        std::cerr << "clustertune: internal fault: " << error.what() << '\n';
        return static_cast<int>(ExitCode::InternalFault);
    }
}
