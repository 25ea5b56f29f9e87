#include "audit/directives.h"

#include "audit/slurm_options.h"
#include "base/host_list.h"
#include "base/limits.h"
#include "base/quoting.h"
#include "base/units.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

struct Dialect {
    Scheduler scheduler;
    std::string_view mark;
    std::string_view valued; ///< Slurm's options have their own reader.
};

const std::array<Dialect, 4>& dialects() {
    static const std::array<Dialect, 4> all{{{Scheduler::Slurm, "#SBATCH", {}},
                                             {Scheduler::Pbs, "#PBS", "l N A q j o e m M W v k S r J P"},
                                             {Scheduler::Lsf, "#BSUB", "n nnodes R W P J o e q m gpu alloc-flags M u"},
                                             {Scheduler::Flux, "#flux:", "nodes/N nslots/n t q o c g"}}};
    return all;
}

void checkSlurmDirective(const Options& line, const Words& all, SlurmEra era, Report& report) {
    const Place& place = all.front().place;
    if (isAmong(all.front().text, "hetjob packjob"))
        report.notUnderstood(msg("a job of several parts"), place);
    else if (line.end < all.size())
        report.add({"directive-broken", Severity::Error,
                    msg("sbatch does not understand \"{word}\" here.").with("word", excerpt(all[line.end].text)),
                    msg("Put a value with blanks between quotes, and leave no blank around =.")},
                   place);
    for (const char* name : {"cpu-bind", "mpi", "label"})
        if (line.find(name))
            report.add({"directive-broken", Severity::Error,
                        msg("--{name} is an option of srun, and sbatch refuses it.").with("name", name),
                        msg("Move it to the srun line.")},
                       place, {{place, "#" + report.lineAt(place)}});
    const std::string hosts = line.value("nodelist") + "," + line.value("exclude");
    if (hosts == "," || contains(hosts, '$') || contains(hosts, '/'))
        return;
    try {
        expandHostList(hosts);
    } catch (const InputError& error) {
        report.add({"host-list-broken", Severity::Error, error.message()}, place);
    }
    for (const std::string_view rest : split(hosts, ']') | std::views::drop(1))
        if (!rest.empty() && rest.front() != ',' && !contains(rest, '[') && era != SlurmEra::From2311)
            report.add({"host-list-broken", Severity::Error,
                        msg("Slurm takes no text after the last bracket of a host list."),
                        msg("Name each host in full.")},
                       place);
}

void readDirective(Request& request, const Dialect& dialect, std::string_view text, const Place& place, SlurmEra era,
                   Report& report) {
    Words all;
    try {
        all = mapped(splitShellWords(text.substr(0, std::min(text.find(" #"), text.find("\t#")))),
                     [&](const std::string& word) { return Word{word, place}; });
    } catch (const InputError& error) {
        report.add({"directive-broken", Severity::Error, error.message()}, place);
    }
    if (std::ranges::any_of(all, [](const Word& word) { return contains(word.text, '$'); }))
        report.add({"variable-in-directive", Severity::Error,
                    msg("The scheduler reads this line before the shell does, so the variable stays as text."),
                    msg("Write the value, or give the option on the command line.")},
                   place);
    const Options line = dialect.scheduler == Scheduler::Slurm ? readSlurmOptions(all, 0, report)
                                                               : Options::read(all, 0, dialect.valued);
    if (dialect.scheduler == Scheduler::Slurm && !all.empty())
        checkSlurmDirective(line, all, era, report);
    if (const std::string time = line.value("W");
        dialect.scheduler == Scheduler::Lsf && std::ranges::count(time, ':') > 1)
        report.add(
            {"directive-broken", Severity::Error, msg("LSF's time limit is hours and minutes, without seconds.")},
            place, report.replacing(place, time, time.substr(0, time.rfind(':'))));
    if (line.find("nnodes"))
        report.add({"lsf-nnodes", Severity::Note,
                    msg("-nnodes exists only on machines like Summit; plain LSF takes -n and span[ptile].")},
                   place);
    append(request.options.given, line.given);
    request.last = place;
}

/// "select=2:ncpus=64:mpiprocs=4", Torque's "nodes=2:ppn=4", or several such chunks with + between them.
void countPbs(Request& request, const Node& node) {
    request.pbsThreads = std::max(1, node.cpus().count());
    for (const Word& resources : request.options.all("l")) {
        const bool torque = !hasText(resources.text, "select=") && hasText("," + resources.text, ",nodes=");
        const std::string_view select = textAfter(resources.text, torque ? "nodes=" : "select=");
        const auto valueOf = [&](std::string_view name) {
            const std::string_view rest = textAfter(select, name);
            return Options::countIn(rest.substr(0, rest.find_first_of(":,+")));
        };
        if (select.empty())
            continue;
        request.nodes = std::max(Options::countIn(select.substr(0, select.find_first_of(":,+"))).value_or(1),
                                 1 + static_cast<int>(std::ranges::count(select, '+')));
        request.nodesGiven = !contains(select, '+') && !contains(select, '$');
        request.tasksPerNode = valueOf(torque ? "ppn=" : "mpiprocs=");
        request.pbsThreads = valueOf("ompthreads=").value_or(valueOf("ncpus=").value_or(0));
    }
}

