#include "audit/launch.h"

#include "affinity/layout.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// With the policies that MCA parameters set, by the names of versions 4 and 5, where no option does.
Options optionsOfOpenMpi(const Process& command) {
    Options options = Options::read(
        command.words, 1,
        "np/n/c npernode/N npersocket map-by bind-to rank-by rankfile/rf hostfile/machinefile host/H x mca/gmca/prtemca/omca* wdir/wd prefix cpu-set/cpu-list cpus-per-proc/cpus-per-rank output-filename timeout");
    const auto fallBackOn = [&](const std::string& option, const std::string& prefix, const std::string& parameter) {
        for (const Word& word : options.all("mca"))
            if (word.text.starts_with(parameter + "=") && !options.find(option))
                options.given.emplace_back(option, Word{std::string(textAfter(word.text, "=")), word.place});
        if (const Word* variable = command.find(prefix + parameter); variable && !options.find(option))
            options.given.emplace_back(option, *variable);
    };
    fallBackOn("bind-to", "OMPI_MCA_", "hwloc_base_binding_policy");
    fallBackOn("bind-to", "PRTE_MCA_", "hwloc_default_binding_policy");
    fallBackOn("map-by", "OMPI_MCA_", "rmaps_base_mapping_policy");
    fallBackOn("map-by", "PRTE_MCA_", "rmaps_default_mapping_policy");
    return options;
}

class OpenMpi {
public:
    OpenMpi(const Scene& scene, const Process& command)
        : m_scene(scene),
          m_node(scene.node),
          m_command(command),
          m_place(command.words.front().place),
          m_options(optionsOfOpenMpi(command)),
          m_mapping(lowerCase(m_options.value("map-by"))),
          m_version(scene.openMpiVersion()) {}

    std::optional<Launch> launch() {
        for (const char* name : {"map-by", "bind-to"})
            if (m_options.find(name) && !m_scene.isKnown(*m_options.find(name), std::string("--") + name))
                return std::nullopt;
        if (const Word* list = m_options.find("cpu-set") ? m_options.find("cpu-set") : m_options.find("map-by");
            m_options.find("cpu-set") || hasText(m_mapping, "pe-list")) {
            m_scene.report.notUnderstood(msg("how Open MPI deals a list of CPUs"), list->place);
            return std::nullopt;
        }
        const std::optional<Word> perNode = ranksPerNode();
        const auto ranks = ranksOfMpi(m_scene, m_options.find("np"), perNode ? &*perNode : nullptr, m_command);
        if (!ranks)
            return std::nullopt;
        Launch launch(m_command, m_options.end, *ranks,
                      "OMPI_COMM_WORLD_LOCAL_RANK OMPI_COMM_WORLD_NODE_RANK OMPI_COMM_WORLD_RANK PMIX_RANK");
        launch.nodes = m_scene.request.nodes;
        launch.setEverywhere({fmt::format("OMPI_COMM_WORLD_LOCAL_SIZE={}", *ranks)});
        std::ranges::for_each(m_options.all("x"), [&](const Word& word) { launch.setEverywhere(word); });
        if (m_options.find("rankfile") || m_mapping.starts_with("rankfile"))
            bindByFile(launch);
        else if (m_options.value("bind-to") != "none" && !m_node.cores.empty())
            bindByPolicy(launch);
        checkForwarding();
        return launch;
    }

private:
    std::optional<Word> ranksPerNode() const {
        const auto parts = split(m_mapping, ':');
        if (parts.size() >= 3 && parts[0] == "ppr" && Options::countIn(parts[1]))
            return Word{std::to_string(*Options::countIn(parts[1]) * m_scene.domainsCalled(parts[2]).size()), m_place};
        if (const auto each = m_options.count("npersocket"))
            return Word{std::to_string(*each * m_scene.domainsCalled("socket").size()), m_place};
        return m_options.find("npernode") ? std::optional(*m_options.find("npernode")) : std::nullopt;
    }

    void checkWidth(std::string_view mapBy, int width) const {
        if (mapBy == "core" && width > 1 && m_version.starts_with('4'))
            m_scene.report.add({"binding-broken", Severity::Error,
                                msg("Open MPI 4 refuses several cores for a rank that is mapped by core.")},
                               m_place, m_scene.report.replacing(m_options.find("map-by")->place, "core:", "slot:"));
    }

