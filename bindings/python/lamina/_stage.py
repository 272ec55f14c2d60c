"""render() and Stage, over the code of lamina-render: see apps/render/stage.h."""
from __future__ import annotations

import contextlib
import ctypes
import math
import re
import sys
import threading
import warnings
from ctypes import byref, c_bool, c_int, c_void_p
from typing import Any, Callable, Iterator, NamedTuple, Optional, overload

from . import _api, _handles, _library
from ._api import Context, Hit, Image, Object, OwnerKind, ReadEvent, Vec3, View
from ._calls import Block, call_directly
from ._kinds import Crossing, kind_of
from ._nodes import Node
from ._options import argv_of
from ._things import Things
from ._values import PathLike
from .errors import ArgumentError, ModelWarning

_create = _library.function("stage_create", c_int, c_int, c_void_p, c_void_p, c_void_p)
_quality = _library.function("stage_quality", ctypes.c_double, c_void_p)
_load = _library.function("stage_load", c_int, c_void_p, c_void_p, c_void_p, c_void_p, c_bool)
_open = _library.function("stage_open", c_int, c_void_p, c_void_p, c_void_p, c_void_p)
_produce = _library.function("stage_produce", c_int, c_void_p, c_int, c_void_p, c_bool, c_void_p)

# These take effect as the models are read and the driver is opened, which a stage does once.
_FIXED = {"quality", "encoding", "files_anywhere", "compare", "no_pmi", "driver", "threads"}

_heard = threading.local()


def _hear(line: bytes, is_report: bool) -> None:
    _heard.lines.append((line.decode(errors="replace"), is_report))


_listener = ctypes.CFUNCTYPE(None, ctypes.c_char_p, c_bool)(_hear)


def _warn(text: str) -> None:
    """Blames the caller's line, however deep within this package the warning arises."""
    level, frame = 1, sys._getframe()
    while frame.f_back and re.match(r"lamina\.|contextlib$", frame.f_globals.get("__name__", "")):
        level, frame = level + 1, frame.f_back
    warnings.warn(text, ModelWarning, level)


class Pick(NamedTuple):
    """What is at a pixel."""
    name: str  # Of the part.
    thing: Any  # What you gave for that part, or None for a part of a file.
    element: Any  # Of a B-rep that you gave: your own solid, face, edge or vertex. Otherwise None.
    point: Vec3
    hit: Hit  # With the object, the normal, the triangle, and the owner to select.


