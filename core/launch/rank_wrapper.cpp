#include "launch/rank_wrapper.h"

#include "base/quoting.h"
#include "base/version.h"
#include "launch/allocation.h"
#include "launch/device_names.h"
#include "launch/nic_selection.h"

namespace clustertune {
namespace {

using Binder = LaunchMethod::Binder;

class WrapperWriter {
public:
    WrapperWriter(const Job& job, const LaunchMethod& method, const Catalogue& catalogue)
        : m_job(job), m_node(job.node), m_method(method), m_catalogue(catalogue) {}

    JobScripts write() && {
        m_values.texts = {{"version", version()},
                          {"node_name", printable(m_node.name)},
                          {"ranks_per_node", std::to_string(m_job.layout.ranks.count())},
                          {"report", m_job.preset && m_job.preset->report ? "1" : "0"}};
        m_values.switches = {{"masks_arguments", m_method.masksArguments}, {"shared", m_job.layout.partOfNode}};
        addRankVariables();
        addThreads();
        addBinding();
        addGpus();
        append(m_findings, addNicSelection(m_values, m_job, m_catalogue.environment()));
        JobScripts scripts{{fileFrom("bind.sh")}, std::move(m_findings)};
        if (m_job.options.probe)
            scripts.files.push_back(fileFrom("probe.sh"));
        return scripts;
    }

private:
    OutputFile fileFrom(const std::string& name) const {
        return {name, m_catalogue.textTemplate(name).fill(m_values), true};
    }

    void addRankVariables() {
        std::vector<std::string> names = m_catalogue.launch().localRankVariables;
        // Users also export LOCAL_RANK for other purposes, so it comes first only where it is known to be the
        // launcher's.
        const bool own = m_method.launcher == Launcher::Torchrun || m_method.launcher == Launcher::None;
        if (own)
            std::erase(names, "LOCAL_RANK");
        names.insert(names.begin(), own ? "LOCAL_RANK" : "${TORCHELASTIC_RUN_ID:+LOCAL_RANK}");
        const auto half = names.begin() + std::ssize(names) / 2;
        m_values.texts["rank_variables"] =
            join({names.begin(), half}, " ") + " \\\n    " + join({half, names.end()}, " ");
        setPart(m_values, "find_rank", "find-rank.sh", m_catalogue);
    }

    void addThreads() {
        const std::vector<CpuSet> cpus = cpusToBind(m_job);
        const bool smt = std::ranges::any_of(m_job.layout.ranks, [](const Placement& placement) {
            return placement.cpus.count() > std::ssize(placement.cores);
        });
        const OpenMpForm form =
            m_job.options.openMp.value_or(m_job.preset ? m_job.preset->openMp : OpenMpForm::Portable);
        const auto isUsers = [&](const char* name) { return m_job.environment.contains(name); };
        const bool placed =
            !cpus.front().empty() && !isUsers("OMP_PLACES") && !isUsers("OMP_PROC_BIND") && !isUsers("KMP_AFFINITY");
        const bool kmp = placed && form == OpenMpForm::Kmp && !m_job.layout.partOfNode;
        m_values.texts["omp_places"] = smt ? "threads" : "cores";
        m_values.texts["cpus"] = shellWords(mapped(cpus, &CpuSet::list));
        setText(m_values, "threads",
                cpus.front().empty() || isUsers("OMP_NUM_THREADS")
                    ? ""
                    : join(mapped(cpus, [](const CpuSet& set) { return std::to_string(set.count()); }), " "));
        m_values.switches["kmp"] = kmp;
        m_values.switches["places"] = placed && !kmp;
        m_values.switches["lists_cpus"] = kmp || m_method.cpus == Binder::Wrapper;
    }

    void addBinding() {
        const std::vector<CpuSet> memory = memoryToBind(m_job);
        const bool several = std::ranges::any_of(memory, [](const CpuSet& set) { return set.count() > 1; });
        const bool prefers = m_job.layout.memoryPolicy == MemoryPolicy::Hbm;
        m_values.switches["binds_cpus"] = m_method.cpus == Binder::Wrapper;
        m_values.switches["prefers_memory"] = prefers;
        m_values.texts["memory_option"] = prefers ? std::string("--preferred") + (several ? "-many" : "") : "--membind";
        setText(m_values, "memory",
                m_method.memory == Binder::Wrapper ? shellWords(mapped(memory, &CpuSet::list)) : "");
        if (prefers && several && m_method.memory == Binder::Wrapper)
            m_findings.push_back({"preferred-many", Severity::Note,
                                  msg("A rank prefers several NUMA nodes, which needs numactl 2.0.15 and Linux 5.15."),
                                  msg("On older systems, start a rank for each NUMA node that has cores.")});
    }

    void addGpus() {
        m_values.lists["gpus"] = {};
        const auto maker = makerToSelect(m_node, m_job.layout);
        if (!maker)
            return;
        if (std::ranges::count(m_node.gpus, *maker, &Gpu::maker) == 0)
            m_findings.push_back({"assumed-gpu-maker", Severity::Note,
                                  msg("The file does not say who made the GPUs, so bind.sh selects them as NVIDIA's."),
                                  msg("Name the model with --gpu-model.")});
        const EnvironmentTable::ForGpus& rule = m_catalogue.environment().gpus.at(*maker);
        // Otherwise Level Zero would show two tiles of one GPU as one device.
        const bool flat =
            m_method.allGpusVisible && maker == GpuMaker::Intel && !m_job.layout.ranks.front().units.empty();
        const auto devices =
            mapped(m_job.layout.ranks, [&](const Placement& rank) { return visibleDevices(m_node, rank, flat); });
        TemplateValues& gpus = m_values.lists["gpus"].emplace_back();
        gpus.texts = {{"select", rule.select},
                      {"reason", flat ? "Each tile counts as a device, by PCI address." : rule.reason}};
        setText(gpus, "set", replacedAll(join(rule.set, " "), "=COMPOSITE", flat ? "=FLAT" : "=COMPOSITE"));
        setText(gpus, "unset", join(rule.unset, " "));
        const bool ours = !m_job.environment.contains(rule.select);
        const bool shared = m_job.layout.partOfNode;
        const bool hidden = ours && !m_method.allGpusVisible;
        setText(gpus, "own",
                hidden && !shared ? shellWords(mapped(devices, [](const auto& list) { return join(list, ","); })) : "");
        std::vector<std::string> all;
        for (const std::string& device : devices | std::views::join)
            appendIfNew(all, device);
        setText(gpus, "all", ours && m_method.allGpusVisible && !shared ? shellWord(join(all, ",")) : "");
        const auto positionOf = [&](const auto& list) {
            return std::to_string(std::ranges::find(all, list.front()) - all.begin());
        };
        setText(gpus, "positions", hidden && shared ? join(mapped(devices, positionOf), " ") : "");
        gpus.texts["each"] = std::to_string(devices.front().size());
        if (m_method.allGpusVisible && all.size() != devices.size())
            m_findings.push_back(
                {"gpu-by-local-rank", Severity::Note,
                 msg("Each of the {ranks} ranks sees {devices} devices, so a program cannot just take that of its local rank.")
                     .with("ranks", devices.size())
                     .with("devices", all.size())});
    }

    const Job& m_job;
    const Node& m_node;
    const LaunchMethod& m_method;
    const Catalogue& m_catalogue;
    TemplateValues m_values;
    Findings m_findings;
};

} // namespace

JobScripts writeRankWrapper(const Job& job, const LaunchMethod& method, const Catalogue& catalogue) {
    return WrapperWriter(job, method, catalogue).write();
}

} // namespace clustertune
