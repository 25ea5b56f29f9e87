#pragma once

#include "base/exporting.h"
#include "base/finding.h"
#include "catalogue/catalogue.h"

#include <map>
#include <span>

namespace clustertune::cli {

/// What the user typed for one command.
struct Arguments {
    std::map<std::string, std::vector<std::string>> options; ///< Only those that were given, by their long name.
    std::optional<std::vector<std::string>> program;         ///< What follows "--".

    bool has(const std::string& name) const { return options.contains(name); }
    std::vector<std::string> values(const std::string& name) const {
        return has(name) ? options.at(name) : std::vector<std::string>();
    }
    const std::string& value(const std::string& name) const { return options.at(name).back(); }

    /// These give nothing if the option was not given, and throw InputError for a bad value.
    std::optional<int> count(const std::string& name, int least, int most) const;
    std::optional<double> positive(const std::string& name) const;
    std::vector<std::string> hosts() const;
    Replacing replacing() const { return has("force") ? Replacing::Anything : Replacing::OnlyOurs; }
    template <typename Enum, size_t Count>
    std::optional<Enum> choice(const std::string& name, const Names<Enum, Count>& names) const {
        const auto chosen = has(name) ? names.find(value(name)) : std::nullopt;
        if (has(name) && !chosen)
            throw InputError(msg("It must be one of {known}.").with("known", names.all()), {"--" + name});
        return chosen;
    }
};

struct Option {
    enum class Kind : std::uint8_t { Positional, Positionals, Value, RequiredValue, Switch };

    std::string name;
    Kind kind = Kind::Value;
    std::string valueName;
    std::string help;
    char letter = 0;

    bool isPositional() const { return kind == Kind::Positional || kind == Kind::Positionals; }
};

enum class ExitCode : std::uint8_t { Done = 0, FoundFaults = 1, BadInput = 2, InternalFault = 70 };

inline ExitCode exitCodeFor(const Findings& findings) {
    return hasFaults(findings) ? ExitCode::FoundFaults : ExitCode::Done;
}

struct Command {
    std::string name; ///< One word, or that of a group and one more.
    std::string summary;
    std::string example;
    std::vector<Option> options; ///< Every command also takes --json and --help, and --force if it writes.
    ExitCode (*run)(const Arguments& arguments, const Catalogue& catalogue) = nullptr;
    bool takesProgram = false;
    std::string groupSummary; ///< Of the first command of a group.
};

struct Invocation {
    const Command* command = nullptr;
    Arguments arguments;
};

/// Nothing if the user asked for help or the version, which it then prints. Throws InputError for bad usage.
std::optional<Invocation> parseArguments(const std::vector<Command>& commands, std::vector<std::string> words);

} // namespace clustertune::cli
