#pragma once

#include "audit/directives.h"
#include "catalogue/catalogue.h"

namespace clustertune {

/// What is known around the command that is being followed.
struct Scene {
    /// For CPUs that a script names by number: those that the node has. It reports the others, with what the launcher
    /// then does.
    CpuSet existing(const CpuSet& cpus, const Word& from, Message consequence) const;
    /// Reports and gives false if the word cannot be used.
    bool isKnown(const Word& word, std::string_view what) const;
    void bindMemory(Binding& binding, const CpuSet& numbers, const Word& from, bool strict) const;
    CpuSet cpusOfNuma(const CpuSet& numbers, const Word& from) const;
    /// Cores in the machine's order, as launchers count them. Those past the last are left out.
    CpuSet logicalCores(int first, int count) const;
    int threadsOfCore() const { return node.cores.empty() ? 1 : node.cores.front().threads.count(); }
    /// Those that the job has not reserved for the system.
    int usableCores() const;
    /// Whether Slurm gives the job less than that. The other schedulers are taken to give whole nodes.
    bool hasPartOfNode() const;
    /// Reports that numbers of CPUs or NUMA nodes hold only on a whole node, if the job has less.
    void needWholeNode(const Place& place) const;
    void checkGpusRequested(const Place& place) const;
    /// From a module's name or the site profile; empty if neither says.
    std::string openMpiVersion() const;

    const Node& node;
    const Catalogue& catalogue;
    const SiteProfile& site;
    World& world;
    Report& report;
    SlurmEra era;
    Request request;
    std::string hints;   ///< The text of the scripts in lower case, which tells one mpirun from another.
    std::string modules; ///< Likewise, those loaded so far.
};

} // namespace clustertune
