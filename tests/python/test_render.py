"""render(), Stage and show()."""
import json
import locale
import os
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import PIL.Image

import lamina
from support import (BUILD, CAN_READ_STEP, OBJ, STEP_FILE, TRIANGLES, VERTICES, InFolder,
                     examples_in, pixel_of)

PYRAMID = np.array(VERTICES), np.array(TRIANGLES)
SMALL = 120, 90

# Keywords, and the same for the command line.
OPTIONS: list[tuple[dict[str, Any], str]] = [
    ({"view": lamina.StandardView.TOP, "axes": True, "grid": False}, "--view top --axes"),
    ({"eye": np.array([5.5, -3, 2]), "fov": 30, "color": (1, 0.2, 0), "opacity": 0.5},
     "--eye 5.5,-3,2 --fov 30 --color #FF3300 --opacity 0.5"),
    ({"section": [(0, 1, 0, -0.5), (-1, 0, 0, 1.5)], "background": ("#FFF", "#000")},
     "--section 0,1,0,-0.5 --section -1,0,0,1.5 --background #FFF,#000"),
    ({"mode": "hidden-line", "dash_hidden": True, "pixel_ratio": 2, "up_axis": "y"},
     "--mode hidden-line --dash-hidden --pixel-ratio 2 --up-axis y"),
    ({"section": (0, 1, 0, -1), "grid": True, "ssao": True}, "--section 0,1,0,-1 --grid --ssao"),
    ({"view": "iso"}, "")]


