#!/bin/bash
# Submits generated jobs to a real, private Slurm. Usage: bundle_test.sh CLUSTERTUNE
set -euo pipefail
clustertune=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
PATH=$PATH:/usr/sbin:/sbin

skip() {
    echo "Cannot run: $1"
    [[ -z ${CLUSTERTUNE_NO_SKIPS:-} ]] || exit 1
    exit 77
}

if [[ ${2:-} != --in-namespaces ]]; then
    for program in slurmctld slurmd sbatch munged ip unshare; do
        command -v $program >/dev/null || skip "$program is not installed; .ci/run installs it"
    done
    as_root=()
    ((EUID == 0)) || as_root=(sudo --non-interactive)
    "${as_root[@]}" unshare --net --uts true || skip "it needs root, for a network namespace"
    exec "${as_root[@]}" unshare --net --uts bash "${BASH_SOURCE[0]}" "$clustertune" --in-namespaces
fi

# shellcheck source=tests/slurm/private_slurm.sh
source "$here/private_slurm.sh"
work=$(mktemp -d)
trap 'stop_slurm; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work
start_slurm "$work/slurm"
mkdir "$work/elsewhere"
cd "$work/elsewhere"

cat >probe <<'PROBE'
#!/bin/bash
policy=$(awk 'NR == 1 { print $2 }' /proc/self/numa_maps 2>/dev/null)
cpus=$(awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)
echo "$SLURM_LOCALID $cpus $OMP_NUM_THREADS ${policy#bind:} ${CUDA_VISIBLE_DEVICES:--}"
PROBE
chmod +x probe

expect() {
    if [[ $2 != "$3" ]]; then
        printf 'FAIL: %s\nexpected:\n%s\ngot:\n%s\n' "$1" "$2" "$3"
        exit 1
    fi
    printf 'ok: %s\n%s\n' "$1" "$3"
}

# Rank, CPUs, threads, NUMA nodes and GPU, as the layout has them.
layout() {
    "$clustertune" affinity "$@" | awk '$1 ~ /^[0-9]+$/ && NF == 6 { print $1, $2, $3, $4, $5 }'
}

# Writes the bundle in one place and moves it to another, which is not where it is submitted from.
bundle="$work/moved here/job"
make_bundle() {
    rm -rf "$work/moved here"
    "$clustertune" tune -o "$work/written/job" "$@" >/dev/null
    mv "$work/written" "$work/moved here"
}

submit() {
    sbatch --quiet --wait --output="$work/output" "$@" || echo "status $?"
    sort -n "$work/output"
}

make_bundle live -- ./probe
expect "this machine" "$(layout live)" "$(submit "$bundle/job.sbatch")"

# On a small machine the layout above may have every CPU, which a rank would get without any binding too.
options=(--reserve-cpus "$(layout live | sed -n '1s/^0 \([0-9]*\).*/\1/p')")
"$clustertune" affinity live "${options[@]}" >/dev/null 2>&1 || options=(--smt) # It has a single core.
make_bundle live "${options[@]}" -- ./probe
expect "with ${options[*]}, by a relative path, and with sbatch -c" \
    "$(layout live "${options[@]}")" "$(submit -c 1 "../moved here/job/job.sbatch")"

cat >crossed.toml <<'NODE'
format = 1
[cpu]
cores_per_numa = 2
[gpus]
model = "a100"
list = [{ numa = 0, cpus = "1" }, { numa = 0, cpus = "0" }]
NODE
make_bundle crossed.toml -- ./beside
cp probe "$bundle/beside"
expect "two ranks on crossed cores, with the program beside the job" $'0 1 1 0 0\n1 0 1 0 1' "$(submit "$bundle/job.sbatch")"

make_bundle live -- bash -c "((SLURM_PROCID > 0)) || printf '<%s>' \"\$@\"" - "a b" "\$(c)"
expect "arguments from both the job and sbatch" "<a b><\$(c)></d/e f>" "$(submit "$bundle/job.sbatch" "/d/e f")"

"$clustertune" collect --hosts n1 -o "$work/a survey" >/dev/null
submit "$work/a survey/collect.sbatch"
expect "the collected report is this machine" "$(layout live)" "$(layout "$work/a survey/reports/n1.txt")"

make_bundle live -- bash -c "exit 3"
expect "the program's exit status" "status 3" "$(submit "$bundle/job.sbatch" | grep '^status')"
