"""Writes the guards that keep the host's floating-point mode out of a library: see float_mode.h.

Usage: write_guards.py HEADER GUARDS.c NAMES.h EXPORTS.def DEPFILE

Every source of the library is compiled with NAMES.h, which gives each function that HEADER
declares a hidden name. GUARDS.c defines the public names. So a call from the host passes one guard,
and calls within the library pass none. EXPORTS.def lists the public names for a Windows DLL.
"""
import re
import sys
from pathlib import Path
from typing import NamedTuple

PREFIX = "lami_unguarded_"  # As in lami_public_name().

GUARD = """
#undef {name}
LAMI_EXPORT {result} {name}({parameters});
{result} {name}({parameters}) {{
    LAMI_IN_DEFAULT_FLOAT_MODE;
    {verb}{prefix}{name}({arguments});
}}
"""


class Function(NamedTuple):
    result: str
    name: str
    parameters: str


def functions_of(header: Path) -> list[Function]:
    code = re.sub(r"/\*.*?\*/|LAM_NODISCARD", "", header.read_text("utf-8"), flags=re.S)
    declarations = re.findall(r"^LAM_API([^;]*?)\b(lam_\w+)\(([^;]*)\);", code, re.M)
    return [Function(*(" ".join(part.split()) for part in parts)) for parts in declarations]


def arguments_of(function: Function) -> str:
    """The names alone, also of parameters such as `void (*work)(int)` and `float out[4]`."""
    plain = re.sub(r"\(\*(\w+)\)\(.*?\)|\[.*?\]", r"\1", function.parameters)
    return "" if plain == "void" else ", ".join(re.findall(r"(\w+)(?:,|$)", plain))


def write_if_changed(path: Path, text: str) -> None:
    """So that an edit to a header's comment does not rebuild the whole library."""
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def main() -> None:
    top, guards, names, exports, depfile = map(Path, sys.argv[1:])
    included = re.findall(r"#include <lamina/(.*)>", top.read_text("utf-8"))
    headers = [top] if functions_of(top) else [top.with_name(name) for name in included]
    functions = [function for header in headers for function in functions_of(header)]
    write_if_changed(exports, "EXPORTS\n" + "".join(f"{f.name}\n" for f in functions))
    # C cannot pass variable arguments on.
    functions = [function for function in functions if "..." not in function.parameters]
    write_if_changed(names, "#define LAM_API\n" + "".join(
        f"#define {f.name} {PREFIX}{f.name}\n" for f in functions))
    write_if_changed(
        guards, f'#include "base/float_mode.h"\n#include <lamina/{top.name}>\n' + "".join(
            GUARD.format(**f._asdict(), prefix=PREFIX, arguments=arguments_of(f),
                         verb="" if f.result == "void" else "return ") for f in functions))
    paths = [str(path).replace(" ", "\\ ") for path in (guards, *headers)]
    depfile.write_text(f"{paths[0]}: {' '.join(paths[1:])}\n")


if __name__ == "__main__":
    main()
