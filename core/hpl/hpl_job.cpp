#include "hpl/hpl_job.h"

#include "affinity/rank_maps.h"
#include "base/host_list.h"
#include "base/quoting.h"
#include "base/version.h"
#include "hpl/dat_writer.h"
#include "launch/allocation.h"
#include "launch/container.h"
#include "launch/device_names.h"
#include "launch/job_script.h"

#include <fmt/format.h>
#include <set>
#include <utility>

namespace clustertune {
namespace {

constexpr int usualSeconds = 20 * 60;

HplShFlags flagsFor(const HplOptions& options, const std::string& image) {
    const bool early = std::ranges::any_of(std::array{":20.", ":21.", "_20.", "_21."},
                                           [&](const char* tag) { return hasText(image, tag); });
    return options.hplSh.value_or(early ? HplShFlags::Old : HplShFlags::Current);
}

/// "dgxa100_40G"
std::string machineTag(const Node& node, const HplPlan& plan) {
    std::string tag = lowerCase(node.name.substr(0, node.name.find(',')));
    std::erase_if(tag, std::not_fn(isLetterOrDigit));
    return plainName(tag) +
           (plan.inGpuMemory() ? fmt::format("_{}G", (plan.memoryPerRank + gibibyte / 2) / gibibyte) : "");
}

class HplJobWriter {
public:
    HplJobWriter(const HplStudy& study, Job job, const Catalogue& catalogue)
        : m_study(study), m_plan(*study.plan()), m_job(std::move(job)), m_catalogue(catalogue) {}

    JobScripts write() && {
        const std::string hosts = m_plan.options.acceptance ? std::exchange(m_job.options.hosts, {}) : "";
        m_values.texts = {{"version", version()}, {"input_name", hplFileName(m_plan)}};
        m_values.switches = {{"nvidia", m_plan.build.kind == HplBuildKind::Nvidia},
                             {"rochpl", m_plan.build.kind == HplBuildKind::RocHpl}};
        addInputs();
        if (m_plan.build.kind == HplBuildKind::Nvidia)
            prepareNvidia();
        else
            prepareProgram();
        if (m_job.options.name.empty())
            m_job.options.name = "test-hpl";
        m_job.options.seconds = m_job.options.seconds.value_or(std::max(m_seconds, m_job.site.seconds.value_or(0)));
        m_job.options.probe = false;
        m_job.hooks.output = "slurm-%x.%J.%N.out";
        JobScripts scripts = writeJob(m_job, m_catalogue);
        requireLauncher(scripts.launcher);
        append(scripts.files, m_files);
        if (m_plan.options.acceptance)
            addSubmitter(scripts, hosts);
        return scripts;
    }

private:
    void addInputs() {
        std::set<int> counts(m_plan.options.nodeCounts.begin(), m_plan.options.nodeCounts.end());
        counts.insert(m_plan.nodes);
        m_values.texts["counts"] = fmt::to_string(fmt::join(counts, ", "));
        m_files = {{hplFileName(m_plan), writeHplDat(m_plan)}};
        for (const int nodes : counts) {
            const auto plan = replanned(m_job.node, m_study, nodes, m_catalogue.hpl());
            if (!plan)
                throw InputError(msg("There is no HPL.dat for a node count of {count}.").with("count", nodes));
            const std::string name = fmt::format("HPL.dat_{}_{}", plan->grid.text(), machineTag(m_job.node, *plan));
            const Grid block = nodeBlock(plan->grid, plan->ranksPerNode());
            m_files.push_back({"hpldatfiles/" + name, writeHplDat(*plan)});
            m_values.lists["inputs"].push_back(
                {{{"count", std::to_string(nodes)},
                  {"name", name},
                  {"n", std::to_string(plan->n)},
                  {"grid", fmt::format("-P {} -Q {} -p {} -q {}", plan->grid.p, plan->grid.q, block.p, block.q)}}});
            // Twice the slow estimate, in whole tens of minutes. HPC Challenge's other tests take a few times as long.
            const double longest =
                m_study.model ? m_study.model->estimate(plan->shape()).longestSeconds * plan->runs() : 3600;
            constexpr double aMonth = 30 * 86400.0;
            m_seconds = std::max(m_seconds, 600 * static_cast<int>(std::ceil(
                                                      std::min(longest * (plan->options.hpcc ? 6 : 2), aMonth) / 600)));
        }
        m_seconds = m_plan.options.budgetSeconds.value_or(m_seconds);
        setPart(m_values, "choose_input", "hpl-input.sh", m_catalogue);
    }

    void prepareProgram() {
        std::vector<std::string>& command = m_job.options.command;
        if (command.empty())
            command = {m_plan.options.hpcc ? "hpcc" : m_plan.build.program};
        m_values.texts["command"] = shellWords(command);
        setPart(m_values, "program", "hpl-program.sh", m_catalogue);
        m_job.hooks.programLines = m_values.texts["program"];
        if (m_plan.build.kind == HplBuildKind::RocHpl)
            m_job.hooks.helper = hplFileName(m_plan);
        if (m_plan.options.hpcc)
            m_job.hooks.afterLines = "cat hpccoutf.txt";
    }

