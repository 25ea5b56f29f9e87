#include "audit/recovered_layout.h"

#include "affinity/distance.h"
#include "affinity/layout_checks.h"

namespace clustertune {
namespace {

Place blamed(const Word& word, const Place& otherwise) {
    return word.isUsers() ? word.table.value_or(word.place) : otherwise;
}

class Recovery {
public:
    Recovery(const Scene& scene, const TracedLaunch& traced, bool company)
        : m_scene(scene),
          m_node(scene.node),
          m_report(scene.report),
          m_traced(traced),
          m_launch(traced.launch),
          m_company(company) {}

    RecoveredLayout recover() && {
        const int errors = m_report.errorCount();
        m_result.layout = {.reservedCpus = m_scene.reservedCpus(), .partOfNode = m_launch.partOfNode};
        for (int rank = 0; rank < std::ssize(m_traced.programs); ++rank) {
            const Temporarily reported(m_report.rank, rank);
            addRank(rank, m_traced.programs[rank].value_or(m_launch.ranks[rank]));
        }
        placeGpus();
        m_broken = m_traced.hasErrors || m_report.errorCount() > errors ||
                   contains(mapped(m_traced.programs, &std::optional<Process>::has_value), false);
        checkUnbound();
        checkNcclLists();
        for (const Finding& finding : checkLayout(m_node, m_result.layout))
            report(finding);
        return std::move(m_result);
    }

private:
    void addRank(int rank, const Process& program) {
        const ThreadChoice& threads = m_result.threads.emplace_back(threadsOf(m_scene, m_launch, rank, program));
        m_result.gpus.push_back(gpusSeenBy(m_scene, m_launch, program));
        const NicChoice& nics = m_result.nics.emplace_back(nicsUsedBy(m_scene, m_launch, rank, program, threads.cpus));
        const Binding& binding = program.binding;
        const auto memory = filtered(m_node.numaNodes.indices(), [&](NumaIndex index) {
            const NumaNode& numa = m_node.numaNodes[index];
            return binding.memory.empty() ? numa.primary && numa.memory != 0 && numa.cpus.intersects(threads.cpus)
                                          : numa.osIndex && binding.memory.has(*numa.osIndex);
        });
        m_result.layout.ranks.add({coresOf(m_node, threads.cpus), threads.cpus, memory, {}, {}, nics.ports});
        m_result.layout.commCpus = threads.workers;
        m_memoryFrom = binding.memoryFrom.isUsers() ? binding.memoryFrom : m_memoryFrom;
        const bool ncclTest =
            baseName(program.words.front().text).ends_with("_perf") && !program.find("NCCL_TESTS_DEVICE");
        m_byRank |= binding.picksByRank || ncclTest;
        if (ncclTest)
            checkGpusOfNcclTest(rank, program);
        checkHbm(binding, memory);
        checkExported(program);
    }

    /// With -g, each rank takes that many GPUs after those of the ranks before it.
    void checkGpusOfNcclTest(int rank, const Process& program) const {
        const auto option =
            std::ranges::find_if(program.words, [](const Word& word) { return isAmong(word.text, "-g --ngpus"); });
        const GpuChoice& seen = m_result.gpus.back();
        if (program.words.end() - option < 2 || !seen.known || seen.devices.empty())
            return;
        const Word& count = *(option + 1);
        if (const std::int64_t each = Options::countIn(count.text).value_or(1);
            each > 1 && (rank + 1) * each > std::ssize(seen.devices))
            m_report.add({"invalid-device-ordinal", Severity::Error,
                          msg("Each rank takes the next {each} GPUs, and there are only {count}.")
                              .with("each", each)
                              .with("count", seen.devices.size()),
                          msg("With a rank for each GPU, use -g 1.")},
                         count.place,
                         m_report.replacing(count.place, option->text + " " + count.text, option->text + " 1"));
    }

    void checkExported(const Process& program) const {
        for (const auto& [name, place] : program.binding.unexported) {
            // Slurm has exported its own list of GPUs, and an assignment keeps it so.
            if (program.find(name) || (name.ends_with("_VISIBLE_DEVICES") && m_launch.gpusGranted))
                continue;
            m_report.add({"variable-not-exported", Severity::Warning,
                          msg("{name} is not exported, so the program does not get it.").with("name", name)},
                         place,
                         trimmed(m_report.lineAt(place)).starts_with(name + "=")
                             ? m_report.replacing(place, name, "export " + name)
                             : std::nullopt);
        }
    }

