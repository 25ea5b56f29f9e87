#include "cli/arguments.h"

#include "base/host_list.h"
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
    if (std::ranges::count(options, "output", &Option::name) > 0)
        options.push_back({"force", Option::Kind::Switch, "", "Also replace files that you wrote or edited"});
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

std::optional<int> Arguments::count(const std::string& name, int least, int most) const {
    const auto number = has(name) ? parseInteger(value(name)) : std::nullopt;
    if (has(name) && (number < least || number > most))
        throw InputError(msg("It must be a whole number from {least} to the limit of {most}.")
                             .with("least", least)
                             .with("most", most),
                         {"--" + name});
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<double> Arguments::positive(const std::string& name) const {
    const auto number = has(name) ? parseReal(replacedAll(value(name), "%", "")) : std::nullopt;
    if (has(name) && !(number > 0))
        throw InputError(msg("It must be a number above 0."), {"--" + name});
    return number;
}

std::vector<std::string> Arguments::hosts() const {
    return has("hosts") ? withPlace({"--hosts"}, [&] { return readHosts(join(values("hosts"), ",")); })
                        : std::vector<std::string>();
}

std::optional<Invocation> parseArguments(const std::vector<Command>& commands, std::vector<std::string> words) {
    const auto separator = std::ranges::find(words, "--");
    std::optional<std::vector<std::string>> program;
    if (separator != words.end())
        program.emplace(separator + 1, words.end());
    words.erase(separator, words.end());

    const auto nameOf = [&](size_t count) {
        return join({words.begin(), words.begin() + std::ssize(words | std::views::take(count))}, " ");
    };
    const Command* chosen = findFirst(
        commands, [&](const Command& command) { return command.name == nameOf(1) || command.name == nameOf(2); });
    const std::string name = chosen ? chosen->name : nameOf(1);
    if (!chosen && !name.starts_with('-') && !contains(words, "--help") && !contains(words, "-h"))
        throw InputError(msg("Give one of the commands {commands}; \"clustertune --help\" describes them.")
                             .with("commands", join(mapped(commands, &Command::name), ", ")));

    CLI::App parser("From one node topology file to a tuned job.", "clustertune");
    parser.set_version_flag("--version", "clustertune " + version());
    parser.require_subcommand(1);
    parser.get_formatter()->column_width(32);
    std::map<std::string, CLI::App*> parsers{{"", &parser}};
    for (const Command& command : commands) {
        const size_t blank = command.name.find(' ');
        const std::string group = blank == std::string::npos ? "" : command.name.substr(0, blank);
        if (!parsers.contains(group))
            parsers[group] = parser.add_subcommand(group, command.groupSummary)->require_subcommand(1);
        CLI::App* sub = parsers[group]->add_subcommand(command.name.substr(blank + 1), command.summary);
        parsers[command.name] = sub->footer("Example:\n  " + command.example);
        for (const Option& option : &command == chosen ? optionsOf(command) : std::vector<Option>())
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
        throw InputError(msg("This command takes no program after \"--\"."));
    Invocation invocation{chosen, collect(*parsers.at(name), *chosen)};
    invocation.arguments.program = std::move(program);
    return invocation;
}

} // namespace clustertune::cli
