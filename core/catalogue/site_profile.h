#pragma once

#include "base/cpu_set.h"
#include "catalogue/launch_table.h"

namespace clustertune {

enum class GpuRequest : std::uint8_t { GpusPerNode, Gres, None };
inline constexpr Names<GpuRequest, 3> gpuRequestNames{{"gpus-per-node", "gres", "none"}};

/// What every job at one site needs. docs/jobs.md describes the file.
struct SiteProfile {
    /// Throws InputError.
    static SiteProfile parse(std::string text, const std::string& file);
    static SiteProfile read(const std::string& file);

    std::string file;
    std::string text;
    std::optional<Scheduler> scheduler;
    std::optional<Launcher> launcher;
    std::string account;
    std::string partition;
    std::string qos;
    std::string constraint;
    std::optional<int> seconds;
    std::vector<std::string> modules;
    std::string mpiPlugin;
    GpuRequest gpuRequest = GpuRequest::GpusPerNode;
    std::string gpuType;
    CpuSet reservedCpus;
    bool wholeNodes = false;       ///< The partition shares no node between jobs.
    bool oneThreadPerCore = false; ///< Slurm's default here is --threads-per-core=1.
    std::map<Scheduler, std::vector<std::string>> directives;
    std::map<std::string, std::string> versions;

    /// Empty if the profile does not say.
    std::string versionOf(const std::string& software) const {
        return versions.contains(software) ? versions.at(software) : "";
    }
    bool operator==(const SiteProfile&) const = default;
};

/// Whether a scheduler's directive can hold it, if need be between double quotes.
bool fitsDirective(std::string_view text);

} // namespace clustertune
