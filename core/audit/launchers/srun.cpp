#include "audit/launch.h"

#include "affinity/layout.h"
#include "base/limits.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// "verbose,mask_cpu:1,2" has the type mask_cpu and the list 1,2.
struct BindOption {
    explicit BindOption(const Word* given) : word(given ? *given : Word()), list(word) {
        const std::string_view start = std::string_view(word.text).substr(0, word.text.find(':'));
        for (const std::string_view part : split(start, ','))
            if (part == "prefer" || part == "p")
                prefers = true;
            else if (!isAmong(part, "verbose v quiet q sort"))
                type = part;
        list.text = textAfter(word.text, ":");
    }

    Word word;
    Word list;
    std::string type;
    bool prefers = false;
};

class Srun {
public:
    Srun(const Scene& scene, const Process& command)
        : m_scene(scene),
          m_node(scene.node),
          m_report(scene.report),
          m_command(command),
          m_own(Options::read(command.words, 1, slurmOptions)),
          m_job(scene.request.options),
          m_place(command.words.front().place),
          m_threadsOfCore(m_node.cores.empty() ? 1 : m_node.cores.front().threads.count()) {}

    std::optional<Launch> launch() {
        for (const char* name :
             {"ntasks", "ntasks-per-node", "cpus-per-task", "cpu-bind", "mem-bind", "gpu-bind", "gpus-per-task"})
            if (m_own.find(name) && !m_scene.isKnown(*m_own.find(name), std::string("--") + name))
                return std::nullopt;
        const int nodes = m_own.count("nodes").value_or(m_scene.request.nodes);
        Launch launch(m_command, m_own.end, ranksOn(nodes), "SLURM_LOCALID SLURM_PROCID");
        launch.nodes = nodes;
        launch.setEverywhere({fmt::format("SLURM_STEP_TASKS_PER_NODE={}", launch.ranks.size())});
        launch.setEverywhere({fmt::format("SLURM_NTASKS={}", launch.ranks.size() * nodes)});
        if (m_own.find("ntasks-per-node"))
            launch.setEverywhere({"SLURM_NTASKS_PER_NODE=" + m_own.value("ntasks-per-node")});
        if (m_own.find("cpus-per-task"))
            launch.setEverywhere({"SLURM_CPUS_PER_TASK=" + m_own.value("cpus-per-task")});
        bindCpus(launch);
        bindMemory(launch);
        bindGpus(launch);
        listGpus(launch);
        checkContainer(launch);
        return launch;
    }

private:
    const Word* option(std::string_view name) const { return m_own.find(name) ? m_own.find(name) : m_job.find(name); }
    std::string valueOf(std::string_view name) const { return option(name) ? option(name)->text : ""; }
    bool isWholeNode() const { return m_job.find("exclusive") || m_scene.request.scheduler != Scheduler::Slurm; }

    int ranksOn(int nodes) const {
        const auto each = m_own.count("ntasks-per-node");
        if (const auto all = m_own.count("ntasks"))
            return each ? std::min(*all, *each) : (*all - 1) / std::min(nodes, *all) + 1;
        if (const auto perGpu = Options::countIn(valueOf("ntasks-per-gpu"));
            perGpu && !each && !m_scene.request.tasksPerNode)
            return std::min(*perGpu, 1024) * std::min(gpusAskedFor(m_job, nodes, 1).value_or(1), 1024);
        return each.value_or(m_scene.request.tasksPerNode.value_or(1));
    }

    /// Where srun takes -c from has changed twice.
    const Word* cpusPerTask() const {
        if (m_own.find("cpus-per-task"))
            return m_own.find("cpus-per-task");
        const Word* inherited = m_scene.era == SlurmEra::Until2108 ? nullptr : m_command.find("SRUN_CPUS_PER_TASK");
        return inherited || m_scene.era == SlurmEra::From2205 ? inherited : m_command.find("SLURM_CPUS_PER_TASK");
    }

    void checkCpusPerTask(Launch& launch, bool byList) {
        const Word* variable = m_command.find("SLURM_CPUS_PER_TASK");
        const std::string other(textAfter(m_command.value("SLURM_TRES_PER_TASK"), "cpu="));
        if (variable && variable->isUsers() && !other.empty() && other != variable->text &&
            !isUnknown(variable->text) && m_scene.era == SlurmEra::From2311)
            m_report.add({"cpus-per-task-conflict", Severity::Error,
                          msg("SLURM_CPUS_PER_TASK no longer agrees with SLURM_TRES_PER_TASK, so srun stops."),
                          msg("Give the count to srun as --cpus-per-task.")},
                         variable->place, m_report.lineBefore(variable->place, "unset SLURM_TRES_PER_TASK"));
        const int asked = m_job.count("cpus-per-task").value_or(1);
        if (asked == 1 || cpusPerTask() || byList || (launch.ranks.size() == 1 && !m_own.find("cpu-bind")) || !variable)
            return;
        launch.threadsExplained = true;
        m_report.add(
            {"cpus-per-task-not-inherited", Severity::Warning,
             msg("srun does not inherit --cpus-per-task from the job, so a rank does not get its {count} CPUs: it has one core, or no binding at all.")
                 .with("count", asked),
             msg("Repeat the option on srun.")},
            m_place, m_report.replacing(m_place, "srun", fmt::format("srun --cpus-per-task={}", asked)));
    }