class Stage:
    """A thing that is read once, to be drawn and picked any number of times.

    It takes the things and the options that render() does. `progress` is called as files are read,
    and returns False to cancel. `context`, `view` and `root` are there to be used, and what you
    display in the context shows in later pictures.
    """
    context: Context
    view: View
    root: Object
    reports: list[Any]  # The JSON that `info=True` and the like gave in the latest render().
    _is_kept = True

    def __init__(self, thing: Any, *, progress: Optional[Callable[[ReadEvent], Any]] = None,
                 **options: Any) -> None:
        things = Things(thing)
        self._files, self.reports = things.files, []
        self._options = ({"up_axis": "y"} if things.is_y_up and not things.files else {}) | options
        self._arranged: Optional[dict[str, Any]] = self._options
        self._nodes: dict[Object, Node] = {}
        self._first_argv = self._argv = argv_of(self._options, self._files)
        with self._listening():
            address = c_void_p()
            call_directly(_create, len(self._argv), self._argv, _listener, byref(address))
            self._block = _handles.attach(Block, address.value or 0, "stage_destroy")
            self._load(things, progress)
            self._open()

    @contextlib.contextmanager
    def _listening(self) -> Iterator[None]:
        """Passes on what lamina-render would print, and names options as keywords in its errors."""
        outer, _heard.lines = getattr(_heard, "lines", []), []
        try:
            yield
        except ArgumentError as error:
            message = re.sub(r"(?<![\w'\"/-])--([a-z][a-z-]*)",
                             lambda option: f"`{option[1].replace('-', '_')}`", str(error))
            raise ArgumentError(message) from None
        finally:
            lines, _heard.lines = _heard.lines, outer
        for line, is_report in lines:
            if is_report:
                import json
                self.reports.append(json.loads(line))
            elif line.startswith("warning: "):
                _warn(line.removeprefix("warning: "))
            else:
                print(line, file=sys.stderr)

    def _load(self, things: Things, progress: Any) -> None:
        stage = _handles.address_of(self._block)
        is_saved = str(self._options.get("output")).lower().endswith((".glb", ".html"))
        reading = _api.ReadDesc(quality=_quality(stage), progress=progress,
                                properties=is_saved or bool(self._options.get("properties")))
        _heard.lines += [("warning: " + text, False) for text in things.breps.mesh(reading)]
        parts = things.tree.build(self._nodes) if things.tree else None
        crossing = Crossing()
        desc = kind_of(("struct", "ReadDesc")).pack(reading, crossing)
        call_directly(_load, stage, parts and _handles.address_of(parts), desc.progress, desc.user,
                      self._is_kept, is_locked=parts is not None)

    def _open(self) -> None:
        context, view, root = c_void_p(), c_void_p(), c_void_p()
        call_directly(_open, _handles.address_of(self._block), *map(byref, (context, view, root)))
        self.context = _handles.borrow("Context", context.value or 0, [self._block])
        self.view = _handles.borrow("View", view.value or 0, [self._block, self.context])
        self.root = _handles.borrow("Object", root.value or 0, [])

    @overload
    def render(self, output: None = None, **options: Any) -> Image: ...

    @overload
    def render(self, output: PathLike, **options: Any) -> Optional[Image]: ...

    def render(self, output: Optional[PathLike] = None, **options: Any) -> Optional[Image]:
        """As lamina.render(). The options go over the stage's own, for this picture. With none, the
        view is drawn as it is: as the last picture left it, or as you have changed it since."""
        if fixed := sorted(_FIXED.intersection(options)):
            raise TypeError(f"give `{fixed[0]}` when the stage is made")
        with self._listening(), _handles.lock:
            is_sheet = str(output).lower().endswith((".pdf", ".dxf"))  # It has views of its own.
            rearranges = bool(options) or is_sheet or self._arranged is None
            wanted = self._options | options if rearranges else self._arranged or {}
            self._argv = argv_of(wanted | {"output": output}, self._files)
            self.reports, image = [], c_void_p()
            if rearranges or wanted.get("turntable"):
                self._arranged = None
            call_directly(_produce, _handles.address_of(self._block), len(self._argv), self._argv,
                          rearranges, byref(image))
            # A drawing has changed the display mode, and may have options that suit no picture.
            if image.value and not wanted.get("turntable"):
                self._arranged = wanted
            return _handles.adopt("Image", image.value) if image.value else None

    def pick(self, x: float, y: float, kind: OwnerKind | str = "face") -> Optional[Pick]:
        """The "object", "solid", "face", "edge" or "vertex" at a pixel of the latest picture."""
        kind = "object" if kind == "part" else kind  # As in the browser; OWNER_PART is a handle.
        wanted = kind_of(("enum", "OwnerKind")).pack(kind, Crossing())
        self.view.refine()
        hit = self.context.pick(self.view, math.floor(x), math.floor(y), modes=1 << wanted)
        if hit.object is None:
            return None
        above: Optional[Object] = hit.object
        while above is not None and above not in self._nodes:
            above = above.parent()
        node = self._nodes.get(above) if above is not None else None
        element = node.find(wanted, hit.owner.id) if node and node.find and hit.owner.id else None
        return Pick(hit.object.name(), node and node.thing, element, hit.point, hit)

    def _fit_target(self) -> View:
        """A picture is drawn larger or in tiles, so the target may have any size until now."""
        target, viewport = self.view.target(), self.view.viewport()
        if target is not None and target.rect() != viewport:
            target.configure(width=viewport.width, height=viewport.height)
        return self.view

    def depth(self) -> memoryview:
        """By row and column of the latest picture: the distance along the view direction, or
        infinity where there is nothing."""
        return self._fit_target().read_depth()

    def ids(self) -> memoryview:
        """By row and column: 0, or the id of the part there, for `context.find()`. Parts that have
        no id are given one."""
        objects: list[Object] = []
        while following := self.context.next(objects[-1] if objects else None):
            objects.append(following)
        last = max((each.id() for each in objects), default=0)
        for number, part in enumerate((o for o in objects if o.shape() and not o.id()), last + 1):
            part.set_id(number)
        return self._fit_target().read_ids()

    def _repr_png_(self) -> Any:
        return self.render()._repr_png_()


class _SingleStage(Stage):
    """No other options follow, so it reads only what its own need."""
    _is_kept = False


@overload
def render(thing: Any, output: None = None, **options: Any) -> Image: ...


@overload
def render(thing: Any, output: PathLike, **options: Any) -> Optional[Image]: ...


def render(thing: Any, output: Optional[PathLike] = None, **options: Any) -> Optional[Image]:
    """Draws a thing, and returns an image that numpy, Pillow and notebooks take.

    A thing is a path, a pair of vertices and triangles, a trimesh or pyvista mesh, a CadQuery or
    build123d shape or assembly, an OCP or pythonocc shape, a Shape, Object or Model, or a list of
    these. `output` also saves the picture. For an output that is no picture, such as a drawing,
    the result is None.

    The options are those of lamina-render, such as `view="top"`, `size=(800, 600)`,
    `mode="hidden-line"`, `section=(0, 1, 0, -5)` and `ssao=True`.
    """
    stage = _SingleStage(thing, output=output, **options)
    image = stage.render(output)
    for report in stage.reports:
        import json
        print(json.dumps(report))
    return image
