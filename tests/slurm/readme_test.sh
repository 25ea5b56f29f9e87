#!/bin/bash
# Runs the README's commands, those for the cluster on a private Slurm. Usage: readme_test.sh CLUSTERTUNE
# shellcheck source=tests/slurm/harness.sh
source "$(dirname "$0")/harness.sh"
start_slurm "$work/slurm"
root=$here/../..

# This test runs inside "./run tests", and .ci/full runs "./run" in a new clone. Here they lead to the built program.
cat >run <<'RUN'
#!/bin/bash
[[ ${1:-} != cli ]] || exec clustertune "${@:2}"
RUN
printf '#!/bin/bash\ntouch ran\n' >app
chmod +x run app
# This cluster has one node.
sed 's/--nodes 4/--nodes 1/' "$root/README.md" >README.md
SBATCH_WAIT=1 "$root/tools/run-manual" README.md "$(dirname "$clustertune")"
expect "the README's job started its program" 0 "$(status_of test -e ran)"
