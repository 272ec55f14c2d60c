"""Objects that are computed in Python."""
from __future__ import annotations

import ctypes
import functools
from typing import Any, ClassVar, Sequence

from . import _handles, _library
from ._api import Object, ViewUpdate
from ._calls import call_directly
from ._kinds import Callback, kind_of

_create = _library.function("lam_object_create", ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
_finalize = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(
    lambda address: _handles.customs.pop(address, None))


def _dispatcher(name: str, kind: Callback) -> Any:
    def method(self: Object, *arguments: Any) -> Any:
        return getattr(self, name)(*arguments)

    return kind.prototype(lambda *arguments: kind.invoke(method, arguments))


@functools.lru_cache(maxsize=None)
def _table_of(cls: Any) -> Any:
    """The class's lam_object_class, which must outlive its objects, and so is kept for ever."""
    kind: Any = kind_of(("struct", "ObjectClass"))
    table = kind.blank()
    table.name = cls.__name__.encode()
    table.modes = sum({1 << mode for mode in cls.modes})
    table.view_update = ViewUpdate(cls.view_update)
    table.functions = {name: _dispatcher(name, member) for name, member in kind.members.seen
                       if isinstance(member, Callback) and hasattr(cls, name)}
    for name, function in (*table.functions.items(), ("finalize", _finalize)):
        setattr(table, name, ctypes.cast(function, ctypes.c_void_p).value)
    return table


class CustomObject(Object):
    """The base of your own kinds of object. A subclass defines some of these methods:

    compute(mode, builder) describes it in a display mode.
    compute_selection(mode, builder) lists what can be picked. Without it, nothing can.
    compute_view(mode, view, builder) adds what depends on a view's camera.
    handle_pointer(event) is offered the pointer's events over it, and returns True to take one.

    Its attributes last for as long as Python, a context or a parent holds the object. An attribute
    that refers to the object itself keeps it for ever.
    """
    modes: ClassVar[Sequence[int]] = ()  # The display modes that it has besides 0.
    view_update: ClassVar[ViewUpdate] = ViewUpdate.WHEN_SETTLED

    def __new__(cls: Any, *arguments: Any, **keywords: Any) -> Any:
        address = ctypes.c_void_p()
        with _handles.lock:
            call_directly(_create, ctypes.byref(_table_of(cls)), ctypes.byref(address))
            self = _handles.attach(cls, address.value or 0, "lam_object_unref")
            _handles.customs[address.value or 0] = cls, self.__dict__
        return self