    bool usesOneThread(const BindOption& bind) const {
        return Options::countIn(valueOf("threads-per-core")) == 1 ||
               (valueOf("hint") == "nomultithread" && bind.type.empty());
    }

    int coresFor(int cpus, bool oneThread) const { return oneThread ? cpus : (cpus - 1) / m_threadsOfCore + 1; }

    void bindCpus(Launch& launch) {
        const Word* fromEnvironment = m_command.find("SLURM_CPU_BIND");
        const BindOption bind(m_own.find("cpu-bind") ? m_own.find("cpu-bind") : fromEnvironment);
        const bool byList = bind.type.starts_with("map_") || bind.type.starts_with("mask_");
        const auto ranks = std::ssize(launch.ranks);
        const bool jobOneThread = m_job.count("threads-per-core") == 1 || m_job.value("hint") == "nomultithread";
        const int spared = std::min(m_job.count("core-spec").value_or(0), m_node.cores.count());
        const int usable = m_node.cores.count() - spared;
        const std::int64_t ofJob = isWholeNode() ? usable
                                                 : std::int64_t{m_scene.request.tasksPerNode.value_or(1)} *
                                                       coresFor(m_job.count("cpus-per-task").value_or(1), jobOneThread);
        const int each = cpusPerTask() ? Options::countIn(cpusPerTask()->text).value_or(0) : 0;
        const int coresEach = coresFor(std::max(each, 1), usesOneThread(bind));
        launch.partOfNode = ofJob < usable && !byList;
        checkCpusPerTask(launch, byList || bind.type.starts_with("no"));
        if (valueOf("hint") == "nomultithread" && isAmong(bind.type, "cores threads sockets ldoms") &&
            m_threadsOfCore > 1 && each > 1 && !usesOneThread(bind))
            m_report.add(
                {"hint-dropped", Severity::Warning,
                 msg("With a type in --cpu-bind, Slurm drops --hint=nomultithread without a word, and a rank gets {cores} cores in place of {cpus}.")
                     .with("cores", coresEach)
                     .with("cpus", each),
                 msg("Use --threads-per-core=1.")},
                bind.word.place,
                m_report.replacing(option("hint")->place, "--hint=nomultithread", "--threads-per-core=1"));
        if (byList) {
            checkStep(bind, ofJob < usable, each > 0 && ranks * coresEach < usable);
            bindByList(launch, bind, spared);
        } else if (!bind.type.starts_with("no") && (each > 0 || !bind.type.empty() || ranks >= usable)) {
            if (ranks * coresEach > usable && ranks * each > m_node.cpus().count() && !m_node.cores.empty() &&
                !m_node.coresAssumed)
                m_report.add({"step-too-large", Severity::Error,
                              msg("{ranks} ranks of {each} CPUs need more than the node has.")
                                  .with("ranks", ranks)
                                  .with("each", each)},
                             m_place);
            launch.bindEach(m_scene, dealt(ranks, coresEach, bind), bind.word.isUsers() ? bind.word : Word{"", m_place},
                            {});
        }
    }

    void checkStep(const BindOption& bind, bool jobLacksCores, bool stepLacksCores) {
        // Slurm cuts a whole NUMA node down to what the step has, but refuses CPUs that it lacks.
        if (bind.type.ends_with("ldom") && !jobLacksCores)
            return;
        if (jobLacksCores)
            m_report.add(
                {"binding-outside-job", Severity::Error,
                 msg("The list names CPUs by number, but the job does not ask for the whole node. Unless the partition gives whole nodes, Slurm refuses the step."),
                 msg("Add --exclusive.")},
                bind.word.place,
                {{m_scene.request.last, m_report.lineAt(m_scene.request.last) + "\n#SBATCH --exclusive"}});
        else if (stepLacksCores)
            m_report.add(
                {"binding-outside-step", Severity::Error,
                 msg("With a CPU count for each task, Slurm picks the step's CPUs itself, and refuses a mask outside them."),
                 msg("Give srun no -c, and unset the variables that it would take one from.")},
                bind.word.place, withoutCpusPerTask());
    }

