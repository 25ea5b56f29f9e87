#include "cli/commands.h"
#include "topology/node_source.h"

#include <iostream>

namespace {

using namespace clustertune;

constexpr int exitBadInput = 2;
constexpr int exitInternalFault = 70;

void run(std::vector<std::string> words) {
    const std::vector commands{cli::tuneCommand(), cli::nodesCommand(), cli::showCommand(), cli::collectivesCommand(),
                               cli::affinityCommand()};
    if (const auto invocation = cli::parseArguments(commands, std::move(words)))
        invocation->command->run(invocation->arguments, Catalogue(userFolder()));
    if (!std::cout.flush())
        throw InputError(msg("The result could not be written to standard output."));
}

} // namespace

int main(int argc, char** argv) {
    try {
        prepareTopologyLibrary();
        run({argv + 1, argv + argc});
        return 0;
    } catch (const InputError& error) {
        std::cerr << "clustertune: " << error.what() << '\n';
        return exitBadInput;
    } catch (const std::exception& error) {
        std::cerr << "clustertune: internal fault: " << error.what() << '\n';
        return exitInternalFault;
    }
}