void count(Request& request, const Node& node) {
    const Options& options = request.options;
    const auto dividedUp = [](std::int64_t whole, int part) {
        return static_cast<int>(std::min<std::int64_t>((whole + part - 1) / part, std::numeric_limits<int>::max()));
    };
    if (request.scheduler == Scheduler::Pbs) {
        countPbs(request, node);
    } else if (request.scheduler == Scheduler::Lsf) {
        const std::string span = join(mapped(options.all("R"), &Word::text), " ");
        request.tasksPerNode = Options::countIn(split(textAfter(span, "ptile="), ']').front());
        request.nodes = options.count("nnodes").value_or(
            request.tasksPerNode ? dividedUp(options.count("n").value_or(1), *request.tasksPerNode) : 1);
    } else {
        const auto tasks = options.count("ntasks");
        const int fit = std::max(1, (node.cores.empty() ? limits::hardwareThreads : node.cpus().count()) /
                                        options.count("cpus-per-task").value_or(1));
        request.tasksPerNode = options.count("ntasks-per-node");
        request.nodes = Options::countIn(split(options.value("nodes"), '-').front())
                            .value_or(dividedUp(tasks.value_or(1), request.tasksPerNode.value_or(fit)));
        request.nodesGiven = options.count("nodes").has_value();
        if (tasks)
            request.tasksPerNode = dividedUp(*tasks, request.nodes);
        else if (const auto each = options.count("ntasks-per-socket"); each && !request.tasksPerNode)
            request.tasksPerNode = std::min(*each, limits::hardwareThreads) * std::max(1, node.packages.count());
    }
    request.nodes = std::min(request.nodes, limits::nodes);
}

void checkCpusAndMemory(const Request& request, const Node& node, Report& report) {
    const Options& options = request.options;
    const Word* tasks = options.find(request.nodesGiven && options.find("ntasks") ? "ntasks" : "ntasks-per-node");
    const Word* blamed = options.find("cpus-per-task") ? options.find("cpus-per-task") : tasks;
    const std::int64_t cpus =
        std::int64_t{tasks ? request.tasksPerNode.value_or(1) : 1} * options.count("cpus-per-task").value_or(1);
    if (blamed && !node.cores.empty() && !node.coresAssumed && cpus > node.cpus().count() &&
        !options.find("overcommit"))
        report.add({"job-too-large", Severity::Error,
                    msg("The job asks for {asked} CPUs on a node that has {count}.")
                        .with("asked", cpus)
                        .with("count", node.cpus().count())},
                   blamed->place);
    const std::string memory = options.value("mem");
    const Bytes has = sumOf(node.numaNodes, [](const NumaNode& numa) { return numa.memory.value_or(0); });
    if (node.memory() && !memory.empty() && parseMemory(isDigit(memory.back()) ? memory + "M" : memory) > has)
        report.add({"job-too-large", Severity::Error,
                    msg("The job asks for more memory than the node's {size}.").with("size", formatBytes(has)),
                    msg("--mem=0 asks for all of it.")},
                   options.find("mem")->place,
                   report.replacing(options.find("mem")->place, "--mem=" + memory, "--mem=0"));
}

/// "#sbatch --hold next.sh" is a command that was commented out.
bool isMisspeltDirective(const std::string& line) {
    const auto given = words(line);
    return upperCase(trimmed(line)).starts_with("#SBATCH -") &&
           (given.front() == "#SBATCH" || !contains(given.back(), '.') || given.back().starts_with('-') ||
            (given.size() == 3 && !contains(given[1], '=')));
}

void checkGpuCount(const Request& request, const Node& node, Report& report) {
    const Options& options = request.options;
    const int has = sumOf(node.jobGpus(), [&](GpuIndex gpu) { return node.gpus[gpu].units; });
    const auto asked = gpusAskedFor(options, request.nodes, request.tasksPerNode.value_or(1));
    const auto* option = findFirst(
        options.given, [](const auto& one) { return isAmong(one.first, "gres gpus-per-task gpus-per-node"); });
    // A type with a point, such as 1g.5gb, is a slice of a GPU.
    if (option && has > 0 && asked > has && !contains(option->second.text, '.') &&
        (request.nodesGiven || !options.find("gpus-per-task")))
        report.add(
            {"too-many-gpus", Severity::Error,
             msg("The job asks for {asked} GPUs on a node that has {count}.").with("asked", *asked).with("count", has)},
            option->second.place);
}

