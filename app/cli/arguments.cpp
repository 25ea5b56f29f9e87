#include "cli/arguments.h"

#include "base/version.h"
#include "cli/text_output.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace clustertune::cli {
namespace {

void declare(CLI::App& parser, const Option& option) {
    const std::string names =
        fmt::format("{}--{}", option.letter == 0 ? "" : fmt::format("-{},", option.letter), option.name);
    if (option.kind == Option::Kind::Switch) {
        parser.add_flag(names, option.help)->disable_flag_override();
        return;
    }
    CLI::Option* added =
        parser.add_option(option.isPositional() ? option.name : names)
            ->description(option.help)
            ->type_name(option.valueName)
            ->required(option.isPositional() || option.kind == Option::Kind::RequiredValue)
            ->multi_option_policy(option.kind == Option::Kind::Positional ? CLI::MultiOptionPolicy::Throw
                                                                          : CLI::MultiOptionPolicy::TakeAll);
    if (option.kind == Option::Kind::Positionals)
        added->expected(1, -1)->allow_extra_args();
}

std::vector<Option> optionsOf(const Command& command) {
    std::vector<Option> options = command.options;
    options.push_back({"json", Option::Kind::Switch, "", "Print the result as JSON"});
    return options;
}

Arguments collect(const CLI::App& parser, const Command& command) {
    Arguments arguments;
    for (const Option& option : optionsOf(command))
        if (const CLI::Option* given = parser.get_option((option.isPositional() ? "" : "--") + option.name);
            given->count() > 0)
            arguments.options[option.name] = given->results();
    return arguments;
}

} // namespace

std::optional<Invocation> parseArguments(const std::vector<Command>& commands, std::vector<std::string> words) {
    const auto separator = std::ranges::find(words, "--");
    std::optional<std::vector<std::string>> program;
    if (separator != words.end())
        program.emplace(separator + 1, words.end());
    words.erase(separator, words.end());

    const std::string name = words.empty() ? "" : words.front();
    const Command* chosen = findFirst(commands, [&](const Command& command) { return command.name == name; });
    if (!chosen && !name.starts_with('-'))
        throw InputError(msg("Give one of the commands {commands}; \"clustertune --help\" describes them.")
                             .with("commands", join(mapped(commands, &Command::name), ", ")));

    CLI::App parser("From one node topology file to a tuned job.", "clustertune");
    parser.set_version_flag("--version", "clustertune " + version());
    parser.require_subcommand(1);
    parser.get_formatter()->column_width(32);
    for (const Command& command : commands) {
        CLI::App* sub = parser.add_subcommand(command.name, command.summary)->footer("Example:\n  " + command.example);
        for (const Option& option : optionsOf(command))
            declare(*sub, option);
    }
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back.
        parser.parse(words);
    } catch (const CLI::CallForVersion& request) {
        printLine(request.what());
        return std::nullopt;
    } catch (const CLI::Success&) {
        printLine(trimmed(parser.help()));
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw InputError(msg("{problem}; see \"clustertune {command}--help\".")
                             .with("problem", printable(error.what()))
                             .with("command", chosen ? name + " " : ""));
    }
    if (!chosen || (program && !chosen->takesProgram))
        throw InputError(msg("Only \"tune\" takes a program after \"--\"."));
    Invocation invocation{chosen, collect(*parser.get_subcommand(name), *chosen)};
    invocation.arguments.program = std::move(program);
    return invocation;
}

} // namespace clustertune::cli
