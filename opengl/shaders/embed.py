"""Usage: embed.py OUT.c OUT.h SHADER.glsl...

Turns each NAME.glsl into the string lami_glsl_NAME. A line `#include "FILE"` is replaced by that
file, the first time that it is met. Comments are dropped: GLSL 3.30 allows no quotes even there."""
import re
import sys
from pathlib import Path


def expand(path: Path, seen: set[Path]) -> str:
    if path.resolve() in seen:
        return ""
    seen.add(path.resolve())
    return re.sub(r'^#include "(.+)"$', lambda match: expand(path.parent / match[1], seen),
                  path.read_text(encoding="ascii"), flags=re.MULTILINE)


def main(source: str, header: str, *shaders: str) -> None:
    declarations = ["#pragma once"]
    definitions = [f'#include "{Path(header).name}"']
    for path in map(Path, shaders):
        text = re.sub(r" *//.*", "", expand(path, set()))
        # Numbers, since C limits the length of a string literal.
        numbers = ",".join(str(ord(letter)) for letter in text)
        declarations.append(f"extern const char lami_glsl_{path.stem}[];")
        definitions.append(f"const char lami_glsl_{path.stem}[] = {{{numbers},0}};")
    Path(header).write_text("\n".join(declarations) + "\n", encoding="ascii")
    Path(source).write_text("\n".join(definitions) + "\n", encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
