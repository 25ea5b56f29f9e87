#include "support/written_job.h"

namespace clustertune::tests {

WrittenJob::WrittenJob(const Project& project) : WrittenJob(evaluate(project, catalogue(), {ProjectCommand::Script})) {}

WrittenJob::WrittenJob(const Evaluation& evaluation)
    : WrittenJob(evaluation.scripts->files, evaluation.layout->ranks.count()) {}

WrittenJob::WrittenJob(const std::vector<OutputFile>& files, int ranks)
    : m_names(mapped(files, &OutputFile::name)), m_ranks(ranks) {
    writeFiles(m_scratch / "job", files);
    writeFiles(m_scratch / "bin", {{"srun", contentOf(SOURCE_FOLDER "/tests/support/stand_in.sh"), true}});
    for (const char* name : {"mpirun", "mpiexec.hydra", "mpiexec", "torchrun", "blaunch", "flux", "taskset", "numactl",
                             "apptainer", "singularity", "module", "run_rochpl"})
        std::filesystem::create_symlink("srun", m_scratch / "bin" / name);
    const std::string hosts = m_scratch.write("hosts", "n1\nn1\nn2\nn2\n");
    variables = {{"PATH", path("bin") + ":" + qgetenv("PATH").toStdString()},
                 {"RECORD", m_scratch.write("record", "")},
                 {"PBS_NODEFILE", hosts},
                 {"LSB_DJOB_HOSTFILE", hosts},
                 {"SLURM_CPUS_PER_TASK", "4"},
                 {"BIND_SYSFS", path("sys")}};
}

Finished WrittenJob::submit(const std::vector<std::string>& arguments, bool everyRank) const {
    std::vector<std::string> words{"bash", "job/" + m_names.front()};
    append(words, arguments);
    Surroundings surroundings{m_scratch.path(), variables};
    surroundings.variables["RANKS"] = std::to_string(everyRank ? m_ranks : 1);
    return runProgram(words, surroundings);
}

Finished WrittenJob::asRank(const std::string& rank) const {
    Surroundings surroundings{m_scratch.path(), variables};
    surroundings.variables.insert({{"SLURM_LOCALID", rank}, {"HIP_VISIBLE_DEVICES", "0"}});
    return runProgram({path("job/bind.sh"), "env"}, surroundings);
}

std::string WrittenJob::shellcheck() const {
    std::vector<std::string> words{"shellcheck"};
    append(words, filtered(m_names,
                           [&](const std::string& name) { return contentOf(path("job/" + name)).starts_with("#!"); }));
    const Finished check = runProgram(words, {m_scratch / "job"});
    return check.exitCode == 0 ? "" : "failed: " + check.out + check.err;
}

} // namespace clustertune::tests
