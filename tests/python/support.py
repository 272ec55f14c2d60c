"""What the tests of the Python package share."""
import os
import re
import tempfile
import unittest
from pathlib import Path

import lamina

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LAMINA_BUILD", ROOT / "build-test"))
FULL = bool(os.environ.get("LAMINA_TEST_FULL"))
STEP_FILE = Path("/usr/share/opencascade/data/step/screw.step")
CAN_READ_STEP = STEP_FILE.exists() and any(Path(lamina.__file__).parent.rglob("lamina-occt"))

# A pyramid on the square from (0, 0) to (2, 2), with its tip 1 above the middle.
VERTICES = [(0, 0, 0), (2, 0, 0), (2, 2, 0), (0, 2, 0), (1, 1, 1)]
TRIANGLES = [(0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4), (0, 2, 1), (0, 3, 2)]
OBJ = "".join([*(f"v {x} {y} {z}\n" for x, y, z in VERTICES),
               *(f"f {a + 1} {b + 1} {c + 1}\n" for a, b, c in TRIANGLES)])


class InFolder(unittest.TestCase):
    """Runs each test in an empty folder."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="lamina-python-")
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)


def examples_in(page: str) -> list[str]:
    return re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


def top_view(size: int = 100) -> tuple[lamina.Context, lamina.View]:
    """Looks down from z = 100 on the square from (0, 0) to (100, 100)."""
    context = lamina.Context()
    target = lamina.Target(lamina.Driver.create_software(), width=size, height=size)
    view = lamina.View(context.scene(), target)
    view.camera().look_at((50, 50, 100), (50, 50, 0), (0, 1, 0))
    view.camera().set_height(100)
    return context, view


def add_block(context: lamina.Context) -> lamina.Object:
    """From (20, 20, 0) to (60, 80, 30)."""
    return context.display_shape(lamina.Shape.create_box((20, 20, 0), (60, 80, 30)))


def pixel_of(stage: lamina.Stage, point: object) -> tuple[int, int]:
    x, y, _ = stage.view.camera().project(point)  # type: ignore[arg-type]
    return int(x), int(y)