    void bindByPolicy(Launch& launch) const {
        const auto parts = split(m_mapping, ':');
        const bool blocks = parts[0] == "ppr" && parts.size() >= 3;
        const std::int64_t total = m_options.count("np").value_or(launch.ranks.size() * launch.nodes);
        const int width = Options::countIn(split(textAfter(m_mapping, "pe="), ':').front())
                              .value_or(m_options.count("cpus-per-proc").value_or(0));
        const std::string usual = total <= 2 || width > 0 ? "core" : "socket";
        const std::string mapBy = parts[0].empty() ? usual : std::string(parts[blocks ? 2 : 0]);
        checkWidth(parts[0], width);
        const bool mapsToPart = isAmong(mapBy, "socket package numa l3cache core") && width == 0;
        const std::string implied = mapsToPart ? mapBy : usual;
        const std::string bindTo =
            m_options.find("bind-to") ? std::string(split(m_options.find("bind-to")->text, ':').front()) : implied;
        const std::vector<CpuSet> homes = m_scene.domainsCalled(width > 0 && mapBy == "core" ? "node" : mapBy);
        const std::vector<CpuSet> targets = m_scene.domainsCalled(bindTo);
        std::map<size_t, size_t> users;
        std::vector<CpuSet> sets(launch.ranks.size());
        for (size_t rank = 0; rank < sets.size() && !homes.empty(); ++rank) {
            const size_t home = blocks ? rank * homes.size() / sets.size() : rank % homes.size();
            const auto within = filtered(targets, [&](const CpuSet& target) { return target.intersects(homes[home]); });
            for (size_t step = 0; step < std::clamp<size_t>(width, 1, m_node.cores.size()) && !within.empty(); ++step)
                sets[rank] |= within[users[home]++ % within.size()];
        }
        // Ranks that share a package by default are kept apart by the kernel, and that is no fault.
        const bool loose = bindTo != "core" && bindTo != "hwthread" && sets.size() > targets.size();
        if (!loose)
            launch.bindEach(m_scene, sets, m_options.find("map-by") ? *m_options.find("map-by") : Word{"", m_place},
                            {});
        const auto threads = Options::countIn(launch.ranks.front().value("OMP_NUM_THREADS"));
        if (bindTo != "core" || width > 0 || !(threads > sets.front().count()))
            return;
        launch.threadsExplained = true;
        m_scene.report.add(
            {"one-core-by-default", Severity::Warning,
             msg("Open MPI binds each of these ranks to one core, where its {threads} threads take turns.")
                 .with("threads", *threads),
             msg("Give each rank its cores with PE in --map-by.")},
            m_place,
            m_mapping.empty() ? m_scene.report.replacing(
                                    m_place, m_command.words.front().text,
                                    fmt::format("{} --map-by socket:PE={}", m_command.words.front().text, *threads))
                              : std::nullopt);
    }

    void checkOptionForVersion(const Word& option, bool newForm) const {
        const Message text = msg("Open MPI 4 takes --rankfile FILE, and 5 takes --map-by rankfile:file=FILE.");
        if (newForm && m_version.starts_with('4'))
            m_scene.report.add({"rankfile-option", Severity::Error, text}, option.place,
                               m_scene.report.replacing(option.place, "--map-by rankfile:file=", "--rankfile "));
        else if (m_version.empty() || (!newForm && m_version.starts_with('5')))
            m_scene.report.add({"rankfile-option", Severity::Note, text}, option.place);
    }

    bool slotsAreThreads() const { return m_options.find("use-hwthread-cpus") || hasText(m_mapping, "hwtcpus"); }

