"""An installed Lamina works wherever its prefix is moved, through pkg-config and CMake."""
import json
import shutil
import unittest
from pathlib import Path

from project import BUILD, CONSUMER, FULL, ROOT, Check


class Install(Check):
    def setUp(self) -> None:
        super().setUp()
        self.call("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.folder / "to")
        options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
        value = {option["name"]: option["value"] for option in options}
        self.prefix = self.folder / "moved"
        (self.folder / "to" / value["prefix"].lstrip("/")).rename(self.prefix)
        self.libraries = self.prefix / value["libdir"]

    def flags(self, *options: str) -> list[str]:
        for file in (self.libraries / "pkgconfig").glob("*.pc"):
            _, rest = file.read_text().split("\n", 1)
            file.write_text(f"prefix={self.prefix}\n{rest}")
        return self.call("pkg-config", "--cflags", "--libs", *options, "lamina-exchange",
                         PKG_CONFIG_PATH=str(self.libraries / "pkgconfig")).split()

    def test_a_program_links_the_shared_libraries_through_pkg_config(self) -> None:
        self.call("cc", CONSUMER / "consumer.c", *self.flags(), "-o", "consumer")
        self.call("./consumer", LD_LIBRARY_PATH=str(self.libraries))

    def test_a_program_links_the_static_libraries_through_pkg_config(self) -> None:
        for shared in self.libraries.glob("*.so*"):
            shared.unlink()
        self.call("cc", CONSUMER / "consumer.c", *self.flags("--static"), "-o", "consumer")
        self.call("./consumer")

    @unittest.skipUnless(shutil.which("cmake"), "CMake is not installed")
    def test_a_program_finds_the_cmake_package(self) -> None:
        self.call("cmake", "-S", CONSUMER, "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.call("cmake", "--build", "b")
        self.call("b/consumer")

    @unittest.skipUnless(FULL and shutil.which("cmake"), "LAMINA_TEST_FULL and CMake are needed")
    def test_a_copy_of_the_modeller_builds_from_what_is_installed(self) -> None:
        if not (BUILD / "samples/modeller/lamina-modeller").exists():
            self.skipTest("Qt or OCCT is not installed")
        shutil.copytree(ROOT / "samples/modeller", self.folder / "copy")
        self.call("cmake", "-S", "copy", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.call("cmake", "--build", "b", "--parallel", "2")

    def test_the_sources_of_the_bindings_are_where_pkg_config_and_cmake_say(self) -> None:
        self.flags()
        folder = self.call("pkg-config", "--variable=sourcedir", "lamina",
                           PKG_CONFIG_PATH=str(self.libraries / "pkgconfig")).strip()
        sources = {Path(folder, path.parent.name, path.name)
                   for path in ROOT.glob("bindings/*/lamina_*.?pp")}
        self.assertEqual(set(Path(folder).glob("*/*.?pp")), sources)
        if shutil.which("cmake"):
            self.write("CMakeLists.txt", """cmake_minimum_required(VERSION 3.16)
                project(sources C)
                find_package(Lamina REQUIRED)
                get_target_property(occt Lamina::occt INTERFACE_SOURCES)
                get_target_property(qt Lamina::qt INTERFACE_SOURCES)
                file(WRITE listed "${occt};${qt}")""")
            self.call("cmake", "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}")
            self.assertEqual(set(map(Path, (self.folder / "listed").read_text().split(";"))),
                             {path for path in sources if path.suffix == ".cpp"})

    def test_lamina_render_runs_and_has_a_manual_page(self) -> None:
        self.call(self.prefix / "bin/lamina-render", "--size", "64x48", "-o", "a.png")
        self.assertGreater((self.folder / "a.png").stat().st_size, 500)
        if shutil.which("help2man"):
            self.assertIn("section", (self.prefix / "share/man/man1/lamina-render.1").read_text())

    def test_the_helper_for_step_is_found(self) -> None:
        model = Path("/usr/share/opencascade/data/step/screw.step")
        helpers = [path for path in self.prefix.rglob("lamina-occt*") if path.is_file()]
        if not helpers or not model.exists():
            self.skipTest("OCCT or its sample files are not installed")
        # A wrapper shows that the installed helper runs, and not the one in the build folder.
        real = helpers[0].rename(helpers[0].with_name("real"))
        helpers[0].write_text(f'#!/bin/sh\ntouch "{self.folder}/ran"\nexec "{real}" "$@"\n')
        helpers[0].chmod(0o755)
        info = json.loads(self.call(self.prefix / "bin/lamina-render", "--info", model))
        self.assertEqual(info["solids"], 1)
        self.assertTrue((self.folder / "ran").exists())


if __name__ == "__main__":
    unittest.main()
