# shellcheck shell=bash
# What building and testing need. Sourced by ./run and the scripts in .ci.
# Each entry is a Debian package and, for other distributions, how to tell that it is there.

cli_packages=(
    'g++=command:c++'
    cmake=command:cmake
    ninja-build=command:ninja
    pkg-config=command:pkg-config
    libhwloc-dev=header:hwloc.h
    libpugixml-dev=header:pugixml.hpp
    libcli11-dev=header:CLI/CLI.hpp
    nlohmann-json3-dev=header:nlohmann/json.hpp
    libtomlplusplus-dev=header:toml++/toml.h
    libglpk-dev=header:glpk.h
    libeigen3-dev=header:eigen3/Eigen/QR
    shfmt=command:shfmt
    libfmt-dev=header:fmt/format.h
    libkainjow-mustache-dev=header:kainjow/mustache.hpp
)
build_packages=(
    "${cli_packages[@]}"
    qt6-base-dev=cmake:Qt6Widgets
    qt6-qpa-plugins=cmake:Qt6Gui
    qt6-tools-dev=cmake:Qt6LinguistTools
    qt6-tools-dev-tools=cmake:Qt6LinguistTools
    qt6-l10n-tools=cmake:Qt6LinguistTools
    libqcustomplot-dev=cmake:QCustomPlotQt6
    fonts-dejavu-core=optional
    fonts-wqy-microhei=optional
    qt6-translations-l10n=optional
    libqt6svg6=optional
)
test_packages=(
    "${build_packages[@]}"
    shellcheck=command:shellcheck
    hwloc=command:lstopo-no-graphics
    locales=command:localedef
    strace=command:strace
    desktop-file-utils=command:desktop-file-validate
)

is_debian() {
    grep -qx 'ID=debian' /etc/os-release 2>/dev/null
}

has_cmake_package() {
    local prefix prefixes
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}" /usr /usr/local; do
        if compgen -G "$prefix/lib*/cmake/$1" >/dev/null || compgen -G "$prefix/lib/*/cmake/$1" >/dev/null; then
            return 0
        fi
    done
    return 1
}

is_present() {
    local package=${1%%=*} probe=${1#*=}
    if is_debian; then
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]]
        return
    fi
    case $probe in
    command:*) command -v "${probe#*:}" >/dev/null ;;
    header:*) echo "#if !__has_include(<${probe#*:}>)"$'\n#error\n#endif' | c++ -x c++ -E - >/dev/null 2>&1 ;;
    cmake:*) has_cmake_package "${probe#*:}" ;;
    esac
}

# Installs those of the entries that are missing. Off Debian it names them and fails.
require_packages() {
    local entry missing=() as_root=()
    for entry in "$@"; do
        is_present "$entry" || missing+=("$entry")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! is_debian; then
        echo "These are missing. Install them with your distribution's tools, then run this again:" >&2
        for entry in "${missing[@]}"; do
            printf '  %-28s (Debian calls it %s)\n' "${entry#*:}" "${entry%%=*}" >&2
        done
        return 1
    fi
    echo "Installing with apt-get: ${missing[*]%%=*}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Ask your administrator to install them." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get -q update </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -q install -y --no-install-recommends "${missing[@]%%=*}" </dev/null >&2
}

# The lists above are for the scripts that source this file.
export cli_packages build_packages test_packages
