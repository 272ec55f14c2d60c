"""Makes a call of the C API, as its line in _tables.py describes it.

The traits there are:
gives     What it makes is the caller's.
unlocked  It touches nothing that can change, so other threads may go on using Lamina.
keeps     Its first argument keeps the second alive.
adds      It keeps its callbacks, beside those that it was given before.
sets      It keeps its callbacks, in place of those.
removes   It forgets a callback that was added, or ends a borrowed object.
"""
from __future__ import annotations

import contextlib
import ctypes
import functools
from typing import Any, Optional, Sequence

from . import _callbacks, _handles, _library
from ._handles import Handle
from ._kinds import Crossing, HandleKind, Hidden, Kind, Members, Output, Pointer, Run, kind_of
from ._tables import FUNCTIONS, LIFETIMES

_NO_LOCK = contextlib.nullcontext()

# The callbacks of objects, which may outlive their handles. Only a later one replaces them.
_kept_by_objects: dict[Any, Any] = {}


class Block(Handle):
    """A struct in the library's memory."""
    __slots__ = ()
    _type = "Block"


def with_fields(cls: Any, given: Any, fields: dict[str, Any]) -> Any:
    """An option struct, with the fields that were given as keywords."""
    if not fields:
        return given
    if given is not None and not isinstance(given, cls):
        raise TypeError(f"expected a lamina.{cls.__name__}, not {type(given).__name__}")
    return cls(**(given._fields() | fields if given is not None else fields))


def _kept_for(handle: Handle) -> dict[Any, Any]:
    """A borrowed object's callbacks last as long as its owner."""
    while not handle._link.release and handle._owners:
        handle = handle._owners[0]
    if not handle._link.release:  # It is lent to a callback, and its owner is not known.
        return _kept_by_objects
    return _kept_by_objects if _handles.is_counted(handle._type) else handle._kept


class Removal(Crossing):
    def bind(self, key: Any, functions: dict[Any, Any]) -> int:
        holder = self.handles[0] if self.handles else None
        added = _kept_for(holder).get((holder._link.key, "added"), []) if holder else []
        for binding in added:
            if binding.key is key or (callable(key) and binding.key == key):
                added.remove(binding)
                self.bindings.append(binding)
                return int(binding.number)
        return -1


class Function:
    def __init__(self, name: str) -> None:
        result, parameters, self.traits = FUNCTIONS[name]
        self.name, self.members = name, Members(parameters)
        self.has_status = result == ("status",)
        self.result = kind_of(result) if result and not self.has_status else None
        self.outputs: dict[str, Output] = {}
        self.results: list[str] = []  # The outputs but for counts.
        for parameter, kind in self.members.kinds.items():
            output = kind.kind if isinstance(kind, Hidden) else kind
            if isinstance(output, Output):
                self.outputs[parameter] = output
                self.results += [parameter] * (output is kind)
        self.function = _library.function(
            name, self.result.ctype if self.result else result and ctypes.c_int,
            *(kind.ctype for kind in self.members.kinds.values()))
        self.lock = _NO_LOCK if "unlocked" in self.traits else _handles.lock

    def make_room(self, raws: dict[str, Any], wanted: int) -> dict[str, Any]:
        rooms = {}
        for name, output in self.outputs.items():
            if output.capacity and isinstance(output.kind, Run) and output.kind.item:
                if output.capacity in self.members.kinds:
                    raws[output.capacity] = wanted
                size = eval(output.capacity, dict.fromkeys(self.members.counts, 0) | raws)
                rooms[name] = (output.kind.item.ctype * size)()
            else:
                rooms[name] = output.kind.blank()
            raws[name] = ctypes.addressof(rooms[name])
        return rooms

    def run(self, raws: dict[str, Any]) -> tuple[dict[str, Any], Optional[BaseException]]:
        """Leaves the results in `raws`, and asks again with more room if there was too little."""
        wanted = 256
        while True:
            rooms = self.make_room(raws, wanted)
            arguments = [raws.get(name, 0) for name in self.members.kinds]
            raws["result"], raised = _callbacks.run(self.function, arguments)
            if self.has_status and raws["result"]:
                if raised is not None:
                    raise raised
                _library.check(raws["result"])
            for name, room in rooms.items():
                if not self.outputs[name].capacity:
                    is_simple = not isinstance(room, ctypes.Structure) and hasattr(room, "value")
                    raws[name] = room.value if is_simple else room
            lengths = [eval(getattr(output.kind, "length"), dict(raws))
                       for output in self.outputs.values() if output.capacity in self.members.kinds]
            if max(lengths, default=0) <= wanted:
                return rooms, raised
            wanted = max(lengths)

    def unpack_output(self, kind: Kind, raw: Any, raws: dict[str, Any], crossing: Crossing) -> Any:
        gives = "gives" in self.traits
        if isinstance(kind, HandleKind) and raw and gives:
            return _handles.adopt(kind.name, raw, crossing.handles)
        if isinstance(kind, Run):
            value = kind.unpack_among(raw, raws, crossing)
            if kind.item is None and gives:
                _library.free(raw)
            return value
        value = kind.unpack(raw, crossing)
        if isinstance(kind, Pointer) and raw:
            release = LIFETIMES[getattr(kind.target, "name")][1] if gives else None
            owners = [] if release else crossing.handles
            value._source = _handles.attach(Block, raw, release, owners, is_listed=False)
        return value

    def unpack(self, raws: dict[str, Any], crossing: Crossing) -> Any:
        is_condition = self.result and self.result.ctype is ctypes.c_bool and len(self.results) == 1
        if is_condition and not raws["result"]:
            return None
        values = [self.unpack_output(self.outputs[name].kind, raws[name], raws, crossing)
                  for name in self.results]
        is_length = values and self.result and self.result.ctype is ctypes.c_size_t
        if self.result and not is_condition and not is_length:
            values.insert(0, self.result.unpack(raws["result"], crossing))
        return values[0] if len(values) == 1 else tuple(values) or None

    def keep(self, arguments: Sequence[Any], result: Any, crossing: Crossing) -> None:
        holder = result if isinstance(result, Handle) else arguments[0] if arguments else None
        if not isinstance(holder, Handle):
            return
        if "keeps" in self.traits:
            holder._kept[self.name] = arguments[1]
        if "adds" in self.traits:
            _kept_for(holder).setdefault((holder._link.key, "added"), []).extend(crossing.bindings)
        if "sets" in self.traits:
            _kept_for(holder)[holder._link.key, self.name] = crossing.bindings
        for handle in crossing.handles[1:] if "removes" in self.traits else []:
            if LIFETIMES[handle._type] == (None, None):
                _handles.expire(handle)

    def __call__(self, arguments: Sequence[Any]) -> Any:
        crossing = Removal() if "removes" in self.traits else Crossing()
        with self.lock:
            raws = self.members.pack(arguments, crossing)
            rooms, raised = self.run(raws)
            result = self.unpack(raws, crossing)
            self.keep(arguments, result, crossing)
        if raised is not None:
            raise raised
        return result


_function = functools.lru_cache(maxsize=None)(Function)


def call(name: str, *arguments: Any) -> Any:
    try:
        return _function(name)(arguments)
    finally:
        _handles.release_dropped()


def call_directly(function: Any, *arguments: Any, is_locked: bool = True) -> None:
    """For a C function that returns a status and is not in the tables."""
    try:
        with _handles.lock if is_locked else _NO_LOCK:
            status, raised = _callbacks.run(function, list(arguments))
            if raised is not None:
                raise raised
            _library.check(status)
    finally:
        _handles.release_dropped()
