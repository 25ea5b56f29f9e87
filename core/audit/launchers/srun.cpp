#include "audit/launch.h"

#include "affinity/layout.h"
#include "audit/containers.h"
#include "audit/slurm_options.h"
#include "base/limits.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// "verbose,mask_cpu:1,2" has the type mask_cpu and the list 1,2.
struct BindOption {
    explicit BindOption(const Word* given) : word(given ? *given : Word()), list(word) {
        const size_t end = std::min(word.text.find_first_of(":="), word.text.size());
        for (const std::string start = lowerCase(word.text.substr(0, end));
             const std::string_view part : split(start, ','))
            if (part == "prefer" || part == "p")
                prefers = true;
            else if (!isAmong(part, "verbose v quiet q sort"))
                type = usualSpelling(part);
        list.text = word.text.substr(std::min(end + 1, word.text.size()));
    }

    static std::string usualSpelling(std::string_view type) {
        if (isAmong(type, "core thread socket ldom"))
            return std::string(type) + "s";
        for (const std::string_view start : {"map", "mask", "rank"})
            if (type.starts_with(start) && type != start && !contains(type, '_'))
                return fmt::format("{}_{}", start, type.substr(start.size()));
        return std::string(type == "no" ? "none" : type);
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
          m_own(readSlurmOptions(command.words, 1, scene.report)),
          m_job(scene.request.options),
          m_both(m_job),
          m_place(command.words.front().place) {
        append(m_both.given, m_own.given);
    }

    std::optional<Launch> launch() {
        if (!isPlain())
            return std::nullopt;
        const int nodes = m_own.count("nodes").value_or(m_scene.request.nodes);
        Launch launch(m_command, m_own.end, ranksOn(nodes), "SLURM_LOCALID SLURM_PROCID");
        launch.nodes = nodes;
        if (const Word* list = m_own.find("export") ? m_own.find("export") : m_command.find("SLURM_EXPORT_ENV"))
            applySrunExports(m_scene, *list, launch);
        checkFitsJob(nodes);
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
        checkMpiPlugin();
        enterPyxis(m_scene, m_both, launch);
        return launch;
    }

private:
    /// Reports what this audit does not follow.
    bool isPlain() const {
        for (const char* name :
             {"ntasks", "ntasks-per-node", "cpus-per-task", "cpu-bind", "mem-bind", "gpu-bind", "gpus-per-task"})
            if (m_own.find(name) && !m_scene.isKnown(*m_own.find(name), std::string("--") + name))
                return false;
        const Word* other =
            findFirst(m_command.words, [](const Word& word) { return isAmong(word.text, ": --multi-prog"); });
        if (other)
            m_report.notUnderstood(msg("a step with several programs"), other->place);
        for (const std::string name : {"tres-bind", "tres-per-task"})
            if (const Word* given = m_both.find(name))
                m_report.notUnderstood(msg("what {name} does").with("name", "--" + name), given->place);
        return !other;
    }

    void checkMpiPlugin() const {
        const Word* given = m_own.find("mpi") ? m_own.find("mpi") : m_command.find("SLURM_MPI_TYPE");
        if (!given || isUnknown(given->text) || given->text == "list")
            return;
        const auto report = [&](Severity severity, Message text, const std::string& better) {
            m_report.add(
                {"mpi-plugin-wrong", severity, std::move(text), msg("srun --mpi=list shows what the site has.")},
                given->place,
                better.empty() ? std::nullopt : m_report.replacing(given->place, "=" + given->text, "=" + better));
        };
        const std::string family = given->text.substr(0, given->text.find("_v"));
        const std::string& usual = m_scene.site.mpiPlugin;
        // A container brings its own MPI.
        const bool contained = m_both.find("container-image") || hasText(m_scene.hints, "apptainer") ||
                               hasText(m_scene.hints, "singularity");
        const auto loaded = [&](std::string_view name) { return !contained && hasText(m_scene.modules, name); };
        if (!isAmong(family, "none pmi2 pmix cray_shasta openmpi"))
            report(Severity::Error, msg("Slurm has no MPI plugin {name}.").with("name", excerpt(given->text)), usual);
        else if (family == "pmi2" && loaded("openmpi") &&
                 parseInteger(split(m_scene.openMpiVersion(), '.').front()) >= 5)
            report(Severity::Error, msg("From version 5, Open MPI starts under srun only with PMIx."), "pmix");
        else if (family == "pmix" && (loaded("mpich") || loaded("impi") || loaded("intelmpi")) &&
                 !usual.starts_with("pmix") && !m_command.find("I_MPI_PMI_LIBRARY"))
            report(Severity::Warning, msg("Unless this MPI was set up for PMIx, each rank starts as a job of its own."),
                   "pmi2");
        else if (family != "none" && !usual.empty() && !usual.starts_with(family) && !contained)
            report(Severity::Warning, msg("The site profile has the MPI plugin {name}.").with("name", usual), usual);
        else if (usual.empty())
            m_report.add({"assumed-mpi-plugin", Severity::Note,
                          msg("The MPI library is taken to work with this plugin of Slurm's.")},
                         given->place);
    }

    /// The sets of a map or of masks. Nothing if it is neither, or is broken.
    std::optional<std::vector<CpuSet>> setsOf(const BindOption& bind) const {
        const bool masks = bind.type.starts_with("mask_");
        if (!masks && !bind.type.starts_with("map_"))
            return std::nullopt;
        if (!masks && contains(bind.list.text, '-')) {
            m_report.add(
                {"binding-broken", Severity::Error,
                 msg("{type} takes one number for each rank, and srun refuses a range.").with("type", bind.type),
                 msg("Write each rank's mask as one hexadecimal number.")},
                bind.word.place);
            return std::nullopt;
        }
        return setsIn(m_scene, bind.list, ',', masks);
    }

    int ranksOn(int nodes) const {
        const auto each = m_own.count("ntasks-per-node");
        if (const auto all = m_own.count("ntasks"))
            return each ? std::min(*all, *each) : (*all - 1) / std::min(nodes, *all) + 1;
        if (const auto perGpu = Options::countIn(m_both.value("ntasks-per-gpu"));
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

    void checkFitsJob(int nodes) const {
        const Request& job = m_scene.request;
        if (job.nodesGiven && nodes > job.nodes)
            m_report.add({"step-too-large", Severity::Error,
                          msg("srun asks for {asked} nodes, and the job has {nodes}.")
                              .with("asked", nodes)
                              .with("nodes", job.nodes)},
                         m_place);
        // A job that leaves a count to srun relies on the site's defaults, which are unknown.
        const auto each = m_job.count("cpus-per-task");
        if (!m_scene.hasPartOfNode() || !job.tasksPerNode || m_both.find("overcommit") || m_job.find("cpus-per-gpu") ||
            (!each && cpusPerTask()) || (!job.nodesGiven && !m_job.find("ntasks")))
            return;
        const std::int64_t tasks = m_own.count("ntasks").value_or(std::min(ranksOn(nodes), limits::hardwareThreads) *
                                                                  std::int64_t{std::min(nodes, limits::nodes)});
        const std::int64_t perTask = cpusPerTask() ? Options::countIn(cpusPerTask()->text).value_or(1) : 1;
        const std::int64_t granted = std::int64_t{std::min(*job.tasksPerNode, limits::hardwareThreads)} * job.nodes *
                                     std::min(each.value_or(1), limits::hardwareThreads);
        if (tasks > granted / perTask && (m_own.find("ntasks") || m_own.find("cpus-per-task")))
            m_report.add({"step-too-large", Severity::Error,
                          msg("{ranks} ranks of {each} CPUs need more than the {count} that the job asks for.")
                              .with("ranks", tasks)
                              .with("each", perTask)
                              .with("count", granted),
                          msg("Add --exclusive, or set whole_nodes in the site profile.")},
                         m_place);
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
        if (m_both.find("threads-per-core"))
            return m_both.count("threads-per-core") == 1;
        return (m_scene.site.oneThreadPerCore && m_both.value("hint") != "multithread") ||
               (m_both.value("hint") == "nomultithread" && bind.type.empty());
    }

    int coresFor(int cpus, bool oneThread) const { return oneThread ? cpus : (cpus - 1) / m_scene.threadsOfCore() + 1; }

    void bindCpus(Launch& launch) {
        const Word* fromEnvironment = m_command.find("SLURM_CPU_BIND");
        const BindOption bind(m_own.find("cpu-bind") ? m_own.find("cpu-bind") : fromEnvironment);
        const bool byList = bind.type.starts_with("map_") || bind.type.starts_with("mask_");
        const auto ranks = std::ssize(launch.ranks);
        const int usable = m_scene.usableCores();
        if (!bind.type.empty() &&
            !isAmong(bind.type,
                     "none rank map_cpu mask_cpu rank_ldom map_ldom mask_ldom sockets cores threads ldoms boards")) {
            m_report.add({"binding-broken", Severity::Error,
                          msg("srun knows no such type of binding as {type}.").with("type", excerpt(bind.type))},
                         bind.word.place);
            return;
        }
        const int each = cpusPerTask() ? Options::countIn(cpusPerTask()->text).value_or(0) : 0;
        const int coresEach = coresFor(std::max(each, 1), usesOneThread(bind));
        launch.partOfNode = m_scene.hasPartOfNode() && !byList;
        checkCpusPerTask(launch, byList || bind.type == "none");
        const bool dropsHint =
            m_both.value("hint") == "nomultithread" && isAmong(bind.type, "cores threads sockets ldoms");
        launch.countsThreads = !byList && !dropsHint && each > 1 && !usesOneThread(bind) &&
                               !m_both.find("threads-per-core") && m_both.value("hint") != "multithread";
        if (dropsHint && m_scene.threadsOfCore() > 1 && each > 1 && !usesOneThread(bind))
            m_report.add(
                {"hint-dropped", Severity::Warning,
                 msg("With a type in --cpu-bind, Slurm drops --hint=nomultithread without a word, and a rank gets {cores} cores in place of {cpus}.")
                     .with("cores", coresEach)
                     .with("cpus", each),
                 msg("Use --threads-per-core=1.")},
                bind.word.place,
                m_report.replacing(m_both.find("hint")->place, "--hint=nomultithread", "--threads-per-core=1"));
        if (byList) {
            checkStep(bind, each > 0 && ranks * coresEach < usable);
            bindByList(launch, bind);
        } else if (bind.type != "none" && (each > 0 || !bind.type.empty() || ranks >= usable)) {
            if (ranks * coresEach > usable &&
                ranks * each > std::int64_t{usable} * (usesOneThread(bind) ? 1 : m_scene.threadsOfCore()) &&
                !m_node.cores.empty() && !m_node.coresAssumed)
                m_report.add({"step-too-large", Severity::Error,
                              msg("{ranks} ranks of {each} CPUs need more than the node has.")
                                  .with("ranks", ranks)
                                  .with("each", each)},
                             m_place);
            launch.bindEach(m_scene, dealt(ranks, coresEach, bind), bind.word.isUsers() ? bind.word : Word{"", m_place},
                            {});
        }
    }

    void checkStep(const BindOption& bind, bool stepLacksCores) {
        m_scene.needWholeNode(bind.word.place);
        // Slurm cuts a whole NUMA node down to what the step has, but refuses CPUs that it lacks.
        if (stepLacksCores && !m_scene.hasPartOfNode() && !bind.type.ends_with("ldom"))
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

    void bindByList(Launch& launch, const BindOption& bind) {
        const int spared = m_job.count("core-spec").value_or(0);
        const auto entries = split(bind.list.text, ',');
        if (bind.type == "mask_cpu" && entries.size() != launch.ranks.size() && entries.size() > 1 &&
            std::ranges::all_of(entries,
                                [](std::string_view one) { return one.size() == 10 || one.empty() || one == "0x0"; }) &&
            m_node.cpus().count() > 32)
            m_report.add({"binding-broken", Severity::Error,
                          msg("This looks like hwloc's form of a mask, whose commas srun reads as further ranks."),
                          msg("Write each rank's mask as one hexadecimal number.")},
                         bind.word.place);
        auto sets = setsOf(bind);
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
                m_scene.usableCores())
            m_report.add({"binding-outside-job", Severity::Error,
                          msg("The list names more cores than are left beside the {count} that the job reserves.")
                              .with("count", spared),
                          msg("Leave the reserved cores out.")},
                         bind.word.place);
    }

    std::vector<CoreIndex> freeCoresIn(const CpuSet& cpus) const {
        return coresOf(m_node, cpus & m_scene.usableCpus());
    }

    /// Ranks alternate between the sockets, unless the distribution says block for them.
    std::vector<CpuSet> dealt(std::ptrdiff_t ranks, int coresEach, const BindOption& bind) const {
        std::vector<std::vector<CoreIndex>> free =
            mapped(m_node.packages, [&](const Package& package) { return freeCoresIn(package.cpus); });
        const bool block = textAfter(m_both.value("distribution"), ":").starts_with("block") || m_node.packages.empty();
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
            wide |= hasText(type, "ldom") && numa.primary && numa.cpus.intersects(cpus) ? numa.cpus : CpuSet();
        return wide & m_scene.usableCpus();
    }

    void bindMemory(Launch& launch) const {
        const BindOption bind(m_both.find("mem-bind"));
        const auto sets = setsOf(bind);
        for (size_t rank = 0; sets && rank < launch.ranks.size(); ++rank)
            m_scene.bindMemory(launch.ranks[rank].binding, (*sets)[rank % sets->size()], bind.word, !bind.prefers);
    }

    void bindGpus(Launch& launch) const {
        const auto ranks = static_cast<int>(launch.ranks.size());
        const auto ofStep = gpusAskedFor(m_own, launch.nodes, ranks);
        launch.gpusGranted =
            ofStep ? ofStep : gpusAskedFor(m_job, m_scene.request.nodes, m_scene.request.tasksPerNode.value_or(ranks));
        const BindOption bind(m_both.find("gpu-bind"));
        const Word* perTask =
            m_own.find("gpus-per-node") && !m_own.find("gpus-per-task") ? nullptr : m_both.find("gpus-per-task");
        // This one implies a binding too.
        perTask = perTask ? perTask : m_both.find("ntasks-per-gpu");
        const auto sets = setsOf(bind);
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
        if (perTask && m_both.find("gpus-per-task") && ranks > 1 &&
            !hasText(m_both.value("gres-flags"), "allow-task-sharing"))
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

    const Scene& m_scene;
    const Node& m_node;
    Report& m_report;
    const Process& m_command;
    Options m_own;
    const Options& m_job;
    Options m_both; ///< The step's win.
    Place m_place;
};

} // namespace

std::optional<Launch> launchSrun(const Scene& scene, const Process& command) {
    return Srun(scene, command).launch();
}

} // namespace clustertune
