#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// A job's scripts in a folder, with a stand-in for srun that prints its options and starts local rank 0.
class WrittenJob {
public:
    explicit WrittenJob(const Project& project) {
        writeFiles(m_scratch / "job", evaluate(project, catalogue()).scripts->files);
        writeFiles(
            m_scratch / "bin",
            {{"srun",
              "#!/bin/bash\nwhile [[ $1 == -* ]]; do echo \"$1\" >&2; shift; done\nSLURM_LOCALID=0 exec \"$@\"\n",
              true}});
    }

    std::string path(const std::string& name) const { return m_scratch / name; }

    Finished submit(const std::vector<std::string>& arguments = {}) const {
        std::vector<std::string> words{"bash", "job/job.sbatch"};
        append(words, arguments);
        return runProgram(
            words, {m_scratch.path(),
                    {{"PATH", path("bin") + ":" + qgetenv("PATH").toStdString()}, {"SLURM_CPUS_PER_TASK", "4"}}});
    }

    Finished asRank(const std::string& rank) const {
        return runProgram({path("job/bind.sh"), "env"},
                          {m_scratch.path(), {{"SLURM_LOCALID", rank}, {"HIP_VISIBLE_DEVICES", "0"}}});
    }

    Finished shellcheck() const { return runProgram({"shellcheck", path("job/job.sbatch"), path("job/bind.sh")}); }

private:
    Scratch m_scratch;
};

Project running(Project project, std::vector<std::string> command) {
    project.job.command = std::move(command);
    return project;
}

