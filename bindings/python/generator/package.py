"""Puts the Python package together.

Usage: package.py OUT DEPFILE link|bundle BINARY...

`link` is for a build tree. `bundle` is for a wheel, and copies the binaries with what they need.
"""
import shutil
import sys
from pathlib import Path

from bundle import bundle
from headers import read_headers
from source import Writer

HERE = Path(__file__).resolve().parent
SOURCES = HERE.parent / "lamina"
INCLUDE = HERE.parents[2] / "include/lamina"
WEB_VIEWER = HERE.parents[1] / "web/dist"  # It is there once scripts/web has run.


def write_depfile(path: Path, target: Path) -> None:
    """The folders are listed too, as they change when a file is added."""
    inputs = [INCLUDE, *INCLUDE.glob("*.h"), SOURCES, *SOURCES.glob("*.py"), *HERE.glob("*.py"),
              *WEB_VIEWER.glob("*.js")]
    names = [str(each).replace(" ", "\\ ") for each in (target, *inputs)]
    path.write_text(f"{names[0]}: {' '.join(names[1:])}\n")


def add_web_viewer(folder: Path) -> None:
    """The library looks for it in the folder `page` beside itself."""
    if (WEB_VIEWER / "lamina-viewer.js").exists():
        (folder / "page").mkdir()
        for name in "lamina-viewer.js", "LICENSES.txt":
            shutil.copy(WEB_VIEWER / name, folder / "page")


def main() -> None:
    out, depfile = map(Path, sys.argv[1:3])
    binaries = [Path(name).resolve() for name in sys.argv[4:]]
    writer = Writer(read_headers(INCLUDE))
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(SOURCES, out, ignore=shutil.ignore_patterns("__pycache__"))
    (out / "_api.py").write_text(writer.api(), "utf-8")
    (out / "_tables.py").write_text(writer.tables(), "utf-8")
    (out / "lib").mkdir()
    if sys.argv[3] == "bundle":
        bundle(binaries, out / "lib")
        add_web_viewer(out / "lib")
        for name in "LICENSE", "THIRD-PARTY.md":
            shutil.copy(INCLUDE.parents[1] / name, out)
    else:
        for binary in binaries:
            (out / "lib" / binary.name).symlink_to(binary)
    write_depfile(depfile, out)


if __name__ == "__main__":
    main()
