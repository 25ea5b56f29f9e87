#!/bin/bash
# hardening_test.sh PROGRAM: limits under ulimit, and exports that fail or are killed.
set -euo pipefail
program=$1
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -r "$work"' EXIT
cd "$work"
export XDG_CONFIG_HOME=$work/config

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# refused TEXT COMMAND...: it exits with 2 and says TEXT.
refused() {
    local status=0 said
    said=$("${@:2}" 2>&1 >/dev/null) || status=$?
    [[ $status == 2 && $said == *"$1"* ]] || fail "${*:2} gave $status: $said"
}

under() (
    ulimit "$1" "$2"
    exec "$program" "${@:3}"
)

repeated() {
    awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) print text }'
}

# Each refusal fits in 512 MiB of address space.
truncate -s 65M large.xml
truncate -s 1025M large.log
{ echo '<system version="1">' && repeated '<a/>' 1000001 && echo '</system>'; } >wide.xml
{ echo '<system version="1">' && repeated '<pci>' 300 && repeated '</pci>' 300 && echo '</system>'; } >deep.xml
printf 'format = 1\n[cpu]\ncores_per_numa = 8192\nthreads_per_core = 4\n' >threads.toml
devices() {
    printf 'format = 1\n[cpu]\ncores_per_numa = 4\n[%s]\nmodel = "%s"\nlist = [\n%s]\n' "$1" "$2" "$(repeated '{ numa = 0 },' 129)"
}
devices gpus h100 >gpus.toml
devices nics connectx-7 >nics.toml
repeated true 5001 >long.sh
while read -r limit words; do
    read -ra arguments <<<"$words"
    refused "limit of $limit" under -v 524288 "${arguments[@]}"
done <<'CASES'
64 show large.xml
64 show /dev/zero
1000000 show wide.xml
256 show deep.xml
16384 show threads.toml
128 show gpus.toml
128 show nics.toml
1000000 tune dgx-a100 --nodes 1000001 -o never
1000000 collect --hosts n[1-1000001] -o never
1 calibrate dgx-a100 large.log
1 hpl results large.log
1 learn fit large.log
5000 audit dgx-a100 long.sh
CASES
[[ ! -e never ]] || fail "a refused job left a folder"
refused "not enough memory" under -v 65536 show /dev/zero
under -v 524288 tune dgx-h100 --nodes 1000000 -o most >/dev/null
under -s 1024 tune dgx-h100 --nodes 2 -o small-stack >/dev/null

"$program" tune dgx-a100 --nodes 2 -o old >/dev/null
"$program" tune dgx-h100 --nodes 4 -o new >/dev/null
again=(tune dgx-h100 --nodes 4 -o job)

cp -r old job
refused "the disk or the quota is full" under -f 16 "${again[@]}"
diff -r old job || fail "a full disk changed the job"

chmod a-w job
as_user=()
((EUID != 0)) || as_user=(setpriv --bounding-set -dac_override)
refused "permission is denied" "${as_user[@]}" "$program" "${again[@]}"
chmod u+w job
diff -r old job || fail "a read-only folder changed"

echo '# mine' >>job/job.sbatch
refused "job.sbatch. To replace them, give --force" "$program" "${again[@]}"
grep -q '# mine' job/job.sbatch || fail "an edit was lost"
"$program" "${again[@]}" --force >/dev/null
diff -r new job || fail "--force did not replace the job"

# Killed before each sync and each rename in turn, every file is whole, and the next export needs no --force.
for call in fsync rename,renameat,renameat2; do
    for step in {1..9}; do
        rm -r job
        cp -r old job
        status=0
        (strace -o /dev/null -e inject="$call:signal=KILL:when=$step" "$program" "${again[@]}" || exit) &>/dev/null || status=$?
        ((status == 137)) || fail "not killed at $call $step, but $status"
        for file in old/*; do
            cmp -s "$file" "job/${file#old/}" || cmp -s "new/${file#old/}" "job/${file#old/}" || fail "$file is torn"
        done
        "$program" tune dgx-a100 --nodes 3 -o job >/dev/null
    done
done
