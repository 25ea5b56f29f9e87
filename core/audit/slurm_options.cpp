#include "audit/slurm_options.h"

#include "base/text.h"

namespace clustertune {
namespace {

// The names are those of Slurm's src/common/slurm_opt.c, and of the plug-in Pyxis.
constexpr std::string_view slurmValued =
    "nodes/N ntasks/n cpus-per-task/c ntasks-per-node/tasks-per-node ntasks-per-socket ntasks-per-core ntasks-per-gpu "
    "gpus/G gpus-per-node gpus-per-task gpus-per-socket cpus-per-gpu mincpus tres-bind tres-per-task gres gres-flags "
    "cpu-bind mem-bind gpu-bind accel-bind hint threads-per-core distribution/m core-spec/S thread-spec mpi nodelist/w "
    "nodefile/F exclude/x job-name/J/job jobid time/t time-min partition/p account/A qos/q constraint/C prefer output/o "
    "error/e input/i chdir/D dependency/d array/a clusters/M/cluster cluster-constraint licenses/L extra-node-info/B "
    "relative/r wait/W wait-all-nodes mem mem-per-cpu mem-per-gpu export export-file mail-type mail-user reservation "
    "comment extra signal begin/b deadline open-mode network cpu-freq gpu-freq acctg-freq switches segment tmp "
    "sockets-per-node cores-per-socket prolog epilog task-prolog task-epilog threads/T profile priority wckey het-group "
    "kill-on-invalid-dep msg-timeout slurmd-debug container container-id container-image container-mounts "
    "container-workdir container-env container-name environment";
constexpr std::string_view slurmFlags =
    "exclusive exact whole overlap overcommit/O oversubscribe/s label/l unbuffered/u kill-on-bad-exit/K no-kill/k "
    "requeue no-requeue contiguous spread-job use-min-nodes multi-prog preserve-env/E quiet/Q verbose/v hold/H nice "
    "parsable propagate pty bcast compress immediate/I resv-ports reboot get-user-env ignore-pbs test-only "
    "quit-on-interrupt wait-for-children no-allocate/Z disable-status/X";

/// One letter is missing, added or wrong, or two are swapped.
bool isOneSlipFrom(std::string_view typed, std::string_view name) {
    while (!typed.empty() && !name.empty() && typed.front() == name.front()) {
        typed.remove_prefix(1);
        name.remove_prefix(1);
    }
    while (!typed.empty() && !name.empty() && typed.back() == name.back()) {
        typed.remove_suffix(1);
        name.remove_suffix(1);
    }
    return std::max(typed.size(), name.size()) == 1 ||
           (typed.size() == 2 && std::ranges::equal(typed, name | std::views::reverse));
}

void checkName(const std::string& typed, const Place& place, Report& report) {
    // Short names differ by a letter by chance, as a plug-in's --mps does from --mpi.
    constexpr size_t shortestToCompare = 6;
    static const std::vector<std::string_view> names = [] {
        auto all = words(slurmValued);
        append(all, words(slurmFlags));
        return mapped(all, [](std::string_view entry) { return split(entry, '/').front(); });
    }();
    if (typed.size() < 3 || contains(names, std::string_view(typed)))
        return;
    const bool ambiguous = std::ranges::any_of(names, [&](std::string_view name) { return name.starts_with(typed); });
    const auto* meant = findFirst(names, [&](std::string_view name) { return isOneSlipFrom(typed, name); });
    if (!ambiguous && (!meant || typed.size() < shortestToCompare))
        return;
    report.add({"option-mistyped", Severity::Error, msg("Slurm has no option --{name}.").with("name", typed),
                meant ? msg("Perhaps --{name} is meant.").with("name", *meant)
                      : msg("Several options begin like that. Write the name in full.")},
               place, meant ? report.replacing(place, "--" + typed, "--" + std::string(*meant)) : std::nullopt);
}

} // namespace

Options readSlurmOptions(const Words& words, size_t first, Report& report) {
    Options options = Options::read(words, first, slurmValued, slurmFlags);
    for (const auto& [name, word] : options.given)
        checkName(name, word.place, report);
    return options;
}

} // namespace clustertune
