#include "audit/tracer.h"

#include "audit/habits.h"
#include "audit/node_queries.h"
#include "audit/prefixes.h"
#include "launch/device_names.h"

#include <fmt/format.h>
#include <fnmatch.h>

namespace clustertune {
namespace {

/// Commands that are never the job's program.
bool isUtility(std::string_view name) {
    return isAmong(
        name,
        "awk basename bjobs cat chmod chown conda cp cpuinfo date df dirname du egrep find free getent grep gunzip gzip head hostname id ipcrm ipcs kill killall ldd ln "
        "logger ls lscpu lstopo mkdir mv nproc nvidia-smi nvidia-cuda-mps-control pdsh pkill printenv ps pwd qstat rm rmdir rocm-smi rsync sacct sbatch sbcast scancel scontrol scp sed sinfo sleep sort spack squeue "
        "ssh sync tail tar tee touch uname uptime which whoami xargs");
}

/// What /sys shows of the NICs, where a wrapper may look their names up.
std::vector<std::string> sysFilesOf(const Node& node, const EnvironmentTable& table) {
    std::vector<std::string> files;
    for (const PortId port : node.ports())
        if (const auto rule = table.nics.find(node.nics[port.nic].fabric);
            rule != table.nics.end() && !pciAddress(node, port).empty())
            files.push_back(fmt::format("/sys/bus/pci/devices/{}/{}/{}", pciAddress(node, port),
                                        rule->second.deviceClass, cardName(node, port)));
    return files;
}

bool sameEffect(const Process& a, const Process& b) {
    const auto text = [](const auto& entry) { return std::pair(entry.first, entry.second.text); };
    return a.binding.cpus == b.binding.cpus && a.binding.memory == b.binding.memory &&
           std::ranges::equal(a.environment, b.environment, {}, text, text);
}

bool isGlobalRank(std::string_view variable) {
    return isAmong(variable, "SLURM_PROCID OMPI_COMM_WORLD_RANK PMIX_RANK PMI_RANK PALS_RANKID FLUX_TASK_RANK RANK");
}

bool readsArguments(const Script& script) {
    return std::ranges::any_of(words("$@ $* $1 ${@ ${* ${1"),
                               [&](std::string_view use) { return hasText(script.text, use); });
}

/// "python -m torch.distributed.run" is torchrun.
Process withPlainName(const Process& process) {
    const Words& given = process.words;
    const auto module =
        std::ranges::find_if(given, [](const Word& word) { return word.text.starts_with("torch.distributed."); });
    if (module == given.end() || !baseName(given.front().text).starts_with("python"))
        return process;
    Process plain = process.from(module - given.begin());
    plain.words.front().text = "torchrun";
    return plain;
}

} // namespace

Tracer::Tracer(const Node& node, const Catalogue& catalogue, const SiteProfile& site, SlurmEra era,
               const Request& request, const Report::Sources& sources, Report& findings)
    : World(findings),
      m_scene{node, catalogue, site, *this, findings, era, request},
      m_sysFiles(sysFilesOf(node, catalogue.environment())) {
    for (const auto& [name, lines] : sources) {
        files[std::string(baseName(name))] = {join(lines, "\n"), {name, 1}};
        m_scene.hints += lowerCase(join(lines, "\n"));
    }
}

void Tracer::followJob(const std::string& file, const std::vector<std::string>& arguments) {
    Process script{{{file}}};
    append(script.words, mapped(arguments, [&](const std::string& text) { return Word{text, {file}}; }));
    m_scene.request.furnish(script, *this, m_scene.era);
    if (const auto cpus = slurmCpusOnNode(m_scene))
        script.environment["SLURM_CPUS_ON_NODE"] = {std::to_string(*cpus)};
    Shell shell(*this, script);
    shell.run(*scriptAt(file));
    checkEnd();
    if (m_launchCount > 0 || (m_background.empty() && !m_foreground))
        return;
    const std::vector<Process> programs = m_background.empty() ? std::vector{*m_foreground} : m_background;
    Launch launch(programs.front(), 0, static_cast<int>(programs.size()), "");
    launch.ranks = programs;
    launch.partOfNode = m_scene.hasPartOfNode();
    launch.gpusGranted = gpusAskedFor(m_scene.request.options, m_scene.request.nodes, 1);
    m_launches.push_back({launch, {programs.begin(), programs.end()}, report.errorCount() > 0});
}

void Tracer::noteWork(const Place& place) {
    if (!m_rank)
        m_lastWork = inBackground ? std::optional(BackgroundJob{backgroundJobs, waits, place}) : std::nullopt;
}

void Tracer::checkEnd() {
    const Request& request = m_scene.request;
    if (request.scheduler == Scheduler::None)
        return;
    if (m_lastWork && m_lastWork->waitsBefore == waits && !hasText(m_scene.hints, "trap ") &&
        !hasText(m_scene.hints, "tail "))
        report.add({"background-not-awaited", Severity::Error,
                    msg("The script ends while this runs in the background, and the scheduler then ends it too."),
                    msg("End the script with wait.")},
                   m_lastWork->place);
    const bool reachesOthers = std::ranges::any_of(words("ssh dsh host nodelist"),
                                                   [&](std::string_view part) { return hasText(m_scene.hints, part); });
    if (request.scheduler == Scheduler::Slurm && request.nodesGiven && request.nodes > 1 && m_launchCount == 0 &&
        m_foreground && !reachesOthers)
        report.add(
            {"nodes-left-idle", Severity::Warning,
             msg("Without a launcher this runs only on the first of the {nodes} nodes, unless it starts its own ranks.")
                 .with("nodes", request.nodes),
             msg("Start it with srun.")},
            m_foreground->words.front().place);
}

void Tracer::followWrapper(const std::string& file, int ranks, const std::string& rankVariable) {
    const Process command{{{file, {file, 1}}, {"PROGRAM", {file, 1}}}};
    Shell parent(*this, command);
    follow({command, 0, ranks, rankVariable}, parent);
}

void Tracer::start(const Process& process, Shell& parent) {
    const Temporarily deeper(depth, depth + 1);
    spend(1 + process.environment.size() / 4);
    if (process.words.empty())
        return;
    const Word& first = process.words.front();
    const std::string_view name = baseName(first.text);
    checkPath(name == "source" ? process.words.back() : first, parent);
    if (name == "source" || isAmong(name, "module ml")) {
        m_scene.modules += lowerCase(join(mapped(process.words, &Word::text), " ")) + " ";
        report.add({"assumed-no-side-effects", Severity::Note,
                    msg("What this loads is not read, and is taken to change no binding, GPU or NIC.")},
                   first.place);
    } else if (isUtility(name)) {
        parent.write(answerAboutNode(m_scene, process).value_or(std::string(unknownText)));
        // A script may wait by polling.
        if (name == "sleep" && !inBackground)
            noteWork(first.place);
    } else if (const auto next =
                   behindPrefix(m_scene, process, m_rank ? std::optional(m_rank->number) : std::nullopt)) {
        start(*next, parent);
        if (next->words.empty())
            parent.write(unknownText);
    } else if (!startLauncher(withPlainName(process), parent) && !startScript(process, parent)) {
        if (const auto behind = behindUnknownTool(m_scene, process))
            start(*behind, parent);
        else
            startProgram(process, parent);
        parent.write(unknownText);
    }
}

void Tracer::checkPath(const Word& path, const Shell& parent) {
    if (path.text.starts_with("/var/spool/slurmd/"))
        report.add({"spool-copy", Severity::Error,
                    msg("Under sbatch, $0 is a copy in Slurm's spool folder, where {name} is not.")
                        .with("name", excerpt(baseName(path.text))),
                    msg("Use $SLURM_SUBMIT_DIR or a full path.")},
                   path.place);
    if (m_scene.request.scheduler == Scheduler::Pbs && path.text.starts_with("./") && !parent.changedFolder() &&
        !hasText(m_scene.hints, "pbs_o_workdir") && !hasText(m_scene.hints, "\ncd "))
        report.add({"starts-in-home", Severity::Error,
                    msg("PBS starts a job in the home folder, where {name} is not.").with("name", excerpt(path.text))},
                   path.place, report.lineBefore(path.place, R"(cd "$PBS_O_WORKDIR" || exit)"));
}

bool Tracer::startLauncher(const Process& process, Shell& parent) {
    const Word& first = process.words.front();
    const std::string_view name = baseName(first.text);
    std::optional<Launch> launch;
    if (name == "flux" && (process.words.size() < 2 || !isAmong(process.words[1].text, "run submit"))) {
        parent.write(unknownText);
        return true;
    }
    if (!isLauncher(name))
        return false;
    const bool mpi = name.starts_with("mpi");
    if (m_rank && m_rank->number > 0) {
        report.add({"launcher-on-each-rank", Severity::Error,
                    msg("Every rank starts its own {name}, and with it a whole set of workers.").with("name", name),
                    msg("Start it once on each node, with --ntasks-per-node=1.")},
                   m_rank->launch.place);
        return true;
    }
    const Temporarily outsideRank(report.rank, std::nullopt);
    ++m_launchCount;
    m_metSrun |= name == "srun";
    noteWork(first.place);
    if (mpi)
        launch = launchMpi(m_scene, process);
    else if (name == "srun")
        launch = launchSrun(m_scene, process);
    else if (name == "flux")
        launch = launchFlux(m_scene, process);
    else if (name == "torchrun")
        launch = launchTorchrun(m_scene, process, m_rank ? &m_rank->launch : nullptr);
    else
        report.notUnderstood(msg("what {name} does").with("name", name), first.place);
    if (launch && name != "srun") {
        launch->gpusGranted =
            gpusAskedFor(m_scene.request.options, m_scene.request.nodes, m_scene.request.tasksPerNode.value_or(1));
        launch->startsOnFirstNode = mpi && !namesHosts(process);
        checkHostFile(m_scene, process);
    }
    if (launch)
        follow(std::move(*launch), parent);
    parent.write(unknownText);
    return true;
}

void Tracer::follow(Launch launch, Shell& parent) {
    constexpr size_t mostLaunches = 64;
    const Words& given = launch.ranks.front().words;
    if (given.size() > 1 && given.front().text == unknownText) {
        report.notUnderstood(msg("the launcher's options"), given.front().place);
        return;
    }
    // A loop may repeat a launch many times.
    if (given.empty() || m_launches.size() >= mostLaunches ||
        std::ranges::count(m_launches, launch.place.line,
                           [](const TracedLaunch& one) { return one.launch.place.line; }) >= 4)
        return;
    const size_t launchesBefore = m_launchCount;
    TracedLaunch traced{.launch = std::move(launch), .background = m_lastWork};
    for (const Process& process : traced.launch.ranks) {
        Rank rank{traced.launch, static_cast<int>(traced.programs.size()), doubts};
        const Temporarily inRank(m_rank, &rank);
        const Temporarily reported(report.rank, rank.number);
        allowForRank();
        start(process, parent);
        traced.programs.push_back(m_launchCount == launchesBefore ? programOf(rank) : std::nullopt);
        if (traced.programs.back() && rank.globalRank && traced.launch.nodes > 1)
            compareWithSecondNode(rank, process, parent);
    }
    traced.hasErrors = report.errorCount() > 0;
    if (std::ranges::any_of(traced.programs, &std::optional<Process>::has_value))
        m_launches.push_back(std::move(traced));
}

void Tracer::compareWithSecondNode(const Rank& rank, Process process, Shell& parent) {
    const Launch& launch = rank.launch;
    for (const std::string& name : filtered(launch.rankVariables, isGlobalRank))
        process.environment[name] = {std::to_string(rank.number + launch.ranks.size())};
    if (process.find("SLURM_NODEID"))
        process.environment["SLURM_NODEID"] = {"1"};
    Rank there{launch, rank.number, doubts};
    {
        const Temporarily inRank(m_rank, &there);
        const Temporarily quiet(report.muted, true);
        allowForRank();
        start(process, parent);
    }
    if (!there.programs.empty() && placedAlike(there.programs.back().process, rank.programs.back().process))
        return;
    const Word& used = *rank.globalRank;
    report.add(
        {"rank-variable-wrong", Severity::Error,
         msg("{name} counts the ranks of the whole job, so this fits only the first node.").with("name", used.text),
         msg("The number within a node is {name}.").with("name", launch.rankVariables.front())},
        used.place, report.replacing(used.place, used.text, launch.rankVariables.front()));
}

std::optional<Process> Tracer::programOf(const Rank& rank) {
    if (rank.programs.empty()) {
        if (rank.stop)
            report.add({"wrapper-stops", Severity::Error, msg("The wrapper stops here, before it starts the program.")},
                       *rank.stop);
        return std::nullopt;
    }
    const Process& last = rank.programs.back().process;
    for (const Candidate& other : rank.programs)
        if (other.doubtful && !sameEffect(other.process, last))
            report.notUnderstood(msg("which branch starts the program"), other.process.words.front().place);
    return last;
}

bool Tracer::startScript(const Process& process, Shell& parent) {
    const bool byShell = isAmong(baseName(process.words.front().text), "bash sh");
    const Options options = byShell ? Options::read(process.words, 1, "o") : Options();
    Process own = process.from(options.end);
    if (own.words.empty())
        return true;
    const Word first = own.words.front();
    const bool inLine =
        std::ranges::any_of(options.given, [](const auto& option) { return option.first.ends_with('c'); });
    const Script* script = inLine ? &parsed(first.text, first.place) : scriptAt(first.text);
    if (!script || (!inLine && script->text.starts_with("#!") &&
                    !hasText(script->text.substr(0, script->text.find('\n')), "sh"))) {
        if (byShell || (m_rank && (first.text.ends_with(".sh") || hasText(first.text, "select_gpu") ||
                                   hasText(baseName(first.text), "wrapper"))))
            report.notUnderstood(
                msg("what {name} does, which was not given").with("name", excerpt(baseName(first.text))), first.place);
        return false;
    }
    if (inLine)
        own.words = own.words.size() > 1 ? own.from(1).words : Words{{"bash"}};
    checkPath(first, parent);
    Shell shell(*this, own);
    shell.runBelow(parent, m_rank && !inLine);
    shell.run(*script);
    if (m_rank && shell.exitPlace())
        m_rank->stop = shell.exitPlace();
    else if (m_rank && !inLine && own.words.size() > 1 && !readsArguments(*script))
        m_rank->stop = shell.place();
    return true;
}

void Tracer::startProgram(const Process& process, const Shell& parent) {
    const Words& given = process.words;
    const auto holdsQuote = [](char quote) {
        return [quote](const Word& word) {
            return word.text.size() > 1 && (word.text.starts_with(quote) || word.text.ends_with(quote)) &&
                   !contains(word.text, ' ');
        };
    };
    if (const Word* word = findFirst(given, holdsQuote('"')); word && contains(report.lineAt(word->place), '$'))
        report.add(
            {"quotes-in-command", Severity::Warning,
             msg("The quotes in {word} reach the program, since the shell does not read them again in a variable.")
                 .with("word", excerpt(word->text)),
             msg("Keep the command in an array.")},
            word->place);
    noteWork(given.front().place);
    if (!m_rank && inBackground)
        m_background.push_back(process);
    else if (!m_rank)
        m_foreground = process;
    if (!m_rank)
        return;
    m_rank->programs.push_back({process, doubts > m_rank->doubtsOutside});
    if (parent.isWrapper() && !parent.replacesItself())
        report.add({"wrapper-without-exec", Severity::Note,
                    msg("The wrapper stays between the launcher and the program, which then gets no signals."),
                    msg("End it with exec.")},
                   parent.place());
}

bool Tracer::knows(const std::string& variable) const {
    // Lower case is for a script's own variables, and the others here would undo the audit if the login set them.
    const auto startsWithAny = [&](std::string_view starts) {
        return std::ranges::any_of(words(starts), [&](std::string_view start) { return variable.starts_with(start); });
    };
    return variable != upperCase(variable) || contains(m_scene.catalogue.launch().localRankVariables, variable) ||
           startsWithAny("OMP_ KMP_ OMPI_ PMI PALS_ MV2_ MPI_LOCAL FLUX_TASK_ UCX_ NCCL_ ZE_ HIP_ SRUN_") ||
           isAmong(
               variable,
               "SLURM_CPUS_PER_TASK SLURM_NTASKS SLURM_NTASKS_PER_NODE SLURM_GPUS_PER_NODE SLURM_GPUS_PER_TASK SLURM_GPUS");
}

void Tracer::noteUse(const std::string& variable, const Word* value, const Place& place) {
    const bool ofRank = contains(m_scene.catalogue.launch().localRankVariables, variable) ||
                        isAmong(variable, "SLURM_PROCID MV2_COMM_WORLD_LOCAL_RANK") ||
                        (variable == "SLURM_NODEID" && !m_rank);
    // A wrapper often tests it first, to let one rank print, so the last use is the likelier fault.
    if (m_rank && isGlobalRank(variable) && value && !value->isUsers())
        m_rank->globalRank = {variable, place};
    if ((value && value->isUsers()) || (m_rank && contains(m_rank->launch.rankVariables, variable)))
        return;
    if (ofRank && m_rank && !m_rank->launch.rankVariables.empty()) {
        const std::string& right = m_rank->launch.rankVariables.front();
        report.add(
            {"rank-variable-wrong", Severity::Error,
             msg("This launcher does not set {name} for each rank, so all take the same entry.").with("name", variable),
             msg("It sets {name}.").with("name", right)},
            place, report.replacing(place, variable, right));
    } else if (ofRank) {
        report.add({"rank-variable-in-job", Severity::Error,
                    msg("{name} is expanded once, in the batch script, so every rank gets the same value.")
                        .with("name", variable),
                    msg("Expand it in a wrapper that the launcher starts.")},
                   place);
    } else if (!value && variable.starts_with("SLURM_") && knows(variable) &&
               m_scene.request.scheduler == Scheduler::Slurm) {
        report.add({"variable-unset", Severity::Warning,
                    msg("Slurm sets {name} only if the job gives that option.").with("name", variable),
                    msg("Add the directive, or give the variable a default.")},
                   place);
    }
}

std::optional<bool> Tracer::exists(const std::string& path) const {
    if (path.starts_with("/var/spool/slurmd/") || path.starts_with("/sys/bus/pci/devices/"))
        return contains(m_sysFiles, path);
    return files.contains(baseName(path)) ? std::optional(true) : std::nullopt;
}

std::vector<std::string> Tracer::matching(const std::string& pattern) const {
    return pattern.starts_with("/sys/")
               ? filtered(m_sysFiles,
                          [&](const std::string& file) { return fnmatch(pattern.c_str(), file.c_str(), 0) == 0; })
               : std::vector<std::string>();
}

} // namespace clustertune
