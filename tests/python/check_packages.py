"""Real objects of CadQuery, OCP, pythonocc, trimesh and pyvista, and a real notebook kernel.
scripts/test-wheel runs this with a wheel, in an environment that has those packages."""
import sys
import types
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

import cadquery as cq
import numpy as np
import PIL.Image
import pyvista
import trimesh

import lamina
from support import TRIANGLES, VERTICES, InFolder, examples_in, pixel_of

FLAT: dict[str, Any] = {"shading": "unlit", "mode": "shaded", "size": (400, 300), "view": "top"}
PLATE = cq.Workplane().box(60, 40, 6).edges("|Z").fillet(4)
PLATE = PLATE.faces(">Z").workplane().cskHole(6, 12, 90)
PIN = cq.Workplane().circle(3).extrude(10).union(cq.Workplane().sphere(4).translate((0, 0, 12)))


def pick_at(stage: lamina.Stage, point: Any, kind: str = "face") -> lamina.Pick:
    pick = stage.pick(*pixel_of(stage, point), kind)
    assert pick
    return pick


def color_at(stage: lamina.Stage, point: Any) -> list[int]:
    x, y = pixel_of(stage, point)
    return list(np.asarray(stage.render())[y, x, :3])


def counts(stage: lamina.Stage, *names: str) -> list[int]:
    stage.render(info=True)
    return [stage.reports[0][name] for name in names]


class CadQuery(InFolder):
    def test_every_pick_gives_the_callers_element_that_lies_there(self) -> None:
        place = cq.Location((5, 6, 7), (1, 2, 3), 40)
        shape = cq.Compound.makeCompound([
            PLATE.val(), PIN.val().moved(x=20), PIN.val().moved(x=-20).mirror("XY"),
            cq.Compound.makeCompound([cq.Face.makePlane(9, 9, (0, 30, 0)),
                                      cq.Edge.makeCircle(5, (20, 30, 0))])]).moved(place)
        stage = lamina.Stage(shape, size=(240, 180))
        own = {"solid": shape.Solids(), "face": shape.Faces(), "edge": shape.Edges(),
               "vertex": shape.Vertices()}
        for kind, least in ("solid", 3), ("face", 12), ("edge", 25), ("vertex", 12):
            found: dict[Any, lamina.Pick] = {}
            for view in "iso", "bottom":
                stage.render(view=view)
                picks = (stage.pick(x, y, kind) for x in range(0, 240, 4) for y in range(0, 180, 4))
                found |= {pick.element: pick for pick in picks if pick}
            if kind == "solid":
                found.pop(None)  # The loose face is in none.
            self.assertGreaterEqual(len(found), least, kind)
            for element, pick in found.items():
                self.assertIn(element, own[kind])
                self.assertIs(pick.thing, shape)
                self.assertLess(element.distance(cq.Vertex.makeVertex(*pick.point)), 0.2)

    def test_an_assembly_keeps_its_names_colours_places_and_instances(self) -> None:
        pins = cq.Assembly(name="pins", color=cq.Color(1, 0.4, 0), loc=cq.Location((0, 10, 0)))
        for x in -20, 20:
            pins.add(PIN, name=f"pin ü{x}", loc=cq.Location((x, 0, 0)))
        whole = cq.Assembly(PLATE, name="plate", color=cq.Color(0.2, 0.4, 0.6)).add(pins)
        whole.addSubshape(PLATE.faces("%CONE").val(), color=cq.Color(0, 1, 0))
        stage = lamina.Stage(whole, **FLAT)
        self.assertEqual(counts(stage, "objects", "shapes", "solids", "faces"), [3, 2, 3, 18])
        pick = pick_at(stage, (20, 10, 16))
        self.assertEqual((pick.name, pick.element), ("pin ü20", PIN.faces("%SPHERE").val()))
        self.assertIs(pick.thing, PIN)
        self.assertAlmostEqual(pick.point.z, 16, 1)
        self.assertEqual(pick_at(stage, (0, -15, 3)).name, "plate")
        self.assertEqual([color_at(stage, at) for at in ((-20, 10, 0), (0, -15, 0), (4.5, 0, 0))],
                         [[255, 102, 0], [51, 102, 153], [0, 255, 0]])

    def test_sketches_wires_and_empty_shapes_can_be_listed(self) -> None:
        things = [cq.Compound.makeCompound([]), cq.Sketch().rect(4, 4),
                  cq.Vertex.makeVertex(9, 9, 0), cq.Workplane().center(10, 0).circle(3),
                  PIN.translate((20, 0, 0)).workplane()]
        stage = lamina.Stage(things, **FLAT)
        self.assertIs(pick_at(stage, (0, 0, 0)).thing, things[1])
        self.assertEqual(pick_at(stage, (10, 3, 0), "edge").element.radius(), 3)
        self.assertIs(pick_at(stage, (20, 0, 16)).thing, things[4])

    def test_its_vectors_place_the_camera(self) -> None:
        stage = lamina.Stage(PIN, eye=cq.Vector(30, 20, 10))
        np.testing.assert_allclose(stage.view.camera().eye(), (30, 20, 10))

    def test_the_examples_of_the_manual_run(self) -> None:
        examples = [code for code in examples_in("docs/python.md") if "cadquery" in code]
        self.assertTrue(examples)
        for code in examples:
            printed: list[Any] = []
            exec(code, {"lamina": lamina, "print": lambda *values: printed.extend(values)})
            self.assertEqual(printed, ["plate", "PLANE"])


