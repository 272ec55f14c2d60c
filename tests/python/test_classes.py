"""Values, arrays, errors and callbacks cross between Python and C intact."""
import gc
import math
import pickle
import random
import unittest
import weakref
from pathlib import Path
from typing import Any

import numpy as np

import lamina
from support import OBJ, TRIANGLES, VERTICES, InFolder, add_block, top_view


class Values(InFolder):
    def test_a_pick_and_the_images_show_what_geometry_says(self) -> None:
        context, view = top_view()
        block = add_block(context)
        block.set_id(2**40)
        hit = context.pick(view, 30, 40, modes=lamina.SELECT_FACES)
        self.assertIs(hit.object, block)
        np.testing.assert_allclose([hit.point, hit.normal], [(30.5, 59.5, 30), (0, 0, 1)])
        inside = np.zeros((100, 100), bool)
        inside[20:80, 20:60] = True
        np.testing.assert_allclose(view.read_depth(), np.where(inside, 70, np.inf), 1e-4)
        np.testing.assert_array_equal(view.read_ids(), inside * 2**40)
        context.selection().apply("replace", [hit.owner])
        self.assertEqual(context.selection().owners(), [hit.owner])

    def test_sections_drawings_and_sheets_come_as_copies(self) -> None:
        context, view = top_view()
        shape = add_block(context).shape()
        assert shape
        section = lamina.Section.create(shape, None, (0, 0, -1, 10))
        self.assertEqual((section.area, len(section.loops)), (2400, 1))
        self.assertEqual(set(np.asarray(section.points)[:, 2].round(3)), {10})
        view.camera().set_standard_view("iso")
        lines = context.create_drawing(camera=view.camera()).lines
        self.assertEqual(sorted(line.visible for line in lines), [False] * 3 + [True] * 9)
        sheet = context.create_sheet(title="Blöck", paper="a4")
        topology = shape.get_topology()
        del context, view, shape
        sheet.write(Path("sheet.svg"))
        self.assertIn("Blöck", Path("sheet.svg").read_text())
        self.assertEqual(topology.find(lamina.OWNER_FACE, topology.faces[-1].id), 5)
        with self.assertRaisesRegex(TypeError, "that Lamina has made"):
            lamina.Sheet(title="forged").write("sheet.svg")

    def test_options_read_back_and_keywords_go_over_them(self) -> None:
        _, view = top_view()
        view.set_effects(ssao=True, fog_color="#FF000080", shading="pbr")
        view.set_effects(view.get_effects(), ssao=False)
        effects = view.get_effects()
        self.assertEqual((effects.ssao, effects.shading), (False, lamina.Shading.PBR))
        np.testing.assert_allclose(effects.fog_color, (1, 0, 0, 128 / 255))
        self.assertEqual(pickle.loads(pickle.dumps(effects)), effects)

    def test_a_transform_may_be_a_matrix(self) -> None:
        matrix = np.array([[0, -1, 0, 5], [1, 0, 0, 6], [0, 0, 1, 7], [0, 0, 0, 1]])
        group = lamina.Object.create_group()
        group.set_transform(matrix)
        self.assertEqual(group.transform().point((1, 0, 0)), (5, 7, 7))
        self.assertIsNone(lamina.Transform.scaling((1, 0, 1)).invert())
        with self.assertRaisesRegex(ValueError, "last row"):
            group.set_transform(matrix.T)

    def test_a_list_of_results_may_be_of_any_length(self) -> None:
        root = lamina.Object.create_group()
        children = [lamina.Object.create_group() for _ in range(300)]
        for child in children:
            child.set_name("bolt")
            root.add_child(child)
        self.assertEqual(root.search("BOLT"), children)
        self.assertEqual(len(lamina.polygon_triangulate(VERTICES[:4])), 2)

    def test_arrays_of_any_layout_give_the_same_mesh(self) -> None:
        vertices = np.array(VERTICES)
        for given in (VERTICES, vertices.ravel(), np.asfortranarray(vertices, ">f8"),
                      vertices.repeat(2, 0)[::2], vertices.astype("f").data):
            data = lamina.Array(positions=given, indices=np.array(TRIANGLES, "i1")).get_data()
            np.testing.assert_array_equal(np.add(data.positions, data.origin), VERTICES)
            np.testing.assert_array_equal(data.indices, np.ravel(TRIANGLES))

    def test_arrays_of_the_wrong_type_or_shape_are_refused(self) -> None:
        cases: list[tuple[type[Exception], str, dict[str, Any]]] = [
            (ValueError, r"positions: .*\(n, 3\), not \(6, 2\)", {"positions": np.zeros((6, 2))}),
            (ValueError, "differ in length", {"positions": [(0, 0, 0), (0, 0)]}),
            (TypeError, "positions: expected numbers", {"positions": np.array([["a"] * 3])}),
            (TypeError, "indices: expected integers", {"indices": np.array(TRIANGLES, float)}),
            (ValueError, "indices: .*from 0 to", {"indices": np.array([0, 1, 2**32])}),
            (ValueError, "indices: .*from 0 to", {"indices": [0, 1, -1]}),
            (ValueError, "normals: expected 15 values, not 12", {"normals": VERTICES[:4]}),
            (ValueError, "elements: expected 6 values, not 2", {"elements": [1, 2]}),
            (lamina.ArgumentError, "ind", {"indices": [0, 1, 5]})]
        for error, message, fields in cases:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                lamina.Array(lamina.ArrayDesc(positions=VERTICES, indices=TRIANGLES), **fields)
        with self.assertRaisesRegex(ValueError, "pixels: expected 24 values"):
            lamina.Image(width=3, height=2, pixels=np.zeros((2, 3, 3), "B"))

    def test_failures_raise_the_messages_of_the_library(self) -> None:
        with self.assertRaisesRegex(lamina.IoError, "absent.stl") as caught:
            lamina.Model.read("absent.stl")
        self.assertIsInstance(caught.exception, OSError)
        with self.assertRaisesRegex(lamina.FormatError, "bad.obj"):
            lamina.Model.read_memory(b"f 1 2 3", "bad.obj")
        context, view = top_view()
        with self.assertRaises(lamina.StateError):
            context.erase(lamina.Object.create_group())
        with self.assertRaisesRegex(TypeError, "object: expected a lamina.Object, not View"):
            context.display(view)  # type: ignore[arg-type]
        with self.assertRaisesRegex(ValueError, "x: 4294967296 is not from"):
            context.pick(view, 2**32, 0)


