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
    const bool ofRuns = isAmong({"hosts", "p-states", "repeat", "sample", "kernel"});
    const bool choosesRuns = isAmong({"leave-out", "turbo", "ordinary-runs"});
    if (one.flag == "slurm-version")
        return command == ProjectCommand::Audit;
    switch (command) {
    case ProjectCommand::Show: return false;
    case ProjectCommand::Affinity: return one.section == Section::Affinity;
    case ProjectCommand::Collectives: return one.section == Section::Collectives || isAmong({"nodes", "site"});
    case ProjectCommand::Script:
        return one.section == Section::Affinity || one.section == Section::Job || one.flag == "env";
    case ProjectCommand::HplPlan: return ofHpl && !forHplJob;
    case ProjectCommand::HplJob:
        return ofHpl || one.flag == "env" || (one.section == Section::Job && !isAmong({"probe", "all-gpus-visible"}));
    case ProjectCommand::LearnPlan:
        return ofRuns || isAmong({"ear-flags", "mpirun", "site", "account", "partition", "time"});
    case ProjectCommand::LearnCheck: return ofRuns || choosesRuns;
    case ProjectCommand::LearnFit:
        return choosesRuns || isAmong({"skip-incomplete", "island", "penalty", "gain", "default-ghz"});
    case ProjectCommand::Calibrate: return isAmong({"nodes", "site", "library", "env", "calibration"});
    case ProjectCommand::Audit: return isAmong({"site", "ranks-per-node"});
    case ProjectCommand::Tune: break;
    }
    return !forHplJob && !isAmong({"hpl-sh", "forecast"}) && one.section != Section::Learning;
}

bool readsRuns(ProjectCommand command) {
    return command == ProjectCommand::LearnCheck || command == ProjectCommand::LearnFit;
}

} // namespace

std::vector<Setting> flagsOf(ProjectCommand command) {
    return filtered(allSettings(), [&](const Setting& one) {
        return !contains(words("command logs audit"), one.flag) &&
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