    void prepareNvidia() {
        JobOptions& options = m_job.options;
        const HplShFlags flags = flagsFor(m_plan.options, options.image);
        const bool old = flags == HplShFlags::Old;
        const bool contained = options.command.empty() || !options.image.empty();
        const ContainerRuntime runtime = options.runtime || runtimeOf(options) == ContainerRuntime::Pyxis
                                             ? runtimeOf(options)
                                             : ContainerRuntime::Singularity;
        const bool pyxis = contained && runtime == ContainerRuntime::Pyxis;
        const std::string tag = old ? "20.10-hpl" : "24.09";
        const std::string usualImage = pyxis ? shellWord("nvcr.io#nvidia/hpc-benchmarks:" + tag)
                                             : "$HOME/singularity_images/hpc-benchmarks_" + tag + ".sif";
        const auto placing = hplShOptions(m_job.node, m_study.layout, flags, options.nicLibrary != NicLibrary::None);
        m_values.texts["image"] = options.image.empty() ? usualImage : shellWord(imageFor(options.image, runtime));
        m_values.texts["tag"] = tag;
        m_values.texts["runtime"] = containerRuntimeNames.of(runtime);
        m_values.texts["runtime_prefix"] = upperCase(containerRuntimeNames.of(runtime));
        m_values.texts["command"] = options.command.empty() ? m_plan.build.program : shellWords(options.command);
        m_values.lists["mounts"] = mapped(
            options.mounts, [](const std::string& mount) { return TemplateValues{{{"mount", shellWord(mount)}}}; });
        m_values.lists["placing"] = mapped(placing, [](const auto& one) {
            return TemplateValues{{{"name", one.first}, {"value", shellWord(one.second)}}};
        });
        m_values.switches["contained"] = contained;
        m_values.switches["singularity"] = contained && !pyxis;
        m_values.switches["nics_unbound"] = placing.back().second.find_first_not_of(':') == std::string::npos;
        setPart(m_values, "program", "hpl-nvidia.sh", m_catalogue);
        m_job.hooks = {m_values.texts["program"], hplFileName(m_plan)};
        if (pyxis) {
            m_job.hooks.pyxis = R"(--container-image="$container" --container-mounts="$hpldatdir:/datfiles")";
            for (const std::string& mount : options.mounts)
                m_job.hooks.pyxis += ',' + shellWord(mount);
        }
        m_job.hooks.mpiPlugin = old ? "pmi2" : "pmix";
        options.image.clear();
        options.mounts.clear();
        options.runtime.reset();
    }

    /// The GPU builds' own wrappers know the local rank only under some launchers.
    void requireLauncher(Launcher launcher) const {
        std::vector known{Launcher::Srun};
        if (m_job.hooks.pyxis.empty())
            known.push_back(Launcher::OpenMpi);
        if (m_plan.build.kind == HplBuildKind::RocHpl)
            known.push_back(Launcher::Flux);
        if (!m_plan.inGpuMemory())
            append(known, std::array{Launcher::Mpich, Launcher::IntelMpi, Launcher::Pals, Launcher::Flux});
        if (!contains(known, launcher) && (launcher != Launcher::None || m_plan.ranks() > 1 || m_plan.inGpuMemory()))
            throw InputError(
                msg("This job of {build} can be started only by {launchers}.")
                    .with("build", m_plan.build.name)
                    .with("launchers", join(mapped(known, [](Launcher one) { return launcherNames.of(one); }), ", ")));
    }

    void addSubmitter(JobScripts& scripts, const std::string& hosts) {
        if (hosts.empty() || scripts.scheduler != Scheduler::Slurm)
            throw InputError(msg("An acceptance run needs --hosts, and Slurm."));
        m_values.texts["hosts"] = shellWord(hosts);
        scripts.files.insert(scripts.files.begin(),
                             {"submit.sh", m_catalogue.textTemplate("hpl-acceptance.sh").fill(m_values), true});
        scripts.scheduler = Scheduler::None;
    }

    const HplStudy& m_study;
    const HplPlan& m_plan;
    Job m_job;
    const Catalogue& m_catalogue;
    TemplateValues m_values;
    std::vector<OutputFile> m_files;
    int m_seconds = usualSeconds;
};

} // namespace

std::vector<std::pair<std::string, std::string>> hplShOptions(const Node& node, const Layout& layout, HplShFlags flags,
                                                              bool bindsNics) {
    std::vector<std::pair<std::string, std::string>> options;
    const auto add = [&](const char* name, RankPart part) {
        if (std::ranges::none_of(layout.ranks, [&](const Placement& rank) { return entryOf(node, rank, part) == "-"; }))
            options.emplace_back(name, mapOf(node, layout, part));
    };
    add("--cpu-affinity", RankPart::Cpus);
    if (flags == HplShFlags::Old)
        options.emplace_back("--cpu-cores-per-rank",
                             std::to_string(std::max<size_t>(layout.ranks.front().cores.size(), 1)));
    add("--gpu-affinity", RankPart::Gpus);
    add("--mem-affinity", RankPart::Memory);
    // hpl.sh puts ":1" after each name, so it can name only the first port of an RDMA card.
    const auto cardOf = [&](const Placement& rank) {
        const std::string name = bindsNics && !rank.ports.empty() ? nameWithPort(node, rank.ports.front()) : "";
        return name.ends_with(":1") ? name.substr(0, name.size() - 2) : "";
    };
    options.emplace_back("--ucx-affinity", join(mapped(layout.ranks, cardOf), ":"));
    return options;
}

JobScripts writeHplJob(const HplStudy& study, Job job, const Catalogue& catalogue) {
    return HplJobWriter(study, std::move(job), catalogue).write();
}

} // namespace clustertune
