#include "audit/audited.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

/// The ways in which sites and users really start their programs.
class IdiomsTest : public QObject {
    Q_OBJECT

    static void check(const std::vector<Case>& cases) {
        const std::string problems = problemsWith(cases);
        QVERIFY2(problems.empty(), problems.c_str());
    }

    static std::string cpusUnder(const char* name, const std::string& job) {
        const Node node = nodeNamed(name);
        return mapOf(node, *auditOf(node, {{"job", job}}).shownLayout(), RankPart::Cpus);
    }

private slots:
    void mpiexecIsToldByMoreThanItsOptions() {
        const char* byPals = "exec numactl -N $PALS_LOCAL_RANKID \"$@\"";
        check({{"skylake", "#PBS -l select=2\nmpiexec -np 4 -ppn 2 -envall w app", byPals, "", false},
               {"skylake", "#PBS -l select=2\nmodule load mpich\nmpiexec -np 4 -ppn 2 w app", byPals, "", false},
               {"skylake", "#PBS -l select=2\nmpiexec.hydra -np 4 -ppn 2 w app",
                "export X=$PALS_LOCAL_RANKID\nexec \"$@\"", "rank-variable-wrong@w:1", true},
               {"skylake", "module load intel/2023 ompi/4.1\nmpirun -np 2 --bind-to none w app",
                "exec numactl -N $OMPI_COMM_WORLD_LOCAL_RANK \"$@\"", "", false}});
    }

    void launchersDealOnlyTheUsableCpus() {
        // ALCF's guide shows these CPUs.
        COMPARE_TEXT(cpusUnder("aurora", "mpiexec -n 7 --ppn 7 --depth=8 --cpu-bind=depth app"),
                     "1-8:9-16:17-24:25-32:33-40:41-48:49-51,53-57");
        COMPARE_TEXT(cpusUnder("aurora", "mpiexec.hydra -n 2 -bind-to numa app"), "1-51,105-155:53-103,157-207");
        COMPARE_TEXT(cpusUnder("aurora", "mpirun -n 2 --map-by core app"), "1,105:2,106");
        COMPARE_TEXT(cpusUnder("skylake", "flux run -N 1 -n 2 -c 4 -x -o cpu-affinity=per-task app"),
                     cpusUnder("skylake", "I_MPI_PIN_DOMAIN=socket mpirun -n 2 app"));
        check({{"frontier", "#SBATCH -N 1 -n 4 --exclusive\nsrun --cpu-bind=map_ldom:0,1,2,3 app", "", "", false},
               {"frontier", "#SBATCH -N 1 -n 2 --exclusive\nsrun --cpu-bind=map_cpu:0,8 app", "",
                "reserved-cores@job:2", false},
               {"frontier", "#SBATCH -N 1 -n 2 -S 0\nsrun --cpu-bind=map_cpu:0,8 app", "", "", false},
               {"frontier", "#SBATCH -N 1 -n 2 -c 28 --threads-per-core=1\nsrun --cpu-bind=map_cpu:1,9 app", "", "",
                false},
               {"frontier", "#SBATCH -N 1 -n 8 --exclusive\nsrun -c 8 --threads-per-core=1 app", "",
                "step-too-large@job:2 shared-cores@job:2", false}});
    }

    void aWrapperBehindAnotherToolIsFollowed() {
        const char* sameCores = "#!/bin/bash\nexec taskset -c 0-3 \"$@\"";
        check({{"skylake", "#SBATCH -N 1 -n 2 --exclusive\nsrun nsys profile -o out ./w app", sameCores,
                "shared-cores@w:2", false},
               {"skylake", "#SBATCH -N 1 -n 2 --exclusive\nperf-report srun shifter ./w app", sameCores,
                "shared-cores@w:2", false},
               {"skylake", "#SBATCH -N 1 -n 2 --exclusive\nsrun perf stat -e cycles numactl -C 0-3 app", "",
                "shared-cores@job:2", false},
               {"skylake", "#SBATCH -N 1 -n 2 --exclusive\nsrun app --launcher srun --steps 2", "", "", false}});
    }

    void whatIsNotFollowedIsNotCalledClean() {
        check({{"skylake", "#SBATCH -N 1 -n 2 --exclusive\nsrun hwloc-bind socket:0 -- app", "", "not-understood@job:2",
                false},
               {"skylake", "#SBATCH -N 1 -n 2 --exclusive\nsrun app --hook=w", "exec \"$@\"", "not-understood@w:0",
                false},
               {"skylake", "declare -n r=OMP_PLACES\napp", "", "not-understood@job:1", false},
               {"skylake", "for a in 1; do for b in 1; do break 2; done; done\napp", "", "not-understood@job:1", false},
               {"skylake", "OMP_NUM_THREADS=4 mpiexec.hydra -n 2 -bind-to board app", "", "not-understood@job:1",
                false}});
    }

