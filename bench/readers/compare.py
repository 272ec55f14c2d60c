#!/usr/bin/python3
"""Measures the file readers: against assimp, at ten times the size, against f3d, and on a
STEP file against the GLB that is saved of it.

Exits with 1 if a target is missed. Each figure is the best of several runs.
"""
import argparse
import io
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
Mesh = tuple[NDArray[Any], NDArray[Any]]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def terrain(triangles: int) -> Mesh:
    side = round((triangles / 2) ** 0.5) + 1
    x, y = np.meshgrid(np.arange(side) * 0.37, np.arange(side) * 0.41)
    points = np.stack([x, y, np.sin(x) * np.cos(y)], -1).reshape(-1, 3).astype("<f4")
    a = np.arange(side * side).reshape(side, side)[:-1, :-1].ravel()
    faces = np.stack([a, a + 1, a + side, a + 1, a + side + 1, a + side], -1)
    return points, faces.reshape(-1, 3).astype("<u4")


def lines(rows: NDArray[Any], pattern: str) -> bytes:
    return ((pattern + "\n") * len(rows) % tuple(rows.ravel().tolist())).encode()


def stl(count: int) -> bytes:
    points, faces = terrain(count)
    facets = np.zeros(len(faces), [("normal", "<f4", 3), ("xyz", "<f4", (3, 3)), ("spare", "<u2")])
    facets["xyz"] = points[faces]
    return struct.pack("<80xI", len(faces)) + facets.tobytes()


def obj(count: int) -> bytes:
    points, faces = terrain(count)
    return lines(points, "v %f %f %f") + lines(faces + 1, "f %d %d %d")


def ply(count: int) -> bytes:
    points, faces = terrain(count)
    header = (f"ply\nformat ascii 1.0\nelement vertex {len(points)}\nproperty float x\n"
              f"property float y\nproperty float z\nelement face {len(faces)}\n"
              "property list uchar int vertex_indices\nend_header\n")
    return header.encode() + lines(points, "%f %f %f") + lines(faces, "3 %d %d %d")


def three_mf(count: int) -> bytes:
    points, faces = terrain(count)
    model = (b'<model><resources><object id="1"><mesh><vertices>'
             + lines(points, '<vertex x="%f" y="%f" z="%f"/>') + b"</vertices><triangles>"
             + lines(faces, '<triangle v1="%d" v2="%d" v3="%d"/>') + b"</triangles></mesh>"
             b'</object></resources><build><item objectid="1"/></build></model>')
    memory = io.BytesIO()
    with zipfile.ZipFile(memory, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("3D/3dmodel.model", model)
    return memory.getvalue()


def glb(count: int) -> bytes:
    """Each node has a mesh, an accessor and a buffer view of its own."""
    points = np.arange(9 * count, dtype="<f4").tobytes()
    text = json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": list(range(count))}],
        "nodes": [{"mesh": i, "translation": [i, 0, 0]} for i in range(count)],
        "meshes": [{"primitives": [{"attributes": {"POSITION": i}}]} for i in range(count)],
        "accessors": [{"bufferView": i, "componentType": 5126, "count": 3, "type": "VEC3"}
                      for i in range(count)],
        "bufferViews": [{"buffer": 0, "byteOffset": 36 * i, "byteLength": 36}
                        for i in range(count)],
        "buffers": [{"byteLength": len(points)}]}).encode()
    text += b" " * (-len(text) % 4)
    return (struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(points), len(text), b"JSON")
            + text + struct.pack("<I4s", len(points), b"BIN") + points)


