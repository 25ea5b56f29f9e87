#!/bin/bash
# install_test.sh BUILD: installs outside the checkout, and uses each part from there.
set -euo pipefail
build=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
export XDG_CONFIG_HOME=$work/config PATH=$work/usr/bin:$PATH

cmake --install "$build" --prefix "$work/usr" >/dev/null
clustertune tune dgx-a100 --nodes 4 -o out -- ./app >/dev/null
grep -q -- --nodes=4 out/job.sbatch
grep -q '^.SS hpl plan' usr/share/man/man1/clustertune.1
if [[ -e usr/bin/clustertune-gui ]]; then
    QT_QPA_PLATFORM=offscreen clustertune-gui out/project.toml --screenshot window.png
    [[ -s window.png && -s usr/share/icons/hicolor/scalable/apps/clustertune.svg ]]
    desktop-file-validate usr/share/applications/clustertune.desktop
fi

# shellcheck source=packaging/clustertune.bash
source usr/share/bash-completion/completions/clustertune
completes() {
    COMP_WORDS=(clustertune "${@:2}")
    COMP_CWORD=$(($# - 1))
    _clustertune || true
    [[ ${COMPREPLY[*]} == "$1" ]] || { echo "FAIL: ${*:2} gives ${COMPREPLY[*]}" >&2 && exit 1; }
}
completes tune tu
completes plan hpl pl
completes --force tune dgx-a100 --forc
completes "dgx-h100" hpl plan dgx-h

[[ $(find usr/include -type f) == usr/include/clustertune/clustertune.h ]]
cmake -S usr/share/doc/clustertune/examples/library -B example -G Ninja -DCMAKE_PREFIX_PATH="$work/usr" >/dev/null
cmake --build example >/dev/null
example/plan_job dgx-h100 | tee said
grep -q 'H100: 8 GPUs' said
grep -q '^HPL: N = [1-9]' said
