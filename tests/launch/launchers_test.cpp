#include "launch/verify.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/written_job.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Project jobOn(const std::string& node, Scheduler scheduler, Launcher launcher) {
    Project project = projectFor(node, launcher == Launcher::None ? 1 : 2);
    project.job.scheduler = scheduler;
    project.job.launcher = launcher;
    if (scheduler == Scheduler::None && launcher != Launcher::None)
        project.job.hosts = "n[1-2]";
    return project;
}

std::vector<std::pair<Scheduler, Launcher>> pairsThatWork() {
    std::vector<std::pair<Scheduler, Launcher>> pairs;
    for (const Scheduler scheduler : schedulerNames.values())
        for (const Launcher launcher : launcherNames.values())
            if (catalogue().launch().launchers.at(launcher).needs.value_or(scheduler) == scheduler)
                pairs.emplace_back(scheduler, launcher);
    return pairs;
}

Findings verdictOn(const std::string& output) {
    const Scratch scratch;
    const Node node = nodeNamed("polaris");
    return verifyLayout(node, planLayout(node, {}), readProbeOutput(scratch.write("out", output)), "out", {},
                        catalogue())
        .findings;
}

std::string soundProbe(const std::string& host) {
    std::string lines;
    for (const int rank : {0, 1, 2, 3})
        lines += fmt::format(
            "{1}: clustertune-probe host={0} rank={1} nodes=2 cpus={2}-{3} memory=bind:{4} OMP_NUM_THREADS=8 CUDA_VISIBLE_DEVICES={1} FI_CXI_DEVICE_NAME=cxi{5} end\r\n",
            host, rank, 24 - 8 * rank, 31 - 8 * rank, 3 - rank, rank % 3 == 0 ? 0 : 1);
    return lines;
}

} // namespace

class LaunchersTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairGivesEachRankItsGpuAndItsArguments() {
        const std::vector<std::string> awkward{"a b", "$(touch MARK)", "", ":", "-mca", "x\ny"};
        for (const auto& [scheduler, launcher] : pairsThatWork()) {
            Project project = jobOn("polaris", scheduler, launcher);
            project.job.command = {"bash", "-c", "echo \"$CUDA_VISIBLE_DEVICES$(printf '<%s>' \"$@\" | tr '\\n' '|')\"",
                                   "-"};
            append(project.job.command, awkward);
            const WrittenJob job(project);
            const Finished run = job.submit({}, true);
            const std::string context = job.script() + run.err + run.out;
            QVERIFY2(run.exitCode == 0, context.c_str());
            for (const char* gpu : {"0", "1", "2", "3"})
                QVERIFY2(has(run.out, (launcher == Launcher::Torchrun ? "0,1,2,3" : gpu) +
                                          std::string("<a b><$(touch MARK)><><:><-mca><x|y>\n")),
                         context.c_str());
            COMPARE_TEXT(job.shellcheck(), "");
        }
    }

    void eachLauncherGetsItsOwnSyntax() {
        for (
            const auto& [scheduler, launcher, call] : std::vector<std::tuple<Scheduler, Launcher, const char*>>{
                {Scheduler::Pbs, Launcher::Pals,
                 "mpiexec -n 8 --ppn 4 --cpu-bind=list:24-31:16-23:8-15:0-7 --mem-bind=list:3:2:1:0 "},
                {Scheduler::Flux, Launcher::Flux,
                 "flux run -N 2 --tasks-per-node=4 --exclusive -o gpu-affinity=off -o cpu-affinity=map:24-31;16-23;8-15;0-7 "},
                {Scheduler::Lsf, Launcher::Mpich, "-bind-to user:24-31,16-23,8-15,0-7 "},
                {Scheduler::Lsf, Launcher::OpenMpi, "mpirun -np 8 --map-by ppr:4:node --bind-to none --hostfile "},
                {Scheduler::None, Launcher::OpenMpi, "taskset -c 16-23 numactl --membind=2 "},
                {Scheduler::Slurm, Launcher::Torchrun,
                 "torchrun --nnodes=2 --nproc-per-node=4 --rdzv-backend=c10d --rdzv-endpoint="},
                {Scheduler::Slurm, Launcher::Torchrun, "taskset -c 0-7 numactl --membind=0 "}}) {
            const WrittenJob job(jobOn("polaris", scheduler, launcher));
            job.submit({"true"}, true);
            VERIFY_HAS(job.record(), call);
        }
        VERIFY_HAS(WrittenJob(jobOn("polaris", Scheduler::Pbs, Launcher::IntelMpi)).submit({"env"}).out,
                   "I_MPI_PIN_DOMAIN=[0xff000000,0xff0000,0xff00,0xff]\n");
    }

    void eachSchedulerGetsItsOwnDirectives() {
        const auto scriptFor = [](const std::string& scheduler) {
            return WrittenJob(withFlags(projectFor("polaris", 2), "--time 90m --scheduler " + scheduler)).script();
        };
        VERIFY_HAS(scriptFor("pbs"), "#PBS -l select=2:");
        VERIFY_HAS(scriptFor("pbs"), "#PBS -l walltime=01:30:00\n");
        VERIFY_HAS(scriptFor("lsf"), "#BSUB -n 8\n#BSUB -R \"span[ptile=4]\"\n");
        VERIFY_HAS(scriptFor("lsf"), "#BSUB -W 1:30\n");
        VERIFY_HAS(scriptFor("flux"), "#flux: --time-limit=5400s\n");
    }

    void aPairThatMakesNoSenseIsRefused() {
        for (const auto& [flags, reason] :
             {std::pair{"--scheduler pbs --launcher srun", "takes its nodes from the scheduler slurm"},
              {"--launcher none", "nothing can start ranks on other nodes"},
              {"--scheduler none --launcher mpich", "needs --hosts"},
              {"--scheduler pbs --container a --container-runtime pyxis", "plugin of srun"},
              {"--scheduler lsf --shared", "needs Slurm"}})
            VERIFY_HAS(refusal([line = flags] { WrittenJob(withFlags(projectFor("polaris", 2), line)); }), reason);
    }

    void scriptsOfEveryNodeRunAndPassShellcheck() {
        Dice dice(6);
        const auto pairs = pairsThatWork();
        for (const std::string& node : catalogue().nodes() | std::views::keys) {
            const auto [scheduler, launcher] = pairs[dice.below(pairs.size())];
            const int ranks = dice.between(1, 12);
            const WrittenJob job(withFlags(
                jobOn(node, scheduler, launcher),
                fmt::format("--ranks-per-node {} {}", ranks,
                            dice.pick({"--smt", "--openmp kmp --comm-cores 2", "--bind-in-wrapper --mem-policy hbm",
                                       "--nic-library cray", "--container a.sif", "--preset intel-tiles"}))));
            const Finished run = job.submit({"echo", "ran"}, true);
            QVERIFY2(std::ranges::count(split(run.out, '\n'), "ran") == ranks, (job.script() + run.err).c_str());
            COMPARE_TEXT(job.shellcheck(), "");
        }
    }

    void verifyNamesEachRankThatDiffers() {
        const std::string sound = "Some banner\n" + soundProbe("a") + soundProbe("b");
        COMPARE_TEXT(codesOf(verdictOn(sound)), "");
        for (const auto& [from, to] :
             {std::pair{"cpus=8-15", "cpus=0-31"}, {"bind:1", "default"}, {"DEVICES=2", "DEVICES=0"}}) {
            const Findings findings = verdictOn(replaced(sound, from, to));
            QVERIFY2(findings.size() == 1 && hasFaults(findings), to);
            QCOMPARE(findings.front().place.line, 4);
        }
        QVERIFY(hasFaults(verdictOn(soundProbe("a"))));
        QVERIFY(hasFaults(verdictOn(replaced(sound, "probe host=b rank=3", "lost"))));
        VERIFY_HAS(refusal([] { verdictOn("nothing of use\n"); }), "probe");
    }
};

REGISTER_TEST(LaunchersTest)
#include "launchers_test.moc"
