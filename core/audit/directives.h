#pragma once

#include "audit/options.h"
#include "audit/shell/shell.h"
#include "catalogue/launch_table.h"
#include "topology/node.h"

namespace clustertune {

/// Slurm's releases, as far as they differ in what a script does.
enum class SlurmEra : std::uint8_t { Until2108, From2205, From2311 };

/// What a batch script asks its scheduler for.
struct Request {
    /// Also reports what is wrong with the directives themselves.
    static Request read(const std::string& file, const Report::Sources& sources, const Node& node, SlurmEra era,
                        Report& report);

    /// Adds what the scheduler gives the script: its variables, and its file of hosts.
    void furnish(Process& script, World& world, SlurmEra era) const;

    Scheduler scheduler = Scheduler::None;
    Options options;
    Place last; ///< Of the directives.
    int nodes = 1;
    bool nodesGiven = false; ///< If not, the count may come with the command that submits the job.
    std::optional<int> tasksPerNode;
    int pbsThreads = 1;
};

/// The GPUs of each node that Slurm's options ask for; nothing if they name none.
std::optional<int> gpusAskedFor(const Options& options, int nodes, int tasksPerNode);

} // namespace clustertune