class OtherBreps(unittest.TestCase):
    def test_ocp(self) -> None:
        pick = pick_at(lamina.Stage(PLATE.val().wrapped), (20, 0, 3))
        self.assertEqual(type(pick.element).__name__, "TopoDS_Face")
        self.assertTrue(pick.element.IsEqual(PLATE.faces(">Z").val().wrapped))

    def test_pythonocc(self) -> None:
        from OCC.Core.BRepPrimAPI import BRepPrimAPI_MakeBox
        box = BRepPrimAPI_MakeBox(10, 20, 30)
        stage = lamina.Stage([box.Shape(), PIN.translate((-50, 0, 0))])
        self.assertTrue(pick_at(stage, (5, 10, 30)).element.IsEqual(box.TopFace()))
        self.assertEqual(type(pick_at(stage, (5, 0, 30), "edge").element).__name__, "TopoDS_Edge")

    def test_a_stand_in_for_build123d(self) -> None:
        """conda-forge lacks build123d. This has the attributes of its shapes, over real OCP."""
        shape: Any = type("Shape", (types.SimpleNamespace,), {"__module__": "build123d.topology"})
        module = types.SimpleNamespace(Shape=shape, Compound=cq.Shape)
        pin = shape(wrapped=PIN.val().moved(x=20).wrapped, children=(), label="pin",
                    color=cq.Color(1, 0, 0))
        whole = shape(wrapped=cq.Compound.makeCompound([]).moved(y=5).wrapped, children=(pin,),
                      label="all", color=None)
        with mock.patch.dict(sys.modules, build123d=module):
            stage = lamina.Stage(whole, **FLAT)
        pick = pick_at(stage, (20, 5, 16))
        self.assertEqual((pick.name, pick.element.geomType()), ("pin", "SPHERE"))
        self.assertEqual(color_at(stage, (20, 5, 16)), [255, 0, 0])


