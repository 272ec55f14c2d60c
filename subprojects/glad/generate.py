"""Usage: generate.py GLAD FOLDER API EXTENSIONS

Runs glad, and puts its files side by side, since Meson's outputs cannot be in subfolders."""
import subprocess
import sys
import tempfile
from pathlib import Path

FILES = {
    "src/gl.c": "glad.c",
    "include/glad/gl.h": "glad.h",
    "include/KHR/khrplatform.h": "khrplatform.h",
}

# The functions are renamed so that a static Lamina can be linked beside the host's own glad.
REPLACEMENTS = {
    "<glad/gl.h>": '"glad.h"',
    "<KHR/khrplatform.h>": '"khrplatform.h"',
    "gladLoadGLContext": "lami_gladLoadGLContext",
    "gladLoadGLES2Context": "lami_gladLoadGLES2Context",
}


def main(glad: str, folder: str, api: str, extensions: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([glad, "--quiet", "--reproducible", "--api", api, "--extensions", extensions,
                        "--merge", "--out-path", scratch, "c", "--mx"],
                       check=True, capture_output=True)
        for source, name in FILES.items():
            text = Path(scratch, source).read_text(encoding="utf-8")
            for old, new in REPLACEMENTS.items():
                text = text.replace(old, new)
            Path(folder, name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
