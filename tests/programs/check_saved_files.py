"""Other programs accept what lamina-render saves: assimp, and Khronos's validator.

Usage: check_saved_files.py LAMINA-RENDER

Each is skipped where it is not installed. $LAMINA_GLTF_VALIDATOR names the folder of npm's
gltf-validator, which `scripts/test --full` installs.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

RENDER = sys.argv[1]
EVERY_FEATURE = Path(__file__).resolve().parents[1] / "exchange/saved/version-1.glb"
VALIDATOR = os.environ.get("LAMINA_GLTF_VALIDATOR", "")
VALIDATE = """
require(process.argv[1]).validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[2])))
    .then(report => console.log(JSON.stringify(report.issues)));
"""


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class SavedFiles(unittest.TestCase):
    def save(self, extension: str, *arguments: str | Path) -> tuple[Path, Any]:
        """Gives the file, and the --info of what was saved."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / f"saved.{extension}"
        return path, json.loads(run(RENDER, *arguments, "--info", "-o", path))

    @unittest.skipUnless(VALIDATOR, "the validator is not installed")
    def test_the_validator_finds_no_error(self) -> None:
        sources: list[list[str | Path]] = [["--explode", "1"], [EVERY_FEATURE]]
        if data := os.environ.get("LAMINA_TEST_DATA"):
            sources += [[path] for folder in ("3mf", "ply", "gltf", "step")
                        for path in sorted((Path(data) / "models" / folder).glob("*.*"))]
        for source in sources:
            with self.subTest(source):
                path, _ = self.save("glb", *source)
                issues = json.loads(run("node", "-e", VALIDATE, VALIDATOR, path))
                self.assertEqual([m for m in issues["messages"] if m["severity"] == 0], [])
                self.assertEqual(issues["numErrors"], 0)

    @unittest.skipUnless(shutil.which("assimp"), "assimp is not installed")
    def test_assimp_finds_every_triangle_in_its_place(self) -> None:
        for extension in ("glb", "stl"):
            path, info = self.save(extension)
            flat = path.with_name("flat.stl")
            run("assimp", "export", path, flat, "-fstlb", "-ptv")
            self.assertEqual((flat.stat().st_size - 84) // 50, info["triangles"])
            found = json.loads(run(RENDER, flat, "--info"))
            own = json.loads(run(RENDER, path, "--info"))
            (x0, y0, z0), (x1, y1, z1) = own["min"], own["max"]
            scale, box = (1000, [x0, z0, -y1, x1, z1, -y0]) if extension == "glb" else (
                1, own["min"] + own["max"])
            for actual, expected in zip(found["min"] + found["max"], box):
                self.assertAlmostEqual(scale * actual, expected, delta=0.01)

    @unittest.skipUnless(shutil.which("assimp"), "assimp is not installed")
    def test_assimp_opens_a_file_with_every_feature(self) -> None:
        report = run("assimp", "info", self.save("glb", EVERY_FEATURE)[0], "--raw")
        self.assertRegex(report, r"Textures \(embed\.\): +1\n")
        self.assertRegex(report, r"Primitive Types: +points *lines *triangles")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
