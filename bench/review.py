#!/usr/bin/python3 -B
"""Run the design review on OCCT and on Lamina, one after the other. Print times and ratios."""
import argparse
import json
import statistics
from pathlib import Path

from compare import CACHE, Results, build_peer, measure

DEBIAN = Path("/usr/share/opencascade/data/step")
SCENES = [f"{DEBIAN}/screw.step", f"{DEBIAN}/linkrods.step", f"{DEBIAN}/screw.step:15",
          f"{DEBIAN}/linkrods.step:7"]
METRICS = ["read_ms", "open_ms", "orbit_ms", "close_ms", "selected_ms", "translucent_ms"]


def review(scene: str, lamina: Path, drivers: list[str]) -> Results:
    file, _, copies = (scene, "", "1") if Path(scene).is_file() else scene.rpartition(":")
    if not Path(file).is_file():
        raise SystemExit(f"{scene}: no such file")
    programs = {"occt": build_peer("occt_review")} | dict.fromkeys(drivers, [str(lamina)])
    results: Results = {}
    for name, program in programs.items():
        picture = CACHE / "out" / f"review-{Path(file).stem}-{copies}-{name}.png"
        picture.parent.mkdir(parents=True, exist_ok=True)
        result = results[name] = measure([*program, file, copies, str(picture)], DRIVER=name)
        result["gain"] = {key: results["occt"][key] / result[key] for key in METRICS}
    return results


def print_table(scene: str, results: Results) -> None:
    print(f"\n{scene}\n{'':15}" + "".join(f"{name:>20}" for name in results))
    for key in ("objects", "triangles"):
        print(f"{key:15}" + "".join(f"{result[key]:>20,}" for result in results.values()))
    for key in METRICS:
        cells = (f"{result[key]:.4g} ({result['gain'][key]:.1f}x)" for result in results.values())
        print(f"{key:15}" + "".join(f"{cell:>20}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=SCENES, metavar="FILE.step[:COPIES]",
                        help="a STEP file, and how many copies to show along each side of a cube")
    parser.add_argument("--lamina", type=Path, required=True, help="the program lamina-review")
    parser.add_argument("--drivers", default="software,opengl")
    parser.add_argument("--json", type=Path, help="write every figure here")
    args = parser.parse_args()
    drivers = args.drivers.split(",")
    everything = {}
    for scene in args.scenes:
        everything[scene] = review(scene, args.lamina, drivers)
        print_table(scene, everything[scene])
    print()
    for driver in drivers:
        for key in METRICS:
            gains = [results[driver]["gain"][key] for results in everything.values()]
            print(f"{driver:9}{key:15} geometric mean {statistics.geometric_mean(gains):6.1f}x,"
                  f" least {min(gains):6.1f}x")
    if args.json:
        args.json.write_text(json.dumps(everything))


if __name__ == "__main__":
    main()
