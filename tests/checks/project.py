"""What the checks share."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LAMINA_BUILD", ROOT / "build-test"))
HEADERS = sorted((ROOT / "include/lamina").glob("*.h"))
CONSUMER = ROOT / "tests/checks/consumer"
FULL = bool(os.environ.get("LAMINA_TEST_FULL"))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wno-missing-field-initializers",
          f"-I{ROOT}/include"]


class Check(unittest.TestCase):
    """A test with a folder of its own, outside the checkout."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="lamina-check-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command: str | Path, **env: str) -> str:
        """Runs a command in the folder, asserts that it succeeds, and returns its output."""
        done = subprocess.run(command, cwd=self.folder, env=os.environ | env, text=True,
                              capture_output=True, stdin=subprocess.DEVNULL)
        self.assertEqual(done.returncode, 0,
                         f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
        return done.stdout

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path
