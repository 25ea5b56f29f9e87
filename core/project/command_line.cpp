#include "project/command_line.h"

#include "base/quoting.h"

namespace clustertune {

std::vector<Setting> flagsOf(ProjectCommand command) {
    using Section = Setting::Section;
    return filtered(allSettings(), [&](const Setting& one) {
        if (command == ProjectCommand::Tune || one.section == Section::Node)
            return one.flag != "command";
        if (command == ProjectCommand::Collectives)
            return one.section == Section::Collectives || one.flag == "nodes";
        return command == ProjectCommand::Affinity && one.section == Section::Affinity;
    });
}

std::string commandLineFor(const Project& project, ProjectCommand command) {
    std::vector<std::string> line{"clustertune", projectCommandNames.of(command), project.source.argument};
    for (const Setting& one : flagsOf(command)) {
        for (const std::string& value : one.read(project)) {
            line.push_back("--" + std::string(one.flag));
            if (one.kind != Setting::Kind::Switch)
                line.push_back(value);
        }
    }
    if (command == ProjectCommand::Tune) {
        append(line, std::array{"-o", "out"});
        if (!project.job.command.empty())
            line.emplace_back("--");
        append(line, project.job.command);
    }
    return shellWords(line);
}

} // namespace clustertune
