#include "catalogue/site_profile.h"

#include "base/files.h"
#include "base/limits.h"

namespace clustertune {
namespace {

std::string wordIn(const TomlTable& table, std::string_view key) {
    const std::string text(trimmed(table.textOr(key, "")));
    if (!fitsDirective(text))
        throw table.error(key, msg("A scheduler's directive cannot hold \"{value}\".").with("value", excerpt(text)));
    return text;
}

template <typename Parse>
auto parsedIn(const TomlTable& table, std::string_view key, Parse parse, Message expected) -> decltype(parse("")) {
    auto value = table.has(key) ? parse(table.text(key)) : std::nullopt;
    if (table.has(key) && !value)
        throw table.error(key, msg("\"{value}\" is not {expected}.")
                                   .with("value", excerpt(table.text(key)))
                                   .with("expected", std::move(expected)));
    return value;
}

void readDirectives(SiteProfile& site, const TomlTable& table) {
    table.allowOnly({"slurm", "pbs", "lsf", "flux"});
    for (const Scheduler scheduler : schedulerNames.values()) {
        const std::string key = schedulerNames.of(scheduler);
        for (const std::string& line : table.texts(key)) {
            if (printable(line) != line || !line.starts_with('-'))
                throw table.error(key, msg("\"{value}\" is not one line of options.").with("value", excerpt(line)));
            site.directives[scheduler].push_back(line);
        }
    }
}

} // namespace

SiteProfile SiteProfile::parse(std::string text, const std::string& file) {
    const TomlTable table = TomlTable::parse(text, file);
    if (table.has("format"))
        table.requireFormat(1);
    table.allowOnly({"format", "scheduler", "launcher", "account", "partition", "qos", "constraint", "time", "modules",
                     "mpi_plugin", "gpu_request", "gpu_type", "reserved_cpus", "whole_nodes", "one_thread_per_core",
                     "directives", "versions"});
    SiteProfile site{
        file,
        std::move(text),
        schedulerNames.readOptional(table, "scheduler"),
        launcherNames.readOptional(table, "launcher"),
        wordIn(table, "account"),
        wordIn(table, "partition"),
        wordIn(table, "qos"),
        wordIn(table, "constraint"),
        parsedIn(table, "time", parseDuration, msg("a time such as 30m, 2h or 1:30:00")),
        table.texts("modules"),
        wordIn(table, "mpi_plugin"),
        gpuRequestNames.readOptional(table, "gpu_request").value_or(GpuRequest::GpusPerNode),
        wordIn(table, "gpu_type"),
        parsedIn(table, "reserved_cpus", CpuSet::fromList, msg("a list of CPUs such as 0,8,16-17")).value_or(CpuSet()),
        table.optionalFlag("whole_nodes").value_or(false),
        table.optionalFlag("one_thread_per_core").value_or(false)};
    readDirectives(site, table.table("directives"));
    const TomlTable versions = table.table("versions");
    versions.allowOnly({"slurm", "openmpi", "intelmpi", "nccl", "rccl", "ear"});
    for (const std::string& software : versions.keys())
        site.versions[lowerCase(software)] = wordIn(versions, software);
    return site;
}

SiteProfile SiteProfile::read(const std::string& file) {
    return parse(readFile(file, limits::lineBytes), file);
}

bool fitsDirective(std::string_view text) {
    return printable(text) == text && text.find_first_of("\"'`$\\#;") == std::string_view::npos;
}

} // namespace clustertune
