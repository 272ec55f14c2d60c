"""B-reps from OCP and pythonocc, and from CadQuery and build123d, which wrap OCP.

The caller's Open CASCADE is seldom the one that Lamina was built with, so shapes cross as a BREP
file, which the helper program meshes. All distinct parts go in one file, each once and without its
location. The helper numbers sub-shapes in the order of a walk through their part, and the same walk
through the caller's shape leads from a pick back to the caller's own face or edge.
"""
from __future__ import annotations

import functools
import importlib
import os
import sys
from typing import Any, Callable, Iterator, Optional

from ._api import OWNER_FACE, Model, OwnerKind, ReadDesc, Transform, linear_to_srgb
from ._nodes import Node
from .errors import FormatError

PARTS_FIRST_LINE = b"Lamina parts\n"  # Makes the helper keep the parts of a compound apart.


class Kernel:
    """Hides the differences between OCP and pythonocc."""

    def __init__(self, shape: Any) -> None:
        self.is_ocp = not type(shape).__module__.startswith("OCC.")

    def get(self, name: str) -> Any:
        package = "OCP." if self.is_ocp else "OCC.Core."
        module = importlib.import_module(package + name.partition("_")[0])
        return getattr(module, name if self.is_ocp or "_" in name else name.lower())

    def static(self, package: str, name: str) -> Any:
        holder = self.get(package)
        return getattr(holder, name + "_s", None) or getattr(holder, name)

    def children(self, shape: Any) -> Iterator[Any]:
        walk = self.get("TopoDS_Iterator")(shape)
        while walk.More():
            yield walk.Value().Oriented(walk.Value().Orientation())  # A copy, which lasts.
            walk.Next()

    def sub_shapes(self, shape: Any, kind: int) -> ShapeList:
        found = ShapeList()
        walk = self.get("TopExp_Explorer")(shape, self.get("TopAbs_" + OwnerKind(kind).name))
        while walk.More():
            found.add(walk.Current().Oriented(walk.Current().Orientation()))
            walk.Next()
        return found

    def has(self, shape: Any, kind: str) -> bool:
        return bool(self.get("TopExp_Explorer")(shape, self.get("TopAbs_" + kind)).More())

    def is_a(self, shape: Any, *kinds: str) -> bool:
        return any(shape.ShapeType() == self.get("TopAbs_" + kind) for kind in kinds)

    def compound(self, shapes: list[Any]) -> Any:
        builder, compound = self.get("BRep_Builder")(), self.get("TopoDS_Compound")()
        builder.MakeCompound(compound)
        for shape in shapes:
            builder.Add(compound, shape)
        return compound

    def write(self, parts: list[Any]) -> bytes:
        import tempfile  # It takes as long to import as all of Lamina.
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "parts.brep")
            whole = self.compound([self.compound([part]) for part in parts])
            version = self.get("TopTools_FormatVersion_VERSION_3")  # The newest that 7.6 reads.
            if not self.static("BRepTools", "Write")(whole, path, False, False, version):
                raise OSError(f"Open CASCADE could not write {path}")
            with open(path, "rb") as file:
                return PARTS_FIRST_LINE + file.read()


class ShapeList:
    """Shapes in the order in which they were first met."""

    def __init__(self) -> None:
        self.shapes: list[Any] = []
        self._places: dict[int, list[int]] = {}

    def _alike(self, shape: Any) -> list[int]:
        code = shape.HashCode(2**31 - 1) if hasattr(shape, "HashCode") else hash(shape)
        return self._places.setdefault(code, [])

    def place_of(self, shape: Any, sameness: str = "IsSame") -> Optional[int]:
        return next((place for place in self._alike(shape)
                     if getattr(self.shapes[place], sameness)(shape)), None)

    def add(self, shape: Any, sameness: str = "IsSame") -> int:
        place = self.place_of(shape, sameness)
        if place is None:
            place = len(self.shapes)
            self._alike(shape).append(place)
            self.shapes.append(shape)
        return place


def _transform(location: Any) -> Transform:
    matrix = location.Transformation()
    return Transform([[matrix.Value(row, column) for column in (1, 2, 3, 4)] for row in (1, 2, 3)])


def _color(color: Any) -> Any:
    """Both CadQuery and build123d wrap a Quantity_ColorRGBA, which is linear."""
    if color is None:
        return None
    rgb = color.wrapped.GetRGB()
    return (*map(linear_to_srgb, (rgb.Red(), rgb.Green(), rgb.Blue())), color.wrapped.Alpha())


