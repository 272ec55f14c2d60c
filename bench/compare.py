#!/usr/bin/python3
"""Run Lamina, OCCT and VTK on the same scenes, one after the other. Print times and ratios."""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

Result = dict[str, Any]  # what one program measured on one scene
Results = dict[str, Result]  # by program

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "lamina-bench"
PEERS = CACHE / "peers"
SCENES = ["engine", "factory", "unique", "fasteners", "scan"]
METRICS = ["orbit_ms", "inside_ms", "submit_ms", "open_ms", "memory_mb",
           "pick_ms", "hover_ms", "edit_ms", "select_ms", "remove_ms"]
FRAMES = {"orbit_ms", "inside_ms"}  # held against the faster peer; the rest against OCCT
LIBRARIES = {
    "occt": ["TKV3d", "TKOpenGl", "TKService", "TKBRep", "TKTopAlgo", "TKMath", "TKernel", "GL"],
    "occt_review": [f"TK{name}" for name in (
        "V3d", "OpenGl", "Service", "BRep", "TopAlgo", "Math", "ernel", "Mesh", "DESTEP", "XCAF",
        "LCAF", "CDF", "XSBase")] + ["GL"],
    "vtk": [f"vtk{name}-9.7" for name in (
        "RenderingOpenGL2", "RenderingCore", "FiltersCore", "IOImage", "CommonDataModel",
        "CommonExecutionModel", "CommonCore", "CommonMath", "sys")],
}


def install_peers() -> None:
    if not shutil.which("micromamba"):
        sys.exit("OCCT and VTK are installed with micromamba, which is not on the PATH.\n"
                 "Install it, or measure Lamina alone with --peers ''.")
    print(f"Installing OCCT and VTK from conda-forge in {PEERS}", file=sys.stderr)
    subprocess.run(["micromamba", "create", "-y", "-p", str(PEERS), "-c", "conda-forge",
                    "occt=8.0.1", "vtk=9.7"], check=True, stdout=sys.stderr)


def build_peer(name: str) -> list[str]:
    program, source = CACHE / name, HERE / "peers" / f"{name}.cpp"
    if not (PEERS / "lib").exists():
        install_peers()
    newest = max(file.stat().st_mtime for file in (source, *HERE.glob("*.hpp")))
    if not program.exists() or program.stat().st_mtime < newest:
        subprocess.run(["g++", "-O2", "-std=c++17", "-w", str(source), "-o", str(program),
                        f"-I{PEERS}/include/opencascade", f"-I{PEERS}/include/vtk-9.7",
                        f"-L{PEERS}/lib", f"-Wl,-rpath,{PEERS}/lib",
                        *(f"-l{library}" for library in LIBRARIES[name]), "-lassimp"], check=True)
    return [str(program)]


def scene_file(name: str, seed: int) -> Path:
    if Path(name).is_file():
        return Path(name)
    folder = CACHE / f"scenes-{seed}"
    if not (folder / f"{name}.glb").exists():
        subprocess.run([HERE / "make_scenes.py", folder, name, "--seed", str(seed)], check=True)
    return folder / f"{name}.glb"


def measure(command: list[str], **env: str) -> Result:
    done = subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1920x1200x24", *command],
                          env=os.environ | env, check=True, stdout=subprocess.PIPE, text=True)
    return dict(json.loads(done.stdout.strip().splitlines()[-1]))


def run(name: str, command: list[str], scene: Path, args: argparse.Namespace) -> Result:
    print(f"{scene.stem}: {name}", file=sys.stderr)
    stem = CACHE / "out" / f"{scene.stem}-{name}"
    stem.parent.mkdir(exist_ok=True)
    command = [command[0], str(scene), *command[1:], "--frames", str(args.frames)]
    result = measure([*command, "--image", f"{stem}.png", "--picks", f"{stem}.txt"])
    result["image"] = f"{stem}.png"
    if args.submit and name in ("occt", "opengl"):
        result["submit_ms"] = measure(command, GALLIUM_NOOP="1")["orbit_ms"]
    if "pick_ms" in result:
        result["picks"] = [float(line) for line in Path(f"{stem}.txt").read_text().split()]
    if name == "vtk":
        del result["pick_ms"]  # it only reads its depth buffer
    return result