def step(count: int) -> bytes:
    """One assembly of `count` different tetrahedra."""
    entities: list[str] = []

    def add(text: str) -> str:
        entities.append(f"#{len(entities) + 1}={text};\n")
        return f"#{len(entities)}"

    def place(point: str) -> str:
        return add(f"AXIS2_PLACEMENT_3D('',{point},$,$)")

    def product(kind: str, items: str) -> tuple[str, str]:
        part = add(f"PRODUCT('part','part','',({context}))")
        version = add(f"PRODUCT_DEFINITION_FORMATION('','',{part})")
        definition = add(f"PRODUCT_DEFINITION('','',{version},{design})")
        shape = add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")
        geometry = add(f"{kind}('',({items}),{space})")
        add(f"SHAPE_DEFINITION_REPRESENTATION({shape},{geometry})")
        return definition, geometry

    def tetrahedron(x: int) -> str:
        points = [add(f"CARTESIAN_POINT('',({x + i // 4}.,{i // 2 % 2}.,{i % 2}.))")
                  for i in (0, 4, 2, 1)]
        faces = []
        for corners, normal in (((0, 2, 1), "0.,0.,-1."), ((0, 1, 3), "0.,-1.,0."),
                                ((0, 3, 2), "-1.,0.,0."), ((1, 2, 3), "1.,1.,1.")):
            loop = add(f"POLY_LOOP('',({','.join(points[i] for i in corners)}))")
            bound = add(f"FACE_OUTER_BOUND('',{loop},.T.)")
            direction = add(f"DIRECTION('',({normal}))")
            frame = add(f"AXIS2_PLACEMENT_3D('',{points[corners[0]]},{direction},$)")
            plane = add(f"PLANE('',{frame})")
            faces.append(add(f"FACE_SURFACE('',({bound}),{plane},.T.)"))
        shell = add(f"CLOSED_SHELL('',({','.join(faces)}))")
        return add(f"FACETED_BREP('',{shell})")

    application = add("APPLICATION_CONTEXT('')")
    context = add(f"PRODUCT_CONTEXT('',{application},'mechanical')")
    design = add(f"PRODUCT_DEFINITION_CONTEXT('',{application},'design')")
    unit = add("(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.MILLI.,.METRE.))")
    space = add(f"(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT(({unit}))"
                "REPRESENTATION_CONTEXT('',''))")
    origin = place(add("CARTESIAN_POINT('',(0.,0.,0.))"))
    assembly, whole = product("SHAPE_REPRESENTATION", origin)
    for i in range(count):
        part, own = product("FACETED_BREP_SHAPE_REPRESENTATION", f"{origin},{tetrahedron(i)}")
        use = add(f"NEXT_ASSEMBLY_USAGE_OCCURRENCE('{i}','','',{assembly},{part},$)")
        shape = add(f"PRODUCT_DEFINITION_SHAPE('','',{use})")
        move = add(f"ITEM_DEFINED_TRANSFORMATION('','',{origin},{origin})")
        link = add(f"(REPRESENTATION_RELATIONSHIP('','',{own},{whole})"
                   f"REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION({move})"
                   "SHAPE_REPRESENTATION_RELATIONSHIP())")
        add(f"CONTEXT_DEPENDENT_SHAPE_REPRESENTATION({link},{shape})")
    return ("ISO-10303-21;HEADER;FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));ENDSEC;DATA;\n"
            + "".join(entities) + "ENDSEC;END-ISO-10303-21;\n").encode()


