#include "project/bundle.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/written_job.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

WrittenJob jobFor(const std::string& node, const std::string& flags) {
    return {hplJobOf(evaluate(withFlags(projectFor(node), flags), catalogue(), {ProjectCommand::HplJob}), catalogue())
                .files,
            1};
}

constexpr const char* oldContainer = "--node-counts 1,2,4,8 --hpl-sh old --container job/HPL.dat.sif";

} // namespace

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void theContainerJobChoosesItsInputWhenItRuns() {
        WrittenJob job = jobFor("dgx-a100", oldContainer);
        VERIFY_HAS(job.submit().err, "is missing");
        writeFile(job.path("my image.sif"), "");
        job.variables["SLURM_JOB_NUM_NODES"] = "4";
        QCOMPARE(job.submit({"--container", "my image.sif"}).exitCode, 0);
        VERIFY_HAS(
            job.record(),
            "--mpi=pmi2 --cpu-bind=none singularity run --nv -B " + job.path("job/hpldatfiles") +
                ":/datfiles my image.sif /workspace/hpl.sh --cpu-affinity 32-47:48-63:0-15:16-31:96-111:112-127:64-79:80-95 --cpu-cores-per-rank 16 --gpu-affinity 0:1:2:3:4:5:6:7 --mem-affinity 2:3:0:1:6:7:4:5 "
                "--ucx-affinity mlx5_0:mlx5_1:mlx5_2:mlx5_3:mlx5_4:mlx5_5:mlx5_6:mlx5_7 --dat /datfiles/HPL.dat_8x4_dgxa100_40G\n");
        job.variables["SLURM_JOB_NUM_NODES"] = "3";
        QCOMPARE(job.submit().exitCode, 1);
        COMPARE_TEXT(job.shellcheck(), "");
    }

    void itsOptionsAreChecked() {
        const WrittenJob job = jobFor("dgx-a100", oldContainer);
        VERIFY_HAS(job.submit({"--help"}).out, "job.sbatch [OPTION...]");
        QCOMPARE(job.submit({"-h"}).exitCode, 0);
        QCOMPARE(job.submit({"--nonsense"}).exitCode, 1);
        VERIFY_HAS(job.submit({"--basedir"}).err, "needs a folder");
        VERIFY_HAS(job.submit({"--basedir=/a b"}).err, "/a b/hpldatfiles/HPL.dat_4x2");
        VERIFY_HAS(job.submit({"--hpldatdir", "/c"}).err, "/c/HPL.dat_4x2");
    }

    void theNicListFollowsTheNode() {
        VERIFY_HAS(jobFor("dgx-a100-slot5", oldContainer).script(),
                   "--ucx-affinity mlx5_0:mlx5_1:mlx5_2:mlx5_3:mlx5_6:mlx5_7:mlx5_8:mlx5_9\n");
        const std::string unbound = jobFor("dgx-a100", oldContainer + std::string(" --nic-library none")).script();
        VERIFY_HAS(unbound, "--ucx-affinity :::::::\n");
        VERIFY_HAS(unbound, "SINGULARITYENV_UCX_MAX_RNDV_RAILS=1");
    }

    void pyxisAndRocHplGetTheirOwnLines() {
        const WrittenJob pyxis = jobFor("dgx-h100", "--container-runtime pyxis");
        QCOMPARE(pyxis.submit().exitCode, 0);
        VERIFY_HAS(pyxis.record(), "--container-image=nvcr.io#nvidia/hpc-benchmarks:");
        QVERIFY(!has(pyxis.record(), "--cpu-cores-per-rank"));
        const WrittenJob amd = jobFor("frontier", "--nodes 2");
        QCOMPARE(amd.submit().exitCode, 0);
        VERIFY_HAS(amd.record(), "\nrun_rochpl -P 4 -Q 4 -p 2 -q 4 -i HPL.dat\n");
        COMPARE_TEXT(pyxis.shellcheck() + amd.shellcheck(), "");
    }

    void aCpuBuildFindsItsInputUnderEachLauncher() {
        for (const char* flags :
             {"--launcher srun", "--launcher openmpi", "--scheduler lsf --launcher mpich",
              "--scheduler pbs --launcher pals", "--launcher intelmpi --build intel", "--scheduler flux"}) {
            const WrittenJob job = jobFor("skylake", std::string("--nodes 2 --command cat ") + flags);
            VERIFY_HAS(job.submit({"HPL.dat"}).out, "NB: block size");
            COMPARE_TEXT(job.shellcheck(), "");
        }
        COMPARE_TEXT(jobFor("skylake", "--acceptance --hosts n[1-3]").shellcheck(), "");
    }
};

REGISTER_TEST(JobTest)
#include "job_test.moc"