Project twoGpusOf(const std::string& gpu, const std::string& nic) {
    return {sourceOf("format = 1\n[cpu]\ncores_per_numa = 4\n[gpus]\nmodel = '" + gpu +
                     "'\nlist = [{ numa = 0 }, { numa = 0 }]\n[nics]\nmodel = '" + nic +
                     "'\nlist = [{ name = 'hsn0', numa = 0 }, { name = 'hsn1', numa = 0 }]")};
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void theJobAsksForTheWholeNodeAndBindsByMask() {
        const WrittenJob job(running(projectFor("dgx-a100", 4), {"env"}));
        VERIFY_HAS(
            contentOf(job.path("job/job.sbatch")),
            "#!/bin/bash\n#SBATCH --job-name=env\n#SBATCH --nodes=4\n#SBATCH --ntasks-per-node=8\n#SBATCH --gpus-per-node=8\n#SBATCH --exclusive\n#SBATCH --mem=0\n");
        const Finished run = job.submit();
        VERIFY_HAS(
            run.err,
            "--cpu-bind=mask_cpu:0xffff00000000,0xffff000000000000,0xffff,0xffff0000,0xffff000000000000000000000000,");
        VERIFY_HAS(run.err, "--mem-bind=map_mem:2,3,0,1,6,7,4,5\n");
        QVERIFY(run.exitCode == 0 && !has(run.out, "SLURM_CPUS_PER_TASK"));
    }

    void aRankOnTwoNumaNodesGetsAMemoryMask() {
        const Project project{sourceOf(
            "format = 1\n[cpu]\nnuma_per_package = 4\ncores_per_numa = 2\n[gpus]\nlist = [{ numa = 3 }, { numa = 1 }]")};
        VERIFY_HAS(WrittenJob(project).submit({"true"}).err, "--mem-bind=mask_mem:0xc,0x3\n");
    }

    void whatIsUnknownIsNotBound() {
        const Finished run =
            WrittenJob({sourceOf("<system><cpu numaid='-1'><pci class='0x030200'/></cpu></system>")}).submit({"env"});
        VERIFY_HAS(run.err, "--cpu-bind=none\n");
        QVERIFY(run.exitCode == 0 && !has(run.err, "--mem-bind") && !has(run.out, "OMP_PLACES"));
    }

    void eachRankGetsItsOwnDevicesAndThreads() {
        const std::string variables = WrittenJob(projectFor("dgx-h100")).asRank("5").out;
        for (const char* line :
             {"CUDA_VISIBLE_DEVICES=5\n", "CUDA_DEVICE_ORDER=PCI_BUS_ID\n", "UCX_NET_DEVICES=mlx5_9:1\n",
              "OMP_NUM_THREADS=14\n", "OMP_PLACES=cores\n",
              "NCCL_IB_HCA==mlx5_0:1,mlx5_3:1,mlx5_4:1,mlx5_5:1,mlx5_6:1,mlx5_9:1,mlx5_10:1,mlx5_11:1\n"})
            VERIFY_HAS(variables, line);
    }

    void otherMakersAndFabricsHaveTheirOwnVariables() {
        const std::string amd = WrittenJob(twoGpusOf("mi300a", "slingshot-11")).asRank("1").out;
        VERIFY_HAS(amd, "ROCR_VISIBLE_DEVICES=1\n");
        VERIFY_HAS(amd, "FI_CXI_DEVICE_NAME=cxi1\n");
        QVERIFY(!has(amd, "HIP_VISIBLE_DEVICES"));
        const std::string intel = WrittenJob(twoGpusOf("pvc", "omni-path")).asRank("1").out;
        VERIFY_HAS(intel, "ZE_AFFINITY_MASK=1\n");
        VERIFY_HAS(intel, "ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE\n");
    }

    void theUsersOwnChoicesAreKept() {
        Project project = running(projectFor("dgx-a100"), {"env"});
        project.job.allGpusVisible = true;
        project.collectives.settings = {{"NCCL_IB_HCA", "mine"}, {"NCCL_PROTO", "^LL128"}};
        const std::string variables = WrittenJob(project).submit().out;
        VERIFY_HAS(variables, "NCCL_IB_HCA=mine\n");
        VERIFY_HAS(variables, "NCCL_PROTO=^LL128\n");
        QVERIFY(!has(variables, "CUDA_VISIBLE_DEVICES"));
    }

    void theWrapperStopsWithoutARankOfTheLayout() {
        const WrittenJob job(projectFor("dgx-a100"));
        for (const char* rank : {"", "8", "-1", "08", "x[$(touch MARK)]"}) {
            const Finished run = job.asRank(rank);
            QVERIFY2(run.exitCode == 2 && run.out.empty() && run.err.starts_with("bind.sh: "), rank);
        }
        QVERIFY(!std::filesystem::exists(job.path("MARK")));
    }

    void argumentsAndTheExitStatusComeThroughUnchanged() {
        const WrittenJob job(running(projectFor("dgx-a100"), {"printf", "<%s>", "a b", "$(touch MARK)", "it's", "",
                                                              "x\n#SBATCH -N 9", "*", "{{nodes}}"}));
        COMPARE_TEXT(job.submit({"more"}).out, "<a b><$(touch MARK)><it's><><x\n#SBATCH -N 9><*><{{nodes}}><more>");
        COMPARE_TEXT(job.shellcheck().out, "");
        QCOMPARE(WrittenJob(projectFor("dgx-a100")).submit({"bash", "-c", "exit 7"}).exitCode, 7);
        VERIFY_HAS(WrittenJob(projectFor("dgx-a100")).submit().err, "name the program");
        VERIFY_HAS(refusal([] { WrittenJob(running(projectFor("dgx-a100"), {"a", ":", "b"})); }),
                   "another job component");
    }

    void namesFromTheFileStayText() {
        const std::string name = "$(touch MARK)`touch MARK`'\\\";";
        const WrittenJob job({sourceOf(
            "format = 1\nname = \"x\\ntouch MARK\"\n[cpu]\ncores_per_numa = 1\n[nics]\nlist = [{ numa = 0, name = '''" +
            name + "''' }]")});
        VERIFY_HAS(job.submit({"env"}).out, "UCX_NET_DEVICES=" + name + ":1\n");
        QVERIFY(!std::filesystem::exists(job.path("MARK")));
        COMPARE_TEXT(job.shellcheck().out, "");
    }

    void scriptsPassShellcheck() {
        for (const Project& project : {projectFor("dgx-a100"), projectFor("formats/project-1.toml"),
                                       twoGpusOf("mi300a", "slingshot-11"), twoGpusOf("pvc", "efa")}) {
            const Finished check = WrittenJob(project).shellcheck();
            QVERIFY2(check.exitCode == 0, check.out.c_str());
        }
    }
};

REGISTER_TEST(ScriptsTest)
#include "scripts_test.moc"
