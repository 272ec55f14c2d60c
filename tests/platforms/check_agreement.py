"""Usage: check_agreement.py STAND_IN LAMINA_RENDER

Another target's software driver draws what the native one in $LAMINA_NATIVE_BUILD does. With a
stand-in for the STEP helper, it also reads what the native helper wrote."""
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops

STAND_IN, PROGRAM = sys.argv[1:]
NATIVE = Path(os.environ.get("LAMINA_NATIVE_BUILD", ""))
COMMANDS = {"native": [str(NATIVE / "apps/render/lamina-render")],
            "target": [*shlex.split(os.environ.get("LAMINA_EMULATOR", "")), PROGRAM]}
SCENES = ["", "--mode hidden-line --dash-hidden --grid --axes",
          "--section 0,1,0,0 --opacity 0.5 --fov 40", "--ssao --shadows --explode 1"]

# Two C libraries round a sine or a power differently, and so do two sets of kernels.
LEVELS, SHARE_PAST_THEM = 2, 0.001


@unittest.skipUnless("LAMINA_NATIVE_BUILD" in os.environ, "scripts/cross names a native build")
class Agreement(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="lamina-check-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def render(self, side: str, *arguments: str, **env: str) -> str:
        done = subprocess.run([*COMMANDS[side], *arguments], cwd=self.folder, text=True,
                              env=os.environ | env, capture_output=True, stdin=subprocess.DEVNULL)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def draw(self, side: str, *arguments: str, **env: str) -> Image.Image:
        name = f"{side}-ü.png"
        self.render(side, *arguments, "--driver=software", "--size=320x240", "-o", name, **env)
        return Image.open(self.folder / name).convert("RGB")

    def assert_same(self, native: Image.Image, target: Image.Image) -> None:
        self.assertGreater(len(set(native.getdata())), 50)
        errors = [max(pixel) for pixel in ImageChops.difference(native, target).getdata()]
        print(f"{sum(map(bool, errors))} of {len(errors)} pixels differ, by up to {max(errors)}")
        self.assertLessEqual(sum(error > LEVELS for error in errors), SHARE_PAST_THEM * len(errors))

    def test_the_pictures_are_the_same(self) -> None:
        for scene in SCENES:
            with self.subTest(scene):
                self.assert_same(*(self.draw(side, *scene.split()) for side in COMMANDS))

    @unittest.skipUnless(STAND_IN, "this target has no stand-in")
    def test_a_recording_of_the_helper_gives_the_same_model(self) -> None:
        helper, recording = NATIVE / "exchange/occt/lamina-occt", self.folder / "recording"
        recorder = self.folder / "recorder"
        recorder.write_text(f'#!/bin/bash\nexec "{helper}" "$@" 3> >(tee "{recording}" >&3)\n')
        recorder.chmod(0o700)
        model = "/usr/share/opencascade/data/step/linkrods.step"
        (self.folder / "model.step").write_bytes(Path(model).read_bytes())
        replay = {"LAMINA_OCCT_HELPER": STAND_IN, "LAMINA_STAND_IN": "recording"}

        report = self.render("native", "model.step", "--info", LAMINA_OCCT_HELPER=str(recorder))
        picture = self.draw("native", "model.step")
        self.assert_same(picture, self.draw("target", "model.step", **replay))
        replayed = json.loads(self.render("target", "model.step", "--info", **replay))
        self.assertGreater(replayed["triangles"], 1000)
        self.assertEqual(replayed["triangles"], json.loads(report)["triangles"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
