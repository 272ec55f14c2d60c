#!/usr/bin/env python3
"""Usage: embed_font.py FONT OUTPUT. Writes the built-in font as a C source."""
import sys
from pathlib import Path

BYTES_PER_LINE = 64


def main(font: Path, output: Path) -> None:
    data = font.read_bytes()
    # A string compiles many times faster than a list of numbers.
    lines = ('"' + "".join(f"\\{byte:o}" for byte in data[start:start + BYTES_PER_LINE]) + '"'
             for start in range(0, len(data), BYTES_PER_LINE))
    output.write_text("\n".join([
        "#include <stddef.h>",
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        f"const size_t lami_default_font_size = {len(data)};",
        "const unsigned char lami_default_font[] =",
        *lines,
        ";\n",
    ]), encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