    void checkHbm(const Binding& binding, const std::vector<NumaIndex>& memory) const {
        const auto isHbm = [](const NumaNode& numa) { return !numa.primary && numa.kind == MemoryKind::HighBandwidth; };
        const Place& place = binding.memoryFrom.place;
        if (binding.memory.empty() || memory.empty())
            return;
        const bool onlyHbm = std::ranges::all_of(memory, [&](NumaIndex numa) { return isHbm(m_node.numaNodes[numa]); });
        if (onlyHbm && binding.strictMemory)
            m_report.add({"strict-hbm", Severity::Warning,
                          msg("A strict binding ends the program when the HBM or MCDRAM is full."),
                          msg("Prefer it instead.")},
                         place, m_report.replacing(place, "--membind", "--preferred"));
        if (!onlyHbm && !binding.strictMemory && hasText(m_report.lineAt(place), "numactl") &&
            std::ranges::any_of(m_node.numaNodes, isHbm))
            m_report.add({"preferred-not-hbm", Severity::Warning,
                          msg("NUMA node {list} is ordinary memory in this mode of the node, not HBM or MCDRAM.")
                              .with("list", binding.memory.list()),
                          msg("\"affinity --mem-policy hbm\" gives the numbers.")},
                         place);
    }

    /// Slurm gives each rank a GPU near its cores, as far as the site has told it which those are.
    void dealNearest() {
        std::vector<GpuChoice>& gpus = m_result.gpus;
        for (const LocalRank rank : m_result.layout.ranks.indices()) {
            const auto distance = [&](const GpuChoice& one) {
                return one.devices.empty()
                           ? GpuDistance::Far
                           : distanceTo(m_node, m_result.layout.ranks[rank].cpus, one.devices.front().first);
            };
            std::swap(gpus[rank.value()].devices,
                      std::ranges::min_element(gpus | std::views::drop(rank.value()), {}, distance)->devices);
        }
        m_report.add(
            {"assumed-gres-conf", Severity::Note,
             msg("Slurm picks each rank's GPU. It is taken to pick a near one, which depends on the site's gres.conf.")},
            blamed(gpus.front().from, m_launch.place));
    }

    void placeGpus() {
        std::vector<GpuChoice>& gpus = m_result.gpus;
        const bool chosen =
            std::ranges::any_of(gpus, [](const GpuChoice& one) { return !one.variable.empty() || one.from.isUsers(); });
        if ((!chosen && !m_byRank && !m_launch.gpusGranted) || m_node.jobGpus().empty())
            return;
        const bool alike = gpus.size() > 1 && std::ranges::all_of(gpus, [&](const GpuChoice& one) {
                               return one.devices == gpus.front().devices && one.devices.size() > 1;
                           });
        m_guessed = (alike && !m_byRank) || m_launch.gpusNearest || !std::ranges::all_of(gpus, &GpuChoice::known);
        if (m_launch.gpusNearest)
            dealNearest();
        if (alike && !m_byRank)
            m_report.add(
                {"assumed-gpu-by-rank", Severity::Note,
                 msg("Every rank sees the same GPUs, so the program chooses. The layout shows each with the one of its local rank.")},
                m_launch.place);
        for (const LocalRank rank : m_result.layout.ranks.indices())
            place(rank, alike);
        m_result.layout.offeredGpus = m_node.jobGpus();
        if (m_launch.gpusGranted && m_node.gpus[m_node.jobGpus().front()].partitions.empty())
            m_result.layout.offeredGpus.resize(std::min<size_t>(*m_launch.gpusGranted, m_node.jobGpus().size()));
    }

    void place(LocalRank rank, bool alike) {
        const Temporarily reported(m_report.rank, rank.value());
        GpuChoice& choice = m_result.gpus[rank.value()];
        if (m_byRank && choice.known && !choice.devices.empty() && rank.value() >= std::ssize(choice.devices))
            m_report.add({"invalid-device-ordinal", Severity::Error,
                          msg("The program takes the GPU with its local rank's number, but sees only {count}.")
                              .with("count", choice.devices.size()),
                          msg("Leave all GPUs visible to it, and start no more ranks than there are.")},
                         blamed(choice.from, m_launch.place),
                         m_report.assigning(choice.from.place, choice.variable, std::nullopt));
        if (alike)
            choice.devices = {choice.devices[rank.value() % choice.devices.size()]};
        Placement& placement = m_result.layout.ranks[rank];
        for (const auto& [gpu, unit] : choice.devices) {
            appendIfNew(placement.gpus, gpu);
            if (unit)
                placement.units.push_back(*unit);
        }
        if (placement.gpus.size() != 1 || std::ssize(placement.units) >= m_node.gpus[placement.gpus.front()].units)
            placement.units.clear();
    }

