#include "base/quoting.h"
#include "launch/device_names.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/written_job.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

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
            job.record(),
            "--cpu-bind=mask_cpu:0xffff00000000,0xffff000000000000,0xffff,0xffff0000,0xffff000000000000000000000000,");
        VERIFY_HAS(job.record(), "--mem-bind=map_mem:2,3,0,1,6,7,4,5 ");
        QVERIFY(run.exitCode == 0 && !has(run.out, "SLURM_CPUS_PER_TASK"));
    }

    void aRankOnTwoNumaNodesGetsAMemoryMask() {
        const Project project{sourceOf(
            "format = 1\n[cpu]\nnuma_per_package = 4\ncores_per_numa = 2\n[gpus]\nlist = [{ numa = 3 }, { numa = 1 }]")};
        VERIFY_HAS(WrittenJob(project).script(), "--mem-bind=mask_mem:0xc,0x3 ");
    }

    void whatIsUnknownIsNotBound() {
        const WrittenJob job(Project{sourceOf("<system><cpu numaid='-1'><pci class='0x030200'/></cpu></system>")});
        const Finished run = job.submit({"env"});
        VERIFY_HAS(job.record(), "--cpu-bind=none ");
        QVERIFY(run.exitCode == 0 && !has(job.record(), "--mem-bind") && !has(run.out, "OMP_PLACES"));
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
        VERIFY_HAS(variables, "CUDA_VISIBLE_DEVICES=0,1,2,3,4,5,6,7\n");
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
        COMPARE_TEXT(job.shellcheck(), "");
        QCOMPARE(WrittenJob(projectFor("dgx-a100")).submit({"bash", "-c", "exit 7"}).exitCode, 7);
        VERIFY_HAS(WrittenJob(projectFor("dgx-a100")).submit().err, "name the program");
    }

    void namesFromTheFileStayText() {
        const std::string name = "$(touch MARK)`touch MARK`'\\\";";
        const WrittenJob job(Project{sourceOf(
            "format = 1\nname = \"x\\ntouch MARK\"\n[cpu]\ncores_per_numa = 1\n[nics]\nlist = [{ numa = 0, name = '''" +
            name + "''' }]")});
        VERIFY_HAS(job.submit({"env"}).out, "UCX_NET_DEVICES=" + name + ":1\n");
        QVERIFY(!std::filesystem::exists(job.path("MARK")));
        COMPARE_TEXT(job.shellcheck(), "");
    }

    void aRenamedNicIsFoundByItsAddress() {
        const WrittenJob job(projectFor("two-gpus-hwloc.xml"));
        const Node node = nodeNamed("two-gpus-hwloc.xml");
        const PortId port = planLayout(node, {}).ranks.front().ports.front();
        VERIFY_HAS(job.asRank("0").err, "has no NIC at " + pciAddress(node, port));
        std::filesystem::create_directories(
            job.path("sys/bus/pci/devices/" + pciAddress(node, port) + "/infiniband/mlx5_7"));
        VERIFY_HAS(job.asRank("0").out, "UCX_NET_DEVICES=mlx5_7:1\n");
    }

    void cpuTrainingHasItsWorkersItsFolderAndItsLog() {
        const WrittenJob job(running(withFlags(projectFor("skylake", 2), "--preset cpu-training"), {"env"}));
        VERIFY_HAS(job.submit({"--resume"}).err, "nothing to resume");
        const std::string variables = job.submit().out;
        for (const char* line :
             {"MLSL_NUM_SERVERS=2\n", "MLSL_SERVER_AFFINITY=6,34\n", "OMP_NUM_THREADS=54\n",
              "KMP_AFFINITY=proclist=[0-5,7-33,35-55],granularity=thread,explicit\n", "MLSL_HEAP_SIZE_GB=10\n",
              "EPLIB_SHM_SIZE_GB=10\n", "PSM2_MQ_RNDV_HFI_WINDOW=2097152\n", "HFI_NO_CPUAFFINITY=1\n",
              "I_MPI_PIN_DOMAIN=node\n", "FI_PROVIDER=psm2\n"})
            VERIFY_HAS(variables, line);
        VERIFY_HAS(job.record(), "mpiexec.hydra -np 2 -ppn 1 -l ");

        const std::string log = job.path("skylake/skylake_2_env/outputCluster.txt");
        job.submit({"--resume"});
        QCOMPARE(contentOf(log).size(), 2 * variables.size());
        job.submit();
        QCOMPARE(contentOf(log).size(), variables.size());
        QCOMPARE(std::distance(std::filesystem::directory_iterator(job.path("skylake")), {}), 2);
        QCOMPARE(job.submit({"false"}).exitCode, 1);
    }

    void xeonPhiPrefersMcdramAndNeedsNoMpi() {
        const WrittenJob job(withFlags(projectFor("knl"), "--preset cpu-training --scheduler none --launcher none"));
        const std::string variables = job.submit({"env"}).out;
        VERIFY_HAS(variables, "OMP_NUM_THREADS=66\n");
        VERIFY_HAS(variables, "proclist=[0-5,8-67]");
        VERIFY_HAS(job.record(), "numactl --preferred=1 ");
    }

    void theTilePresetSetsMaskNicAndSycl() {
        const WrittenJob job(withFlags(projectFor("aurora"),
                                       "--preset intel-tiles --scheduler pbs --gpus 0,1,3,4 --tile-order first-tiles"));
        const Finished run =
            job.submit({"bash", "-c", "echo \"<$ZE_AFFINITY_MASK $GRID_MPICH_NIC_BIND>\" >&2; env"}, true);
        COMPARE_TEXT(replacedEverywhere(run.err.substr(run.err.find('<')), "\n", ""),
                     "<0.0 0><1.0 1><3.0 4><4.0 5><0.1 0><1.1 1><3.1 4><4.1 5>");
        VERIFY_HAS(job.record(), "--mem-bind=list:0:0:1:1:0:0:1:1 ");
        for (const char* line :
             {"EnableImplicitScaling=0\n", "ZE_ENABLE_PCI_ID_DEVICE_ORDER=1\n", "ZE_FLAT_DEVICE_HIERARCHY=COMPOSITE\n",
              "ONEAPI_DEVICE_FILTER=gpu,level_zero\n", "SYCL_PI_LEVEL_ZERO_DEVICE_SCOPE_EVENTS=0\n",
              "SYCL_PI_LEVEL_ZERO_USE_IMMEDIATE_COMMANDLISTS=1\n", "SYCL_PI_LEVEL_ZERO_USE_COPY_ENGINE=0:2\n",
              "SYCL_PI_LEVEL_ZERO_USE_COPY_ENGINE_FOR_D2D_COPY=1\n", "local rank 7 CPUs "})
            VERIFY_HAS(run.out, line);
    }

    void theWrapperStaysOutsideApptainerAndGoesInsidePyxis() {
        const WrittenJob apptainer(withFlags(projectFor("dgx-a100"), "--container 'my app.sif' --mount '/a b:/data'"));
        VERIFY_HAS(apptainer.submit({"env"}).out, "CUDA_VISIBLE_DEVICES=0\n");
        VERIFY_HAS(apptainer.record(), "bind.sh apptainer exec --nv ");
        VERIFY_HAS(apptainer.record(), "/a b:/data");
        const WrittenJob pyxis(
            withFlags(projectFor("dgx-a100"), "--container nvcr.io/nvidia/x:1 --container-runtime pyxis"));
        QCOMPARE(pyxis.submit({"true"}).exitCode, 0);
        VERIFY_HAS(pyxis.record(), "--container-image=nvcr.io#nvidia/x:1 ");
        VERIFY_HAS(pyxis.record(), pyxis.path("job") + ":" + pyxis.path("job"));
    }

    void aPartOfANodeBindsWithinWhatWasGranted() {
        WrittenJob job(withFlags(projectFor("dgx-a100"), "--shared --gpus 0,1 --cores-per-rank 4"));
        job.variables["CUDA_VISIBLE_DEVICES"] = "5,7";
        COMPARE_TEXT(job.submit({"printenv", "CUDA_VISIBLE_DEVICES"}, true).out, "5\n7\n");
        QVERIFY(!has(job.script(), "--exclusive") && !has(job.record(), "mask_cpu") &&
                has(job.script(), "--gpus-per-node=2\n"));
    }

    void theSiteProfileReachesTheJob() {
        const WrittenJob job(withFlags(projectFor("dgx-a100"),
                                       "--partition debug --site " + shellWord(samplePath("formats/site-1.toml"))));
        for (const char* line :
             {"--account=\"physics 7\"\n", "--partition=debug\n", "--qos=normal\n", "--gres=gpu:a100:8\n",
              "--time=02:00:00\n", "#SBATCH --mail-type=FAIL\n", "CPUs 1-15,"})
            VERIFY_HAS(job.script(), line);
        QCOMPARE(job.submit({"true"}).exitCode, 0);
        VERIFY_HAS(job.record(), "module load cuda/12.4 openmpi\n");
        VERIFY_HAS(job.record(), "--mpi=pmix ");
        VERIFY_HAS(refusal([] { WrittenJob(withFlags(projectFor("dgx-a100"), "--account $'a\\n#SBATCH -N 9'")); }),
                   "cannot hold");
    }
};

REGISTER_TEST(ScriptsTest)
#include "scripts_test.moc"
