#include "project/command_line.h"

#include "base/quoting.h"

namespace clustertune {
namespace {

bool takes(ProjectCommand command, const Setting& one) {
    using Section = Setting::Section;
    const auto isOneOf = [&](std::initializer_list<std::string_view> flags) { return contains(flags, one.flag); };
    const bool forHplJob = isOneOf({"node-counts", "acceptance"});
    const bool ofHpl = one.section == Section::Hpl ||
                       (one.section == Section::Affinity && !isOneOf({"preset", "shared"})) ||
                       isOneOf({"nodes", "calibration"});
    const bool ofRuns = isOneOf({"hosts", "p-states", "repeat", "sample", "kernel"});
    const bool choosesRuns = isOneOf({"leave-out", "turbo", "ordinary-runs"});
    if (one.flag == "slurm-version")
        return command == ProjectCommand::Audit;
    switch (command) {
    case ProjectCommand::Show: return false;
    case ProjectCommand::Affinity: return one.section == Section::Affinity;
    case ProjectCommand::Collectives: return one.section == Section::Collectives || isOneOf({"nodes", "site"});
    case ProjectCommand::Script:
        return one.section == Section::Affinity || one.section == Section::Job || one.flag == "env";
    case ProjectCommand::HplPlan: return ofHpl && !forHplJob;
    case ProjectCommand::HplJob:
        return ofHpl || one.flag == "env" || (one.section == Section::Job && !isOneOf({"probe", "all-gpus-visible"}));
    case ProjectCommand::LearnPlan:
        return ofRuns || isOneOf({"ear-flags", "mpirun", "site", "account", "partition", "time"});
    case ProjectCommand::LearnCheck: return ofRuns || choosesRuns;
    case ProjectCommand::LearnFit:
        return choosesRuns || isOneOf({"skip-incomplete", "island", "penalty", "gain", "default-ghz"});
    case ProjectCommand::Calibrate: return isOneOf({"nodes", "site", "library", "env", "calibration"});
    case ProjectCommand::Audit: return isOneOf({"site", "ranks-per-node"});
    case ProjectCommand::Tune: break;
    }
    return !forHplJob && !isOneOf({"hpl-sh", "forecast"}) && one.section != Section::Learning &&
           one.section != Section::Fleet;
}

bool readsRuns(ProjectCommand command) {
    return command == ProjectCommand::LearnCheck || command == ProjectCommand::LearnFit;
}

} // namespace

std::vector<Setting> flagsOf(ProjectCommand command) {
    return filtered(allSettings(), [&](const Setting& one) {
        return !isAmong(one.flag, "command logs audit") &&
               ((one.section == Setting::Section::Node && !readsRuns(command)) || takes(command, one));
    });
}

std::string commandLineFor(const Project& project, ProjectCommand command) {
    std::vector<std::string> line = readsRuns(command) ? project.learning.files : std::vector{project.source.argument};
    if (line.empty())
        line.emplace_back("CSV");
    if (command == ProjectCommand::Calibrate || command == ProjectCommand::Audit)
        append(line, command == ProjectCommand::Audit ? project.auditedScripts : project.logs);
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
    if (command == ProjectCommand::LearnPlan || command == ProjectCommand::LearnFit)
        append(line, std::array{"-o", "out"});
    return "clustertune " + projectCommandNames.of(command) + " " + shellWords(line);
}

} // namespace clustertune
