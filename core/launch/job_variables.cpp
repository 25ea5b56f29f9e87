#include "launch/job_variables.h"

#include "base/quoting.h"
#include "launch/allocation.h"

namespace clustertune {
namespace {

using Group = Preset::Variables;

constexpr int firstIntelMpiOnLibfabric = 2019;

std::vector<Group> presetGroups(const Job& job, Launcher launcher, Findings& findings) {
    const auto year = parseInteger(split(job.site.versionOf("intelmpi") + ".", '.').front());
    const bool old = year && *year < firstIntelMpiOnLibfabric;
    const std::vector<PortId>& ports = job.layout.ranks.front().ports;
    auto groups = filtered(job.preset->variables, [&](const Group& group) {
        return group.launcher.value_or(launcher) == launcher && group.oldIntelMpi.value_or(old) == old &&
               (!group.fabric || (!ports.empty() && job.node.nics[ports.front().nic].fabric == group.fabric));
    });
    if (!year && std::ranges::any_of(groups, [](const Group& group) { return group.oldIntelMpi.has_value(); }))
        findings.push_back({"assumed-intelmpi-version", Severity::Note,
                            msg("The fabric settings are those of Intel MPI 2019 and later."),
                            msg("For an older one, give its version in the site profile.")});
    return groups;
}

Group commGroup(const Layout& layout, Findings& findings) {
    const size_t workers = layout.commCpus.size();
    const size_t ranks = layout.ranks.size();
    if (workers % ranks != 0)
        findings.push_back(
            {"comm-cores-uneven", Severity::Warning,
             msg("MLSL and oneCCL start equally many workers for each rank, so {ranks} ranks cannot share {count} communication cores evenly.")
                 .with("ranks", ranks)
                 .with("count", workers),
             msg("Make --comm-cores a multiple of the ranks on a node.")});
    // Both libraries want a CPU for every worker, so an uneven list starts again.
    const size_t each = (workers + ranks - 1) / ranks;
    const std::string cpus =
        join(mapped(std::views::iota(size_t{0}, each * ranks),
                    [&](size_t worker) { return std::to_string(layout.commCpus[worker * workers / (each * ranks)]); }),
             ",");
    const std::string count = std::to_string(each);
    return {"Each rank's communication workers have cores that no OpenMP thread uses.",
            {"MLSL_NUM_SERVERS=" + count, "MLSL_SERVER_AFFINITY=" + cpus, "CCL_WORKER_COUNT=" + count,
             "CCL_WORKER_AFFINITY=" + cpus}};
}

} // namespace

Findings addJobVariables(TemplateValues& values, std::vector<std::string>& exported, const Job& job,
                         const LaunchMethod& method) {
    Findings findings;
    std::vector<Group> groups = job.preset ? presetGroups(job, method.launcher, findings) : std::vector<Group>();
    if (!job.layout.commCpus.empty())
        groups.push_back(commGroup(job.layout, findings));
    // The user's come last, and so win.
    if (!job.environment.empty())
        groups.push_back({"Your own settings.",
                          mapped(job.environment, [](const auto& entry) { return entry.first + "=" + entry.second; })});
    values.lists["variables"] = mapped(groups, [&](const Group& group) {
        TemplateValues lines{{{"reason", group.reason}}};
        setText(lines, "unset", join(group.unset, " "));
        lines.lists["set"] = mapped(group.set, [&](const std::string& assignment) {
            const size_t equals = assignment.find('=');
            const std::string name = assignment.substr(0, equals);
            const std::string value = assignment.substr(equals + 1);
            appendIfNew(exported, name);
            // ShellCheck mistrusts commas only in arrays.
            const bool plain =
                !value.empty() && shellWord(replacedAll(value, ",", "_")) == replacedAll(value, ",", "_");
            return TemplateValues{{{"name", name}, {"value", plain ? value : shellWord(value)}}};
        });
        return lines;
    });
    return findings;
}

} // namespace clustertune