class Breps:
    """Makes nodes, and gives them all their shapes in the end."""

    def __init__(self) -> None:
        self._parts: dict[bool, tuple[Kernel, ShapeList, list[tuple[Node, int]]]] = {}

    def from_topods(self, shape: Any, thing: Any = None,
                    wrap: Callable[[Any], Any] = lambda shape: shape) -> Node:
        kernel = Kernel(shape)
        node = Node(shape if thing is None else thing)
        if shape.IsNull() or not (kernel.has(shape, "VERTEX") or kernel.has(shape, "FACE")):
            return node
        children = list(kernel.children(shape)) if kernel.is_a(shape, "COMPOUND") else []
        if len(children) == 1:
            return self.from_topods(children[0], node.thing, wrap)
        if children and all(kernel.is_a(child, "SOLID", "COMPOUND") for child in children):
            node.children = [self.from_topods(child, node.thing, wrap) for child in children]
            return node
        _, parts, uses = self._parts.setdefault(kernel.is_ocp, (kernel, ShapeList(), []))
        uses.append((node, parts.add(shape.Located(kernel.get("TopLoc_Location")()), "IsEqual")))
        node.transform = _transform(shape.Location())
        listed = functools.lru_cache(maxsize=None)(lambda kind: kernel.sub_shapes(shape, kind))

        def find(kind: int, id: int) -> Any:
            found = listed(kind).shapes[id - 1]
            return wrap(kernel.static("TopoDS", OwnerKind(kind).name.title())(found))

        node.find = find
        node.faces = lambda: listed(OWNER_FACE)
        return node

    def from_cadquery(self, thing: Any) -> Node:
        cadquery = sys.modules["cadquery"]
        if isinstance(thing, cadquery.Assembly):
            return self._cadquery_assembly(thing)
        if isinstance(thing, cadquery.Shape):
            return self.from_topods(thing.wrapped, thing, cadquery.Shape.cast)
        if not isinstance(thing, (cadquery.Workplane, cadquery.Sketch)):
            raise TypeError(f"Lamina cannot show a cadquery.{type(thing).__name__}")
        shapes = list(thing) or [thing.findSolid()]  # The stack may hold only a plane's origin.
        nodes = [self.from_topods(shape.wrapped, thing, cadquery.Shape.cast) for shape in shapes]
        return nodes[0] if len(nodes) == 1 else Node(thing, children=nodes)

    def _cadquery_assembly(self, assembly: Any) -> Node:
        own = [] if assembly.obj is None else [self.from_cadquery(assembly.obj)]
        for part in (node for top in own for node in top.walk()):
            part.name = assembly.name
            for shape, color in getattr(assembly, "_subshape_colors", {}).items():
                _paint(part, shape, _color(color))
        children = [self._cadquery_assembly(child) for child in assembly.children]
        node = own[0] if own and not children else Node(assembly, children=own + children)
        node.name, node.color = assembly.name, _color(assembly.color)
        place = _transform(assembly.loc.wrapped)
        node.transform = place.multiply(node.transform) if node.transform else place
        return node

    def from_build123d(self, thing: Any) -> Node:
        build123d = sys.modules["build123d"]
        shape = thing if isinstance(thing, build123d.Shape) else getattr(thing, "_obj", None)
        if shape is None:
            raise TypeError(f"Lamina finds no shape in this build123d.{type(thing).__name__}")
        if shape.children:
            node = Node(thing, children=[self.from_build123d(child) for child in shape.children])
            node.transform = _transform(shape.wrapped.Location())
        else:
            node = self.from_topods(shape.wrapped, thing, build123d.Compound.cast)
            for part in node.walk():
                part.name = shape.label
        node.name, node.color = shape.label, _color(shape.color)
        return node

    def mesh(self, reading: ReadDesc) -> list[str]:
        """Returns the warnings."""
        warnings = []
        for kernel, parts, uses in self._parts.values():
            model = Model.read_memory(kernel.write(parts.shapes), "shapes.brep", reading)
            warnings += [str(model.warning(i)) for i in range(model.warning_count())]
            shapes, child = [], model.root().first_child()
            while child is not None:
                shapes.append(child.shape())
                child = child.next_sibling()
            if len(shapes) != len(parts.shapes):
                raise FormatError("; ".join(["some parts could not be meshed", *warnings]))
            for node, place in uses:
                node.shape = shapes[place]
        return warnings


def _paint(part: Node, shape: Any, color: Any) -> None:
    if part.faces is not None:
        for face in shape.Faces():
            place = part.faces().place_of(face.wrapped)
            part.face_colors += [] if place is None else [(place + 1, color)]
