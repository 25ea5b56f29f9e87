#include "audit/launch.h"

#include "base/limits.h"

namespace clustertune {

Launch::Launch(const Process& parent, size_t program, int count, std::string_view variables)
    : place(parent.words.front().place) {
    constexpr int mostRanks = 1024;
    if (count > mostRanks)
        throw InputError(msg("The launch has more ranks on a node than the limit of {limit}.").with("limit", mostRanks),
                         place);
    append(rankVariables, mapped(words(variables), [](std::string_view name) { return std::string(name); }));
    for (int rank = 0; rank < count; ++rank) {
        Process& process = ranks.emplace_back(parent.from(program));
        for (const std::string& name : rankVariables)
            process.environment[name] = {std::to_string(rank)};
    }
}

void Launch::bindEach(const Scene& scene, const std::vector<CpuSet>& cpus, const Word& from, Message whenShort,
                      bool wraps) {
    if (cpus.size() < ranks.size() && !whenShort.empty())
        scene.report.add({"binding-too-short", Severity::Warning,
                          Message::joined({msg("The list has {count} entries for {ranks} ranks on a node.")
                                               .with("count", cpus.size())
                                               .with("ranks", ranks.size()),
                                           std::move(whenShort)},
                                          " "),
                          msg("Give an entry for each local rank.")},
                         from.place);
    for (size_t rank = 0; rank < ranks.size() && !cpus.empty() && (wraps || rank < cpus.size()); ++rank) {
        ranks[rank].binding.cpus = cpus[rank % cpus.size()];
        ranks[rank].binding.cpusFrom = from;
    }
}

void Launch::setEverywhere(const Word& assignment) {
    for (Process& rank : ranks)
        if (const size_t equals = assignment.text.find('='); equals != std::string::npos)
            rank.environment[assignment.text.substr(0, equals)] = {assignment.text.substr(equals + 1),
                                                                   assignment.place};
}

bool isLauncher(std::string_view program) {
    return program.starts_with("mpirun") || program.starts_with("mpiexec") ||
           isAmong(program, "srun flux torchrun jsrun aprun ibrun lrun deepspeed accelerate likwid-mpirun");
}

std::optional<int> ranksOfMpi(const Scene& scene, const Word* total, const Word* perNode, const Process& command) {
    const Place& place = command.words.front().place;
    const int nodes = scene.request.nodes;
    if (const Word* colon = findFirst(command.words, [](const Word& word) { return word.text == ":"; })) {
        scene.report.notUnderstood(msg("a step with several programs"), colon->place);
        return std::nullopt;
    }
    const auto all = total ? Options::countIn(total->text) : std::nullopt;
    if (perNode ? !Options::countIn(perNode->text) : total && !all) {
        scene.report.notUnderstood(msg("the number of ranks"), (perNode ? perNode : total)->place);
        return std::nullopt;
    }
    if (!perNode) {
        const int slots = scene.request.tasksPerNode.value_or(std::max(1, scene.node.cores.count()));
        return all && scene.request.scheduler == Scheduler::None
                   ? *all
                   : std::min(all.value_or(slots), std::max(slots, (all.value_or(1) - 1) / nodes + 1));
    }
    const int each = *Options::countIn(perNode->text);
    const std::int64_t room = std::int64_t{each} * nodes;
    if (all > room && scene.request.nodesGiven)
        scene.report.add(
            {"too-many-ranks", Severity::Error,
             msg("{all} ranks with {each} on a node need more than the job's {nodes} nodes.")
                 .with("all", *all)
                 .with("each", each)
                 .with("nodes", nodes),
             msg("The scheduler's file of hosts names each one once for each of its ranks; count the different ones.")},
            place);
    // In an ensemble, other launches take the other hosts.
    if (all && all <= room - each && !(scene.world.inBackground && namesHosts(command)))
        scene.report.add(
            {"nodes-left-idle", Severity::Warning,
             msg("{all} ranks with {each} on a node leave some of the {nodes} nodes idle.")
                 .with("all", *all)
                 .with("each", each)
                 .with("nodes", nodes),
             msg("The first count is that of all processes, not of the nodes: {count}.").with("count", room)},
            place);
    return std::min(each, all.value_or(each));
}

std::optional<CpuSet> cpusOfMask(std::string_view mask) {
    constexpr int bitsOfDigit = 4;
    mask.remove_prefix(mask.starts_with("0x") || mask.starts_with("0X") ? 2 : 0);
    if (mask.empty() || mask.size() > limits::highestOsIndex / bitsOfDigit)
        return std::nullopt;
    CpuSet cpus;
    for (int bit = 0; const char digit : mask | std::views::reverse) {
        const auto value = parseHex({&digit, 1});
        if (!value)
            return std::nullopt;
        for (unsigned inDigit = 0; inDigit < bitsOfDigit; ++inDigit, ++bit)
            if (((*value >> inDigit) & 1U) != 0)
                cpus.add(bit);
    }
    return cpus;
}

std::optional<std::vector<CpuSet>> setsIn(const Scene& scene, const Word& list, char separator, bool masks) {
    constexpr size_t mostEntries = 4096;
    std::vector<CpuSet> sets;
    for (const std::string_view entry : split(list.text, separator)) {
        const std::string one = replacedAll(entry.substr(0, entry.find('*')), "+", ",");
        const auto set = masks || one.starts_with("0x") ? cpusOfMask(one) : CpuSet::fromList(one);
        const size_t repeats = Options::countIn(textAfter(entry, "*")).value_or(1);
        if (!set || sets.size() + repeats > mostEntries) {
            scene.report.add(
                {"binding-broken", Severity::Error,
                 (masks ? msg("\"{value}\" is not a hexadecimal mask.") : msg("\"{value}\" is not a list of numbers."))
                     .with("value", excerpt(entry))},
                list.table.value_or(list.place));
            return std::nullopt;
        }
        sets.insert(sets.end(), repeats, *set);
    }
    return sets;
}

} // namespace clustertune
