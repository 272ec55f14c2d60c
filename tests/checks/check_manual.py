"""The code in the manual compiles and runs, and its links and options are true."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from project import BUILD, ROOT, STRICT, Check

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]

# A program that reads a model takes its path as its argument.
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"

LIBRARY_FOLDERS = [str(BUILD), str(BUILD / "exchange"), str(BUILD / "drivers/conformance")]

# C++ compilers take compound literals as an extension. Only optimizing shows a dangling pointer.
COMPILERS = {"c": ["cc", "-std=c17", "-O2", *STRICT],
             "cpp": ["c++", "-std=c++20", "-O2", *STRICT, "-Wno-pedantic"]}
COUNT_BLOCKS = f'#include "{ROOT}/tests/checks/count_blocks.h"\n'
FUNCTION = re.compile(r"^static .*?^}\n", re.M | re.S)


def blocks(page: Path, kind: str) -> list[str]:
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(), re.M | re.S)


def join_fragments(fragments: list[str]) -> str:
    """Puts their functions at file scope, and the rest in order in application.h's function."""
    functions = "".join(function for code in fragments for function in FUNCTION.findall(code))
    statements = "".join(f"{{\n{FUNCTION.sub('', code)}}}\n" for code in fragments)
    return (f'#include "{ROOT}/tests/checks/application.h"\n{functions}'
            f"static int run_fragments(void) {{\n{statements}return 0;\n}}\n"
            .replace("gearbox.step", "model.obj"))


def pages_with(kind: str) -> list[tuple[Path, str]]:
    return [(page, language) for page in PAGES if blocks(page, kind) for language in COMPILERS]


class Manual(Check):
    def compile(self, language: str, code: str, *flags: str) -> None:
        self.call(*COMPILERS[language], self.write(f"program.{language}", code), *flags)

    def run_program(self, language: str, code: str, *flags: str) -> str:
        self.compile(language, code, *flags, "-o", "program",
                     *(f"-L{folder}" for folder in LIBRARY_FOLDERS), "-llamina-exchange",
                     "-llamina-conformance", "-llamina", "-lm")
        return self.call("./program", self.write("model.obj", TRIANGLE),
                         LD_LIBRARY_PATH=os.pathsep.join(LIBRARY_FOLDERS))

    def test_each_program_prints_what_it_says_and_frees_all_in_c_and_cpp(self) -> None:
        for page, language in pages_with("c"):
            for number, code in enumerate(blocks(page, "c"), 1):
                with self.subTest(page.name, number=number, language=language):
                    self.assertIn("lam_error_message()", code)
                    output = self.run_program(language, code + COUNT_BLOCKS)
                    for promised in re.findall(r"(?:puts|printf)\(.*; /\* (.*) \*/", code):
                        self.assertIn(promised, output.splitlines())

    def test_the_cpp_program_picks_its_block_and_frees_all(self) -> None:
        [code] = blocks(ROOT / "docs/cpp.md", "cpp program")
        self.assertEqual(self.run_program("cpp", code + COUNT_BLOCKS), "block\n")

    def test_the_shortest_sample_runs_in_c_and_cpp(self) -> None:
        for language in COMPILERS:
            self.run_program(language, (ROOT / "samples/hello.c").read_text() + COUNT_BLOCKS)

    def test_each_fragment_makes_no_call_fail_in_c_and_cpp(self) -> None:
        # Optimizing drops the functions that nothing calls, and with them what they lack.
        flags = ("-Wno-unused", "-Wno-unused-parameter", "-Wno-unused-result")
        for page, language in pages_with("c fragment"):
            code = join_fragments(blocks(page, "c fragment"))
            with self.subTest(page.name, language=language):
                if "SDL_" in code:  # It needs a window.
                    self.compile(language, code, *flags, "-c")
                else:
                    self.run_program(language, code, *flags)

    def test_cpp_compilers_warn_of_a_kept_pointer_to_options(self) -> None:
        source = self.write("kept.cpp", """#include <lamina/target.h>
            lam_status resize(lam_target *target) {
                const lam_target_desc *size = LAM_DESC(lam_target_desc, .width = 8, .height = 8);
                return lam_target_configure(target, size);
            }""")
        for compiler in filter(shutil.which, ["c++", "clang++"]):
            done = subprocess.run([compiler, "-std=c++20", *STRICT, "-S", "-o-", source],
                                  text=True, capture_output=True)
            self.assertIn("dangling", done.stderr, compiler)

    def test_links_lead_to_files(self) -> None:
        for page in PAGES:
            for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                with self.subTest(f"{page.name}: {link}"):
                    self.assertTrue((page.parent / link).exists())

    def test_the_functions_and_types_that_it_names_exist(self) -> None:
        code = "".join(path.read_text() for folder in ("include", "bindings", "exchange")
                       for path in (ROOT / folder).rglob("*.h*"))
        for page in PAGES:
            named = set(re.findall(r"\b(?:lam_[a-z0-9_]+|LAM_\w+)\b", page.read_text()))
            with self.subTest(page.name):
                self.assertEqual([name for name in named if name not in code], [])

    def test_the_cpp_names_that_it_uses_exist(self) -> None:
        headers = [ROOT / "include/lamina/lamina.hpp", *ROOT.glob("bindings/*/*.hpp")]
        words = set(re.findall(r"\w+", "".join(path.read_text() for path in headers)))
        for page in PAGES:
            self.assertEqual(set(re.findall(r"lamina::(\w+)", page.read_text())) - words, set())

    def test_each_class_of_the_viewer_of_occt_has_a_row(self) -> None:
        packages = ("AIS", "PrsDim", "MeshVS", "V3d")
        folder = Path("/usr/include/opencascade")
        code = "".join(path.read_text(errors="replace") for package in packages
                       for path in folder.glob(f"{package}*.hxx"))
        if not code:
            self.skipTest("OCCT's headers are not installed")
        classes = set(re.findall(rf"^(?:class|struct) ((?:{'|'.join(packages)})\w*)\s*[:{{]",
                                 code, re.M))
        self.assertIn("AIS_Shape", classes)
        tables = (ROOT / "docs/from-occt.md").read_text().split("## Every class")[1]
        first_cells = "".join(re.findall(r"^\|.*?\|", tables, re.M))
        self.assertEqual(classes - set(re.findall(r"`(\w+)`", first_cells)), set())

    def test_every_option_of_the_programs_is_described(self) -> None:
        page = (ROOT / "docs/command-line.md").read_text()
        programs = [path for path in BUILD.glob("apps/*/lamina-*") if path.is_file()]
        self.assertTrue(programs)
        for program in programs:
            options = set(re.findall(r"--[a-z-]+", self.call(program, "--help")))
            self.assertEqual(options - set(re.findall(r"--[a-z-]+", page)), set())


if __name__ == "__main__":
    unittest.main()
