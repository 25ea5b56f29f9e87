#include "cli/project_arguments.h"

#include "project/project_file.h"

namespace clustertune::cli {

std::vector<Option> optionsFor(const std::vector<Setting>& settings) {
    return mapped(settings, [](const Setting& one) {
        return Option{std::string(one.flag),
                      one.kind == Setting::Kind::Switch ? Option::Kind::Switch : Option::Kind::Value,
                      std::string(one.valueName), std::string(one.help)};
    });
}

void applyFlags(Project& project, const std::vector<Setting>& settings, const Arguments& arguments) {
    for (const Setting& one : settings) {
        const std::string flag(one.flag);
        if (arguments.has(flag))
            withPlace({"--" + flag}, [&] { one.add(project, arguments.values(flag)); });
    }
}

std::vector<Option> projectOptions(ProjectCommand command, const std::vector<Option>& own) {
    std::vector<Option> options{{"NODE", Option::Kind::Positional, "",
                                 "A topology file, a project file, a built-in name, or live for this machine"}};
    append(options, optionsFor(flagsOf(command)));
    append(options, own);
    return options;
}

Project projectFrom(ProjectCommand command, const Arguments& arguments, const Catalogue& catalogue) {
    Project project = openProject(arguments.value("NODE"), catalogue);
    applyFlags(project, flagsOf(command), arguments);
    if (arguments.program)
        setting("command").write(project, *arguments.program);
    return project;
}

Evaluation evaluateArguments(ProjectCommand command, const Arguments& arguments, const Catalogue& catalogue) {
    return evaluate(projectFrom(command, arguments, catalogue), catalogue, {command});
}

} // namespace clustertune::cli
