#include "audit/prefixes.h"

#include "audit/containers.h"

namespace clustertune {
namespace {

std::optional<CpuSet> numbersIn(const Scene& scene, const Word* word, std::string_view what, bool mask = false) {
    if (!word || word->text == "all" || !scene.isKnown(*word, what))
        return std::nullopt;
    // A table that was too short has its own finding.
    if (word->text.empty() && word->table)
        return std::nullopt;
    const auto sets = setsIn(scene, *word, ' ', mask);
    return sets ? std::optional(sets->front()) : std::nullopt;
}

/// Both tools but for "numactl -C" replace the launcher's mask without a word.
void rebind(const Scene& scene, Binding& binding, const CpuSet& cpus, const Word& from) {
    if (!binding.cpus.empty() && !binding.cpus.includes(cpus) && binding.cpusFrom.isUsers())
        scene.report.add({"bound-twice", Severity::Warning,
                          msg("This replaces the CPUs that the launcher bound the rank to."),
                          msg("Bind in one place: turn the launcher's binding off, or leave the CPUs alone here.")},
                         from.place);
    binding.cpus = cpus;
    binding.cpusFrom = from;
}

Process behindTaskset(const Scene& scene, const Process& command) {
    const Options options = Options::read(command.words, 1, "");
    const bool list = options.find("c") || options.find("cpu-list") || options.find("ac");
    Process next = command.from(options.end + 1);
    if (options.find("p") || options.find("cp") || options.find("pc") || next.words.empty())
        return {};
    const Word& given = command.words[options.end];
    if (const auto cpus = numbersIn(scene, &given, "taskset", !list))
        rebind(scene, next.binding, scene.existing(*cpus, given, {}), given);
    return next;
}

Process behindNumactl(const Scene& scene, const Process& command) {
    const Options options = Options::read(
        command.words, 1, "physcpubind/C cpunodebind/N membind/m preferred/p preferred-many/P interleave/i");
    Process next = command.from(options.end);
    const Word* given = options.find("physcpubind");
    if (const auto cpus = numbersIn(scene, given, "--physcpubind")) {
        const bool all = options.given.front().first == "a" || options.given.front().first == "all";
        if (!all && !next.binding.cpus.empty() && !next.binding.cpus.includes(*cpus & scene.node.cpus())) {
            scene.report.add({"cpus-outside-mask", Severity::Error,
                              msg("numactl refuses CPUs outside those that the launcher bound the rank to."),
                              msg("Turn the launcher's binding off.")},
                             given->place,
                             scene.report.replacing(command.words.front().place, "numactl", "numactl --all"));
            next.binding.cpus = {};
        }
        next.binding.cpusFrom = all ? Word() : next.binding.cpusFrom;
        rebind(scene, next.binding, scene.existing(*cpus, *given, {}), *given);
    }
    given = options.find("cpunodebind");
    if (const auto numbers = numbersIn(scene, given, "--cpunodebind")) {
        scene.needWholeNode(given->table.value_or(given->place));
        rebind(scene, next.binding, scene.cpusOfNuma(*numbers, *given), *given);
    }
    for (const std::string_view name : {"membind", "preferred", "preferred-many"})
        if (const auto numbers = numbersIn(scene, options.find(name), name))
            scene.bindMemory(next.binding, *numbers, *options.find(name), name == "membind");
    if (const Word* preferred = options.find("preferred"); preferred && next.binding.memory.count() > 1)
        scene.report.add(
            {"binding-broken", Severity::Error, msg("--preferred takes one NUMA node."), msg("Use --preferred-many.")},
            preferred->place);
    return next;
}

Process behindEnv(const Process& command) {
    const Options options = Options::read(command.words, 1, "unset/u chdir/C");
    size_t first = options.end;
    std::map<std::string, Word> environment = options.find("i") ? std::map<std::string, Word>() : command.environment;
    for (const Word& name : options.all("unset"))
        environment.erase(name.text);
    for (; first < command.words.size() && contains(command.words[first].text, '='); ++first) {
        const Word& word = command.words[first];
        environment[word.text.substr(0, word.text.find('='))] = {std::string(textAfter(word.text, "=")), word.place,
                                                                 word.table};
    }
    return {command.from(first).words, environment, command.binding};
}

/// NVIDIA's script for HPL binds each rank by lists with colons.
Process behindHplScript(const Scene& scene, const Process& command, int rank) {
    const Options options = Options::read(
        command.words, 1,
        "cpu-affinity mem-affinity gpu-affinity ucx-affinity cpu-cores-per-rank ucx-tls clock dat config exec-name");
    Process next{{{"xhpl", command.words.front().place}}, command.environment, command.binding};
    const auto entry = [&](const std::string& name) -> std::optional<Word> {
        const Word* list = options.find(name);
        if (!list || !scene.isKnown(*list, "--" + name))
            return std::nullopt;
        const auto entries = split(list->text, ':');
        if (rank >= std::ssize(entries))
            scene.report.add({"table-too-short", Severity::Error,
                              msg("The table {name} has {count} entries, and none for these ranks.")
                                  .with("name", "--" + name)
                                  .with("count", entries.size())},
                             list->place);
        return rank < std::ssize(entries) && !entries[rank].empty()
                   ? std::optional(Word{std::string(entries[rank]), list->place})
                   : std::nullopt;
    };
    if (const auto cpus = entry("cpu-affinity"))
        next.binding =
            behindNumactl(scene,
                          {{{"numactl", cpus->place}, {"--physcpubind=" + cpus->text, cpus->place}}, {}, next.binding})
                .binding;
    if (const auto memory = entry("mem-affinity"))
        scene.bindMemory(next.binding, numbersIn(scene, &*memory, "--mem-affinity").value_or(CpuSet()), *memory, true);
    if (const auto gpu = entry("gpu-affinity"))
        next.environment["CUDA_VISIBLE_DEVICES"] = *gpu;
    if (const auto nic = entry("ucx-affinity"))
        next.environment["UCX_NET_DEVICES"] = {nic->text + ":1", nic->place};
    return next;
}

bool bindsUnseen(std::string_view program) {
    return isAmong(program, "hwloc-bind likwid-pin likwid-perfctr mpibind dplace omplace");
}

bool isFollowed(const Scene& scene, std::string_view program) {
    const auto file = scene.world.files.find(program);
    const bool script =
        file != scene.world.files.end() && (program.ends_with(".sh") || file->second.text.starts_with("#!"));
    return script || isLauncher(program) || bindsUnseen(program) || isAmong(program, "numactl taskset bash hpl.sh");
}

} // namespace

std::optional<Process> behindUnknownTool(const Scene& scene, const Process& command) {
    const Words& given = command.words;
    const std::string name = excerpt(baseName(given.front().text));
    if (bindsUnseen(name)) {
        scene.report.notUnderstood(msg("what {name} does").with("name", name), given.front().place);
        return std::nullopt;
    }
    // As the last word it has nothing to run, and after --launcher or the like it is that option's value.
    for (size_t next = 1; next + 1 < given.size(); ++next) {
        if (!isFollowed(scene, baseName(given[next].text)) || hasText(given[next - 1].text, "launcher") ||
            (given[next].text.starts_with('-') || contains(given[next].text, '=')))
            continue;
        scene.report.add({"assumed-prefix", Severity::Note,
                          msg("What stands before {name} is taken to run it, and to change no binding.")
                              .with("name", excerpt(baseName(given[next].text)))},
                         given.front().place);
        return command.from(next);
    }
    return std::nullopt;
}

std::optional<Process> behindPrefix(const Scene& scene, const Process& command, std::optional<int> rank) {
    const std::string_view name = baseName(command.words.front().text);
    if (name == "taskset")
        return behindTaskset(scene, command);
    if (name == "numactl" && command.binding.inContainer)
        scene.report.add({"assumed-numactl", Severity::Note,
                          msg("numactl runs inside the container, and the image is taken to have it.")},
                         command.words.front().place);
    if (name == "numactl")
        return behindNumactl(scene, command);
    if (name == "env")
        return behindEnv(command);
    if (name == "apptainer" || name == "singularity")
        return behindContainer(scene, command);
    if (name == "hpl.sh" && rank && !scene.world.files.contains(name))
        return behindHplScript(scene, command, *rank);
    if (isAmong(name, "time nice nohup stdbuf timeout blaunch"))
        return command.from(Options::read(command.words, 1, "n o e f z k s").end + (name == "timeout" ? 1 : 0));
    return std::nullopt;
}

} // namespace clustertune
