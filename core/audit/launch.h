#pragma once

#include "audit/scene.h"

namespace clustertune {

/// The ranks that one launcher starts on the first node.
struct Launch {
    /// Each rank runs the words of `parent` from `program` on, with its number in each of `variables`. Throws
    /// InputError past the limit of ranks.
    Launch(const Process& parent, size_t program, int count, std::string_view variables);

    /// Gives the ranks their CPUs in turn. `whenShort` says what becomes of those past the end of the list.
    void bindEach(const Scene& scene, const std::vector<CpuSet>& cpus, const Word& from, Message whenShort,
                  bool wraps = false);
    void setEverywhere(const Word& assignment);

    Place place;
    std::vector<Process> ranks;
    std::vector<std::string> rankVariables;
    int nodes = 1;
    bool partOfNode = false;
    bool startsOnFirstNode = false; ///< Whatever else runs there: no scheduler or list of hosts places it.
    std::optional<int> gpusGranted; ///< Nothing if the script does not ask for any.
    bool gpusNearest = false;       ///< Slurm picks them for each rank.
    bool threadsExplained = false;  ///< A finding already says why ranks have too few CPUs.
    bool countsThreads = false;     ///< The launcher's counts or slots are hardware threads, not cores.
};

bool isLauncher(std::string_view program);

/// These give nothing if the launch cannot be worked out, which they report.
std::optional<Launch> launchSrun(const Scene& scene, const Process& command);
/// Any mpirun or mpiexec. Its options, the modules and the site profile tell whose it is.
std::optional<Launch> launchMpi(const Scene& scene, const Process& command);
std::optional<Launch> launchOpenMpi(const Scene& scene, const Process& command);
std::optional<Launch> launchHydra(const Scene& scene, const Process& command, bool intel);
std::optional<Launch> launchPals(const Scene& scene, const Process& command);
std::optional<Launch> launchFlux(const Scene& scene, const Process& command);
/// `outer` is the launch whose rank starts it, or null.
std::optional<Launch> launchTorchrun(const Scene& scene, const Process& command, const Launch* outer);

/// The ranks on each node, from an MPI launcher's total and its count for a node.
std::optional<int> ranksOfMpi(const Scene& scene, const Word* total, const Word* perNode, const Process& command);
/// Whether an MPI launcher is told its hosts.
bool namesHosts(const Process& command);
/// Leaves the ranks the variables that srun passes on by `list`, the value of --export.
void applySrunExports(const Scene& scene, const Word& list, Launch& launch);

/// "0x3" or "3", of any length.
std::optional<CpuSet> cpusOfMask(std::string_view mask);

/// The sets of a list such as "0-3:4-7". It reports a bad one, and gives nothing then.
std::optional<std::vector<CpuSet>> setsIn(const Scene& scene, const Word& list, char separator, bool masks);

} // namespace clustertune