class Render(InFolder):
    def setUp(self) -> None:
        super().setUp()
        Path("-ä.obj").write_text(OBJ)

    def program(self, arguments: str) -> str:
        return subprocess.check_output([BUILD / "apps/render/lamina-render", "./-ä.obj",
                                        "--size=120x90", *arguments.split()], text=True)

    def test_each_picture_is_that_of_the_program_whatever_came_before(self) -> None:
        stage = lamina.Stage(Path("-ä.obj"), size=SMALL)
        for keywords, arguments in OPTIONS:
            with self.subTest(arguments):
                self.program("-o expected.png " + arguments)
                expected = np.asarray(PIL.Image.open("expected.png"))
                lamina.render("-ä.obj", "a.png", size=SMALL, **keywords)
                np.testing.assert_array_equal(PIL.Image.open("a.png"), expected)
                np.testing.assert_array_equal(stage.render(**keywords), expected)
                np.testing.assert_array_equal(stage.render(), expected)

    def test_options_leave_an_explosion_that_is_not_theirs(self) -> None:
        lamina.render([PYRAMID, (PYRAMID[0] + 3, TRIANGLES)], "apart.glb", explode=1)
        stage = lamina.Stage("apart.glb", size=SMALL)
        cases: list[tuple[dict[str, Any], int]] = [
            ({"view": "top"}, 1), ({"explode": 2}, 2), ({"view": "top"}, 1)]
        for options, factor in cases:
            self.assertEqual(stage.render(**options).tobytes(),
                             lamina.render("apart.glb", size=SMALL, **options).tobytes())
            self.assertEqual(stage.root.explosion(), factor)
        stage.root.set_explosion(3)
        stage.render(view="front")
        self.assertEqual(stage.root.explosion(), 3)

    def test_a_cloud_takes_the_colour_of_each_picture(self) -> None:
        cloud: Any = np.random.default_rng(1).random((500, 3)), []
        stage = lamina.Stage(cloud, size=SMALL)
        cases: list[dict[str, Any]] = [
            {"color": lamina.Color(1, 0, 0, 1)}, {"view": "top"}, {"eye_dome": 0}]
        for options in cases:
            np.testing.assert_array_equal(stage.render(**options),
                                          lamina.render(cloud, size=SMALL, **options))

    def test_drawings_and_reports_are_those_of_the_program(self) -> None:
        stage = lamina.Stage("-ä.obj", size=SMALL)
        before = stage.render().tobytes()
        self.assertIsNone(stage.render("a.svg"))
        self.program("-o expected.svg")
        self.assertEqual(Path("a.svg").read_text(), Path("expected.svg").read_text())
        self.assertIsNone(stage.render("a.dxf", sheet="A4", title="Pyramid", info=True))
        self.assertIn("Pyramid", Path("a.dxf").read_text(errors="replace"))
        self.assertEqual(stage.reports, [json.loads(self.program("--info"))])
        self.assertEqual(stage.render().tobytes(), before)

    def test_outputs_without_options_take_the_view_as_it_is_and_leave_it_so(self) -> None:
        stage = lamina.Stage("-ä.obj", size=SMALL)
        stage.render(view="front")
        stage.context.set_section(stage.view, [(0, 1, 0, -0.5)])
        before = stage.render().tobytes()
        for output in "a.svg", "a.glb":
            stage.render(output)
            self.assertTrue(stage.pick(60, 45, "part"))
            self.assertEqual(stage.render().tobytes(), before, output)
        with self.assertRaisesRegex(lamina.IoError, "absent/a.svg"):
            stage.render("absent/a.svg")
        self.assertEqual(stage.render().tobytes(), before)
        self.program("-o expected.svg --view front --section 0,1,0,-0.5")
        self.assertEqual(Path("a.svg").read_text(), Path("expected.svg").read_text())
        self.assertIsNone(stage.render("a.dxf"))  # A sheet would refuse the earlier `view`.

    def test_a_cap_has_the_id_of_its_part(self) -> None:
        stage = lamina.Stage(PYRAMID, size=SMALL, view="front", section=(0, 1, 0, -0.5))
        stage.render()
        pick = stage.pick(60, 45, "object")
        assert pick and pick.hit.on_cap
        self.assertIs(stage.context.find(np.asarray(stage.ids())[45, 60]), pick.hit.object)

    def test_numpy_pillow_and_notebooks_take_the_image(self) -> None:
        image = lamina.render(PYRAMID, size=SMALL, background="#102030", color="#C08040",
                              shading="unlit", mode="shaded")
        pixels = np.asarray(image)
        self.assertEqual(pixels.shape, (90, 120, 4))
        self.assertEqual([*pixels[0, 0], *pixels[45, 60]], [16, 32, 48, 255, 192, 128, 64, 255])
        np.testing.assert_array_equal(PIL.Image.fromarray(image), pixels)
        Path("a.png").write_bytes(image._repr_png_())
        del image
        np.testing.assert_array_equal(PIL.Image.open("a.png"), pixels)

    def test_a_pick_names_the_thing_and_its_triangle_in_a_mixed_list(self) -> None:
        shifted = (PYRAMID[0] + (3, 0, 0)).tolist(), TRIANGLES
        block = lamina.Object.create_shape(lamina.Shape.create_box((0, 0, 0), (2, 2, 1)))
        block.set_transform(lamina.Transform.translation((6, 0, 0)))
        stage = lamina.Stage(["-ä.obj", [shifted, block]], view="top", size=(400, 100))
        depths, ids = np.asarray(stage.depth()), np.asarray(stage.ids())
        for point, thing in ((1, 0.5, 0.5), None), ((7, 1, 1), block), ((4.5, 1, 0.5), shifted):
            x, y = pixel_of(stage, point)
            pick = stage.pick(x, y)
            assert pick
            self.assertIs(pick.thing, thing)
            np.testing.assert_allclose(pick.point, point, atol=0.03)
            self.assertAlmostEqual(depths[y, x], pick.hit.depth, 3)
            self.assertIs(stage.context.find(ids[y, x]), pick.hit.object)
        self.assertEqual(pick and pick.hit.triangle, 1)
        self.assertIsNone(stage.pick(0.5, 0.5))
        stage.render(info=True)
        self.assertEqual([stage.reports[0][key] for key in ("objects", "triangles")], [3, 24])

    def test_what_is_added_to_a_stage_stays(self) -> None:
        stage = lamina.Stage([PYRAMID, PYRAMID], size=SMALL)
        label = lamina.Object.create_label(text="Tip", position=(1, 1, 1))
        before = stage.render(view="top").tobytes()
        stage.context.display(label)
        self.assertNotEqual(stage.render(view="top").tobytes(), before)

    def test_a_stage_whose_context_was_emptied_is_arranged_anew(self) -> None:
        stage = lamina.Stage(PYRAMID, size=SMALL, grid=True, axes=True)
        before = stage.render().tobytes()
        stage.context.remove_all()
        self.assertNotEqual(stage.render().tobytes(), before)
        self.assertEqual(stage.render(view="iso").tobytes(), before)

    def test_mistakes_are_named_in_the_words_of_python(self) -> None:
        cases: list[tuple[type[Exception], str, Any, dict[str, Any]]] = [
            (TypeError, "did you mean 'shadows'", PYRAMID, {"shadow": True}),
            (lamina.ArgumentError, "`pixel_ratio` takes a number", PYRAMID, {"pixel_ratio": 99}),
            (lamina.ArgumentError, "either `fov` or `ortho`", PYRAMID, {"fov": 9, "ortho": 9}),
            (lamina.ArgumentError, "no view", "-ä.obj", {"view": "sideways"}),
            (lamina.IoError, "absent.stl", "absent.stl", {}),
            (ValueError, "null character", "-ä.obj\0", {}),
            (ValueError, r"triangles: .*\(n, 3\)", (VERTICES, [(0, 1, 2, 3)] * 3), {}),
            (ValueError, "from 0 to 1", PYRAMID, {"color": (255, 0, 0)}),
            (ValueError, "nothing to show", [], {}),
            (TypeError, "cannot show a dict", {}, {})]
        for error, message, thing, options in cases:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                lamina.render(thing, **options)
        with self.assertRaisesRegex(TypeError, "when the stage is made"):
            lamina.Stage(PYRAMID).render(quality=4)

    @unittest.skipUnless((BUILD / "apps/view/lamina-view").exists(), "no viewer")
    def test_show_hands_things_and_options_to_the_viewer(self) -> None:
        """With an output, the viewer draws that and opens no window."""
        for thing in "-ä.obj", PYRAMID:
            lamina.show(thing, output="a.png", size=SMALL, view="top", color="#C08040")
            expected = lamina.render(thing, size=SMALL, view="top", color="#C08040")
            np.testing.assert_allclose(PIL.Image.open("a.png"), expected, atol=2)
        with self.assertRaisesRegex(lamina.Error, "absent.obj"):
            lamina.show("absent.obj", output="a.png")

    def test_a_saved_model_and_a_turntable_can_be_outputs(self) -> None:
        stage = lamina.Stage(PYRAMID, size=SMALL)
        self.assertIsNone(stage.render("a.glb"))
        np.testing.assert_allclose(lamina.Model.read("a.glb").get_info().box,
                                   [(0, 0, 0), (2, 2, 1)])
        stage.render("turn/{frame}.png", turntable=2)
        self.assertEqual(sorted(os.listdir("turn")), ["000.png", "001.png"])
        self.assertEqual(stage.render().width(), SMALL[0])

    def test_a_warning_points_to_the_caller(self) -> None:
        Path("b.obj").write_text("mtllib absent.mtl\n" + OBJ)
        with self.assertWarnsRegex(lamina.ModelWarning, "absent.mtl") as caught:
            lamina.render("b.obj", size=SMALL)
        self.assertEqual(caught.filename, __file__)

    def test_a_locale_with_a_decimal_comma_changes_nothing(self) -> None:
        expected = lamina.render(PYRAMID, size=SMALL, eye=(5.5, 3, 2)).tobytes()
        subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"], check=True)
        self.addCleanup(locale.setlocale, locale.LC_NUMERIC, "C")
        with mock.patch.dict(os.environ, LOCPATH=os.getcwd()):
            locale.setlocale(locale.LC_NUMERIC, "de_DE")
        self.assertEqual(locale.localeconv()["decimal_point"], ",")
        self.assertEqual(lamina.render(PYRAMID, size=SMALL, eye=(5.5, 3, 2)).tobytes(), expected)

    def test_importing_and_drawing_load_no_other_package(self) -> None:
        code = "import lamina, sys; lamina.render('./-ä.obj', size=(9, 9)); print(*sys.modules)"
        loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
        self.assertEqual({"numpy", "PIL", "tempfile", "subprocess"} & set(loaded), set())

    @unittest.skipUnless(CAN_READ_STEP, "no Open CASCADE")
    def test_the_examples_of_the_manual_run(self) -> None:
        Path("gearbox.step").symlink_to(STEP_FILE)
        names: dict[str, Any] = {"print": lambda *values: None}
        for page in "README.md", "docs/python.md":
            for code in examples_in(page):
                with self.subTest(code), mock.patch("lamina.show"):
                    if "cadquery" not in code:  # check_packages.py runs that one.
                        exec(code, names)
        self.assertTrue(Path("gearbox.png").exists())


if __name__ == "__main__":
    unittest.main()
