#include "audit/choices.h"

#include "affinity/layout.h"
#include "base/limits.h"

namespace clustertune {
namespace {

using Places = std::vector<CpuSet>;

/// "4", "4:2" or "4:2:8": a start, a count and a stride.
std::optional<std::vector<int>> seriesOf(std::string_view text) {
    const auto numbers = mapped(split(text, ':'), parseInteger);
    if (numbers.size() > 3 ||
        !std::ranges::all_of(numbers, [](auto number) { return number >= 0 && number <= limits::hardwareThreads; }))
        return std::nullopt;
    const std::int64_t count = numbers.size() > 1 ? *numbers[1] : 1;
    const std::int64_t stride = numbers.size() > 2 ? *numbers[2] : 1;
    if (count * std::max<std::int64_t>(stride, 1) > limits::hardwareThreads)
        return std::nullopt;
    return mapped(std::views::iota(std::int64_t{0}, count),
                  [&](std::int64_t step) { return static_cast<int>(*numbers[0] + step * stride); });
}

/// "{0},{1}", "{0:2}" or "{0}:2". A bare number is a place too.
std::optional<Places> placesIn(std::string_view text) {
    Places places;
    while (!(text = trimmed(text)).empty()) {
        const bool braced = text.starts_with('{');
        const size_t close = braced ? text.find('}') : 0;
        const size_t end = close == std::string_view::npos ? close : std::min(text.find(',', close), text.size());
        if (end == std::string_view::npos || places.size() > limits::hardwareThreads)
            return std::nullopt;
        std::vector<int> inside;
        for (const std::string_view item : split(braced ? text.substr(1, close - 1) : "0", ',')) {
            const auto series = seriesOf(item);
            if (!series || inside.size() > limits::hardwareThreads)
                return std::nullopt;
            append(inside, *series);
        }
        const auto shifts = seriesOf(braced ? "0" + std::string(text.substr(close + 1, end - close - 1))
                                            : std::string(text.substr(0, end)));
        if (!shifts || shifts->size() * inside.size() > limits::hardwareThreads)
            return std::nullopt;
        for (const int shift : *shifts)
            places.emplace_back(mapped(inside, [&](int cpu) { return cpu + shift; }));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return places;
}

Places placeEach(const CpuSet& cpus) {
    return mapped(cpus.numbers(), [](int cpu) { return CpuSet{cpu}; });
}

class Pinner {
public:
    Pinner(const Scene& scene, const Launch& launch, const Process& program)
        : m_scene(scene),
          m_report(scene.report),
          m_launch(launch),
          m_program(program),
          m_choice{program.binding.cpus, program.binding.cpusFrom} {}

    ThreadChoice pin(int rank) && {
        const Word* count = m_program.find("OMP_NUM_THREADS");
        if (count && (!count->isUsers() || m_scene.isKnown(*count, "OMP_NUM_THREADS")))
            m_choice.threads = Options::countIn(split(count->text, ',').front());
        readPlaces();
        checkCount(count);
        checkSiblings();
        readWorkers(rank, "MLSL_NUM_SERVERS", "MLSL_SERVER_AFFINITY");
        readWorkers(rank, "CCL_WORKER_COUNT", "CCL_WORKER_AFFINITY");
        return std::move(m_choice);
    }

private:
    void readPlaces() {
        const Word* kmp = m_program.find("KMP_AFFINITY");
        const Word* omp = m_program.find("OMP_PLACES");
        if (kmp && omp)
            m_report.add(
                {"openmp-binding-twice", Severity::Warning,
                 msg("The runtimes of Intel and LLVM follow KMP_AFFINITY and GCC's follows OMP_PLACES, so the binding depends on the compiler."),
                 msg("Set one of them.")},
                kmp->place, m_report.assigning(kmp->place, "KMP_AFFINITY", std::nullopt));
        if (kmp && !omp && (hasText(m_scene.modules, "gcc") || hasText(m_scene.modules, "gnu")))
            m_report.add({"kmp-with-gcc", Severity::Note, msg("A program built with GCC ignores KMP_AFFINITY."),
                          msg("Bind the rank, and set OMP_PLACES=cores.")},
                         kmp->place);
        const Word* given = kmp ? kmp : omp;
        if (const Word* gnu = m_program.find("GOMP_CPU_AFFINITY"); gnu && !given) {
            readGnuList(*gnu);
            return;
        }
        if (given && !m_scene.isKnown(*given, kmp ? "KMP_AFFINITY" : "OMP_PLACES"))
            return;
        if (given && given->text.find_first_of("\"'") != std::string::npos) {
            m_report.add({"openmp-places-broken", Severity::Warning,
                          msg("The value holds quote characters, so the runtime warns and binds nothing.")},
                         given->place);
        } else if (kmp && hasText(kmp->text, "proclist=[")) {
            const std::string list =
                replacedAll(replacedAll(split(textAfter(kmp->text, "proclist=["), ']').front(), "{", ""), "}", "");
            use(placeEach(CpuSet::fromList(list).value_or(CpuSet())), *kmp);
        } else if (omp && !kmp && !omp->text.empty() && (isDigit(omp->text.front()) || omp->text.front() == '{')) {
            readList(*omp);
        } else if (const Word* binds = given ? given : m_program.find("OMP_PROC_BIND");
                   binds && m_choice.cpus.empty()) {
            pileUp(*binds);
        }
    }

    void readGnuList(const Word& list) {
        if (const auto cpus = CpuSet::fromList(replacedAll(trimmed(list.text), " ", ",")))
            use(placeEach(*cpus), list);
        else
            m_report.notUnderstood(msg("the value of {name}").with("name", "GOMP_CPU_AFFINITY"), list.place);
    }

    void readList(const Word& list) {
        if (const auto places = placesIn(list.text))
            use(*places, list);
        else
            m_report.add({"openmp-places-broken", Severity::Warning,
                          msg("OMP_PLACES takes no ranges with a dash, so the runtime warns and binds nothing."),
                          msg("Bind the rank, and set OMP_PLACES=cores.")},
                         list.place, m_report.assigning(list.place, "OMP_PLACES", "cores"));
    }

    /// Ranks that may run anywhere all count their places from the node's first core.
    void pileUp(const Word& binds) {
        const bool off = isAmong(lowerCase(binds.text), "false none disabled") ||
                         lowerCase(m_program.value("OMP_PROC_BIND")) == "false";
        if (off || m_launch.ranks.size() < 2 || m_scene.node.cores.empty() || m_launch.partOfNode ||
            m_launch.threadsExplained)
            return;
        m_choice.cpus = m_scene.logicalCores(0, m_choice.threads.value_or(m_scene.node.cores.count()));
        m_choice.from = binds;
    }

    void use(Places places, const Word& from) {
        const CpuSet& mask = m_program.binding.cpus.empty() ? m_scene.node.cpus() : m_program.binding.cpus;
        if (m_scene.node.cores.empty() || places.empty())
            return;
        if (std::erase_if(places, [&](const CpuSet& place) { return !place.intersects(mask); }) > 0)
            m_report.add({"places-outside-mask", Severity::Warning,
                          msg("Places outside the rank's own CPUs are dropped, and threads double up."),
                          msg("Bind the rank, and set OMP_PLACES=cores.")},
                         from.table.value_or(from.place));
        if (places.size() == 1 && m_choice.threads > 1 && places.front().count() > 1 && from.text.ends_with('}'))
            m_report.add({"one-place", Severity::Warning,
                          msg("This is one place of several CPUs, in which all threads float."),
                          msg("Put the count after the brace.")},
                         from.place);
        if (places.empty())
            return;
        places.resize(std::min<size_t>(places.size(), m_choice.threads.value_or(limits::hardwareThreads)));
        m_choice.cpus = std::accumulate(places.begin(), places.end(), CpuSet(), std::bit_or()) & mask;
        m_choice.from = from;
    }

    void checkCount(const Word* count) const {
        const int shareOfNode = m_scene.node.cpus().count() / static_cast<int>(m_launch.ranks.size());
        const int cpus = m_choice.cpus.empty() ? shareOfNode : m_choice.cpus.count();
        if (!(m_choice.threads > std::max(cpus, 1)) || m_launch.threadsExplained || m_scene.node.cores.empty())
            return;
        const Message text =
            msg("{threads} threads share {cpus} CPUs.").with("threads", *m_choice.threads).with("cpus", cpus);
        m_report.add(
            {"threads-oversubscribed", Severity::Warning,
             count->isUsers() ? text : Message::joined({text, msg("PBS sets OMP_NUM_THREADS by itself.")}, " "),
             msg("Give the rank more CPUs, or start fewer threads.")},
            m_choice.from.isUsers() ? m_choice.from.place : m_launch.place,
            m_report.assigning(count->place, "OMP_NUM_THREADS", std::to_string(cpus)));
    }

    void checkSiblings() const {
        const auto cores = std::ssize(coresOf(m_scene.node, m_choice.cpus));
        const int threads = m_choice.threads.value_or(0);
        if (m_launch.countsThreads && !m_launch.partOfNode && !m_scene.node.coresAssumed && threads > cores &&
            threads <= m_choice.cpus.count() && threads * std::ssize(m_launch.ranks) <= m_scene.usableCores())
            m_report.add(
                {"threads-share-cores", Severity::Warning,
                 msg("The launcher counts hardware threads, so {threads} threads share {cores} cores while other cores idle.")
                     .with("threads", threads)
                     .with("cores", cores),
                 msg("Count cores: give srun --threads-per-core=1, and Open MPI no hwtcpus. If that is the site's default, set one_thread_per_core in its profile.")},
                m_launch.place, m_report.replacing(m_launch.place, "srun", "srun --threads-per-core=1"));
    }

    void readWorkers(int rank, const std::string& countName, const std::string& listName) {
        const Word* list = m_program.find(listName);
        if (!list || list->text == "auto" || m_program.value(countName) == "0" || !m_scene.isKnown(*list, listName))
            return;
        const Temporarily ofAll(m_report.rank, std::nullopt);
        if (listName.starts_with("MLSL") && contains(list->text, '-'))
            m_report.add({"worker-list-broken", Severity::Error, msg("MLSL takes no ranges in its list of CPUs.")},
                         list->place);
        std::vector<int> cpus;
        for (const CpuSet& set : setsIn(m_scene, *list, ',', false).value_or(Places()))
            append(cpus, m_scene.existing(set, *list, {}).numbers());
        const size_t each = Options::countIn(m_program.value(countName)).value_or(1);
        if (cpus.size() < each * m_launch.ranks.size() && !cpus.empty() && listName.starts_with("CCL"))
            m_report.add({"worker-list-broken", Severity::Error,
                          msg("oneCCL needs a CPU for each worker of all local ranks: {wanted}, not {count}.")
                              .with("wanted", each * m_launch.ranks.size())
                              .with("count", cpus.size())},
                         list->place);
        cpus.resize(std::min(cpus.size(), each * m_launch.ranks.size()));
        const CpuSet own(toVector(cpus | std::views::drop(rank * each) | std::views::take(each)));
        const auto isHome = [&](const Package& package) {
            return package.cpus.includes(m_choice.cpus) && !package.cpus.includes(own);
        };
        if (!m_choice.cpus.empty() && m_launch.ranks.size() > 1 && std::ranges::any_of(m_scene.node.packages, isHome))
            m_report.add({"far-worker", Severity::Warning,
                          msg("A rank's communication workers run in another package than the rank."),
                          msg("List each rank's workers in the order of the ranks.")},
                         list->place);
        m_choice.workers = cpus;
    }

    const Scene& m_scene;
    Report& m_report;
    const Launch& m_launch;
    const Process& m_program;
    ThreadChoice m_choice;
};

} // namespace

ThreadChoice threadsOf(const Scene& scene, const Launch& launch, int rank, const Process& program) {
    return Pinner(scene, launch, program).pin(rank);
}

} // namespace clustertune