def gains(results: Results, driver: str) -> dict[str, float]:
    """How many times better `driver` is than its peer, by metric."""
    found = {}
    for metric in METRICS:
        rivals = ("occt", "vtk") if metric in FRAMES else ("occt",)
        peers = [results[peer][metric] for peer in rivals if metric in results.get(peer, {})]
        if peers and metric in results[driver]:
            found[metric] = min(peers) / max(results[driver][metric], 1e-6)
    return found


def agreement(results: Results, driver: str) -> dict[str, float]:
    """The share of picks, covered pixels and selected objects on which a peer agrees."""
    ours, vtk, occt = results[driver], results.get("vtk"), results.get("occt")
    shares = {}
    if vtk:
        a, b = (np.asarray(Image.open(result["image"]).convert("RGB")).min(-1) < 255
                for result in (ours, vtk))
        shares["coverage"] = float((a & b).sum() / (a | b).sum())
    if vtk and "picks" in ours:
        hits = [(a, b) for a, b in zip(ours["picks"], vtk["picks"]) if a > 0 or b > 0]
        shares["picks"] = sum(abs(a - b) <= 0.001 * abs(b) for a, b in hits) / len(hits)
    if occt and "selected" in ours:
        low, high = sorted((ours["selected"], occt["selected"]))
        shares["selected"] = low / high if high else 1.0
    return shares


def print_scene(name: str, results: Results, drivers: list[str]) -> None:
    first = next(iter(results.values()))
    print(f"\n{name}: {first['objects']:,} objects, {first['triangles']:,} triangles")
    print(" " * 10 + "".join(f" {program:>20}" for program in results))
    for metric in METRICS:
        cells = [(f"{r[metric]:.5g}" if metric in r else "-")
                 + (f" ({r['gain'][metric]:.1f}x)" if metric in r.get("gain", {}) else "")
                 for r in results.values()]
        print(f"{metric:10}" + "".join(f" {cell:>20}" for cell in cells))
    for driver in drivers:
        if shares := results[driver]["agreed"]:
            print(f"{driver} agrees with the peers on:",
                  ", ".join(f"{what} {share:.1%}" for what, share in shares.items()))


def print_means(everything: dict[str, Results], driver: str) -> None:
    all_gains = [results[driver]["gain"] for results in everything.values()]
    for metric in METRICS:
        if found := [gain[metric] for gain in all_gains if metric in gain]:
            print(f"{driver:9}{metric:10} geometric mean {statistics.geometric_mean(found):7.1f}x,"
                  f" worst {min(found):7.1f}x")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=SCENES, help="scene names or GLB files")
    parser.add_argument("--lamina", metavar="PATH",
                        help="the lamina-bench program; without it, peers only")
    parser.add_argument("--drivers", default="software,opengl")
    parser.add_argument("--peers", default="occt,vtk")
    parser.add_argument("--frames", type=int, default=7)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--submit", action="store_true",
                        help="also time frames with Mesa's drawing turned off")
    parser.add_argument("--json", type=Path, help="write every figure here")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    CACHE.mkdir(parents=True, exist_ok=True)
    programs = {peer: build_peer(peer) for peer in args.peers.split(",") if peer}
    drivers = args.drivers.split(",") if args.lamina else []
    programs |= {driver: [args.lamina, "--driver", driver] for driver in drivers}

    everything = {}
    for name in args.scenes:
        scene = scene_file(name, args.seed)
        results = {p: run(p, command, scene, args) for p, command in programs.items()}
        for driver in drivers:
            results[driver]["gain"] = gains(results, driver)
            results[driver]["agreed"] = agreement(results, driver)
        print_scene(scene.stem, results, drivers)
        everything[scene.stem] = results

    for driver in drivers:
        print_means(everything, driver)
    if args.json:
        args.json.write_text(json.dumps(everything))


if __name__ == "__main__":
    main()
