#!/bin/bash
# Linked as srun or mpirun, it stands in for EAR's Slurm plug-in: it takes EAR's options away, runs the step under the
# real srun, and writes a signature made up from what the stand-in kernel printed. EAR_DATABASE gets the rows of steps
# that name no file. With EAR_UNAUTHORIZED, learning mode is silently refused.
set -euo pipefail
words=("$@")
if [[ ${0##*/} == mpirun ]]; then
    [[ $5 == -bootstrap && $6 == slurm ]]
    read -ra words <<<"-n $2 ${7#-bootstrap-exec-args=} $8"
fi

passed=() p_state=1 file=$EAR_DATABASE previous=
for word in "${words[@]}"; do
    case $word in
    --ear-learning=*) [[ -n ${EAR_UNAUTHORIZED:-} ]] || p_state=${word#*=} ;;
    --ear-policy="$EAR_MONITORING") ;;
    --ear-user-db=*) file=${word#*=}_${SLURMD_NODENAME}_apps.csv ;;
    *) passed+=("$word") ;;
    esac
    [[ $previous != -J ]] || name=$word
    previous=$word
done

read -r seconds waiting < <("$REAL_SRUN" "${passed[@]}" | sort -u)
[[ -s $file ]] || echo 'NODENAME;JOBNAME;POLICY;DEF_FREQ_KHZ;TIME_SEC;CPI;TPI;DC_NODE_POWER_W' >"$file"
awk -v start="$SLURMD_NODENAME;$name;monitoring" -v p="$p_state" -v t="$seconds" -v w="$waiting" 'BEGIN {
    clock = (25 - p) / 24; stretch = (1 - w) / clock + w; cpi = 0.4 + w * w
    printf "%s;%d;%f;%f;%f;%f\n", start, (25 - p) * 100000, t * stretch, cpi * stretch * clock, w * cpi, 101 + (250 - 90 * w) * clock
}' >>"$file"