    void launchesSideBySideAreJudgedTogether() {
        check(
            {{"polaris",
              "export CUDA_DEVICE_ORDER=PCI_BUS_ID\n"
              "CUDA_VISIBLE_DEVICES=0 mpiexec -n 2 --ppn 2 --cpu-bind list:24:25 app &\n"
              "CUDA_VISIBLE_DEVICES=1 mpiexec -n 2 --ppn 2 --cpu-bind list:16:17 app &\nwait",
              "", "", false},
             {"polaris",
              "export CUDA_DEVICE_ORDER=PCI_BUS_ID\n"
              "CUDA_VISIBLE_DEVICES=0 mpiexec -n 2 --ppn 2 --cpu-bind list:24:25 app &\nwait",
              "", "idle-gpus@job:2", false},
             {"skylake", "#PBS -l select=4\nfor f in a b; do mpiexec -n 4 --ppn 2 --hostfile $f app & done\nwait", "",
              "", false},
             {"skylake", "#PBS -l select=4\nmpiexec -n 4 --ppn 2 --hostfile a app", "", "nodes-left-idle@job:2", false},
             {"skylake", "mpirun -np 2 app a &\nmpirun -np 2 app b &\nwait", "", "shared-cores@job:2", false},
             {"skylake", "mpirun -np 2 app a &\nwait\nmpirun -np 2 app b &\nwait", "", "", false},
             {"skylake", "(mpirun -np 2 app a\nmpirun -np 2 app b) &\nwait", "", "", false},
             {"skylake", "#SBATCH -N 1 -n 4\nfor i in 1 2; do srun --exact -n 2 -c 1 app & done\nwait", "", "",
              false}});
    }

    void aJobMustWaitForItsWorkAndUseItsNodes() {
        check({{"skylake", "#SBATCH -N 1\nsrun app &", "", "background-not-awaited@job:2", false},
               {"skylake", "#SBATCH -N 1\nmonitor &\nsrun app", "", "", false},
               {"skylake", "#SBATCH -N 1\nsrun app &\nwhile kill -0 $!; do sleep 5; done", "", "", false},
               {"skylake", "#SBATCH -N 4\n./app", "", "nodes-left-idle@job:2", false},
               {"skylake", "#SBATCH -N 1\n./app", "", "", false}});
    }

    /// Slurm 22.05 refuses and accepts such jobs in the same way.
    void amountsMustFitTheJobAndTheNode() {
        check({{"dgx-a100", "#SBATCH -N 1 -n 8\nsrun -n 9 app", "", "step-too-large@job:2", false},
               {"dgx-a100", "#SBATCH -N 1 -n 8\nsrun -O -n 40 app", "", "", false},
               {"dgx-a100", "#SBATCH -N 1 -n 2 -c 8\nsrun -n 16 -c 1 app", "", "", false},
               {"dgx-a100", "#SBATCH -N 1 -n 4 -c 2\nsrun -c 8 app", "", "step-too-large@job:2", false},
               {"dgx-a100", "#SBATCH -N 1 -n 2 --exclusive\nsrun -n 16 app", "", "", false},
               {"dgx-a100", "#SBATCH -N 1 --exclusive\nsrun -N 2 -n 4 app", "", "step-too-large@job:2", false},
               {"dgx-a100", "#SBATCH -N 1 --ntasks-per-node=8\n#SBATCH -c 33\napp", "", "job-too-large@job:2", false},
               {"dgx-a100", "#SBATCH -N 1 --ntasks-per-node=8\n#SBATCH -c 32\napp", "", "", false},
               {"dgx-a100", "#SBATCH --mem=2000G\napp", "", "job-too-large@job:1", true},
               {"dgx-a100", "#SBATCH --mem=900000\napp", "", "", false},
               {"dgx-a100", "#SBATCH -N 1 -n 2 --exclusive=user\nsrun --cpu-bind=map_cpu:0,1 app", "",
                "binding-outside-job@job:2", true},
               {"dgx-h100", "#SBATCH -N 1 -n 8 --exclusive --gpus-per-node=8\nsrun all_reduce_perf -b 8 -g 8", "",
                "invalid-device-ordinal@job:2", true},
               {"dgx-h100", "#SBATCH -N 1 -n 2 --exclusive --gpus-per-node=8\nsrun all_reduce_perf -g 4", "", "",
                false}});
    }

