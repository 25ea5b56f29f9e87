#!/bin/bash
# Lets Slurm's own code judge the masks for a DGX A100, on a node that pretends to be one.
# Usage: pretend_test.sh CLUSTERTUNE AFFINITY_LIBRARY
# shellcheck source=tests/slurm/harness.sh
source "$(dirname "$0")/harness.sh"
ct show dgx-a100 -o node.xml >/dev/null
slurm_gpus=8
slurm_hardware="Sockets=2 CoresPerSocket=64 ThreadsPerCore=2 RealMemory=1000000"
slurmd_variables=(HWLOC_XMLFILE="$PWD/node.xml" LD_PRELOAD="$2")
start_slurm "$work/slurm"

# This machine lacks the NUMA nodes, so memory is left alone.
ct script dgx-a100 --mem-policy none -o job -- true >/dev/null
sed -i 's/--cpu-bind=/&verbose,/' job/job.sbatch
masks() {
    submit "$@" job/job.sbatch | sed -n 's/.* task *\([0-9]\) .*mask \(0x[0-9a-f]*\) set$/\1 \2/p; /^status/p' | sort
}
published=$(rank=0 && for numa in 2 3 0 1 6 7 4 5; do
    printf '%s 0xffff%*s\n' $((rank++)) $((4 * numa)) ''
done | sed 's/ /0/2g')
expect "Slurm accepts the published masks" "$published" "$(masks)"
expect "also when sbatch is given a CPU count" "$published" "$(masks -c 16)"

sed -i 's/^srun /&-c 16 /' job/job.sbatch
expect "and refuses them if srun is" 1 "$(masks | grep -c '^status')"
