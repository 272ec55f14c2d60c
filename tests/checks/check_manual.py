"""The code in the manual compiles and runs, and its links and options are true."""
import os
import re
import unittest
from pathlib import Path

from project import BUILD, ROOT, STRICT, Check

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]

# A program that reads a model takes its path as its argument.
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"

LIBRARY_FOLDERS = [str(BUILD), str(BUILD / "exchange"), str(BUILD / "conformance")]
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


class Manual(Check):
    def run_program(self, name: str, code: str, *flags: str) -> None:
        self.call("cc", "-std=c17", *STRICT, *flags, self.write(f"{name}.c", code), "-o", name,
                  *(f"-L{folder}" for folder in LIBRARY_FOLDERS), "-llamina-exchange",
                  "-llamina-conformance", "-llamina", "-lm")
        self.call(f"./{name}", self.write("model.obj", TRIANGLE),
                  LD_LIBRARY_PATH=os.pathsep.join(LIBRARY_FOLDERS))

    def test_each_c_program_compiles_and_runs(self) -> None:
        programs = [(f"{page.stem}_{number}", code) for page in PAGES
                    for number, code in enumerate(blocks(page, "c"), 1)]
        for name, code in [("hello", (ROOT / "samples/hello.c").read_text()), *programs]:
            with self.subTest(name):
                self.run_program(name, code)

    def test_each_c_fragment_compiles_and_makes_no_call_fail(self) -> None:
        # Optimizing drops the functions that nothing calls, and with them what they lack.
        flags = ("-O1", "-Wno-unused", "-Wno-unused-parameter", "-Wno-unused-result")
        for page in PAGES:
            fragments = blocks(page, "c fragment")
            code = join_fragments(fragments)
            with self.subTest(page.name):
                if "SDL_" in code:  # It needs a window.
                    self.call("cc", *STRICT, *flags, "-fsyntax-only", self.write("sdl.c", code))
                elif fragments:
                    self.run_program(page.stem, code, *flags)

    def test_links_lead_to_files(self) -> None:
        for page in PAGES:
            for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                with self.subTest(f"{page.name}: {link}"):
                    self.assertTrue((page.parent / link).exists())

    def test_the_functions_and_types_that_it_names_exist(self) -> None:
        code = "".join(path.read_text() for folder in ("include", "samples", "exchange")
                       for path in (ROOT / folder).rglob("*.h*"))
        for page in PAGES:
            named = set(re.findall(r"\b(?:lam_[a-z0-9_]+|LAM_\w+)\b", page.read_text()))
            with self.subTest(page.name):
                self.assertEqual([name for name in named if name not in code], [])

    def test_every_option_of_the_programs_is_described(self) -> None:
        page = (ROOT / "docs/command-line.md").read_text()
        for program in BUILD.glob("samples/*/lamina-*"):
            if program.name in ("lamina-render", "lamina-view"):
                options = set(re.findall(r"--[a-z-]+", self.call(program, "--help")))
                self.assertEqual(options - set(re.findall(r"--[a-z-]+", page)), set())


if __name__ == "__main__":
    unittest.main()
