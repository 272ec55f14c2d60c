# What the scripts share. Each configuration has a build folder of its own, build-NAME.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

heading() {
    printf '\n== %s (at %d s)\n' "$1" "$SECONDS" >&2
}

# configure NAME [MESON OPTION...]
configure() {
    local folder=$root/build-$1 again=() output
    shift
    if [[ -f $folder/build.ninja ]]; then
        [[ -f $folder/options.txt && $(<"$folder/options.txt") == "$*" ]] && return
        again=(--reconfigure)
    fi
    if ! output=$(meson setup "${again[@]}" "$folder" "$root" "$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
    echo "$*" >"$folder/options.txt"
}

# compile NAME [TARGET...] shows progress on a terminal, and elsewhere only what goes wrong.
compile() {
    local folder=$root/build-$1 quiet=()
    shift
    [[ -t 2 ]] || quiet=(--quiet)
    ninja -C "$folder" "${quiet[@]}" "$@" >&2
}

# start_wine FOLDER gives wine a home in FOLDER, and starts its services. A test that started them
# would pass its output on to them, and so never seem to end.
start_wine() {
    export WINEPREFIX=$1/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export LC_ALL=C.UTF-8 # For the names of files.
    mkdir -p "$WINEPREFIX"
    wineserver -p60 &>/dev/null || true
    wineboot </dev/null &>/dev/null
}