    void slurmsOptionsAreReadAsGetoptReadsThem() {
        check({{"skylake", "#SBATCH -N 1 --ntask-per-node=4\nsrun app", "", "option-mistyped@job:1", true},
               {"skylake", "#SBATCH -N 1 --exclusive\nsrun --cpus-per-tasks=4 app", "", "option-mistyped@job:2", true},
               {"skylake", "#SBATCH --excl\nsrun app", "", "option-mistyped@job:1", false},
               {"skylake", "#SBATCH --part main --ntasks-per-no=2 --exclus\nsrun --cpu-bind=map_cpu:0,1 app", "", "",
                false},
               {"skylake", "#SBATCH -N 1 --mps --gpumps\nsrun --jobid $SLURM_JOB_ID -K1 -lu app", "", "", false},
               {"skylake", "#SBATCH -N 1\n#sbatch --dependency=afterany:1 next.sh\nsrun app", "", "", false},
               {"skylake", "#SBATCH -N 1\n#sbatch -o out.txt\nsrun app", "", "directive-ignored@job:2", true}});
    }

    void srunPassesOnOnlyWhatExportNames() {
        check({{"skylake", "#SBATCH --export=NONE\nexport OMP_PLACES=cores\nsrun app", "",
                "variable-not-forwarded@job:3", true},
               {"skylake", "#SBATCH --export=NONE\nexport OMP_PLACES=cores\nunset SLURM_EXPORT_ENV\nsrun app", "", "",
                false},
               {"skylake", "#SBATCH -N 1\nexport OMP_PLACES=cores\nsrun --export=PATH,OMP_PLACES app", "", "", false},
               {"skylake", "#SBATCH -N 1 --exclusive\nsrun -c 2 --export=ALL,OMP_NUM_THREADS=9 app", "",
                "threads-oversubscribed@job:2", false}});
    }

    void openMpisPoliciesComeFromItsParametersToo() {
        check({{"skylake", "export OMPI_MCA_hwloc_base_binding_policy=none OMP_NUM_THREADS=8\nmpirun -np 1 app", "", "",
                false},
               {"skylake", "OMP_NUM_THREADS=8 mpirun -np 2 --mca rmaps_base_mapping_policy socket:PE=8 app", "", "",
                false},
               {"skylake", "OMP_NUM_THREADS=8 mpirun -np 2 --cpus-per-proc 8 app", "", "", false},
               {"skylake", "module load openmpi/4.1\nmpirun -np 2 --map-by core:PE=8 app", "", "binding-broken@job:2",
                true},
               {"skylake", "mpirun -np 2 --cpu-set 0,1 app", "", "not-understood@job:1", false},
               {"skylake", "mpirun -np 1 a : -np 3 b", "", "not-understood@job:1", false}});
    }

    void otherFormsOfRequestAreRead() {
        check({{"skylake", "#PBS -l nodes=2:ppn=4\nmpiexec -n 16 -ppn 4 app", "", "too-many-ranks@job:2", false},
               {"skylake", "#SBATCH -N 1\n#SBATCH hetjob\n#SBATCH -N 2\nsrun app", "", "not-understood@job:2", false},
               {"polaris", "#SBATCH -N 1 --exclusive --gpus=4 --ntasks-per-gpu=1\nsrun w app",
                "export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nexec \"$@\"", "gpu-hidden-by-slurm@w:1", false}});
    }

    void slipsThatBashForgivesAreFound() {
        check({{"skylake", "export OMP_NUM_THREADS = 4\napp", "", "shell-slip@job:1", true},
               {"skylake", "threads = 4\napp", "", "shell-slip@job:1", true},
               {"skylake", "#SBATCH -N 1\nsrun -c 1 \\ \n  app", "", "shell-slip@job:2", true},
               {"skylake", "app a\\ b \\\n  c = d", "", "", false}});
    }

    void aScriptMayAskTheNodeWhatItHas() {
        COMPARE_TEXT(cpusUnder("dgx-a100", "#SBATCH -N 1 --exclusive\nsrun -n 2 -c $((SLURM_CPUS_ON_NODE / 2)) app"),
                     "0-63,128-191:64-127,192-255");
        COMPARE_TEXT(cpusUnder("dgx-a100", "taskset -c $(($(nproc) - 1)) app"), "255");
        COMPARE_TEXT(cpusUnder("dgx-a100", "export OMP_NUM_THREADS=1\ntaskset -c $(nproc) app"), "1");
        const char* job = "mpiexec -n 4 --ppn 4 -d 8 --cpu-bind depth w app";
        check({{"polaris", job,
                "n=$(nvidia-smi -L | wc -l)\nexport CUDA_DEVICE_ORDER=PCI_BUS_ID\n"
                "export CUDA_VISIBLE_DEVICES=$((n - 1 - PMI_LOCAL_RANK % n))\nexec \"$@\"",
                "", false},
               {"polaris", job, "export CUDA_VISIBLE_DEVICES=$(nvidia-smi -L | cut -d ' ' -f 6)\nexec \"$@\"",
                "not-understood@w:1", false},
               {"skylake", "#SBATCH -N 1 -n 2\nsrun -c $SLURM_CPUS_ON_NODE app", "", "not-understood@job:2", false}});
    }
};

REGISTER_TEST(IdiomsTest)
#include "idioms_test.moc"
