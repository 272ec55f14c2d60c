"""The programs in the manual compile and run, and its links and options are true."""
import os
import re
import unittest

from project import BUILD, ROOT, STRICT, Check

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]

# A program that reads a model takes its path as its argument.
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"


class Manual(Check):
    def test_each_c_program_compiles_and_runs(self) -> None:
        folders = [str(BUILD), str(BUILD / "exchange"), str(BUILD / "conformance")]
        model = self.write("model.obj", TRIANGLE)
        programs = [(f"{page.stem}_{number}", code) for page in PAGES for number, code in
                    enumerate(re.findall(r"^```c\n(.*?)^```", page.read_text(), re.M | re.S), 1)]
        for name, code in [("hello", (ROOT / "samples/hello.c").read_text()), *programs]:
            with self.subTest(name):
                self.call("cc", "-std=c17", *STRICT, self.write(f"{name}.c", code), "-o", name,
                          *(f"-L{f}" for f in folders), "-llamina-exchange",
                          "-llamina-conformance", "-llamina", "-lm")
                self.call(f"./{name}", model, LD_LIBRARY_PATH=os.pathsep.join(folders))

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
