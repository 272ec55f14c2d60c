"""Sorts what a caller wants to see into files, which the library reads, and a tree of objects."""
from __future__ import annotations

import numbers
import os
from typing import Any, Optional

from . import _meshes
from ._api import Model, Object, Shape
from ._breps import Breps
from ._nodes import Node


def _packages_of(thing: Any) -> set[str]:
    return {cls.__module__.partition(".")[0] for cls in type(thing).__mro__}


def _dimensions(value: Any) -> Optional[int]:
    """Those of an array of numbers, going by its first items; None for anything else."""
    if isinstance(value, numbers.Number):
        return 0
    if isinstance(value, memoryview) or "numpy" in _packages_of(value):
        return int(value.ndim)
    if not isinstance(value, (list, tuple)):
        return None
    inner = _dimensions(value[0]) if value else 0
    return None if inner is None else inner + 1


def _is_pair_of_arrays(thing: Any) -> bool:
    """A list of two such pairs is none, as each has a dimension too many."""
    return len(thing) == 2 and all(_dimensions(half) in (1, 2) for half in thing)


class Things:
    def __init__(self, thing: Any) -> None:
        self.files: list[Any] = []
        self.breps = Breps()
        self.is_y_up = False
        self.tree = self._node(thing)
        if self.tree is None and not self.files:
            raise ValueError("there is nothing to show")

    def _node(self, thing: Any) -> Optional[Node]:
        if isinstance(thing, (str, os.PathLike)):
            self.files.append(thing)
            return None
        if isinstance(thing, (list, tuple)):
            if _is_pair_of_arrays(thing):
                return _meshes.from_arrays(thing)
            nodes = [node for node in map(self._node, thing) if node is not None]
            return Node(thing, children=nodes) if nodes else None
        if isinstance(thing, (Shape, Object, Model)):
            return self._own(thing)
        packages = _packages_of(thing)
        for package, convert in (("cadquery", self.breps.from_cadquery),
                                 ("build123d", self.breps.from_build123d),
                                 ("trimesh", _meshes.from_trimesh),
                                 ("pyvista", _meshes.from_pyvista)):
            if package in packages:
                return convert(thing)
        if packages & {"OCP", "OCC"} and hasattr(thing, "ShapeType"):
            return self.breps.from_topods(thing)
        raise TypeError(f"Lamina cannot show a {type(thing).__name__}. Give a path, a pair of "
                        "vertices and triangles, a mesh, a CAD shape, or a list of these")

    def _own(self, thing: Shape | Object | Model) -> Node:
        """An object may be in one context only, so an instance of it is shown."""
        if isinstance(thing, Shape):
            return Node(thing, thing)
        if isinstance(thing, Model):
            self.is_y_up |= thing.get_info().up.name == "Y"
        original = thing.root() if isinstance(thing, Model) else thing
        node = Node(thing)
        node.object, node.transform = original.create_instance(), original.world_transform()
        return node