    void checkUnbound() const {
        const auto& threads = m_result.threads;
        if (threads.size() < 2 || m_node.cores.empty() || m_launch.threadsExplained || m_broken ||
            m_report.hasDoubtAt(m_launch.place) ||
            std::ranges::any_of(threads, [](const ThreadChoice& one) { return !one.cpus.empty(); }))
            return;
        const Message text = msg(
            "Unless a plug-in of the site binds them, no rank has CPUs of its own, so the kernel moves them about, away from their memory and their devices.");
        const Message fix = msg("\"script\" writes a job that binds them.");
        m_report.add(threads.front().threads > 1 && !m_byRank ? Finding{"ranks-unbound", Severity::Warning, text, fix}
                                                              : Finding{"ranks-unbound", Severity::Note, text, fix},
                     m_launch.place);
    }

    void checkNcclLists() const {
        const auto& programs = m_traced.programs;
        const Word* first = programs.front() ? programs.front()->find("NCCL_IB_HCA") : nullptr;
        if (first && std::ranges::any_of(
                         programs, [&](const auto& one) { return one && one->value("NCCL_IB_HCA") != first->text; }))
            m_report.add({"nic-lists-differ", Severity::Warning,
                          msg("The ranks give NCCL different lists of NICs, although it plans their rings together."),
                          msg("List all of the fabric's NICs; NCCL picks for each GPU.")},
                         first->place);
    }

    bool sharesWhileIdle() const {
        std::map<GpuIndex, int> users;
        for (const Placement& rank : m_result.layout.ranks)
            for (const GpuIndex gpu : rank.gpus)
                ++users[gpu];
        return std::ranges::any_of(users, [](const auto& entry) { return entry.second > 1; });
    }

    template <typename Choice>
    Place placeOf(const std::vector<Choice>& choices, const Place& otherwise) const {
        const Choice* first = findFirst(choices, [](const Choice& one) { return one.from.isUsers(); });
        return first ? blamed(first->from, otherwise) : otherwise;
    }

    void report(Finding finding) const {
        const std::string& code = finding.code;
        // What follows from an error, from a guess, or from cores that Slurm has yet to pick says nothing new.
        if ((m_broken && isAmong(code, "idle-gpus idle-tiles rank-without-gpu rank-unbound shared-gpus")) ||
            (m_guessed && isAmong(code, "far-gpu far-nic borrowed-numa idle-gpus rank-without-gpu shared-gpus")) ||
            (m_launch.partOfNode &&
             isAmong(code, "far-gpu far-nic far-memory across-sockets borrowed-numa reserved-cores")) ||
            (m_company && isAmong(code, "idle-gpus idle-tiles idle-cores")) ||
            (m_launch.threadsExplained && isAmong(code, "idle-cores far-gpu")))
            return;
        if (code == "idle-gpus" && !sharesWhileIdle())
            finding.severity = Severity::Note;
        if (isAmong(code, "idle-gpus borrowed-numa"))
            finding.fix = {};
        const Place ofCpus = placeOf(m_result.threads, m_launch.place);
        Place place = ofCpus;
        if (isAmong(code, "far-nic rank-on-down-port"))
            place = placeOf(m_result.nics, ofCpus);
        else if (code == "far-memory")
            place = blamed(m_memoryFrom, ofCpus);
        else if (hasText(code, "-gpu") && (code != "far-gpu" || m_result.gpus.front().from.table))
            place = placeOf(m_result.gpus, ofCpus);
        auto correction = correctionFor(m_scene, m_launch, m_result, code);
        m_report.add(std::move(finding), place, std::move(correction));
    }

    const Scene& m_scene;
    const Node& m_node;
    Report& m_report;
    const TracedLaunch& m_traced;
    const Launch& m_launch;
    bool m_company;
    RecoveredLayout m_result;
    Word m_memoryFrom;
    bool m_byRank = false;
    bool m_guessed = false;
    bool m_broken = false;
};

} // namespace

RecoveredLayout recoverLayout(const Scene& scene, const TracedLaunch& traced, bool company) {
    return Recovery(scene, traced, company).recover();
}

} // namespace clustertune
