#include "launch/allocation.h"

#include "base/host_list.h"
#include "base/quoting.h"
#include "base/version.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string directiveWord(const std::string& text, Scheduler scheduler) {
    const bool plain = std::ranges::all_of(
        text, [](char c) { return isLetterOrDigit(c) || contains(std::string_view("_-.,:@%+=/"), c); });
    if (!plain && scheduler != Scheduler::None && (!fitsDirective(text) || scheduler == Scheduler::Pbs))
        throw InputError(msg("A scheduler's directive cannot hold \"{value}\".").with("value", excerpt(text)));
    return plain ? text : '"' + text + '"';
}

/// PBS takes one chunk for each named host.
std::string pbsSelection(const Allocation& allocation, const std::vector<std::string>& hosts, int gpus) {
    std::string chunk = allocation.coresPerNode > 0 ? fmt::format(":ncpus={}", allocation.coresPerNode) : "";
    chunk += fmt::format(":mpiprocs={}:ompthreads={}", allocation.tasksPerNode, allocation.threadsPerTask);
    if (gpus > 0)
        chunk += fmt::format(":ngpus={}", gpus);
    if (hosts.empty())
        return std::to_string(allocation.nodes) + chunk;
    return join(mapped(hosts, [&](const std::string& host) { return fmt::format("1:host={}{}", host, chunk); }), "+");
}

void addResources(TemplateValues& values, const Allocation& allocation, const SiteProfile& site) {
    const auto number = [](std::int64_t count) { return count > 0 ? std::to_string(count) : ""; };
    const int gpus = site.gpuRequest == GpuRequest::None ? 0 : allocation.gpusPerNode;
    const int seconds = allocation.options.seconds.value_or(site.seconds.value_or(0));
    const int minutes = (seconds + 59) / 60;
    const bool listed = !allocation.options.hosts.empty() && allocation.scheduler != Scheduler::Slurm;
    const auto hosts = listed ? expandHostList(allocation.options.hosts) : std::vector<std::string>();
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"nodes", number(allocation.nodes)},
             {"tasks_per_node", number(allocation.tasksPerNode)},
             {"tasks", number(std::int64_t{allocation.nodes} * allocation.tasksPerNode)},
             {"gpus_per_node", number(gpus)},
             {"typed_gpus",
              directiveWord((site.gpuType.empty() ? "" : site.gpuType + ":") + number(gpus), allocation.scheduler)},
             {"cpus_per_task", number(allocation.cpusPerTask.value_or(0))},
             {"megabytes", number(static_cast<std::int64_t>(allocation.memory.value_or(0) / mebibyte))},
             {"time", seconds > 0 ? clockTime(seconds) : ""},
             {"seconds", number(seconds)},
             {"hours_and_minutes", fmt::format("{}:{:02}", minutes / 60, minutes % 60)},
             {"host_ranges", allocation.options.hosts},
             {"host_names", join(hosts, " ")},
             {"selection", pbsSelection(allocation, hosts, gpus)},
             {"output", allocation.output}})
        setText(values, name, text);
    values.switches["gres"] = site.gpuRequest == GpuRequest::Gres;
}

} // namespace

TemplateValues batchValues(const Allocation& allocation, const std::string& script, const std::string& helper,
                           const SiteProfile& site, const Catalogue& catalogue) {
    const Scheduler scheduler = allocation.scheduler;
    const JobOptions& options = allocation.options;
    TemplateValues values{{{"version", version()},
                           {"script", script},
                           {"helper", helper},
                           {"submit", catalogue.launch().schedulers.at(scheduler).submit}}};
    for (const Scheduler one : schedulerNames.values())
        values.switches[one == Scheduler::None ? "no_scheduler" : schedulerNames.of(one)] = one == scheduler;
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"job_name", options.name},
             {"account", options.account.empty() ? site.account : options.account},
             {"partition", options.partition.empty() ? site.partition : options.partition},
             {"qos", site.qos},
             {"constraint", site.constraint}})
        setText(values, name, directiveWord(text, scheduler));
    addResources(values, allocation, site);
    values.lists["site_directives"] =
        mapped(site.directives.contains(scheduler) ? site.directives.at(scheduler) : std::vector<std::string>(),
               [](const std::string& line) { return TemplateValues{{{"line", line}}}; });
    setText(values, "modules", shellWords(site.modules));
    setText(values, "mpi_plugin", site.mpiPlugin.empty() ? "" : shellWord(site.mpiPlugin));
    // Outside Slurm, only a login shell is sure to know "module".
    values.texts["header"] = site.modules.empty() ? "#!/bin/bash" : "#!/bin/bash -l";
    if (scheduler != Scheduler::None) {
        setPart(values, "directives", "directives-" + schedulerNames.of(scheduler), catalogue);
        values.texts["header"] += '\n' + values.texts["directives"];
    }
    setPart(values, "setup", "setup.sh", catalogue);
    setPart(values, "find_folder", "find-folder.sh", catalogue);
    return values;
}

void setText(TemplateValues& values, const std::string& name, std::string text) {
    values.switches["has_" + name] = !text.empty();
    values.texts[name] = std::move(text);
}

void setPart(TemplateValues& values, const std::string& name, const std::string& form, const Catalogue& catalogue) {
    setText(values, name, std::string(trimmed(catalogue.textTemplate(form).fill(values))));
}

std::string plainName(std::string_view text) {
    constexpr size_t longest = 40;
    std::string name = replacedAll(text, " ", "-");
    std::erase_if(name, [](char c) { return !isLetterOrDigit(c) && c != '_' && c != '-' && c != '.'; });
    name.erase(0, name.find_first_not_of("-."));
    return name.empty() ? "job" : name.substr(0, longest);
}

} // namespace clustertune