class Callbacks(unittest.TestCase):
    def test_a_callback_lasts_until_it_is_removed(self) -> None:
        context, view = top_view()
        block = add_block(context)
        events: list[lamina.SelectionEvent] = []
        context.selection().add_callback(events.append)
        gc.collect()
        context.select_at(view, 30, 40, "replace")
        context.selection().remove_callback(events.append)
        context.selection().clear()
        self.assertEqual([(event.added, event.context) for event in events],
                         [([block.owner()], context)])

    def test_a_tool_takes_events_until_it_is_removed(self) -> None:
        context, _ = top_view()
        controller = lamina.Controller(context)
        tool = lamina.Tool(key=lambda event: event.key == ord("q"))
        controller.add_tool(tool)
        self.assertTrue(controller.key(key=ord("q")))
        controller.remove_tool(tool)
        self.assertFalse(controller.key(key=ord("q")))

    def test_an_exception_in_a_callback_comes_back_from_the_call(self) -> None:
        context, view = top_view()
        add_block(context)
        with self.assertRaises(ZeroDivisionError):
            context.pick(view, 30, 40, filter=lambda event: 1 / 0)
        with self.assertRaises(ZeroDivisionError):
            lamina.Model.read_memory(OBJ.encode(), "a.obj", progress=lambda event: 1 / 0)
        with self.assertRaises(lamina.CancelledError):
            lamina.Model.read_memory(OBJ.encode(), "a.obj", progress=lambda event: False)
        self.assertIsNone(context.pick(view, 30, 40, filter=lambda event: False).object)
        self.assertIsNotNone(context.pick(view, 30, 40).object)

    def test_a_removed_selection_is_an_error_to_use(self) -> None:
        context = lamina.Context()
        named = context.add_selection("named")
        context.remove_selection(context.find_selection("named"))
        with self.assertRaisesRegex(lamina.StateError, "removed"):
            named.count()


class Triangle(lamina.CustomObject):
    builders: list[lamina.Builder] = []

    def __init__(self, height: float) -> None:
        self.height = height
        self.witness = random.Random()

    def corners(self) -> list[tuple[float, float, float]]:
        return [(0, 0, self.height), (100, 0, self.height), (0, 100, self.height)]

    def compute(self, mode: int, builder: lamina.Builder) -> None:
        self.builders.append(builder)
        math.sqrt(self.height)
        builder.add_primitives(lamina.ArrayDesc(positions=self.corners()))

    def compute_selection(self, mode: int, builder: lamina.SelectionBuilder) -> None:
        builder.add_triangles(self.corners())


class CustomObjects(unittest.TestCase):
    def test_one_lives_in_its_context_and_is_freed_with_it(self) -> None:
        context, view = top_view()
        context.display(Triangle(10))
        gc.collect()
        self.assertAlmostEqual(view.read_depth()[90, 10], 90, 2)  # type: ignore
        found = context.pick(view, 10, 90).object
        assert isinstance(found, Triangle)
        found.height = 20
        found.redisplay()
        witness = weakref.ref(found.witness)
        del found
        self.assertAlmostEqual(context.pick(view, 10, 90).point.z, 20)
        del context, view
        self.assertIsNone(witness())

    def test_its_exception_fails_the_call_and_its_builder_ends_with_it(self) -> None:
        context = lamina.Context()
        with self.assertRaisesRegex(ValueError, "math domain"):
            context.display(Triangle(-1))
        self.assertEqual(context.object_count(), 0)
        with self.assertRaisesRegex(lamina.StateError, "lent"):
            Triangle.builders[-1].add_polyline(VERTICES)


if __name__ == "__main__":
    unittest.main()
