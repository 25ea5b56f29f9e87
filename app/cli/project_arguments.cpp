#include "cli/project_arguments.h"

#include "project/project_file.h"

namespace clustertune::cli {

std::vector<Option> projectOptions(ProjectCommand command, const std::vector<Option>& own) {
    std::vector<Option> options{{"NODE", Option::Kind::Positional, "",
                                 "A topology file, a project file, a built-in name, or live for this machine"}};
    for (const Setting& one : flagsOf(command))
        options.push_back({std::string(one.flag),
                           one.kind == Setting::Kind::Switch ? Option::Kind::Switch : Option::Kind::Value,
                           std::string(one.valueName), std::string(one.help)});
    append(options, own);
    return options;
}

Evaluation evaluateArguments(ProjectCommand command, const Arguments& arguments, const Catalogue& catalogue) {
    Project project = openProject(arguments.value("NODE"), catalogue);
    for (const Setting& one : flagsOf(command)) {
        const std::string flag(one.flag);
        if (!arguments.has(flag))
            continue;
        Setting::Values values = one.kind == Setting::Kind::List ? one.read(project) : Setting::Values();
        append(values, arguments.options.at(flag));
        try {
            one.write(project, values);
        } catch (const InputError& error) {
            throw InputError(error.message(), {"--" + flag});
        }
    }
    if (arguments.program)
        setting("command").write(project, *arguments.program);
    return evaluate(project, catalogue, {command});
}

} // namespace clustertune::cli
