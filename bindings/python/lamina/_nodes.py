"""The tree that other packages' things are turned into, on their way to becoming objects."""
from __future__ import annotations

from typing import Any, Callable, Iterator, Optional

from ._api import OWNER_FACE, Object, Shape


class Node:
    def __init__(self, thing: Any, shape: Optional[Shape] = None,
                 children: Optional[list[Node]] = None, name: str = "") -> None:
        self.thing, self.shape, self.children, self.name = thing, shape, children or [], name
        self.object: Optional[Object] = None  # One that is ready, in place of a shape.
        self.transform: Any = None
        self.color: Any = None
        self.material: Any = None
        self.face_colors: list[tuple[int, Any]] = []  # By id.
        # Gives the caller's own sub-shape for an OwnerKind and an id.
        self.find: Optional[Callable[[int, int], Any]] = None
        self.faces: Optional[Callable[[], Any]] = None  # Lists a B-rep's, by rising id.

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def build(self, nodes: dict[Object, Node]) -> Object:
        """Makes the objects of this tree, and notes in `nodes` what each was made of."""
        made = self.object or (Object.create_shape(self.shape) if self.shape
                               else Object.create_group())
        nodes[made] = self
        for setter, value in ((made.set_name, self.name or None), (made.set_color, self.color),
                              (made.set_material, self.material),
                              (made.set_transform, self.transform)):
            if value is not None:
                setter(value)  # type: ignore[operator]
        for face, color in self.face_colors:
            made.set_element_color(OWNER_FACE, face, color)
        for child in self.children:
            made.add_child(child.build(nodes))
        return made
