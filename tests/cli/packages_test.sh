#!/bin/bash
# What ./run does about missing packages, with stand-ins for apt-get and sudo.
set -euo pipefail
# shellcheck source=tools/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../tools/packages.sh"

stand_ins=$(mktemp -d)
trap 'rm -r "$stand_ins"' EXIT
printf '#!/bin/sh\necho "ran apt-get $*"\n' >"$stand_ins/apt-get"
printf '#!/bin/sh\nexec "$@"\n' >"$stand_ins/sudo"
printf '#!/bin/sh\ncase $* in *present) echo installed ;; esac\n' >"$stand_ins/dpkg-query"
chmod +x "$stand_ins"/*
PATH=$stand_ins:$PATH
entries=(present=command:bash absent=command:no-such-program absent-dev=header:no/such.h also-present=header:vector)

expect() {
    [[ $1 == *"$2"* ]] || { printf 'Expected "%s" in:\n%s\n' "$2" "$1" >&2 && exit 1; }
}

is_debian() { true; }
output=$(require_packages "${entries[@]}" 2>&1)
expect "$output" "Installing with apt-get: absent absent-dev"$'\n'
expect "$output|" "ran apt-get -q install -y --no-install-recommends absent absent-dev|"
expect "<$(require_packages "${entries[0]}" 2>&1)>" "<>"

is_debian() { false; }
output=$(require_packages "${entries[@]}" 2>&1 || echo "failed")
expect "$(tr -s ' \n' ' ' <<<"$output")" \
    "again: no-such-program (Debian calls it absent) no/such.h (Debian calls it absent-dev) failed"
