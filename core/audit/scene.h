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
    /// Usable cores in the machine's order, as launchers deal them. Those past the last are left out.
    CpuSet logicalCores(int first, int count) const;
    /// The usable CPUs of each "socket", "numa", "l3cache" or "core". Any other name gives the whole node.
    std::vector<CpuSet> domainsCalled(std::string_view name) const;
    int threadsOfCore() const { return node.cores.empty() ? 1 : node.cores.front().threads.count(); }
    /// Those that the node or the site keeps for the system, unless the job claims them with --core-spec=0.
    CpuSet reservedCpus() const;
    /// All but the cores of those.
    CpuSet usableCpus() const;
    /// Those that neither the site nor the job reserves.
    int usableCores() const;
    bool jobUsesOneThread() const;
    /// Whether the job gets its nodes to itself, whatever amounts it asks for.
    bool hasWholeNodes() const;
    /// Whether Slurm gives the job less than the usable cores. The other schedulers are taken to give whole nodes.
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