    std::optional<Finding::Correction> withoutCpusPerTask() const {
        const Word* own = m_own.find("cpus-per-task");
        if (!own)
            return m_report.lineBefore(m_place, "unset SLURM_CPUS_PER_TASK SRUN_CPUS_PER_TASK SLURM_TRES_PER_TASK");
        for (const char* form : {" -c ", " -c", " --cpus-per-task=", " --cpus-per-task "})
            if (auto correction = m_report.replacing(own->place, form + own->text, ""))
                return correction;
        return std::nullopt;
    }

    void bindByList(Launch& launch, const BindOption& bind, int spared) {
        const bool masks = bind.type.starts_with("mask_");
        const auto entries = split(bind.list.text, ',');
        if (bind.type == "mask_cpu" && entries.size() != launch.ranks.size() && entries.size() > 1 &&
            std::ranges::all_of(entries,
                                [](std::string_view one) { return one.size() == 10 || one.empty() || one == "0x0"; }) &&
            m_node.cpus().count() > 32)
            m_report.add({"binding-broken", Severity::Error,
                          msg("This looks like hwloc's form of a mask, whose commas srun reads as further ranks."),
                          msg("Write each rank's mask as one hexadecimal number.")},
                         bind.word.place);
        auto sets = setsIn(m_scene, bind.list, ',', masks);
        if (!sets)
            return;
        for (CpuSet& set : *sets) {
            if (set.empty())
                m_report.add({"empty-mask", Severity::Warning, msg("A mask of 0 binds nothing.")}, bind.word.place);
            set = bind.type.ends_with("ldom")
                      ? m_scene.cpusOfNuma(set, bind.word)
                      : m_scene.existing(set, bind.word, msg("srun stops, even for an entry that no rank uses."));
        }
        launch.bindEach(m_scene, *sets, bind.word, msg("srun starts again from the first, without a word."), true);
        if (bind.type.ends_with("cpu") && spared > 0 &&
            std::ssize(coresOf(m_node, std::accumulate(sets->begin(), sets->end(), CpuSet(), std::bit_or()))) >
                m_node.cores.count() - spared)
            m_report.add({"binding-outside-job", Severity::Error,
                          msg("The list names more cores than are left beside the {count} that the job reserves.")
                              .with("count", spared),
                          msg("Leave the reserved cores out.")},
                         bind.word.place);
    }

    std::vector<CoreIndex> freeCoresIn(const CpuSet& cpus) const {
        const CpuSet reserved = m_node.reservedCpus | m_scene.site.reservedCpus;
        return filtered(coresOf(m_node, cpus),
                        [&](CoreIndex core) { return !reserved.intersects(m_node.cores[core].threads); });
    }

    /// Ranks alternate between the sockets, unless the distribution says block for them.
    std::vector<CpuSet> dealt(std::ptrdiff_t ranks, int coresEach, const BindOption& bind) const {
        std::vector<std::vector<CoreIndex>> free =
            mapped(m_node.packages, [&](const Package& package) { return freeCoresIn(package.cpus); });
        const bool block = textAfter(valueOf("distribution"), ":").starts_with("block") || m_node.packages.empty();
        if (block)
            free = {freeCoresIn(m_node.cpus())};
        const auto all = free;
        std::vector<CpuSet> sets(ranks);
        for (size_t rank = 0; rank < sets.size(); ++rank) {
            if (sumOf(free, &std::vector<CoreIndex>::size) == 0)
                free = all;
            for (size_t socket = 0, wanted = coresEach; socket < free.size(); ++socket) {
                std::vector<CoreIndex>& cores = free[(rank + socket) % free.size()];
                const size_t taken = std::min(wanted, cores.size());
                for (const CoreIndex core : cores | std::views::take(taken))
                    sets[rank] |=
                        usesOneThread(bind) ? CpuSet{m_node.cores[core].threads.first()} : m_node.cores[core].threads;
                cores.erase(cores.begin(), cores.begin() + taken);
                wanted -= taken;
            }
            sets[rank] = widened(sets[rank], bind.type);
        }
        return sets;
    }

    CpuSet widened(const CpuSet& cpus, const std::string& type) const {
        CpuSet wide = cpus;
        for (const Package& package : m_node.packages)
            wide |= type == "sockets" && package.cpus.intersects(cpus) ? package.cpus : CpuSet();
        for (const NumaNode& numa : m_node.numaNodes)
            wide |= type == "ldoms" && numa.primary && numa.cpus.intersects(cpus) ? numa.cpus : CpuSet();
        return wide;
    }

    void bindMemory(Launch& launch) const {
        const BindOption bind(option("mem-bind"));
        const auto sets =
            bind.type.ends_with("_mem") ? setsIn(m_scene, bind.list, ',', bind.type == "mask_mem") : std::nullopt;
        for (size_t rank = 0; sets && rank < launch.ranks.size(); ++rank)
            m_scene.bindMemory(launch.ranks[rank].binding, (*sets)[rank % sets->size()], bind.word, !bind.prefers);
    }

