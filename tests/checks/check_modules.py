"""Source files do not call each other in circles, and a private name means one thing."""
import json
import re
import subprocess
import unittest
from collections import defaultdict
from pathlib import Path

from project import BUILD, ROOT, Check

PACKAGES = ["base", "graphic3d", "software", "opengl", "drivers", "shape", "prsmgr", "selectmgr",
            "ais", "exchange", "bindings", "apps", "samples"]
TYPE = re.compile(r"^(?:typedef )?(?:struct|union|enum) (lami_\w+) \{|^\} (lami_\w+);"
                  r"|^typedef (?!(?:struct|union|enum) (\w+) \3;)"
                  r"[^;{]*?\b(lami_\w+)(?:\)\([^;]*)?;", re.MULTILINE)
FUNCTION = re.compile(r"^(?!typedef)\w[^\n(=]*\b(lami_\w+)\([^;{]*\) \{", re.MULTILINE)


def compiled_objects() -> dict[Path, str]:
    """The source of each object file that was built from one of the packages."""
    objects = {}
    for command in json.loads((BUILD / "compile_commands.json").read_text()):
        source, output = (BUILD / command["file"]).resolve(), BUILD / command["output"]
        if source.is_relative_to(ROOT) and output.exists():
            name = source.relative_to(ROOT)
            if name.parts[0] in PACKAGES and not command["output"].startswith("tests"):
                objects[output] = str(name)
    return objects


def calls_between_files() -> dict[str, dict[str, set[str]]]:
    """For each source file, the symbols that it takes from each other one."""
    objects = compiled_objects()
    listing = subprocess.run(["nm", "-A", "-g", "-P", *objects], check=True, text=True,
                             capture_output=True).stdout
    # Within its library a public function has a hidden name: see base/write_guards.py.
    listing = listing.replace(" lami_unguarded_", " ")
    homes, needs = defaultdict(set), set()
    for path, symbol, kind in re.findall(r"^(.+): (\S+) (\w)", listing, re.MULTILINE):
        if kind == "U":
            needs.add((objects[Path(path)], symbol))
        elif kind in "TDRB":
            homes[symbol].add(objects[Path(path)])
    calls: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for source, symbol in needs:
        # Programs may each have a function of one name. The nearest is the one that is linked.
        near = {home for home in homes[symbol] if Path(home).parent == Path(source).parent}
        for home in (near or homes[symbol]) - {source}:
            calls[source][home].add(symbol)
    return calls


def circles(calls: dict[str, dict[str, set[str]]]) -> set[frozenset[str]]:
    """The sets of files of which each reaches all the others."""
    reach: dict[str, set[str]] = {}
    for start in calls:
        reach[start], waiting = set(), [start]
        while waiting:
            new = calls.get(waiting.pop(), {}).keys() - reach[start]
            reach[start] |= new
            waiting += new
    return {frozenset(other for other in reached if start in reach.get(other, ()))
            for start, reached in reach.items() if start in reached}


def clashing_names() -> dict[str, set[str]]:
    homes = defaultdict(set)
    for package in PACKAGES:
        for source in (ROOT / package).rglob("*.[ch]"):
            if source.parent.name in ("lanes", "system"):
                # One interface, with a file for each processor or system.
                source_name = str(source.parent.relative_to(ROOT))
            elif source.name in ("egl.c", "wgl.c", "cgl.c"):
                source_name = "opengl/device/egl.c"  # Likewise.
            else:
                source_name = str(source.relative_to(ROOT))
            text = source.read_text()
            types = [match[match.lastindex or 0] for match in TYPE.finditer(text)]
            for name in types + FUNCTION.findall(text):
                homes[name].add(source_name)
    return {name: sources for name, sources in homes.items() if len(sources) > 1}


class Modules(Check):
    def test_no_files_call_each_other_in_a_circle(self) -> None:
        calls = calls_between_files()
        self.assertIn("base/memory.c", calls["base/map.c"])
        self.assertIn("lam_alloc", calls["selectmgr/depth_map.c"]["base/memory.c"])
        self.assertIn("lam_fail", calls["drivers/conformance/run.c"]["base/error.c"])
        faults = [f"{a} -> {b}: {' '.join(sorted(calls[a][b]))}"
                  for circle in circles(calls) for a in sorted(circle)
                  for b in sorted(circle & calls[a].keys())]
        self.assertFalse(bool(faults), "\n" + "\n".join(faults))

    def test_a_circle_is_found_and_a_chain_is_not(self) -> None:
        chain = {"a": {"b": {"f"}}, "b": {"c": {"g"}}}
        self.assertEqual(circles(chain), set())
        self.assertEqual(circles(chain | {"c": {"b": {"h"}}}), {frozenset("bc")})

    def test_each_private_name_is_defined_once(self) -> None:
        self.assertEqual(clashing_names(), {})


if __name__ == "__main__":
    unittest.main()
