#!/bin/bash
# Stands in for a cluster's programs, under any of their names. It adds its arguments to the file $RECORD, and then does
# what the real one would on one node: a launcher starts local ranks 0 to $RANKS - 1, one after another.
name=${0##*/}
echo "$name $*" >>"$RECORD"

case $name in
srun) variable=SLURM_LOCALID ;;
mpirun) variable=OMPI_COMM_WORLD_LOCAL_RANK ;;
mpiexec.hydra) variable=MPI_LOCALRANKID ;;
mpiexec) variable=PALS_LOCAL_RANKID ;;
torchrun) variable=LOCAL_RANK && export TORCHELASTIC_RUN_ID=1 ;;
blaunch) variable=UNUSED ;;
flux)
    [[ $1 != exec ]] || exec printf '%s\n' n1 n2
    variable=FLUX_TASK_LOCAL_ID
    ;;
taskset | numactl) shift 2 && exec "$@" ;;
apptainer | singularity)
    while [[ $1 != *.sif ]]; do shift; done
    shift
    [[ $1 == /workspace/* ]] || exec "$@"
    exit
    ;;
*) exit ;;
esac

while (($# > 0)) && [[ ! $1 =~ ^(bash|torchrun|apptainer|singularity|run_rochpl)$ ]]; do
    shift
done
(($# > 0)) || exit 0
if [[ " $* " == *" torchrun "* ]]; then
    exec env "$variable=0" "$@"
fi
for ((rank = 0; rank < RANKS; rank++)); do
    env "$variable=$rank" "$@" || exit
done