std::map<std::string, std::string> slurmVariables(const Request& request, SlurmEra era) {
    const std::string nodes = std::to_string(request.nodes);
    std::map<std::string, std::string> variables{{"SLURM_JOB_NUM_NODES", nodes},
                                                 {"SLURM_NNODES", nodes},
                                                 {"SLURM_LOCALID", "0"},
                                                 {"SLURM_PROCID", "0"},
                                                 {"SLURM_NODEID", "0"}};
    for (const auto& [option, name] : std::map<std::string, std::string>{{"ntasks-per-node", "SLURM_NTASKS_PER_NODE"},
                                                                         {"cpus-per-task", "SLURM_CPUS_PER_TASK"},
                                                                         {"gpus-per-node", "SLURM_GPUS_PER_NODE"},
                                                                         {"gpus-per-task", "SLURM_GPUS_PER_TASK"},
                                                                         {"gpus", "SLURM_GPUS"},
                                                                         {"export", "SLURM_EXPORT_ENV"}})
        if (request.options.find(option))
            variables[name] = request.options.value(option);
    if (request.tasksPerNode)
        variables["SLURM_NTASKS"] = variables["SLURM_NPROCS"] =
            std::to_string(std::int64_t{*request.tasksPerNode} * request.nodes);
    if (const auto gpus = gpusAskedFor(request.options, request.nodes, request.tasksPerNode.value_or(1)))
        variables["SLURM_GPUS_ON_NODE"] = std::to_string(*gpus);
    if (era == SlurmEra::From2311 && request.options.find("cpus-per-task"))
        variables["SLURM_TRES_PER_TASK"] = "cpu=" + request.options.value("cpus-per-task");
    return variables;
}

} // namespace

std::optional<int> gpusAskedFor(const Options& options, int nodes, int tasksPerNode) {
    // A type may come first, as in a100:4.
    const auto countOf = [](std::string_view text) { return Options::countIn(text.substr(text.rfind(':') + 1)); };
    const std::string resources = options.value("gres");
    for (const std::string_view resource : split(resources, ','))
        if (resource.starts_with("gpu"))
            return countOf(resource).value_or(1);
    if (const auto each = countOf(options.value("gpus-per-task")))
        return std::min(*each, limits::gpus) * std::min(tasksPerNode, limits::hardwareThreads);
    if (const auto all = countOf(options.value("gpus")))
        return std::max(1, *all / nodes);
    return countOf(options.value("gpus-per-node"));
}

Request Request::read(const std::string& file, const Report::Sources& sources, const Node& node, SlurmEra era,
                      Report& report) {
    Request request;
    bool commandsBegan = false;
    for (int number = 0; const std::string& line : sources.at(file)) {
        const Place place{file, ++number};
        const Dialect* dialect = findFirst(dialects(), [&](const Dialect& one) {
            return line.starts_with(one.mark) &&
                   (request.scheduler == Scheduler::None || request.scheduler == one.scheduler);
        });
        commandsBegan |= !trimmed(line).empty() && !trimmed(line).starts_with('#');
        if (!dialect && !commandsBegan && isMisspeltDirective(line))
            report.add({"directive-ignored", Severity::Error,
                        msg("sbatch reads a directive only in capitals and at the very start of a line.")},
                       place, {{place, "#SBATCH" + line.substr(line.find(" -"))}});
        if (!dialect)
            continue;
        request.scheduler = dialect->scheduler;
        // LSF reads its directives wherever they stand.
        if (commandsBegan && dialect->scheduler != Scheduler::Lsf)
            report.add({"directive-ignored", Severity::Error,
                        msg("The scheduler reads no directive after the first command."),
                        msg("Move it above that command.")},
                       place);
        else
            readDirective(request, *dialect, std::string_view(line).substr(dialect->mark.size()), place, era, report);
    }
    count(request, node);
    if (request.scheduler == Scheduler::Slurm) {
        checkGpuCount(request, node, report);
        checkCpusAndMemory(request, node, report);
    }
    return request;
}

void Request::furnish(Process& script, World& world, SlurmEra era) const {
    constexpr std::int64_t mostLines = 20'000;
    std::map<std::string, std::string> variables;
    if (scheduler == Scheduler::Slurm) {
        variables = slurmVariables(*this, era);
        script.words.front().text = "/var/spool/slurmd/job/slurm_script";
    } else if (scheduler == Scheduler::Pbs) {
        variables = {{"PBS_NODEFILE", "/var/spool/pbs/hosts.of.job"},
                     {"OMP_NUM_THREADS", pbsThreads > 0 ? std::to_string(pbsThreads) : std::string(unknownText)}};
    } else if (scheduler == Scheduler::Lsf) {
        variables = {{"LSB_DJOB_HOSTFILE", "/var/spool/lsf/hosts.of.job"}, {"LSB_DJOB_NUMPROC", options.value("n")}};
    }
    for (const auto& [name, value] : variables)
        script.environment[name] = {value};
    // The file names each host once for each of its ranks.
    std::string& hosts = world.files["hosts.of.job"].text;
    const std::int64_t lines = std::int64_t{nodes} * tasksPerNode.value_or(1);
    for (std::int64_t line = 0; line < lines && lines <= mostLines; ++line)
        hosts += fmt::format("host{}\n", line / tasksPerNode.value_or(1));
    if (hosts.empty())
        hosts = unknownText;
}

} // namespace clustertune
