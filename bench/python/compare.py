"""Holds the Python package against pyvista off screen: see ../README.md.

Usage: compare.py MODEL.glb FOLDER [RUNS]

Both must be importable. The pictures are left in the folder.
"""
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import PIL.Image
import trimesh

HERE = Path(__file__).resolve().parent
CONTENDERS = {"pyvista": ["pyvista"], "Lamina": ["lamina", "plain"],
              "Lamina's defaults": ["lamina", "default"]}
KEYS = "new process", "new process, CPU", "further view", "further view, CPU"


def write_mesh(model: str, path: Path) -> None:
    """All instances in one binary PLY, which both read natively, and to the same triangles."""
    mesh = trimesh.load(model, force="mesh", process=False)
    trimesh.Trimesh(mesh.vertices, mesh.faces, process=False).export(path)
    print(f"{len(mesh.faces):,} triangles")


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, folder: Path) -> list[float]:
    """The seconds for each of KEYS. The first process only writes one picture, and ends."""
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    script, *options = CONTENDERS[name]
    command = [sys.executable, str(HERE / f"with_{script}.py"), str(folder / "mesh.ply"),
               str(folder / f"{name}.png")]
    wall, cpu = time.perf_counter(), children_cpu()
    subprocess.run([*command, "0", *options], env=environment, check=True, capture_output=True)
    first = [time.perf_counter() - wall, children_cpu() - cpu]
    views = json.loads(subprocess.run([*command, "12", *options], env=environment, check=True,
                                      capture_output=True).stdout)
    return first + [statistics.median(column) for column in zip(*views)]


def agreement(folder: Path, name: str) -> float:
    """Of the pixels that either covers in the last view, the share that both do."""
    ours, theirs = (np.asarray(PIL.Image.open(folder / f"{each}.png"))[..., :3].min(2) < 230
                    for each in (name, "pyvista"))
    return float((ours & theirs).sum() / (ours | theirs).sum())


def main() -> None:
    folder, runs = Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 5
    folder.mkdir(parents=True, exist_ok=True)
    write_mesh(sys.argv[1], folder / "mesh.ply")
    # They take turns, and the first round only warms the caches of files and of shaders.
    rounds = [{name: measure(name, folder) for name in CONTENDERS} for _ in range(runs + 1)][1:]
    medians = {name: np.median([each[name] for each in rounds], 0) for name in CONTENDERS}
    print(f"{'':18}" + "".join(f"{key:>20}" for key in KEYS) + "  same pixels")
    for name, times in medians.items():
        cells = (f"{1000 * own:.0f} ms {peer / own:5.1f}x"
                 for own, peer in zip(times, medians["pyvista"]))
        print(f"{name:18}" + "".join(f"{cell:>20}" for cell in cells)
              + f"{agreement(folder, name):13.1%}")


if __name__ == "__main__":
    main()
