#include "audit/scene.h"

#include "affinity/layout.h"

namespace clustertune {

CpuSet Scene::existing(const CpuSet& cpus, const Word& from, Message consequence) const {
    if (node.cores.empty())
        return {};
    needWholeNode(from.table.value_or(from.place));
    if (const CpuSet absent = cpus - node.cpus(); !absent.empty() && !node.coresAssumed)
        report.add({"no-such-cpu", Severity::Error,
                    Message::joined({msg("The node has no CPUs {list}; its own are {all}.")
                                         .with("list", excerpt(absent.list()))
                                         .with("all", node.cpus().list()),
                                     std::move(consequence)},
                                    " "),
                    msg("The list may be for another kind of node. \"affinity\" gives this one's.")},
                   from.table.value_or(from.place));
    return cpus & node.cpus();
}

bool Scene::isKnown(const Word& word, std::string_view what) const {
    if (isUnknown(word.text))
        report.notUnderstood(msg("the value of {name}").with("name", what), word.place);
    return !isUnknown(word.text);
}

CpuSet Scene::cpusOfNuma(const CpuSet& numbers, const Word& from) const {
    CpuSet cpus;
    CpuSet known;
    for (const NumaNode& numa : node.numaNodes) {
        if (numa.osIndex)
            known.add(*numa.osIndex);
        if (numa.osIndex && numbers.has(*numa.osIndex))
            cpus |= numa.cpus;
    }
    if (!known.empty() && !known.includes(numbers) && !node.coresAssumed)
        report.add({"no-such-numa", Severity::Error,
                    msg("The node has no NUMA node {list}; its own are {all}.")
                        .with("list", excerpt((numbers - known).list()))
                        .with("all", known.list()),
                    msg("The list may be for another kind of node. \"affinity\" gives this one's.")},
                   from.table.value_or(from.place));
    // The kernel cuts such a binding down to the job's cgroup.
    return cpus & usableCpus();
}

void Scene::bindMemory(Binding& binding, const CpuSet& numbers, const Word& from, bool strict) const {
    cpusOfNuma(numbers, from);
    binding.memory = numbers;
    binding.memoryFrom = from;
    binding.strictMemory = strict;
}

CpuSet Scene::logicalCores(int first, int count) const {
    const CpuSet usable = usableCpus();
    const auto isUsable = [&](const Core& core) { return core.threads.intersects(usable); };
    CpuSet cpus;
    for (const Core& core :
         node.cores | std::views::filter(isUsable) | std::views::drop(std::max(first, 0)) | std::views::take(count))
        cpus |= core.threads;
    return cpus & usable;
}

std::vector<CpuSet> Scene::domainsCalled(std::string_view name) const {
    std::vector<CpuSet> domains{node.cpus()};
    if (isAmong(name, "socket package") && !node.packages.empty())
        domains = mapped(node.packages, &Package::cpus);
    else if (name == "numa")
        domains = mapped(filtered(node.numaNodes, &NumaNode::primary), &NumaNode::cpus);
    else if (name == "l3cache")
        domains = mapped(filtered(node.caches, [](const Cache& cache) { return cache.level == 3; }), &Cache::cpus);
    else if (isAmong(name, "core hwthread"))
        domains = mapped(node.cores, &Core::threads);
    const CpuSet usable = usableCpus();
    return filtered(mapped(domains, [&](const CpuSet& cpus) { return cpus & usable; }), std::not_fn(&CpuSet::empty));
}

CpuSet Scene::reservedCpus() const {
    return request.options.value("core-spec") == "0" ? CpuSet() : node.reservedCpus | site.reservedCpus;
}

CpuSet Scene::usableCpus() const {
    CpuSet cpus = node.cpus();
    for (const CoreIndex core : coresOf(node, reservedCpus()))
        cpus = cpus - node.cores[core].threads;
    return cpus;
}

int Scene::usableCores() const {
    const auto reserved = static_cast<int>(coresOf(node, reservedCpus()).size());
    return std::max(0, node.cores.count() - request.options.count("core-spec").value_or(reserved));
}

bool Scene::jobUsesOneThread() const {
    const Options& job = request.options;
    return site.oneThreadPerCore || job.count("threads-per-core") == 1 || job.value("hint") == "nomultithread";
}

bool Scene::hasWholeNodes() const {
    // With "user" or "mcs", the job only keeps strangers off its nodes.
    const Word* exclusive = request.options.find("exclusive");
    return request.scheduler != Scheduler::Slurm || site.wholeNodes || request.options.find("core-spec") ||
           (exclusive && !isAmong(exclusive->text, "user mcs"));
}

bool Scene::hasPartOfNode() const {
    if (hasWholeNodes())
        return false;
    const Options& job = request.options;
    const bool oneThread = jobUsesOneThread();
    const auto coresFor = [&](int cpus) { return std::int64_t{oneThread ? cpus : (cpus - 1) / threadsOfCore() + 1}; };
    const int tasks = request.tasksPerNode.value_or(1);
    if (const auto each = job.count("cpus-per-gpu"))
        return coresFor(*each) * gpusAskedFor(job, request.nodes, tasks).value_or(1) < usableCores();
    return coresFor(job.count("cpus-per-task").value_or(1)) * tasks < usableCores();
}

void Scene::needWholeNode(const Place& place) const {
    const Temporarily ofAll(report.rank, std::nullopt);
    if (hasPartOfNode())
        report.add(
            {"binding-outside-job", Severity::Error,
             msg("This names CPUs by number, but the job does not ask for the whole node. Unless the partition gives whole nodes, the binding is refused."),
             msg("Add --exclusive, or set whole_nodes in the site profile.")},
            place, {{request.last, report.lineAt(request.last) + "\n#SBATCH --exclusive"}});
}

void Scene::checkGpusRequested(const Place& place) const {
    if (!hasWholeNodes() && site.gpuRequest != GpuRequest::None)
        report.add({"gpus-not-requested", Severity::Warning,
                    msg("The job uses GPUs but asks for none, which works only where the site gives whole nodes."),
                    msg("Add --gpus-per-node.")},
                   place);
}

std::string Scene::openMpiVersion() const {
    const std::string_view loaded = wordAfter(modules, "openmpi/");
    return !loaded.empty() && isDigit(loaded.front()) ? std::string(loaded) : site.versionOf("openmpi");
}

} // namespace clustertune
