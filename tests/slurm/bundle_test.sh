#!/bin/bash
# Submits generated jobs to a real, private Slurm. Usage: bundle_test.sh CLUSTERTUNE
# shellcheck source=tests/slurm/harness.sh
source "$(dirname "$0")/harness.sh"
start_slurm "$work/slurm"

cat >probe <<'PROBE'
#!/bin/bash
policy=$(awk 'NR == 1 { print $2 }' /proc/self/numa_maps 2>/dev/null)
cpus=$(awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status)
echo "$SLURM_LOCALID $cpus $OMP_NUM_THREADS ${policy#bind:} ${CUDA_VISIBLE_DEVICES:--}"
PROBE
chmod +x probe

# Rank, CPUs, threads, NUMA nodes and GPU, as the layout has them.
layout() {
    ct affinity "$@" | awk '$1 ~ /^[0-9]+$/ && NF == 6 { print $1, $2, $3, $4, $5 }'
}

# Writes the bundle in one place and moves it to another, which is not where it is submitted from.
bundle="$work/moved here/job"
make_bundle() {
    rm -rf "$work/moved here"
    ct tune -o "$work/written/job" "$@" >/dev/null
    mv "$work/written" "$work/moved here"
}

make_bundle live -- ./probe
expect "this machine" "$(layout live)" "$(submit "$bundle/job.sbatch")"

# On a small machine the layout above may have every CPU, which a rank would get without any binding too.
options=(--reserve-cpus "$(layout live | sed -n '1s/^0 \([0-9]*\).*/\1/p')")
ct affinity live "${options[@]}" >/dev/null 2>&1 || options=(--smt) # It has a single core.
make_bundle live "${options[@]}" -- ./probe
expect "with ${options[*]}, by a relative path, and with sbatch -c" \
    "$(layout live "${options[@]}")" "$(submit -c 1 "../moved here/job/job.sbatch")"

make_bundle crossed.toml -- ./beside
cp probe "$bundle/beside"
expect "two ranks on crossed cores, with the program beside the job" $'0 1 1 0 0\n1 0 1 0 1' "$(submit "$bundle/job.sbatch")"

make_bundle live -- bash -c "((SLURM_PROCID > 0)) || printf '<%s>' \"\$@\"" - "a b" "\$(c)"
expect "arguments from both the job and sbatch" "<a b><\$(c)></d/e f>" "$(submit "$bundle/job.sbatch" "/d/e f")"

ct collect --hosts n1 -o "$work/a survey" >/dev/null
submit "$work/a survey/collect.sbatch"
expect "the collected report is this machine" "$(layout live)" "$(layout "$work/a survey/reports/n1.txt")"

make_bundle live -- bash -c "exit 3"
expect "the program's exit status" "status 3" "$(submit "$bundle/job.sbatch" | grep '^status')"