class Meshes(unittest.TestCase):
    def test_trimesh_keeps_its_faces_their_colours_and_its_instances(self) -> None:
        mesh = trimesh.Trimesh(VERTICES, TRIANGLES, face_colors=[(40 * i, 0, 99) for i in range(6)])
        scene = trimesh.Scene(mesh)
        scene.graph.update("copy", geometry=next(iter(scene.geometry)), translation=(3, 0, 0))
        stage = lamina.Stage(scene, **FLAT)
        pick = pick_at(stage, (4.6, 1, 0))
        self.assertEqual((pick.name, pick.thing, pick.hit.triangle), ("copy", mesh, 1))
        self.assertEqual(color_at(stage, (1, 1.6, 0)), [80, 0, 99])
        self.assertEqual(counts(stage, "objects", "shapes"), [2, 1])

    def test_a_trimesh_texture_is_the_right_way_up(self) -> None:
        picture = PIL.Image.new("RGB", (8, 8), "blue")
        picture.paste("red", (0, 0, 8, 4))
        visual = trimesh.visual.TextureVisuals(uv=np.array(VERTICES)[:, :2] / 2, image=picture)
        stage = lamina.Stage(trimesh.Trimesh(VERTICES, TRIANGLES, visual=visual), **FLAT)
        self.assertEqual([color_at(stage, (1, y, 0)) for y in (1.5, 0.5)],
                         [[255, 0, 0], [0, 0, 255]])

    def test_trimesh_gives_a_gltf_colour_as_the_file_does(self) -> None:
        material = trimesh.visual.material.PBRMaterial(baseColorFactor=(255, 55, 0, 255))
        mesh = trimesh.Trimesh(VERTICES, TRIANGLES,
                               visual=trimesh.visual.TextureVisuals(material=material))
        self.assertEqual(color_at(lamina.Stage(mesh, **FLAT), (1, 0.5, 0)), [255, 128, 0])

    def test_trimesh_keeps_colours_beside_a_texture_or_a_material(self) -> None:
        def color_of(material: Any, linear: Any = None, **colors: Any) -> list[int]:
            visual = trimesh.visual.TextureVisuals(np.array(VERTICES)[:, :2] / 2, material)
            if linear is not None:  # Where trimesh puts the COLOR_0 of a glTF file.
                visual.vertex_attributes["color"] = np.tile(linear, (len(VERTICES), 1))
            mesh = trimesh.Trimesh(VERTICES, TRIANGLES, visual=visual, process=False, **colors)
            return color_at(lamina.Stage(mesh, **FLAT), (1, 0.5, 0))

        pbr, yellow = trimesh.visual.material.PBRMaterial, PIL.Image.new("RGB", (8, 8), "yellow")
        for material in pbr(baseColorTexture=yellow), pbr(baseColorFactor=(255, 255, 0, 255)):
            for linear in (np.array([0.216, 1, 1], np.float32),
                           np.array([55, 255, 255, 255], np.uint8),
                           np.array([14146, 65535, 65535, 65535], np.uint16)):
                self.assertEqual(color_of(material, linear), [128, 255, 0])
            for name, count in ("vertex_colors", len(VERTICES)), ("face_colors", len(TRIANGLES)):
                self.assertEqual(color_of(material, **{name: [(128, 255, 255)] * count}),
                                 [128, 255, 0])
        self.assertEqual(color_of(pbr(), np.array([0.216, 1, 1], np.float32)), [128, 255, 255])

    def test_voxels_and_point_sets(self) -> None:
        things = [trimesh.voxel.VoxelGrid(np.ones((2, 2, 2), bool)),
                  pyvista.PointSet(np.array(VERTICES) + 5.0)]
        stage = lamina.Stage(things, **FLAT)
        self.assertIs(pick_at(stage, (1, 1, 0), "object").thing, things[0])
        self.assertIs(pick_at(stage, (6, 6, 0), "object").thing, things[1])

    def test_trimesh_clouds_and_paths(self) -> None:
        box = trimesh.creation.box()
        things = [trimesh.PointCloud(box.vertices + 2), box.section((0, 0, 1), (0, 0, 0))]
        stage = lamina.Stage(things, **FLAT)
        self.assertIs(pick_at(stage, (2.5, 2.5, 0), "object").thing, things[0])
        self.assertIs(pick_at(stage, (0.5, 0.2, 0), "object").thing, things[1])

    def test_pyvista_surfaces_grids_strips_and_lines(self) -> None:
        blocks = pyvista.MultiBlock({
            "cube": pyvista.Cube(),
            "grid": pyvista.ImageData(dimensions=(3, 3, 3), origin=(2, -1, 0)),
            "tube": pyvista.Line((6, -1, 0), (6, 1, 0)).tube(radius=0.5),
            "line": pyvista.Line((8, -1, 0), (8, 1, 0)), "none": None})
        stage = lamina.Stage(blocks, **FLAT)
        for name, point in (("cube", (0, 0, 0.5)), ("grid", (3, 0, 2)), ("tube", (6, 0, 0.5)),
                            ("line", (8, 0, 0))):
            pick = pick_at(stage, point, "object")
            self.assertEqual(pick.name, name)
            np.testing.assert_allclose(pick.point, point, atol=0.03)


class Notebook(InFolder):
    def test_a_kernel_shows_the_picture_and_the_viewer(self) -> None:
        import nbclient
        import nbformat
        Path("a.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n")
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, [
            "import lamina\nlamina.render('a.obj')", "lamina.show('a.obj')"])))
        nbclient.NotebookClient(notebook, allow_errors=True).execute()
        [picture], [viewer] = (cell.outputs for cell in notebook.cells)
        self.assertIn("image/png", picture.data)
        if viewer.get("ename") == "UnsupportedError":
            self.skipTest(viewer.evalue)
        self.assertRegex(viewer.data["text/html"], "(?s)^<iframe.*&lt;lamina-viewer")


if __name__ == "__main__":
    unittest.main()
