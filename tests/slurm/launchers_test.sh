#!/bin/bash
# Runs generated jobs under real Slurm, Open MPI and MPICH, and HPL as part of hpcc. Usage: launchers_test.sh CLUSTERTUNE
# MORE_LAUNCHERS may name others with their installations, as in "intelmpi=/opt/impi openmpi=/opt/ompi5".
# shellcheck source=tests/slurm/harness.sh
source "$(dirname "$0")/harness.sh"
need mpirun.openmpi mpiexec.hydra numactl hpcc jq
start_slurm "$work/slurm"
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_btl=self,vader
mkdir bin
ln -s "$(command -v mpirun.openmpi)" bin/mpirun
PATH=$PWD/bin:$PATH

run_job() {
    if [[ -f $1/job.sbatch ]]; then
        sbatch --quiet --wait --output="$work/output" "$1/job.sbatch"
    else
        bash "$1/job.sh" >"$work/output" 2>&1
    fi
}

prove() {
    local scheduler=$1 launcher=$2 job="$work/a probe"
    rm -rf "$job"
    ct script crossed.toml --scheduler "$scheduler" --launcher "$launcher" --probe -o "$job" >/dev/null
    expect "$launcher under $scheduler runs" 0 "$(status_of run_job "$job")"
    expect "$launcher under $scheduler binds" 0 "$(status_of ct verify crossed.toml "$work/output")"

    sed -i 's/0x2,0x1/0x2,0x2/; s/user:1,0/user:1,1/; s/rank_cpus=(1 0)/rank_cpus=(1 1)/' "$job"/*
    expect "spoiled, $launcher still exits with 0" 0 "$(status_of run_job "$job")"
    expect "verify names the rank" "[1]" "$(ct verify crossed.toml "$work/output" --json | jq -c '[.differing[].rank]')"
    expect "and fails" 1 "$(status_of ct verify crossed.toml "$work/output")"

    ct script crossed.toml --scheduler "$scheduler" --launcher "$launcher" --force -o "$job" -- \
        bash -c "((CUDA_VISIBLE_DEVICES > 0)) || printf '<%s>' \"\$@\" >'$work/arguments'" - "a b" "\$(c)" : "" -mca $'d\ne' >/dev/null
    rm -f "$work/arguments"
    run_job "$job"
    expect "arguments arrive through $launcher" $'<a b><$(c)><:><><-mca><d\ne>' "$(cat "$work/arguments")"
}

prove slurm srun
for launcher in openmpi mpich; do
    prove slurm "$launcher"
    prove none "$launcher"
done
prove none none
for entry in ${MORE_LAUNCHERS:-}; do
    # Open MPI 5 cannot start its daemons under Slurm 22.05.
    [[ $entry == openmpi=* ]] && schedulers=(none) || schedulers=(slurm none)
    for scheduler in "${schedulers[@]}"; do
        I_MPI_ROOT=${entry#*=} PATH=${entry#*=}/bin:$PATH prove "$scheduler" "${entry%%=*}"
    done
done

ct script crossed.toml --shared --ranks-per-node 1 --gpus 0 --cores-per-rank 1 -o part -- printenv OMP_NUM_THREADS >/dev/null
expect "a job on part of the node" 1 "$(submit part/job.sbatch)"

# hpcc runs its own defaults if it refuses a file, and still passes. So the run itself must be the one asked for.
hpl=(crossed.toml --build netlib --hpcc --size 640 --nb 64 --launcher openmpi)
ct hpl job "${hpl[@]}" -o hpl >/dev/null
expect "hpcc runs" 0 "$(status_of run_job hpl)"
expect "it passes, with the values asked for" "[640,64,1,2,true]" \
    "$(ct hpl results "$work/output" --json | jq -c '.best | [.n, .nb, .p, .q, .passed]')"

ct hpl job "${hpl[@]}" --acceptance --repeats 2 --hosts 'n[1-2]' -o acceptance >/dev/null
bash acceptance/submit.sh --quiet --wait
expect "acceptance finds the host that did not run" '[2,"n2"]' \
    "$(ct hpl results acceptance/results --hosts 'n[1-2]' --json | jq -c '[(.runs | length), .exclude]')"