    void bindGpus(Launch& launch) const {
        const auto ranks = static_cast<int>(launch.ranks.size());
        const auto ofStep = gpusAskedFor(m_own, launch.nodes, ranks);
        launch.gpusGranted =
            ofStep ? ofStep : gpusAskedFor(m_job, m_scene.request.nodes, m_scene.request.tasksPerNode.value_or(ranks));
        const BindOption bind(option("gpu-bind"));
        const Word* perTask =
            m_own.find("gpus-per-node") && !m_own.find("gpus-per-task") ? nullptr : option("gpus-per-task");
        const auto sets =
            bind.type.ends_with("_gpu") ? setsIn(m_scene, bind.list, ',', bind.type == "mask_gpu") : std::nullopt;
        if (!sets && (bind.type == "none" || (bind.type.empty() && !perTask)))
            return;
        const int each = std::clamp(launch.gpusGranted.value_or(ranks) / ranks, 1, 1024);
        launch.gpusNearest = !sets;
        for (int rank = 0; rank < ranks; ++rank) {
            const int first =
                static_cast<int>(std::int64_t{rank} * std::min(launch.gpusGranted.value_or(ranks), 1024) / ranks);
            launch.ranks[rank].binding.devices =
                sets ? (*sets)[rank % sets->size()].numbers() : toVector(std::views::iota(first, first + each));
            launch.ranks[rank].binding.devicesFrom = perTask && !sets ? *perTask : bind.word;
        }
        if (perTask && ranks > 1 && !hasText(valueOf("gres-flags"), "allow-task-sharing"))
            m_report.add(
                {"gpus-hidden-from-peers", Severity::Note,
                 msg("With device cgroups, --gpus-per-task shows each rank only its own GPUs, and CUDA IPC and NCCL's P2P can fail."),
                 msg("Ask with --gpus-per-node, or from Slurm 23.11.4 add --gres-flags=allow-task-sharing.")},
                perTask->place);
    }

    /// Slurm lists what it granted, unless the script has its own list.
    void listGpus(Launch& launch) const {
        const bool amd = std::ranges::count(m_node.gpus, GpuMaker::Amd, &Gpu::maker) > 0;
        for (Process& rank : launch.ranks) {
            const auto count = rank.binding.devices ? std::ssize(*rank.binding.devices)
                                                    : std::min(launch.gpusGranted.value_or(0), limits::gpus);
            if (count > 0)
                rank.environment.try_emplace(
                    amd ? "ROCR_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES",
                    Word{fmt::to_string(fmt::join(std::views::iota(std::ptrdiff_t{0}, count), ","))});
        }
    }

    void checkContainer(const Launch& launch) const {
        const Word* image = option("container-image");
        if (!image)
            return;
        const std::string_view host = std::string_view(image->text).substr(0, image->text.find('/'));
        if (host != image->text && contains(host, '.') && !host.starts_with('.') && !contains(image->text, '#') &&
            !image->text.ends_with(".sqsh") && !isUnknown(host))
            m_report.add({"pyxis-image-name", Severity::Warning,
                          msg("Pyxis wants # after the registry; older releases look for this name on Docker Hub.")},
                         image->place,
                         m_report.replacing(image->place, std::string(host) + "/", std::string(host) + "#"));
        const Words& words = launch.ranks.front().words;
        const Word* script =
            findFirst(words, [&](const Word& word) { return m_scene.world.files.contains(baseName(word.text)); });
        if (script && !option("container-mounts") && !option("container-mount-home"))
            m_report.add({"wrapper-not-mounted", Severity::Error,
                          msg("{name} runs inside the container, where nothing is mounted.")
                              .with("name", excerpt(baseName(script->text))),
                          msg("Add its folder to --container-mounts.")},
                         image->place);
        std::vector<std::string> unnamed;
        for (const auto& [name, value] : m_command.environment)
            if (value.isUsers() &&
                (name.starts_with("NCCL_") || name.starts_with("OMP_") || name.starts_with("UCX_")) &&
                !hasText(valueOf("container-env"), name))
                unnamed.push_back(name);
        if (!unnamed.empty())
            m_report.add(
                {"image-variables-win", Severity::Note,
                 msg("If the image sets {names}, its value wins over the job's.").with("names", namesInBrief(unnamed)),
                 msg("Name them in --container-env.")},
                image->place);
    }

    const Scene& m_scene;
    const Node& m_node;
    Report& m_report;
    const Process& m_command;
    Options m_own;
    const Options& m_job;
    Place m_place;
    int m_threadsOfCore;
};

} // namespace

std::optional<Launch> launchSrun(const Scene& scene, const Process& command) {
    return Srun(scene, command).launch();
}

} // namespace clustertune
