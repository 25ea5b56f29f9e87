#!/bin/bash
# Takes EAR's learning phase from the plan to the coefficient files, with stand-ins for the kernels' sources and for
# EAR. Usage: learning_test.sh CLUSTERTUNE
# shellcheck source=tests/slurm/harness.sh
source "$(dirname "$0")/harness.sh"
need jq make
start_slurm "$work/slurm"
REAL_SRUN=$(command -v srun)
export REAL_SRUN EAR_DATABASE=$work/database.csv EAR_MONITORING=monitoring FC=$PWD/bin/compiler CC=$PWD/bin/compiler
mkdir bin
cp "$here/ear_stand_in.sh" bin/srun
chmod +x bin/srun
ln -s srun bin/mpirun
PATH=$PWD/bin:$PATH

# A stand-in kernel prints its time and its share of waiting for memory. Only bt-mz follows its size variable.
cat >bin/compiler <<'SCRIPT'
#!/bin/bash
printf '#!/bin/sh\necho %s 0.%s\n' "${SECONDS_TAKEN:-90}" "$(cksum <<<"${*: -1}" | cut -c2-3)" >"${*: -1}"
chmod +x "${*: -1}"
SCRIPT
chmod +x bin/compiler
for suite in NPB3.3.1-MZ/NPB3.3-MZ-MPI NPB3.3.1/NPB3.3-{MPI,OMP}; do
    mkdir -p "my sources/$suite"/{config,sys}
    touch "my sources/$suite/config/make.def" "my sources"/{dgemm_example.f,stream.c}
    for kernel in bt sp lu ep ua; do
        printf 'void write_%s_info(FILE *fp);\nvoid write_%s_info(FILE *fp)\n{\n  { niter=1; itmax = 1; m = 1; }\n}\n' $kernel $kernel
    done >"my sources/$suite/sys/setparams.c"
    cat >"my sources/$suite/Makefile" <<'MAKE'
.RECIPEPREFIX = >
clean:
bt-mz:
> SECONDS_TAKEN=$$(sed -n '4s/.*niter = \([0-9]*\).*/\1/p' sys/setparams.c) compiler bin/$@.$(CLASS).$(NPROCS)
sp-mz lu-mz ep lu ua:
> compiler bin/$@.$(CLASS).$(NPROCS)
MAKE
done

printf 'format = 1\n[cpu]\ncores_per_numa = 1\n' >node.toml
plan() {
    ct learn plan node.toml --hosts n1 --p-states 1-2 --repeat 1 -o "a plan" "$@" >/dev/null
    "a plan/build.sh" "my sources" >/dev/null
}
submit_all() {
    "a plan/submit.sh" --quiet --wait | grep -v '^When' || true
}

plan --kernel bt-mz=C:200
expect "the tuning job runs" 0 "$(status_of sbatch --quiet --wait --output="$work/output" "a plan/tune.sbatch")"
better=$(ct learn check "a plan/tuning" --json | jq -r '.kernels[] | select(.better_size) | "\(.name)=\(.better_size)"' || true)
expect "the kernel that is too slow gets its size" bt-mz=C:85 "$better"

plan --kernel "$better"
rm "a plan"/bin/ua.*
submit_all
expect "check names the kernel that failed" '["No node ran ua."]' \
    "$(ct learn check "a plan/runs" --json | jq -c '[.findings[].message]' || true)"
"a plan/build.sh" "my sources" ua >/dev/null
touch before
submit_all
expect "a rerun does only what is missing" 2 "$(find "a plan/runs" -name '*.csv' -newer before | wc -l)"
expect "and then nothing" "n1 is complete" "$(submit_all)"
ct learn fit "a plan" -o coeffs >/dev/null
expect "the whole folder passes" 0 "$(status_of ct learn check "a plan" --hosts n1 --coefficients coeffs)"
expect "the fit finds the stand-in's CPI law" true \
    "$(ct learn show coeffs/island0/coeffs.default --json | jq '.coefficients[1] | (.d - 1 | fabs) < 0.001 and (.e + 1 / 24 | fabs) < 0.001')"

rm -r "a plan"/{runs,done}
EAR_UNAUTHORIZED=1 submit_all
expect "check notices a user whom EAR does not let learn" true \
    "$(ct learn check "a plan/runs" --json | jq 'any(.findings[]; .code == "not-learning-mode")' || true)"

rm -r "a plan"
plan --kernel "$better" --ear-flags old --mpirun
EAR_MONITORING=MONITORING_ONLY submit_all
expect "the old flags under mpirun fill the database" 4 "$(ct learn fit "$EAR_DATABASE" --json | jq '.coefficients | length')"
