"""Copies Linux binaries into one folder, with the libraries that they need.

Each library gets a name of its own, as auditwheel would give it. A Python process may hold another
FreeType or zlib, from Pillow or VTK, and the loader takes the first of a name for all its users.
"""
import hashlib
import re
import shutil
import subprocess
from pathlib import Path

# Every system has the first ones. The others must be those of the desktop and its graphics driver.
LEFT_TO_THE_SYSTEM = re.compile(
    r"(?:ld-linux.*|lib(?:c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|SDL2.*))\.so")

# The library looks for the helper in this folder beside itself.
FOLDERS = {"lamina-occt": "occt"}


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def needs_of(binary: Path) -> dict[str, Path]:
    """The libraries that it names itself, and where the loader finds them."""
    found = dict(re.findall(r"^\s*(\S+) => (/.*) \(0x", run("ldd", binary), re.M))
    return {name: Path(found[name]).resolve()
            for name in run("patchelf", "--print-needed", binary).split()
            if not LEFT_TO_THE_SYSTEM.match(name)}


def own_name(name: str, library: Path) -> str:
    stem, _, rest = name.partition(".so")
    return f"{stem}-{hashlib.sha256(library.read_bytes()).hexdigest()[:8]}.so{rest}"


def bundle(binaries: list[Path], folder: Path) -> None:
    copies = {binary: folder / FOLDERS.get(binary.name, "") / binary.name for binary in binaries}
    queue = list(binaries)
    for binary in queue:
        renames = []
        for name, library in needs_of(binary).items():
            if library not in copies:
                copies[library] = folder / own_name(name, library)
                queue.append(library)
            renames += ["--replace-needed", name, copies[library].name]
        copy = copies[binary]
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(binary, copy)
        copy.chmod(0o755)
        if binary not in binaries:
            run("patchelf", "--set-soname", copy.name, copy)
        if renames:
            run("patchelf", *renames, copy)
        # Unlike a RUNPATH, an RPATH lets that of a conda Python choose its newer C++ library.
        run("patchelf", "--remove-rpath", copy)
        run("patchelf", "--force-rpath", "--set-rpath",
            "$ORIGIN" if copy.parent == folder else "$ORIGIN/..", copy)
