# shellcheck shell=bash
# What the tests on a private Slurm share. Sourcing it starts the test again inside new namespaces, and leaves it in
# an empty folder. The test's first argument is the program clustertune.
set -euo pipefail
clustertune=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
PATH=$PATH:/usr/sbin:/sbin

skip() {
    echo "Cannot run: $1"
    [[ -z ${CLUSTERTUNE_NO_SKIPS:-} ]] || exit 1
    exit 77
}

need() {
    local program
    for program; do
        command -v "$program" >/dev/null || skip "$program is not installed; .ci/run installs it"
    done
}

if [[ ${*: -1} != --in-namespaces ]]; then
    need slurmctld slurmd sbatch munged ip unshare
    as_root=()
    ((EUID == 0)) || as_root=(sudo --non-interactive --preserve-env=CLUSTERTUNE_NO_SKIPS)
    "${as_root[@]}" unshare --net --uts true || skip "it needs root, for a network namespace"
    exec "${as_root[@]}" unshare --net --uts bash "$0" "$@" --in-namespaces
fi

# shellcheck source=tests/slurm/private_slurm.sh
source "$here/private_slurm.sh"
work=$(mktemp -d)
trap 'stop_slurm; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work
mkdir "$work/elsewhere"
cd "$work/elsewhere"

# Two ranks whose cores are the other way round than any launcher's default.
cat >crossed.toml <<'NODE'
format = 1
[cpu]
cores_per_numa = 2
memory = "2G"
[gpus]
model = "a100"
list = [{ numa = 0, cpus = "1" }, { numa = 0, cpus = "0" }]
NODE

ct() {
    "$clustertune" "$@"
}

expect() {
    if [[ $2 != "$3" ]]; then
        printf 'FAIL: %s\nexpected:\n%s\ngot:\n%s\n' "$1" "$2" "$3"
        [[ ! -f $work/output ]] || cat "$work/output"
        exit 1
    fi
    printf 'ok: %s\n%s\n' "$1" "$3"
}

status_of() {
    "$@" >&2 && echo 0 || echo $?
}

submit() {
    sbatch --quiet --wait --output="$work/output" "$@" || echo "status $?"
    grep -v '^job.sbatch: nodes' "$work/output" | sort -n || true
}
