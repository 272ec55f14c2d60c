"""Each package includes only the packages that it may use."""
import re
import unittest
from pathlib import Path

from project import BUILD, HEADERS, ROOT, Check

# The headers of each package, private and public, that a package may include besides its own.
PRIVATE: dict[str, list[str]] = {
    "base": [],
    "graphic3d": ["base"],
    "software": ["base"],
    "opengl": ["base"],
    "shape": ["base", "graphic3d"],
    "prsmgr": ["base", "graphic3d", "shape"],
    "selectmgr": ["base", "graphic3d", "shape", "prsmgr"],
    "ais": ["base", "graphic3d", "shape", "prsmgr", "selectmgr"],
    "drivers": ["base"],
    "exchange": ["base", "bindings"],
    "bindings": [],
    "samples": [],
    "apps": ["samples"],
}
PUBLIC = PRIVATE | {
    "software": ["base", "graphic3d"],
    "opengl": ["base", "graphic3d"],
    "exchange": PRIVATE["ais"] + ["ais"],
} | dict.fromkeys(["drivers", "bindings", "samples", "apps"], [*PRIVATE, "everything"])


def package_of_header(header: Path) -> str:
    """The lowest package that defines one of its functions. Plain types belong to all."""
    if header.name == "lamina.h":
        return "everything"
    if header.name == "pick.h":
        return "selectmgr"  # the selector's types, beside the context's calls that take them
    names = re.findall(r"LAM_API[^;(]*?\b(lam_\w+)\(", header.read_text())
    definition = re.compile(rf"^\w[^\n(=]*\b({'|'.join(names)})\(", re.MULTILINE)
    for package in PRIVATE:
        if names and any(definition.search(s.read_text()) for s in (ROOT / package).rglob("*.c")):
            return package
    return "base"


class Includes(Check):
    def test_packages_use_only_those_below_them(self) -> None:
        owners = {f"lamina/{header.name}": package_of_header(header) for header in HEADERS}
        faults = []
        for package in PRIVATE:
            for source in (ROOT / package).rglob("*.[ch]*"):
                if source.suffix not in (".c", ".h", ".cpp", ".hpp"):
                    continue
                for name in re.findall(r'#\s*include\s*[<"](.+?)[>"]', source.read_text()):
                    if name in owners:
                        used, allowed = owners[name], PUBLIC[package]
                    else:
                        paths = [folder / name for folder in (source.parent, ROOT)]
                        found = [path.resolve() for path in paths if path.is_file()]
                        used = found[0].relative_to(ROOT).parts[0] if found else package
                        allowed = PRIVATE[package]
                    if used != package and used not in allowed:
                        faults.append(f"{source.relative_to(ROOT)} includes {name} of {used}")
        self.assertFalse(faults, "\n".join(faults))

    def test_only_the_device_of_the_opengl_driver_names_gl(self) -> None:
        names = re.compile(r"\b(?:GL_\w+|GL[a-z]\w*|Glad\w+|gl[A-Z]\w*|gl|glad)\b")
        found: dict[bool, list[str]] = {True: [], False: []}
        for source in (ROOT / "opengl").rglob("*.[ch]"):
            code = re.sub(r"/\*.*?\*/", "", source.read_text(), flags=re.DOTALL)
            found[source.parent.name == "device"] += [
                f"{source.relative_to(ROOT)} names {name}" for name in names.findall(code)]
        self.assertTrue(found[True])
        self.assertFalse(found[False], "\n".join(found[False]))

    def test_the_core_links_neither_a_window_system_nor_gl(self) -> None:
        needed = re.findall(r"NEEDED\s+(\S+)", self.call("objdump", "-p", BUILD / "liblamina.so"))
        self.assertIn("libc.so.6", needed)
        self.assertEqual([n for n in needed if re.match("lib(SDL|E?GL|OpenGL|X11|TK)", n)], [])


if __name__ == "__main__":
    unittest.main()
