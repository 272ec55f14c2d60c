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

# on_a_screen COMMAND... gives a command an X server of its own.
on_a_screen() {
    xvfb-run --auto-servernum '--server-args=-screen 0 1280x1024x24 -noreset' "$@"
}
