#include "audit/audited.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

const std::vector<Case>& cases() {
    static const std::vector<Case> all{
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_NUM_THREADS=4\nsrun --cpu-bind=cores -c 8 ./app", "",
         "", false},
        {"skylake", "#SBATCH -N 1 -n 2 -c 8\nexport OMP_NUM_THREADS=8\nsrun --cpu-bind=cores ./app", "",
         "cpus-per-task-not-inherited@job:3", true, "23.02"},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 --cpu-bind=mask_cpu:0x3,0xc ./app", "",
         "binding-outside-step@job:2", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\n#SBATCH -c 2\nsrun --cpu-bind=mask_cpu:0x3,0xc ./app", "",
         "binding-outside-step@job:3", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\n#SBATCH -c 2\nsrun --cpu-bind=mask_cpu:0x3,0xc ./app", "", "",
         false, "22.05"},
        {"skylake", "#SBATCH -N 1 -n 2\nsrun --cpu-bind=mask_cpu:3,c ./app", "", "binding-outside-job@job:2", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\n#SBATCH -c 2\nexport SLURM_CPUS_PER_TASK=4\nsrun ./app", "",
         "cpus-per-task-conflict@job:3", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=mask_cpu:0x3 ./app", "",
         "binding-too-short@job:2 shared-cores@job:2", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=mask_cpu:0x3,0 ./app", "",
         "empty-mask@job:2 rank-unbound@job:2", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=map_cpu:0,1,999 ./app", "",
         "no-such-cpu@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=mask_cpu:0x00000001,,0x0000000f ./app", "",
         "binding-broken@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 16 --hint=nomultithread --cpu-bind=cores ./app", "",
         "hint-dropped@job:2", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=sockets --mem-bind=map_mem:0,2 ./app", "",
         "no-such-numa@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=sockets --mem-bind=map_mem:1,0 ./app", "",
         "far-memory@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_NUM_THREADS=8\nsrun ./app", "",
         "ranks-unbound@job:3", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_NUM_THREADS=8 OMP_PROC_BIND=true\nsrun ./app", "",
         "shared-cores@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmodule load x\n#SBATCH -t 5\nsrun ./app", "",
         "directive-ignored@job:3", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\n#SBATCH -J $NAME\n#SBATCH -J a b\n#SBATCH --cpu-bind=cores\nsrun ./app",
         "", "variable-in-directive@job:2 directive-broken@job:3 directive-broken@job:4", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\n#SBATCH -w n[3-1]\n#SBATCH -x n[1-2]-ib\nsrun ./app",
         "", "host-list-broken@job:2 host-list-broken@job:3", false, "23.02"},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\r\nsrun ./app\r\n", "", "dos-line-ends@job:1", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun ./app | tee log", "",
         "pipe-hides-failure@job:2", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun $(dirname $0)/w ./app", "exec \"$@\"",
         "spool-copy@job:2", false},
        {"skylake", "#SBATCH -N 1\nsrun -n $SLURM_NTASKS_PER_NODE -l ./app", "", "variable-unset@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun $OPTIONS ./app", "", "not-understood@job:2",
         false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun ./missing.sh ./app", "", "not-understood@job:2",
         false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nline=\"./app \\\"$HOME/x\\\"\"\nsrun $line", "",
         "quotes-in-command@job:3", false},
        {"skylake", "#!/bin/sh\na=(1)\nssh n1 \"rm /dev/shm/*shm*\"\nrm -rf $dir/x\nexport NGC_API_KEY=abcdef\n./app",
         "", "needs-bash@job:1 harms-other-jobs@job:3 unquoted-removal@job:4 secret-in-script@job:5", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nwhile [ $# -gt 0 ]; do case $1 in -x) shift 2 ;; esac; done\nx=$((4 / (1 / 2)))\nsrun ./app",
         "", "division-by-zero@job:3 option-loop@job:2", false},
        {"skylake", "export OMP_NUM_THREADS=8\nmpirun -np 2 ./app", "", "one-core-by-default@job:2", true},
        {"skylake", "printf 'rank 0=a slot=1\\nrank 1=a slot=57\\n' >r\nmpirun -np 2 --rankfile r ./app", "",
         "no-such-cpu@job:1", false},
        {"skylake", "module load openmpi/4.1\necho rank 0=a slot=1 >r\nmpirun -np 1 --map-by rankfile:file=r ./app", "",
         "rankfile-option@job:3", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nprintf 'rank 0=a slot=1\\nrank 1=a slot=2\\n' >r\nmpirun --rankfile r ./app",
         "", "binding-too-short@job:3", false},
        {"skylake", "export NCCL_DEBUG=INFO\nmpirun -np 2 --hostfile h ./app", "", "variable-not-forwarded@job:2",
         true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmpiexec.hydra -ppn 2 -bind-to user:0-3 ./app", "",
         "binding-too-short@job:2 rank-unbound@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport I_MPI_PIN_DOMAIN=[2,1]\nmpirun -ppn 2 ./app",
         "", "binding-broken@job:2", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport I_MPI_PIN_PROCESSOR_LIST=1,0\nmpirun -ppn 2 ./app", "",
         "order-not-kept@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nhostname >hosts\nmpiexec.hydra -np 2 -ppn 2 -hostfile hosts ./app",
         "", "nodes-left-idle@job:3 host-file-shared@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport I_MPI_PIN_DOMAIN=node\nmpirun -ppn 2 -genv OMP_NUM_THREADS 4 -genv KMP_AFFINITY proclist=[0-7],explicit ./app",
         "", "shared-cores@job:3", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport KMP_AFFINITY=\\\"compact\\\"\nsrun -c 4 ./app", "",
         "openmp-places-broken@job:2", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_PLACES=cores\nexport KMP_AFFINITY=compact\nsrun -c 4 ./app",
         "", "openmp-binding-twice@job:3", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_PLACES=0-1\nsrun -c 4 ./app", "",
         "openmp-places-broken@job:2", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_PLACES={0}:2\nsrun -c 4 ./app", "",
         "places-outside-mask@job:2", false},
        {"skylake", "export OMP_NUM_THREADS=2 OMP_PLACES={0:2}\n./app", "", "one-place@job:1", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport MLSL_NUM_SERVERS=1 MLSL_SERVER_AFFINITY=6,34\nsrun --cpu-bind=sockets ./app",
         "", "comm-cores-shared@job:3", false},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport CCL_WORKER_COUNT=2 CCL_WORKER_AFFINITY=26,27\nsrun -c 4 ./app",
         "", "worker-list-broken@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport CCL_WORKER_AFFINITY=55,27\nsrun -c 4 ./app",
         "", "far-worker@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 ./w ./app",
         "exec numactl -C $((SLURM_LOCALID + 9)) \"$@\"", "cpus-outside-mask@w:1", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 ./w ./app", "exec numactl -N 0 \"$@\"",
         "bound-twice@w:1 shared-cores@w:1", false},
        {"skylake", "#PBS -l select=2:mpiprocs=2:ompthreads=1\nmpiexec -n 4 --ppn 2 --cpu-bind=list:0:28 ./app", "",
         "starts-in-home@job:2", true},
        {"skylake", "#PBS -l select=2:ncpus=56\nmpiexec -n 4 --ppn 2 --cpu-bind=list:0-3:28-31 app", "",
         "threads-oversubscribed@job:2", false},
        {"skylake", "#PBS -l select=2:mpiprocs=2:ompthreads=1\nmpiexec -n 4 --ppn 2 --depth 20 --cpu-bind=depth app",
         "", "across-sockets@job:2", false},
        {"skylake",
         "#PBS -l select=2:mpiprocs=2:ompthreads=1\nmpiexec -n $(wc -l <$PBS_NODEFILE) --ppn 2 --cpu-bind=list:0,28 app",
         "", "binding-too-short@job:2 rank-unbound@job:2 across-sockets@job:2", true},
        {"skylake", "#BSUB -W 1:00:00\nmpirun -np 1 ./app", "", "directive-broken@job:1", true},
        {"skylake", "#flux: -N 1\nflux run -N 1 --tasks-per-node=2 -o cpu-affinity=map:0-7;8-15 ./app", "",
         "binding-broken@job:2", false},
        {"knl", "numactl --membind=1 ./app", "", "strict-hbm@job:1", true},
        {"knl", "numactl --preferred=0 ./app", "", "preferred-not-hbm@job:1", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nexport CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nsrun --cpu-bind=map_ldom:3,2,1,0 ./app",
         "", "rank-variable-in-job@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nmpirun --bind-to none ./w ./app",
         "export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nexec \"$@\"", "rank-variable-wrong@w:1", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "g=(0 1 2)\nCUDA_VISIBLE_DEVICES=${g[SLURM_LOCALID]} \"$@\"", "table-too-short@w:1", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "g=(3 2 1 0)\nexport CUDA_VISIBLE_DEVICES=${g[SLURM_LOCALID]}\nexec \"$@\"", "far-gpu@w:1", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\ncat >pick <<'E'\nexport CUDA_VISIBLE_DEVICES=0\nexec \"$@\"\nE\nsrun --cpu-bind=map_ldom:3,2,1,0 ./pick ./app",
         "", "idle-gpus@job:3", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./all_reduce_perf",
         "export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nexec \"$@\"", "invalid-device-ordinal@w:1", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "export CUDA_VISIBLE_DEVICES=$(pick-gpu)\n\"$@\"", "not-understood@w:1", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun torchrun --nproc_per_node=4 train.py",
         "", "launcher-on-each-rank@job:2 rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --ntasks-per-node=1 --cpu-bind=cores torchrun --nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=n1 --nproc_per_node=4 train.py",
         "", "torchrun-confined@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w apptainer exec --nv --cleanenv a.sif app",
         "export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nexec \"$@\"", "container-drops-variables@job:2", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 singularity exec a.sif app",
         "", "container-without-gpus@job:2", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 --container-image=nvcr.io/nvidia/x:1 ./w app",
         "exec \"$@\"", "wrapper-not-mounted@job:2 pyxis-image-name@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nexport FI_CXI_DEVICE_NAME=hsn0\nsrun --cpu-bind=map_ldom:3,2,1,0 ./app",
         "", "no-such-nic@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport MPICH_OFI_NIC_POLICY=NUMA\nsrun -c 64 ./app", "",
         "nic-policy-needs-numa@job:2", false},
        {"dgx-h100", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport NCCL_IB_HCA=mlx5_0,mlx5_1\nsrun ./app", "",
         "nic-prefix@job:2 nic-list-short@job:2", false},
        {"dgx-a100", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport UCX_NET_DEVICES=mlx5_0\nsrun ./app", "",
         "nic-without-port@job:2", true},
        {"dgx-a100", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport NCCL_IB_HCA==mlx5_0,mlx5_1\nsrun ./app", "",
         "nic-list-short@job:2", true},
        {"dgx-a100",
         "#SBATCH -N 1 --ntasks-per-node=8\nsrun singularity run --nv a.sif hpl.sh --gpu-affinity 0:1:2:3:4:5:6:7", "",
         "gpus-not-requested@job:2", false},
        {"aurora", "m=(0.0 1.0 3.0 4.0 0.1 1.1 3.1 4.1)\nexport ZE_AFFINITY_MASK=${m[$PALS_LOCAL_RANKID]}\n\"$@\"", "",
         "table-too-short@job:1 gpu-hierarchy-unset@job:2", false},
        {"aurora", "export ZE_FLAT_DEVICE_HIERARCHY=FLAT ZE_AFFINITY_MASK=0.$((PALS_LOCAL_RANKID % 2))\n\"$@\"", "",
         "gpu-mask-form@job:1", false},
        {"frontier",
         "#SBATCH -N 2\nexport OMP_NUM_THREADS=7\nsrun -N2 -n16 -c7 --threads-per-core=1 --gpus-per-task=1 --gpu-bind=closest ./app",
         "", "", false},
        {"perlmutter", "#SBATCH -N 2 --ntasks-per-node=4 -c 32 --gpus-per-node=4\nsrun -c 32 --cpu-bind=cores ./app",
         "", "", false},
        {"skylake", "#SBATCH -N 1\n  #SBATCH -n 2\n#sbatch --exclusive\nsrun ./app", "",
         "directive-ignored@job:2 directive-ignored@job:3", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=map_cpu:0-3,4-7 ./app", "",
         "binding-broken@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu-bind=numa ./app", "",
         "binding-broken@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --cpu_bind=V,MAPCPU=0,999 ./app", "",
         "no-such-cpu@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --multi-prog steps.conf", "",
         "not-understood@job:2", false},
        {"skylake", "#SBATCH -N 1 -n 2\nsrun ./w ./app", "exec taskset -c $SLURM_LOCALID \"$@\"",
         "binding-outside-job@w:1", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 ./w ./app",
         "export OMP_NUM_THREADS=1\necho ready", "wrapper-stops@w:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 ./w ./app 'a b'", "exec $@",
         "arguments-split@w:1", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun -c 2 ./w ./app a b", "exec $@", "", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nOMP_NUM_THREADS=2\nsrun -c 4 ./app", "",
         "variable-not-exported@job:2", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport OMP_NUM_THREADS=14\nsrun -c 14 --cpu-bind=cores ./app",
         "", "threads-share-cores@job:3", true},
        {"skylake",
         "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nexport GOMP_CPU_AFFINITY='0 1' OMP_NUM_THREADS=2\nsrun ./app",
         "", "shared-cores@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmpiexec.hydra -np 8 -ppn 2 ./app", "",
         "too-many-ranks@job:2", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun --mpi=pmi3 ./app", "", "mpi-plugin-wrong@job:2",
         false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmodule load openmpi/5.0.3\nsrun --mpi=pmi2 ./app",
         "", "mpi-plugin-wrong@job:3", true},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmodule load openmpi/4.1.6\nsrun --mpi=pmi2 ./app",
         "", "", false},
        {"skylake", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nmodule load mpich\nsrun --mpi=pmix ./app", "",
         "mpi-plugin-wrong@job:3", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --exclusive\n#SBATCH --gres=gpu:8\nsrun --cpu-bind=map_ldom:3,2,1,0 ./app",
         "", "too-many-gpus@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "export CUDA_VISIBLE_DEVICES=$SLURM_PROCID\nexec \"$@\"", "rank-variable-wrong@w:1", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "export CUDA_VISIBLE_DEVICES=$((SLURM_PROCID % 4))\nexec \"$@\"", "", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 ./w ./app",
         "[ $SLURM_PROCID = 0 ] && echo hello\nexport CUDA_VISIBLE_DEVICES=$SLURM_LOCALID\nexec \"$@\"", "", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=n1:29500 --nproc_per_node=4 train.py",
         "", "", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nproc_per_node=4 train.py",
         "", "rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\ntorchrun --nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=n1:29500 --nproc_per_node=4 train.py",
         "", "rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nnodes=2 --rdzv_backend=c10d --rdzv_endpoint=localhost:29500 --nproc_per_node=4 train.py",
         "", "rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nnodes=4 --rdzv_backend=c10d --rdzv_endpoint=n1:29500 --nproc_per_node=4 train.py",
         "", "rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nnodes=2 --master_addr=n1 --nproc_per_node=4 train.py",
         "", "rendezvous-broken@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=1 --gpus-per-node=4 --exclusive\nsrun torchrun --nnodes=2 --master_addr=n1 --node_rank=$SLURM_NODEID --nproc_per_node=4 train.py",
         "", "rank-variable-in-job@job:2", false},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 --container-image=ubuntu:22.04 app",
         "", "container-lacks-devices@job:2", true},
        {"perlmutter",
         "#SBATCH -N 2 --ntasks-per-node=4 --gpus-per-node=4 --exclusive\nsrun --cpu-bind=map_ldom:3,2,1,0 --container-image=nvcr.io#nvidia/x:1 --container-mounts=/data:/data /home/a/w app",
         "exec \"$@\"", "wrapper-not-mounted@job:2", false},
        {"frontier", "#SBATCH -N 1 --exclusive\nsrun -n 8 -c 7 --threads-per-core=1 apptainer exec --nv a.sif app", "",
         "container-without-gpus@job:2", true},
        {"dgx-a100", "#SBATCH -N 2 --ntasks-per-node=2 --exclusive\nsrun ./w ./app",
         "export NCCL_IB_HCA==mlx5_$SLURM_LOCALID\nexec \"$@\"", "nic-lists-differ@w:1", false},
        {"polaris",
         "#PBS -l select=2\ncd $PBS_O_WORKDIR\nn=$(wc -l <$PBS_NODEFILE)\nmpiexec -n $((n * 4)) --ppn 4 --depth=8 --cpu-bind depth --env OMP_NUM_THREADS=8 ./w ./app",
         "export CUDA_VISIBLE_DEVICES=$((3 - PMI_LOCAL_RANK % 4))\nexec \"$@\"", "", false}};
    return all;
}

} // namespace

