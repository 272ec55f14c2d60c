"""lamina-render's drawings, as other people's readers see them.

Usage: check_sheets.py LAMINA_RENDER
"""
import math
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
from PIL import Image, ImageChops, ImageFilter

RENDER = sys.argv.pop(1) if len(sys.argv) > 1 else "lamina-render"
HAS_PDF = (sys.argv.pop(1) if len(sys.argv) > 1 else "") == "pdf"
TITLE = "<b>&\"Вал\" 100%%d ^J \\P\n0\nEOF"


def write_drum(path: Path) -> None:
    """A cylinder of radius 150 and height 90, in 48 facets."""
    turn = [2 * math.pi * i / 48 for i in range(48)]
    lines = [f"v {150 * math.cos(a)} {150 * math.sin(a)} {z}" for z in (0, 90) for a in turn]
    lines += [f"f {i + 1} {(i + 1) % 48 + 1} {(i + 1) % 48 + 49} {i + 49}" for i in range(48)]
    lines += ["f " + " ".join(map(str, range(48, 0, -1))), "f " + " ".join(map(str, range(49, 97)))]
    path.write_text("\n".join(lines) + "\n")


class Sheets(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        write_drum(self.folder / "drum.obj")

    def run_in_folder(self, *command: str) -> str:
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True,
                              encoding="utf-8").stdout

    def sheet(self, name: str) -> Path:
        self.run_in_folder(RENDER, "drum.obj", "--sheet", "A4", "--title", TITLE, "-o", name)
        return self.folder / name

    def ink(self, name: str) -> Image.Image:
        return Image.open(self.folder / name).convert("L").point(lambda v: 255 * (v < 160))

    def test_dxf_is_sound_has_layers_and_measures_true(self) -> None:
        document = ezdxf.readfile(self.sheet("a.dxf"))
        audit = document.audit()
        self.assertEqual(audit.errors + audit.fixes, [])
        space = document.modelspace()
        (circle,) = space.query('CIRCLE[layer=="VISIBLE"]')
        self.assertAlmostEqual(circle.dxf.radius, 150, 3)
        ellipses = space.query("ELLIPSE")
        self.assertEqual(len(ellipses), 2)
        for ellipse in ellipses:
            self.assertAlmostEqual(ellipse.dxf.major_axis.magnitude, 150, 3)
            self.assertAlmostEqual(ellipse.dxf.ratio, 3 ** -0.5, 6)
        self.assertEqual(document.layers.get("HIDDEN").dxf.linetype, "HIDDEN")
        sizes = sorted(text.dxf.text for text in space.query('TEXT[layer=="DIMENSIONS"]'))
        self.assertEqual(sizes, ["300", "300", "90"])
        (title,) = [text.dxf.text for text in space.query("TEXT") if "Вал" in text.dxf.text]
        self.assertEqual(title, "<b>&\"Вал\" 100%%%%%%d ^ J \\P 0 EOF")

    def test_svg_keeps_the_title_as_text(self) -> None:
        root = ElementTree.parse(self.sheet("a.svg")).getroot()
        self.assertEqual((root.get("width"), root.get("height")), ("297mm", "210mm"))
        texts = [element.text for element in root.iterfind(".//{*}text")]
        self.assertIn(TITLE.replace("\n", " "), texts)
        self.assertIn("1:5", texts)

    @unittest.skipUnless(HAS_PDF, "built without PDF")
    def test_pdf_has_the_text_and_looks_as_the_svg_does(self) -> None:
        self.assertIn("\"Вал\"", self.run_in_folder("pdftotext", str(self.sheet("a.pdf")), "-"))
        self.run_in_folder("pdftoppm", "-r", "127", "-png", "-singlefile", "a.pdf", "pdf")
        self.run_in_folder("rsvg-convert", "-d", "127", "-p", "127", "-o", "svg.png",
                           str(self.sheet("a.svg")))
        inks = [self.ink(name).crop((0, 0, 1485, 1050)) for name in ("pdf.png", "svg.png")]
        for own, other in (inks, inks[::-1]):
            stray = ImageChops.subtract(own, other.filter(ImageFilter.MaxFilter(5)))
            self.assertGreater(own.histogram()[255], 20000)
            self.assertLess(stray.histogram()[255], 0.01 * own.histogram()[255])

    @unittest.skipUnless(HAS_PDF, "built without PDF")
    def test_pdf_can_be_searched_in_any_script(self) -> None:
        words = {"--title": "Office AVATAR", "--number": "轴承座", "--material": "حديد",
                 "--author": "שלום", "--revision": "⌖ά"}
        self.run_in_folder(RENDER, "drum.obj", "--sheet", "A4", "-o", "a.pdf",
                           *(part for pair in words.items() for part in pair))
        text = self.run_in_folder("pdftotext", "a.pdf", "-")
        for word in [*words.values(), "300", "90", "1:5"]:
            self.assertIn(word, text)

    def test_a_single_view_has_arcs_in_place_of_chords(self) -> None:
        self.run_in_folder(RENDER, "drum.obj", "--view", "top", "--scale", "0.5", "-o", "a.svg")
        text = (self.folder / "a.svg").read_text()
        self.assertEqual(set(re.findall(r"A([\d.]+) ([\d.]+) ", text)), {("75", "75")})
        self.assertNotRegex(text, r"L\d")
        self.run_in_folder("rsvg-convert", "-w", "640", "-o", "a.png", "a.svg")
        box = self.ink("a.png").crop((0, 0, 640, 440)).getbbox()
        assert box
        for actual, expected in zip(box, (170, 90, 470, 390)):
            self.assertAlmostEqual(actual, expected, delta=1.5)

    def test_a_refused_sheet_leaves_the_old_file(self) -> None:
        (self.folder / "a.dxf").write_text("old")
        for options, status in (("--scale 1", 1), ("--view top", 2), ("--sheet A9", 2)):
            result = subprocess.run([RENDER, "drum.obj", "-o", "a.dxf", *options.split()],
                                    cwd=self.folder, capture_output=True, check=False)
            self.assertEqual(result.returncode, status)
        self.assertEqual((self.folder / "a.dxf").read_text(), "old")


if __name__ == "__main__":
    unittest.main()
