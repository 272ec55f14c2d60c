"""Usage: prepare.py sources FOLDER | prepare.py errors ZIP.H

Prints the sources of libzip that are wanted, or the table of messages that its own build makes."""
import re
import sys
from pathlib import Path

UNWANTED = re.compile("bzip2|xz|crypto|aes|random|mkstemp|source_file_|fdopen")


def print_sources(folder: Path) -> None:
    for source in sorted((folder / "lib").glob("zip_*.c")):
        if not UNWANTED.search(source.name):
            print(f"lib/{source.name}")


def print_errors(header: Path) -> None:
    errors = re.findall(r"#define ZIP_ER_\w+ \d+\s+/\* (\w) (.*?) \*/", header.read_text("utf-8"))
    kinds = {"N": "ZIP_ET_NONE", "S": "ZIP_ET_SYS", "Z": "ZIP_ET_ZLIB"}
    print('#include "zipint.h"')
    print("const char *const _zip_err_str[] = {", *(f'"{text}",' for _, text in errors), "};")
    print("const int _zip_err_type[] = {", *(f"{kinds[kind]}," for kind, _ in errors), "};")
    print(f"const int _zip_nerr_str = {len(errors)};")


if __name__ == "__main__":
    {"sources": print_sources, "errors": print_errors}[sys.argv[1]](Path(sys.argv[2]))