    /// "24-25" or "1:0-3": logical cores, unless an option says otherwise.
    CpuSet cpusOfSlot(std::string_view slot, const Word& from) const {
        const bool threads = slotsAreThreads();
        const bool physical =
            std::ranges::any_of(m_options.all("mca"),
                                [](const Word& word) { return word.text == "rmaps_rank_file_physical=1"; }) &&
            !m_version.starts_with('5');
        const auto package = contains(slot, ':') ? parseInteger(slot.substr(0, slot.find(':'))) : std::nullopt;
        const auto numbers = CpuSet::fromList(package ? textAfter(slot, ":") : slot);
        if (physical && numbers && !package) {
            const CpuSet named = m_scene.existing(*numbers, from, {});
            return threads ? named
                           : std::accumulate(m_node.cores.begin(), m_node.cores.end(), CpuSet(),
                                             [&](const CpuSet& sum, const Core& core) {
                                                 return core.threads.intersects(named) ? sum | core.threads : sum;
                                             });
        }
        std::vector<CpuSet> slots;
        for (const CoreIndex core : coresOf(m_node, package >= 0 && package < m_node.packages.count()
                                                        ? m_node.packages[PackageIndex(*package)].cpus
                                                        : m_node.cpus()))
            append(slots, threads ? mapped(m_node.cores[core].threads.numbers(), [](int cpu) { return CpuSet{cpu}; })
                                  : std::vector{m_node.cores[core].threads});
        CpuSet cpus;
        for (const int number : numbers.value_or(CpuSet::range(0, std::max<int>(1, std::ssize(slots)) - 1)).numbers()) {
            if (number < std::ssize(slots))
                cpus |= slots[number];
            else if (!m_node.cores.empty())
                m_scene.report.add(
                    {"no-such-cpu", Severity::Error,
                     msg("A rankfile counts logical cores, not Linux's CPUs, and there is no slot {slot} among these {count}.")
                         .with("slot", number)
                         .with("count", slots.size()),
                     msg("Use --bind-to none and a wrapper, which takes Linux's numbers.")},
                    from.place);
        }
        return cpus;
    }

    void bindByFile(Launch& launch) const {
        const bool newForm = !m_options.find("rankfile");
        const Word& option = *m_options.find(newForm ? "map-by" : "rankfile");
        checkOptionForVersion(option, newForm);
        launch.countsThreads = slotsAreThreads();
        const auto file =
            m_scene.world.files.find(baseName(newForm ? split(textAfter(option.text, "="), ':').front() : option.text));
        if (file == m_scene.world.files.end() || !hasText(file->second.text, "slot=")) {
            m_scene.report.notUnderstood(msg("what the rankfile holds"), option.place);
            return;
        }
        std::vector<CpuSet> sets;
        for (const std::string_view line : split(file->second.text, '\n'))
            if (const Word slot{std::string(wordAfter(line, "slot=")), file->second.start};
                !slot.text.empty() && m_scene.isKnown(slot, "slot"))
                sets.push_back(sets.size() < launch.ranks.size() ? cpusOfSlot(slot.text, slot) : CpuSet());
        if (hasText(file->second.text, "=+n") && m_scene.request.scheduler == Scheduler::None &&
            !m_options.find("hostfile") && !m_version.starts_with('5'))
            m_scene.report.add({"rankfile-option", Severity::Error,
                                msg("Outside an allocation, Open MPI 4 refuses a host such as +n0.")},
                               file->second.start);
        if (sets.size() < launch.ranks.size() * launch.nodes && !isUnknown(file->second.text))
            m_scene.report.add(
                {"binding-too-short", Severity::Error,
                 msg("A rankfile needs a line for each rank of the whole job, and this one has {count} for {ranks}.")
                     .with("count", sets.size())
                     .with("ranks", launch.ranks.size() * launch.nodes)},
                option.place);
        launch.bindEach(m_scene, sets, {"", file->second.start}, {});
    }

    /// A scheduler passes the environment on, but ssh does not.
    void checkForwarding() const {
        if (m_scene.request.scheduler != Scheduler::None || (!m_options.find("hostfile") && !m_options.find("host")))
            return;
        const auto named =
            mapped(m_options.all("x"), [](const Word& word) { return word.text.substr(0, word.text.find('=')); });
        for (const auto& [name, value] : m_command.environment)
            if (value.isUsers() &&
                (name.starts_with("OMP_") || name.starts_with("NCCL_") || name.starts_with("UCX_")) &&
                !contains(named, name))
                m_scene.report.add({"variable-not-forwarded", Severity::Warning,
                                    msg("{name} does not reach the ranks on other hosts.").with("name", name),
                                    msg("Name it with -x.")},
                                   m_place,
                                   m_scene.report.replacing(m_place, m_command.words.front().text,
                                                            m_command.words.front().text + " -x " + name));
    }

    const Scene& m_scene;
    const Node& m_node;
    const Process& m_command;
    Place m_place;
    Options m_options;
    std::string m_mapping;
    std::string m_version;
};

} // namespace

std::optional<Launch> launchOpenMpi(const Scene& scene, const Process& command) {
    return OpenMpi(scene, command).launch();
}

} // namespace clustertune
