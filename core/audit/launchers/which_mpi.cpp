#include "audit/launch.h"

namespace clustertune {
namespace {

bool hasOption(const Process& command, std::string_view options) {
    return std::ranges::any_of(
        command.words, [&](const Word& word) { return isAmong(word.text.substr(0, word.text.find('=')), options); });
}

bool hasAnyOf(std::string_view text, std::string_view parts) {
    return std::ranges::any_of(words(parts), [&](std::string_view part) { return hasText(text, part); });
}

} // namespace

bool namesHosts(const Process& command) {
    return hasOption(command, "--hostfile -hostfile --machinefile -machinefile -f --hosts -hosts --host -host -H "
                              "--rankfile -rf");
}

std::optional<Launch> launchMpi(const Scene& scene, const Process& command) {
    const std::string_view name = baseName(command.words.front().text);
    const Place& place = command.words.front().place;
    const Message toBeSure = msg("Name the launcher in a site profile.");
    if (hasOption(command, "--cpu-bind --depth --ppn --gpu-bind"))
        return launchPals(scene, command);
    if (name.ends_with(".openmpi") ||
        hasOption(command, "--map-by --mca -mca -x --rankfile -rf --npernode -npernode") ||
        hasText(scene.modules, "openmpi") || hasText(" " + scene.modules, " ompi"))
        return launchOpenMpi(scene, command);

    const bool intelMpi = hasText(scene.hints, "i_mpi_") || hasAnyOf(scene.modules, "impi intelmpi intel-mpi") ||
                          scene.site.launcher == Launcher::IntelMpi;
    const bool surelyHydra = name.ends_with(".hydra") || hasOption(command, "-bind-to -perhost") || intelMpi ||
                             scene.site.launcher == Launcher::Mpich;
    if (!surelyHydra && scene.site.launcher == Launcher::Pals)
        return launchPals(scene, command);
    // PALS also takes Hydra's -ppn and -genv, and starts MPICH's programs.
    const bool likeHydra = hasOption(command, "-ppn -genv") || hasText(scene.modules, "mpich");
    if (!surelyHydra && name == "mpiexec" &&
        (scene.request.scheduler == Scheduler::Pbs ? hasAnyOf(scene.hints, "pals_ pmi_local_rank filesystems=")
                                                   : hasText(scene.hints, "pals_") && !likeHydra)) {
        scene.report.add({"assumed-pals", Severity::Note, msg("This mpiexec is taken to be that of PALS."), toBeSure},
                         place);
        return launchPals(scene, command);
    }
    // A module of Intel's may hold just the compilers.
    const bool intel = intelMpi || (hasText(scene.modules, "intel") && !hasText(scene.modules, "mpich") &&
                                    !hasText(scene.hints, "ompi_") && scene.site.launcher != Launcher::OpenMpi);
    if (surelyHydra || likeHydra || intel)
        return launchHydra(scene, command, intel);
    if (scene.site.launcher != Launcher::OpenMpi && !hasOption(command, "--bind-to"))
        scene.report.add({"assumed-open-mpi", Severity::Note,
                          msg("Nothing tells which MPI this is, so it is taken to be Open MPI."), toBeSure},
                         place);
    return launchOpenMpi(scene, command);
}

} // namespace clustertune
