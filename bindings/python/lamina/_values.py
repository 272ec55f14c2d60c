"""Structs, which Python holds as copies, and the names that type hints use."""
import os
from typing import Any, Sequence, Union

ArrayLike = Any  # A numpy array, any other buffer of numbers, or nested sequences.
ColorLike = Union[str, Sequence[float]]  # "#RRGGBB", or red, green, blue and perhaps alpha.
PathLike = Union[str, "os.PathLike[str]"]


class Struct:
    """Options or results. A field that is left zero or None takes its default."""
    __slots__ = ("_source",)  # The library's own struct, if this is a copy of one that it made.

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, self._fields()

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._fields() == other._fields()

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in self._fields().items()
                  if value is not None and not (isinstance(value, (int, float)) and value == 0))
        return f"{type(self).__name__}({', '.join(fields)})"