class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsFoundAtItsLineAndMended() {
        const std::string problems = problemsWith(cases());
        QVERIFY2(problems.empty(), problems.c_str());
    }

    void withoutAVersionTheFindingNamesThoseAffected() {
        const Audit audit =
            auditOf(nodeNamed("skylake"), {{"job", "#SBATCH -N 1 -n 2 -c 8\nsrun --cpu-bind=cores ./app"}}, "");
        VERIFY_HAS(audit.findings.at(0).message.english(), "On Slurm 22.05 and 23.02: ");
        COMPARE_TEXT(audit.findings.at(0).correction.value().text, "srun --cpus-per-task=8 --cpu-bind=cores ./app");
    }

    void theSiteProfileSaysWhatTheScriptCannot() {
        const auto faults = [](const std::string& setting, const std::string& job) {
            const SiteProfile site = SiteProfile::parse("format = 1\n" + setting, "site.toml");
            return faultsIn(auditScripts(nodeNamed("skylake"), {{"job", job}}, {"23.11"}, site, catalogue()));
        };
        const std::string masks = "#SBATCH -N 1 -n 2\nsrun --cpu-bind=mask_cpu:3,c ./app";
        COMPARE_TEXT(faults("", masks), "binding-outside-job@job:2");
        COMPARE_TEXT(faults("whole_nodes = true", masks), "");
        const std::string threads = "#SBATCH -N 1 -n 2 --exclusive\nOMP_NUM_THREADS=14 srun -c 14 --mpi=pmi2 ./app";
        COMPARE_TEXT(faults("", threads), "threads-share-cores@job:2");
        COMPARE_TEXT(faults("one_thread_per_core = true", threads), "");
        COMPARE_TEXT(faults("one_thread_per_core = true\nmpi_plugin = 'pmix'", threads), "mpi-plugin-wrong@job:2");
    }

    void whatMayBeHarmlessIsANote() {
        for (const auto& [job, code] :
             {std::pair{"module load gcc\nKMP_AFFINITY=compact ./app", "kmp-with-gcc"},
              {"#PBS -l select=1\nmpiexec -n 1 --ppn 1 --cpu-bind=list:0 app", "pbs-filesystems"},
              {"export APPTAINERENV_A='$B'\napptainer exec a.sif app", "container-evaluates"},
              {"apptainer exec a.sif numactl -N 0 app", "assumed-numactl"},
              {"#SBATCH -N 1\nsrun --mpi=pmix ./app", "assumed-mpi-plugin"}}) {
            const Findings findings = auditOf(nodeNamed("skylake"), {{"job", job}}).findings;
            const auto found = std::ranges::find(findings, code, &Finding::code);
            QVERIFY2(found != findings.end() && found->severity == Severity::Note, code);
        }
    }

    void slurmDealsNoReservedCore() {
        const Node node = nodeNamed("frontier");
        const Audit audit =
            auditOf(node, {{"job", "#SBATCH -N 1 --exclusive\nsrun -n 2 -c 7 --threads-per-core=1 ./app"}});
        COMPARE_TEXT(mapOf(node, *audit.shownLayout(), RankPart::Cpus), "1-7:9-15");
    }

    void ranksAlternateBetweenSocketsUnlessToldOtherwise() {
        const Node node = nodeNamed("dgx-a100");
        for (const auto& [more, cpus] : {std::pair{"", "0-15:64-79:16-31"}, {"-m block:block", "0-15:16-31:32-47"}})
            COMPARE_TEXT(
                mapOf(node,
                      *auditOf(node,
                               {{"job",
                                 fmt::format("#SBATCH -N 1 --exclusive\nsrun -n 3 -c 16 --threads-per-core=1 {} ./app",
                                             more)}})
                           .shownLayout(),
                      RankPart::Cpus),
                cpus);
    }
};

REGISTER_TEST(PitfallsTest)
#include "pitfalls_test.moc"
