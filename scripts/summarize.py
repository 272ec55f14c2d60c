#!/usr/bin/python3
"""Print the failures in Meson's test logs, then the line 'N passed, N failed, N skipped'."""
import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

LINES_SHOWN = 60


def fail(counts: Counter[str], what: str, lines: list[str]) -> None:
    counts["failed"] += 1
    print(f"FAILED: {what}", *lines[:LINES_SHOWN], sep="\n    ")


def count_program(counts: Counter[str], where: str, result: dict[str, Any]) -> None:
    """A Criterion program counts once for each of its tests, and any other program once."""
    output = result.get("stdout", "")
    cases = re.findall(r"^((?:not )?ok\b.*)\n((?:  .*\n)*)", output, re.MULTILINE)
    failures = [(line, detail) for line, detail in cases if line.startswith("not ")]
    for line, detail in failures:
        fail(counts, f"{where}: {line.removeprefix('not ok - ')}", detail.splitlines())
    if failures and result.get("stderr"):
        print(*result["stderr"].splitlines()[:LINES_SHOWN], sep="\n")
    counts.update("skipped" if re.search("# skip", line, re.IGNORECASE) else "passed"
                  for line, _ in cases if line.startswith("ok"))
    if result["result"] not in ("OK", "SKIP") and not failures:
        lines = (output + result.get("stderr", "")).splitlines()
        fail(counts, f"{where}: {result['name']}: {result['result']}", lines[-LINES_SHOWN:])
    elif not cases:
        counts["passed" if result["result"] == "OK" else "skipped"] += 1


def count_folder(counts: Counter[str], logs: Path) -> None:
    where, log = logs.parent.name, logs / "testlog.json"
    results = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    if not results:
        fail(counts, f"{where}: no test ran", [])
    for result in results:
        print(f"{where}: {result['name']}: {result['result']}, {result['duration']:.1f} s")
        count_program(counts, where, result)
    for report in sorted(logs.glob("sanitizer.*")):
        text = report.read_text(errors="replace")
        if re.search("ERROR|SUMMARY|runtime error", text):
            fail(counts, str(report), text.splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="*", type=Path, help="meson-logs folders")
    parser.add_argument("--broken", action="append", default=[], help="a step that failed")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    for logs in args.logs:
        count_folder(counts, logs)
    for step in args.broken:
        fail(counts, f"the step '{step}'; see above", [])
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    sys.exit(1 if counts["failed"] or not counts["passed"] else 0)


if __name__ == "__main__":
    main()
