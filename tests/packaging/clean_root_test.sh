#!/bin/bash
# clean_root_test.sh PACKAGE_FOLDER ARCHIVE: installs each into a new root, and runs the main job there. It needs root.
set -euo pipefail
packages=$(realpath "$1")
archive=$(realpath "$2")
tools=$(dirname "$archive")/tools
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# inside ROOT COMMAND...: with its own /proc and /dev, which go away with the command.
inside() {
    unshare --mount bash -c "mount -t proc proc \"\$0/proc\" && mount --rbind /dev \"\$0/dev\" && exec chroot \"\$0\" \"\$@\"" "$@"
}

main_job() {
    inside "$1" "$2" tune dgx-a100 --nodes 4 -o /tmp/out -- ./app >/dev/null
    grep -q -- --nodes=4 "$1/tmp/out/job.sbatch"
    inside "$1" "$2" audit dgx-a100 /tmp/out/job.sbatch /tmp/out/bind.sh | grep 'No fault'
}

echo "The archive, in a root that holds only glibc 2.28"
bare=$work/bare
mkdir -p "$bare"/{proc,dev,tmp,opt}
cp -a "$tools/x86_64-conda-linux-gnu/sysroot/lib64" "$bare/"
[[ -e $bare/lib64/libc-2.28.so ]]
tar -C "$bare/opt" --strip-components=1 -xzf "$archive"
main_job "$bare" /opt/bin/clustertune

echo "The packages, in a minimal Debian"
debian=$work/debian
mmdebstrap --quiet --variant=apt --aptopt=<(apt-config dump | grep '^Acquire::http' || true) bookworm "$debian"
cp "$packages"/*.deb "$debian/tmp/"
install() {
    inside "$debian" sh -c "apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $*" >/dev/null
}
install '/tmp/clustertune_*.deb'
main_job "$debian" clustertune
if grep -i '^Package: libqt' "$debian/var/lib/dpkg/status"; then
    echo "The command line's package needs Qt." >&2
    exit 1
fi
install '/tmp/clustertune-gui_*.deb' '/tmp/libclustertune-dev_*.deb'
inside "$debian" clustertune-gui /tmp/out/project.toml --language de --screenshot /tmp/window.png
[[ -s $debian/tmp/window.png && -s $debian/usr/include/clustertune/clustertune.h ]]
echo "Both work."
