# shellcheck shell=bash
# A one-node Slurm with pretend GPUs that keeps all its files in one folder. Its daemons listen on every address,
# so call this only inside new network and host name namespaces.

slurm_daemons=()
# A test may change these before it calls start_slurm.
slurm_gpus=2
slurm_hardware=$(slurmd -C | sed -n '1s/^NodeName=[^ ]* //p')
slurmd_variables=()

write_slurm_config() {
    local folder=$1 gpu
    cat >"$folder/slurm.conf" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthType=auth/munge
CredType=cred/munge
AuthInfo=socket=$folder/munge.sock
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
SlurmctldLogFile=$folder/slurmctld.log
SlurmdLogFile=$folder/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
JobAcctGatherType=jobacct_gather/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
DefMemPerCPU=10
ReturnToService=2
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=n1 NodeAddr=127.0.0.1 NodeHostname=localhost Gres=gpu:$slurm_gpus $slurm_hardware
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
    for ((gpu = 0; gpu < slurm_gpus; gpu++)); do
        ln -s /dev/null "$folder/gpu$gpu"
    done
    echo "Name=gpu File=$folder/gpu[0-$((slurm_gpus - 1))] Flags=nvidia_gpu_env" >"$folder/gres.conf"
}

wait_until() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.2
    done
    echo "Gave up waiting for: $*" >&2
    return 1
}

node_is_idle() {
    [[ $(sinfo -h -o %T 2>/dev/null) == idle ]]
}

start_slurm() {
    local folder=$1
    hostname localhost
    ip link set lo up
    # With 127.0.0.1 alone, getaddrinfo() takes the machine to have no IPv4.
    ip addr add 127.0.0.2/8 dev lo
    mkdir -p "$folder"/{state,spool}
    write_slurm_config "$folder"
    export SLURM_CONF=$folder/slurm.conf

    mungekey -c -k "$folder/munge.key"
    munged -F --force --key-file="$folder/munge.key" --socket="$folder/munge.sock" --pid-file="$folder/munged.pid" \
        --seed-file="$folder/munge.seed" >"$folder/munged.log" 2>&1 &
    slurm_daemons+=($!)
    wait_until test -S "$folder/munge.sock"
    slurmctld -D -c >/dev/null 2>&1 &
    slurm_daemons+=($!)
    env "${slurmd_variables[@]}" slurmd -D -N n1 >/dev/null 2>&1 &
    slurm_daemons+=($!)
    wait_until node_is_idle || { tail -n 20 "$folder"/*.log >&2 && return 1; }
}

stop_slurm() {
    ((${#slurm_daemons[@]} > 0)) || return 0
    kill "${slurm_daemons[@]}" 2>/dev/null || true
    wait "${slurm_daemons[@]}" || true
}
