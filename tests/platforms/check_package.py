"""Usage: check_package.py ZIP

The package for Windows works where it is unpacked, and an application can be built on it."""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from PIL import Image

ARCHIVE = Path(sys.argv[1])
HERE = Path(__file__).resolve().parent
MINGW = Path("/usr/x86_64-w64-mingw32/lib")
OF_WINDOWS = {"advapi32", "comdlg32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32",
              "shell32", "user32", "version", "winmm"}

# Two plates, seen from above, that meet in the middle of the view.
PLATES = """v -1 -1 0\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv 1 -1 0\nv 1 1 0
o left\nf 1 2 3 4\no right\nf 2 5 6 3
"""


def await_event(journal: Iterable[str], name: str, text: str = "") -> Any:
    lines = (line for line in journal if f'"event":"{name}"' in line and text in line)
    return json.loads(next(lines))


class Package(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="lamina Stück ")
        self.addCleanup(folder.cleanup)
        with zipfile.ZipFile(ARCHIVE) as archive:
            archive.extractall(folder.name)
        self.prefix = Path(folder.name, ARCHIVE.stem)

    def call(self, *command: str | Path) -> str:
        done = subprocess.run(command, cwd=self.prefix, env=os.environ | {"WINEPATH": ""},
                              text=True, capture_output=True, stdin=subprocess.DEVNULL)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def test_it_imports_only_from_itself_and_from_windows(self) -> None:
        files = list((self.prefix / "bin").iterdir())
        self.assertIn(self.prefix / "bin/lamina-view.exe", files)
        listing = self.call("x86_64-w64-mingw32-objdump", "-p", *files).lower()
        imported = set(re.findall(r"dll name: (\S+)\.dll", listing))
        self.assertIn("kernel32", imported)
        self.assertEqual(imported - OF_WINDOWS - {file.stem for file in files}, set())

    def test_it_has_a_licence_for_each_wrap(self) -> None:
        names = " ".join(os.listdir(self.prefix / "share/doc/lamina/licences"))
        for wrap in (HERE.parents[1] / "subprojects").glob("*.wrap"):
            self.assertIn(wrap.stem, names)

    def test_lamina_render_draws(self) -> None:
        self.call("wine", "bin/lamina-render.exe", "--size", "160x120", "-o", "轴.png")
        self.assertGreater(len(set(Image.open(self.prefix / "轴.png").getdata())), 50)

    def set_dpi(self, dpi: int) -> None:
        self.call("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels",
                  "/t", "REG_DWORD", "/d", str(dpi))

    def pick_the_plates(self, driver: str) -> list[int]:
        """Clicks on each side of where they meet, and gives the view's place in pixels."""
        (self.prefix / "plates.obj").write_text(PLATES)
        command = ["timeout", "120", "wine", "bin/lamina-view.exe", "plates.obj", "--journal",
                   "--view=top", "--size=640x440", f"--driver={driver}"]
        with subprocess.Popen(command, cwd=self.prefix, text=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE) as viewer:
            assert viewer.stdout
            try:
                place: list[int] = await_event(viewer.stdout, "view", "plates.obj")["viewport"]
                window = self.call("xdotool", "search", "--onlyvisible", "--name", "plates")
                x, y = place[0] + place[2] // 2, place[1] + place[3] // 2
                for name, offset in ("left", -12), ("right", 12):
                    self.call("xdotool", "mousemove", "--window", window.strip(), str(x + offset),
                              str(y), "click", "1")
                    picked = await_event(viewer.stdout, "select")["owners"]
                    self.assertEqual([owner["name"] for owner in picked], [name])
            finally:
                viewer.terminate()
        return place

    def test_the_viewer_has_twice_the_pixels_at_twice_the_dpi(self) -> None:
        self.addCleanup(self.set_dpi, 96)
        self.set_dpi(96)
        plain = self.pick_the_plates("software")
        self.set_dpi(192)
        for driver in "software", "opengl":
            self.assertEqual(self.pick_the_plates(driver), [2 * length for length in plain])

    def test_an_application_for_msvc_links_and_runs(self) -> None:
        self.call("clang", "--driver-mode=cl", "/W4", "/WX", "/GS-", "/Zl", "/clang:-ffreestanding",
                  "-Wno-missing-field-initializers", "/Iinclude", "/c", "/Foapplication.obj", "--",
                  HERE / "msvc_application.c")
        self.call("lld-link", "/entry:start", "/subsystem:console", "/out:bin/application.exe",
                  "application.obj", "lib/lamina.lib", "lib/lamina-exchange.lib",
                  MINGW / "libkernel32.a", MINGW / "libmsvcrt.a")
        self.call("wine", "bin/application.exe")

    def test_an_application_for_mingw_builds_with_cmake(self) -> None:
        self.call("cmake", "-S", HERE.parent / "checks/consumer", "-B", "consumer", "-G", "Ninja",
                  "-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
                  f"-DLamina_DIR={self.prefix}/lib/cmake/Lamina",
                  f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={self.prefix}/bin")
        self.call("cmake", "--build", "consumer")
        self.call("wine", "bin/consumer.exe")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