class Bench:
    def __init__(self, build: Path, scenes: Path, folder: Path, runs: int) -> None:
        self.build, self.scenes, self.folder, self.runs = build, scenes, folder, runs
        self.missed = False

    def run(self, command: list[str], says_its_time: bool) -> Cost:
        """GNU time reports the peak memory, since a child of this script would inherit its own."""
        report = self.folder / "time.txt"
        costs = []
        for _ in range(self.runs):
            start = time.perf_counter()
            output = subprocess.run(["time", "-o", str(report), "-f", "%U %S %M", *command],
                                    check=True, stdout=subprocess.PIPE, text=True).stdout
            wall = time.perf_counter() - start
            user, system, kilobytes = map(float, report.read_text().split())
            wall, cpu = map(float, output.split()) if says_its_time else (wall, user + system)
            costs.append((wall, cpu, kilobytes / 1024))
        return Cost(*(min(column) for column in zip(*costs)))

    def read(self, reader: str, path: Path) -> Cost:
        return self.run([str(self.build / "bench/readers/read-file"), reader, str(path)], True)

    def make(self, name: str, content: bytes) -> Path:
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def report(self, name: str, first: Cost, second: Cost, good: Callable[[Cost], bool]) -> None:
        ratio = Cost(*(b / a for a, b in zip(first, second)))
        self.missed |= not good(ratio)
        cells = [f"{c.wall:6.2f} s {c.cpu:6.2f} s {c.megabytes:5.0f} MB" for c in (first, second)]
        print(f"{name:14} {cells[0]} | {cells[1]} | {ratio.wall:5.1f}x {ratio.cpu:5.1f}x "
              f"{ratio.megabytes:5.1f}x {'' if good(ratio) else 'MISSED'}", flush=True)

    def assimp(self) -> None:
        print("Wall time, CPU time, memory: Lamina | assimp | ratio (target: 1x on wall time)")
        for path in (self.make("4M.stl", stl(4_000_000)), self.scenes / "scan.glb",
                     self.scenes / "fasteners.glb"):
            self.report(path.name, self.read("lamina", path), self.read("assimp", path),
                        lambda ratio: ratio.wall >= 1)

    def growth(self) -> None:
        print("A usual size | ten times that | ratio (target: under 20x on CPU time and memory)")
        for extension, write, count in (("stl", stl, 400_000), ("obj", obj, 200_000),
                                        ("ply", ply, 200_000), ("3mf", three_mf, 200_000),
                                        ("glb", glb, 20_000), ("step", step, 300)):
            small, large = (self.read("lamina", self.make(f"growth.{extension}", write(size)))
                            for size in (count, 10 * count))
            self.report(f"{extension} {count:,}", small, large,
                        lambda ratio: max(ratio.cpu, ratio.megabytes) < 20)

    def reopen(self) -> None:
        print("The saved GLB | its STEP file | ratio (target: 20x on wall and CPU time)")
        data = os.environ.get("LAMINA_TEST_DATA")
        source = (Path(data) / "models/step/promicro_pcb_fusion.step" if data
                  else self.make("parts.step", step(3000)))
        saved = self.folder / "saved.glb"
        subprocess.run([self.build / "apps/render/lamina-render", source, "-o", saved], check=True)
        self.report(source.stem[:14], self.read("lamina", saved), self.read("lamina", source),
                    lambda ratio: min(ratio.wall, ratio.cpu) >= 20)

    def f3d(self) -> None:
        print("1024x768 PNG, whole process: lamina-render | f3d | ratio (target: 5x on wall time)")
        engine, image = str(self.scenes / "engine.glb"), str(self.folder / "engine.png")
        ours = self.run([str(self.build / "apps/render/lamina-render"), engine,
                         "--size", "1024x768", "-o", image], False)
        # The X server is started beforehand, and is not charged to f3d.
        with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0",
                               "1280x1024x24"], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                theirs = self.run(["env", f"DISPLAY=:{server.stdout.readline().strip()}", "f3d",
                                   engine, "--resolution=1024,768", f"--output={image}"], False)
            finally:
                server.terminate()
        self.report("engine.glb", ours, theirs, lambda ratio: ratio.wall >= 5)


def main() -> int:
    parts = {"assimp": Bench.assimp, "growth": Bench.growth, "f3d": Bench.f3d,
             "reopen": Bench.reopen}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a Meson build folder")
    parser.add_argument("--scenes", type=Path, default=Path.home() / ".cache/lamina-bench/scenes-1")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    chosen = args.only or list(parts)
    for program in ["time"] + (["f3d", "Xvfb"] if "f3d" in chosen else []):
        if not shutil.which(program):
            parser.error(f"{program} is not installed")
    subprocess.run(["ninja", "-C", args.build, "bench/readers/read-file",
                    "apps/render/lamina-render"], check=True, stdout=subprocess.DEVNULL)
    absent = [name for name in ("engine", "scan", "fasteners")
              if not (args.scenes / f"{name}.glb").exists()]
    if absent and {"assimp", "f3d"} & set(chosen):
        subprocess.run([sys.executable, ROOT / "bench/make_scenes.py", args.scenes, *absent],
                       check=True)
    os.environ.pop("DISPLAY", None)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.build, args.scenes, Path(folder), args.runs)
        for part in chosen:
            parts[part](bench)
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
