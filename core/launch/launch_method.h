#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// Who starts the ranks and who binds what. CPUs and memory are each bound in one place only.
struct LaunchMethod {
    enum class Binder : std::uint8_t { Nobody, Launcher, Wrapper };

    Scheduler scheduler = Scheduler::Slurm;
    Launcher launcher = Launcher::Srun;
    Binder cpus = Binder::Nobody;
    Binder memory = Binder::Nobody;
    bool allGpusVisible = false;
    bool masksArguments = false; ///< The launcher would take one of them for its own.
};

/// Throws InputError, with the reason, for a combination that cannot work.
LaunchMethod chooseMethod(const Job& job, const Catalogue& catalogue);

/// Of each rank. One that is not bound among others that are gets all that the job has.
std::vector<CpuSet> cpusToBind(const Job& job);
std::vector<CpuSet> memoryToBind(const Job& job);
/// Whether that memory is all there is, so that binding to it changes nothing.
bool isAllMemory(const Node& node, const CpuSet& numbers);

} // namespace clustertune
