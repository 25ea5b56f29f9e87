#include "project/command_line.h"

#include "base/quoting.h"

namespace clustertune {
namespace {

bool takes(ProjectCommand command, const Setting& one) {
    using Section = Setting::Section;
    const auto isAmong = [&](std::initializer_list<std::string_view> flags) { return contains(flags, one.flag); };
    const bool forHplJob = isAmong({"node-counts", "acceptance"});
    const bool ofHpl = one.section == Section::Hpl ||
                       (one.section == Section::Affinity && !isAmong({"preset", "shared"})) ||
                       isAmong({"nodes", "calibration"});
    switch (command) {
    case ProjectCommand::Show: return false;
    case ProjectCommand::Affinity: return one.section == Section::Affinity;
    case ProjectCommand::Collectives: return one.section == Section::Collectives || isAmong({"nodes", "site"});
    case ProjectCommand::Script:
        return one.section == Section::Affinity || one.section == Section::Job || one.flag == "env";
    case ProjectCommand::HplPlan: return ofHpl && !forHplJob;
    case ProjectCommand::HplJob:
        return ofHpl || one.flag == "env" || (one.section == Section::Job && !isAmong({"probe", "all-gpus-visible"}));
    case ProjectCommand::Tune: break;
    }
    return !forHplJob && one.flag != "hpl-sh";
}

} // namespace

std::vector<Setting> flagsOf(ProjectCommand command) {
    return filtered(allSettings(), [&](const Setting& one) {
        return one.flag != "command" && (one.section == Setting::Section::Node || takes(command, one));
    });
}

std::string commandLineFor(const Project& project, ProjectCommand command) {
    std::vector<std::string> line{project.source.argument};
    for (const Setting& one : flagsOf(command)) {
        for (const std::string& value : one.read(project)) {
            line.push_back("--" + std::string(one.flag));
            if (one.kind != Setting::Kind::Switch)
                line.push_back(value);
        }
    }
    if (command == ProjectCommand::Tune || command == ProjectCommand::Script || command == ProjectCommand::HplJob) {
        append(line, std::array{"-o", "out"});
        if (!project.job.command.empty())
            line.emplace_back("--");
        append(line, project.job.command);
    }
    return "clustertune " + projectCommandNames.of(command) + " " + shellWords(line);
}

} // namespace clustertune
