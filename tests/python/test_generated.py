"""The generated classes agree with the headers."""
import ctypes
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import lamina
from lamina import _api, _tables
from lamina._calls import Function
from lamina._kinds import kind_of
from support import ROOT, InFolder

sys.path.append(str(ROOT / "bindings/python/generator"))
import notes  # noqa: E402
from headers import is_for_drivers, read_headers  # noqa: E402
from kinds import LEFT_OUT, class_name  # noqa: E402
from source import Writer  # noqa: E402

INCLUDE = ROOT / "include/lamina"
HEADERS = read_headers(INCLUDE)


class Generated(InFolder):
    def test_each_function_is_there_or_is_left_out_for_a_reason(self) -> None:
        self.assertEqual(_tables.REFUSED, {}, "see bindings/python/generator/notes.py")
        code = "".join(header.read_text() for header in INCLUDE.glob("*.h")
                       if not is_for_drivers(HEADERS, header.name))
        declared = set(re.findall(r"^LAM_API[^;]*?\blam_(\w+)\(", code, re.M))
        absent = {name for name in declared - LEFT_OUT if "lam_" + name not in _tables.FUNCTIONS}
        lifetimes = {name[4:] for pair in _tables.LIFETIMES.values() for name in pair if name}
        self.assertGreater(len(declared), 500)
        self.assertEqual(absent - lifetimes, set())
        for name in _tables.FUNCTIONS:
            Function(name)  # Finds it in the library.

    def test_no_name_of_the_package_hides_a_generated_one(self) -> None:
        self.assertEqual(len(set(_api.__all__)), len(_api.__all__))
        for name in _api.__all__:
            self.assertIs(getattr(lamina, name), getattr(_api, name))

    def test_the_notes_name_only_what_exists(self) -> None:
        known = {name[4:] for name in HEADERS.functions} | {
            f"{name[4:]}.{member.name}" for name, struct in HEADERS.structs.items()
            for member in struct.members} | {
            f"{name[4:]}.{parameter.name}" for name, function in HEADERS.functions.items()
            for parameter in function.parameters}
        noted = {*LEFT_OUT, *notes.NEVER_NULL, *notes.LETTERS, *notes.KEEPING, *notes.PASSING,
                 *(f"{owner}.{name}" for owner, names in notes.LENGTHS.items() for name in names)}
        self.assertEqual(noted - known - {"array_data.double_positions"}, set())

    def test_a_new_function_appears_and_one_of_unknown_length_is_refused(self) -> None:
        folder = Path(shutil.copytree(INCLUDE, "include"))
        (folder / "zebra.h").write_text(
            "/** Stripes it. */\nLAM_API lam_status\nlam_view_stripe(lam_view *view, const double "
            "*widths, size_t width_count, bool *out);\n"
            "LAM_API void lam_view_spot(lam_view *view, const float *spots);\n")
        writer = Writer(read_headers(folder))
        self.assertRegex(writer.api(),
                         r'def stripe\(self, widths: ArrayLike\) -> bool:\s*"""Stripes')
        self.assertEqual(list(writer.refused), ["lam_view_spot"])

    def test_the_compiler_lays_out_structs_and_numbers_constants_alike(self) -> None:
        claims = [f"{name} == {getattr(lamina, name[4:]):d}ULL" for name, value in
                  HEADERS.values.items() if isinstance(value, int) and hasattr(lamina, name[4:])]
        for name in HEADERS.structs:
            if class_name(name) in _tables.STRUCTS:
                layout = kind_of(("struct", class_name(name))).ctype
                claims.append(f"sizeof({name}) == {ctypes.sizeof(layout)}")
                claims += [f"offsetof({name}, {field}) == {getattr(layout, field).offset} && "
                           f"sizeof((({name} *)0)->{field}) == {ctypes.sizeof(ctype)}"
                           for field, ctype in layout._fields_]
        self.assertGreater(len(claims), 1000)
        Path("layout.c").write_text("".join([
            *(f"#include <lamina/{header.name}>\n" for header in INCLUDE.glob("*.h")),
            *(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)]))
        subprocess.run(["cc", "-fsyntax-only", "-w", f"-I{INCLUDE.parent}", "layout.c"], check=True)

    def test_methods_have_the_comments_of_the_headers_and_hints(self) -> None:
        self.assertIn("Moves the camera so that", lamina.View.fit.__doc__ or "")
        self.assertEqual(lamina.View.fit.__annotations__, {"margin": "float", "return": "None"})
        self.assertIn("crease_angle: In degrees", lamina.ShapeDesc.__doc__ or "")
        self.assertIn("Unit vectors", lamina.Camera.right.__doc__ or "")
        self.assertIsNone(lamina.Box.is_empty.__doc__)


if __name__ == "__main__":
    unittest.main()
