"""The methods of generated classes that are written by hand."""
from __future__ import annotations

import ctypes
import sys
from typing import Any

from . import _library
from ._arrays import TYPES, copy_of, shaped
from ._calls import call, call_directly
from ._handles import Handle, address_of, classes, lock

_image_pixels = _library.function("lam_image_pixels", ctypes.c_void_p, ctypes.c_void_p)

# By PixelFormat: the letter of a number, its name in numpy's protocol, and how many a pixel has.
_FORMATS = [("B", "|u1", 4), ("B", "|u1", 1), ("f", "=f4", 3)]


def _image_from(pixels: bytes, width: int, height: int, format: int) -> Any:
    return classes["Image"](width=width, height=height, format=format,
                            pixels=memoryview(pixels).cast(_FORMATS[format][0]))


class ImageExtras(Handle):
    __slots__ = ()

    def _layout(self) -> tuple[str, str, tuple[int, int, int]]:
        letter, name, channels = _FORMATS[call("lam_image_format", self)]
        height, width = call("lam_image_height", self), call("lam_image_width", self)
        return letter, name, (height, width, channels)

    def tobytes(self) -> bytes:
        """The pixels, top row first."""
        letter, _, (height, width, channels) = self._layout()
        size = height * width * channels * ctypes.sizeof(TYPES[letter])
        return copy_of(_image_pixels(address_of(self)), size)

    def pixels(self) -> memoryview:
        """A copy of the pixels, by row, column and channel."""
        letter, _, shape = self._layout()
        return shaped(self.tobytes(), letter, *shape)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """For numpy.asarray(), and for Pillow's Image.fromarray(), which needs the strides."""
        letter, name, shape = self._layout()
        size = ctypes.sizeof(TYPES[letter])
        return {"version": 3, "shape": shape, "typestr": name,
                "strides": (shape[1] * shape[2] * size, shape[2] * size, size),
                "data": (_image_pixels(address_of(self)), True)}

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        """For type checkers, which do not know the interface above."""
        return sys.modules["numpy"].array(self.pixels(), dtype)

    def _repr_png_(self) -> Any:
        """For notebooks."""
        return call("lam_image_encode_png", self) if call("lam_image_format", self) == 0 else None

    def __reduce__(self) -> Any:
        height, width, _ = self._layout()[2]
        return _image_from, (self.tobytes(), width, height, int(call("lam_image_format", self)))

    def __repr__(self) -> str:
        height, width, _ = self._layout()[2]
        return f"<lamina.Image {width}x{height}>"


class ViewExtras(Handle):
    __slots__ = ()

    def _read(self, name: str, letter: str) -> memoryview:
        read = _library.function(name, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p,
                                 ctypes.c_size_t)
        with lock:
            _, _, width, height = call("lam_view_viewport", self)
            values = (TYPES[letter] * (width * height))()
            call_directly(read, address_of(self), values, len(values))
        return shaped(values, letter, height, width)

    def read_depth(self) -> memoryview:
        """Redraws, and gives by row and column the distance along the view direction, or infinity
        where there is nothing. Only opaque triangles count."""
        return self._read("lam_view_read_depth", "f")

    def read_ids(self) -> memoryview:
        """Redraws, and gives by row and column what Object.set_id() has set, or 0. Only opaque
        triangles count."""
        return self._read("lam_view_read_ids", "Q")
