"""How each kind of value crosses between Python and C. The generator's kinds.py chooses the kinds.

`pack` checks a value and gives what ctypes takes. `unpack` copies, so that no Python value points
into the library's memory.
"""
from __future__ import annotations

import ctypes
import operator
import os
import re
from typing import Any, Iterable, Optional, Sequence

from . import _callbacks, _handles
from ._arrays import TYPES, Memory, copy_of, numbers_of, range_of, shaped
from ._handles import Handle, classes
from ._tables import MADE_BY_LIBRARY, STATUSES, STRUCTS

CANCELLED = next(code for code, name in STATUSES.items() if name == "LAM_ERROR_CANCELLED")


class Crossing:
    """What one call or callback has packed and unpacked."""

    def __init__(self, lent: Optional[list[Handle]] = None) -> None:
        self.memory: list[Any] = []  # It must last until the call has ended.
        self.handles: list[Handle] = []
        self.bindings: list[_callbacks.Binding] = []
        self.lent = lent

    def bind(self, key: Any, functions: dict[Any, Any]) -> int:
        self.bindings.append(_callbacks.Binding(key, functions))
        return self.bindings[-1].number


def refuse(expected: str, value: Any) -> TypeError:
    return TypeError(f"expected {expected}, not {type(value).__name__}")


class Kind:
    ctype: Any = ctypes.c_void_p
    is_seen = True  # Python gives or gets it.
    is_plain = False  # It holds no pointer.

    def pack(self, value: Any, crossing: Crossing) -> Any:
        raise NotImplementedError

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return raw

    def blank(self) -> Any:
        """Room for a result."""
        return self.ctype()


class Number(Kind):
    is_plain = True

    def __init__(self, letter: str) -> None:
        self.letter, self.ctype = letter, TYPES[letter]
        self.range = None if letter in "?fd" else range_of(letter)

    def pack(self, value: Any, crossing: Crossing) -> Any:
        if self.range is None:
            if value is not None and not hasattr(value, "__float__"):
                raise refuse("True or False" if self.letter == "?" else "a number", value)
            return bool(value) if self.letter == "?" else float(value)
        number = int(operator.index(value))
        if number not in self.range:
            raise ValueError(f"{number} is not from {self.range[0]} to {self.range[-1]}")
        return number


class Enum(Number):
    def __init__(self, name: str) -> None:
        super().__init__("i")
        self.members = classes[name].__members__ if name in classes else {}
        self.by_value = {int(member): member for member in self.members.values()}

    def pack(self, value: Any, crossing: Crossing) -> Any:
        if not isinstance(value, str):
            return super().pack(value, crossing)
        member = self.members.get(value.upper().replace("-", "_"))
        if member is None:
            raise ValueError(f"expected one of {', '.join(self.members).lower()}, not {value!r}")
        return int(member)

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return self.by_value.get(raw, raw)


class Hidden(Kind):
    """A member that Python does not see: its `role` says who fills it."""
    is_seen = False

    def __init__(self, role: str, kind: Optional[Kind] = None) -> None:
        self.role, self.kind = role, kind
        self.ctype = kind.ctype if kind else ctypes.c_size_t
        self.is_plain = role != "user"


class Text(Kind):
    ctype = ctypes.c_char_p

    def __init__(self, is_path: bool) -> None:
        self.is_path = is_path

    def pack(self, value: Any, crossing: Crossing) -> Any:
        if value is None:
            return None
        if not self.is_path and not isinstance(value, str):
            raise refuse("a string", value)
        encoded = os.fsencode(value) if self.is_path else value.encode()
        if b"\0" in encoded:
            raise ValueError("a string cannot hold a null character")
        crossing.memory.append(encoded)
        return encoded

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return None if raw is None else raw.decode(errors="replace")


class Letters(Text):
    def __init__(self, size: int) -> None:
        super().__init__(False)
        self.ctype = ctypes.c_char * size  # type: ignore[assignment]

    def pack(self, value: Any, crossing: Crossing) -> Any:
        return (super().pack(value, crossing) or b"") + b"\0"


class HandleKind(Kind):
    def __init__(self, name: str) -> None:
        self.name = name

    def pack(self, value: Any, crossing: Crossing) -> Any:
        if value is None:
            return None
        if not isinstance(value, classes[self.name]):
            raise refuse(f"a lamina.{self.name}", value)
        crossing.handles.append(value)
        return _handles.address_of(value)

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return _handles.borrow(self.name, raw, crossing.handles, crossing.lent) if raw else None


def _items(value: Any) -> Sequence[Any]:
    if isinstance(value, (str, bytes, dict)) or not hasattr(value, "__iter__"):
        raise refuse("a sequence", value)
    return list(value)


class Fixed(Kind):
    def __init__(self, item: Kind, size: int) -> None:
        self.item, self.size, self.ctype = item, size, item.ctype * size
        self.is_plain = item.is_plain

    def pack(self, value: Any, crossing: Crossing) -> Any:
        items = [] if value is None else _items(value)
        if value is not None and len(items) != self.size:
            raise ValueError(f"expected {self.size} values, not {len(items)}")
        return self.ctype(*(self.item.pack(item, crossing) for item in items))

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return tuple(self.item.unpack(item, crossing) for item in raw)


def _color(value: Any) -> Any:
    if not isinstance(value, str):
        return (*value, 1) if len(_items(value)) == 3 else value
    if not re.fullmatch("#([0-9a-fA-F]{2}){3,4}", value):
        raise ValueError(f"expected a colour such as '#3080C0', not {value!r}")
    return [byte / 255 for byte in bytes.fromhex((value + "FF")[1:9])]


def _transform(value: Any) -> Any:
    rows = _items(value)
    if len(rows) == 4 and _items(rows[3]) != [0, 0, 0, 1]:
        raise ValueError("the last row of a transform must be 0, 0, 0, 1")
    return [rows[:3] if len(rows) == 4 else rows]


# Other ways to give some structs. Each returns their fields.
SHORTHANDS: dict[str, Any] = {
    "Color": _color, "Transform": _transform,
    "ClipPlane": lambda value: [value] if len(_items(value)) == 4 else value}

# The other plain structs may stop early, as a ProfilePoint does without its arc.
WITHOUT_DEFAULTS = "Vec3", "Color", "Plane", "Rect", "Box", "Ray"


class StructKind(Kind):
    def __init__(self, name: str) -> None:
        self.name, self.members = name, Members(STRUCTS[name])
        self.ctype = type(name, (ctypes.Structure,), {
            "_fields_": [(field, kind.ctype) for field, kind in self.members.kinds.items()]})
        self.is_growing = "struct_size" in self.members.kinds
        self.is_plain = all(kind.is_plain for kind in self.members.kinds.values())

    def blank(self) -> Any:
        return self.ctype(ctypes.sizeof(self.ctype)) if self.is_growing else self.ctype()

    def fields_of(self, value: Any) -> Any:
        cls = classes[self.name]
        if isinstance(value, cls):
            return [getattr(value, name) for name in cls.__slots__] if self.is_growing else value
        if self.is_growing:
            raise refuse(f"a lamina.{self.name}", value)
        fields = _items(SHORTHANDS[self.name](value) if self.name in SHORTHANDS else value)
        is_whole = len(fields) == len(cls._fields)
        if not is_whole and (len(fields) > len(cls._fields) or self.name in WITHOUT_DEFAULTS):
            raise ValueError(f"expected ({', '.join(cls._fields)}), not {len(fields)} values")
        return fields if is_whole else cls(*fields)

    def pack(self, value: Any, crossing: Crossing) -> Any:
        struct = self.blank()
        if value is not None:
            for name, raw in self.members.pack(self.fields_of(value), crossing, value).items():
                setattr(struct, name, raw)
        return struct

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        fields = self.members.unpack({name: getattr(raw, name) for name in self.members.kinds},
                                     crossing)
        cls = classes[self.name]
        return cls(**dict(zip(cls.__slots__, fields))) if self.is_growing else cls(*fields)


class Pointer(Kind):
    def __init__(self, target: Kind) -> None:
        self.target = target
        self.is_own = isinstance(target, StructKind) and target.name in MADE_BY_LIBRARY
        self.has_progress = isinstance(target, StructKind) and "progress" in target.members.kinds

    def pack(self, value: Any, crossing: Crossing) -> Any:
        if value is None and self.has_progress:  # See Callback.
            value = classes[getattr(self.target, "name")]()
        if value is None:
            return None
        if self.is_own:  # Its indices are trusted, so the library gets its own struct back.
            name = getattr(self.target, "name")
            if not isinstance(value, classes[name]) or not hasattr(value, "_source"):
                raise refuse(f"a {name} that Lamina has made in this process", value)
            return _handles.address_of(value._source)
        crossing.memory.append(self.target.pack(value, crossing))
        return ctypes.addressof(crossing.memory[-1])

    def unpack(self, raw: Any, crossing: Crossing) -> Any:
        return self.target.unpack(self.target.ctype.from_address(raw), crossing) if raw else None


class Records(Sequence[Any]):
    """A list of plain structs, each converted when it is asked for."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._data = name, data
        self._size = ctypes.sizeof(kind_of(("struct", name)).ctype)

    def __len__(self) -> int:
        return len(self._data) // self._size

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self))[index]
        if isinstance(place, range):
            return [self[i] for i in place]
        kind = kind_of(("struct", self._name))
        return kind.unpack(kind.ctype.from_buffer_copy(self._data, place * self._size), Crossing())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 8 else f"<{len(self)} of {self._name}>"


class Run(Kind):
    """A pointer to an array. `length` is an expression in the members beside it, and so is `letter`
    if those decide what kind of number it holds. With neither that nor an `item`, it is bytes."""

    def __init__(self, item: Optional[Kind], letter: Optional[str], length: str) -> None:
        self.item, self.letter, self.length = item, letter, compile(length, "length", "eval")
        simple = re.fullmatch(r"(\w+)(?: \* (\d+))?", length)
        self.count, self.factor = (simple[1], int(simple[2] or 1)) if simple else (None, 1)
        self.is_points = isinstance(item, StructKind) and item.name == "Vec3"

    def letter_for(self, raws: dict[str, Any]) -> Optional[str]:
        if self.letter:
            return str(eval(self.letter, dict(raws)))
        is_number = type(self.item) is Number and self.item.letter not in "?N"
        return getattr(self.item, "letter") if is_number else "d" if self.is_points else None

    def memory_of(self, value: Any, raws: dict[str, Any], crossing: Crossing) -> Memory:
        if letter := self.letter_for(raws):
            memory = numbers_of(value, letter, 3 if self.is_points else self.factor)
            return memory._replace(length=memory.length // 3) if self.is_points else memory
        if self.item is None:
            data: Any = value if isinstance(value, bytes) else memoryview(value).tobytes()
            return Memory(ctypes.cast(data, ctypes.c_void_p).value or 0, len(data), data)
        items = [self.item.pack(item, crossing) for item in _items(value)]
        packed = (self.item.ctype * len(items))(*items)
        return Memory(ctypes.addressof(packed), len(items), packed)

    def pack_among(self, value: Any, raws: dict[str, Any], crossing: Crossing) -> int:
        """Sets the count in `raws`, or holds the array to the length that follows from them."""
        memory = self.memory_of(value, raws, crossing)
        crossing.memory.append(memory)
        if self.count and self.count not in raws:
            raws[self.count] = memory.length // self.factor
        length = eval(self.length, dict(raws))
        if memory.length != length:
            raise ValueError(f"expected {length} values, not {memory.length}")
        return memory.address

    def unpack_among(self, address: int, raws: dict[str, Any], crossing: Crossing) -> Any:
        length = eval(self.length, dict(raws)) if address else 0
        if letter := self.letter_for(raws):
            width = 3 if self.is_points else self.factor
            numbers = 3 * length if self.is_points else length
            data = copy_of(address, numbers * ctypes.sizeof(TYPES[letter]))
            shape = (numbers // width, width) if width > 1 else (numbers,)
            return shaped(data, letter, *shape) if address else None
        if self.item is None:
            return copy_of(address, length)
        if isinstance(self.item, StructKind) and self.item.is_plain:
            size = length * ctypes.sizeof(self.item.ctype)
            return Records(self.item.name, copy_of(address, size))
        items = (self.item.ctype * length).from_address(address) if length else []
        return [self.item.unpack(item, crossing) for item in items]


class Callback(Kind):
    """`progress` returns False to cancel, and always gets a function, so that Ctrl+C is seen."""

    def __init__(self, result: Any, parameters: Any, name: str) -> None:
        self.parameters, self.is_progress = Members(parameters), name == "progress"
        self.result = kind_of(result) if result and result != ("status",) else None
        self.failure = CANCELLED if result == ("status",) else 0 if result else None
        prototype = ctypes.CFUNCTYPE(self.result.ctype if self.result else result and ctypes.c_int,
                                     *(kind.ctype for kind in self.parameters.kinds.values()))
        self.prototype, self.dispatcher = prototype, prototype(self.dispatch)

    def dispatch(self, *arguments: Any) -> Any:
        binding = _callbacks.bindings.get(arguments[list(self.parameters.kinds).index("user")])
        return self.invoke(binding.functions[self], arguments) if binding else self.failure

    def invoke(self, function: Any, arguments: Sequence[Any]) -> Any:
        lent: list[Handle] = []

        def work() -> Any:
            raws = dict(zip(self.parameters.kinds, arguments))
            result = function(*self.parameters.unpack(raws, Crossing(lent)))
            if self.result and self.result.ctype is ctypes.c_bool:
                return bool(result) or (self.is_progress and result is None)
            return self.result.pack(result, Crossing()) if self.result else 0

        result = _callbacks.guarded(work, self.failure)
        for handle in lent:
            handle._link.address = 0
        return result


class Members:
    """The fields of a struct, or the parameters of a function."""

    def __init__(self, members: Iterable[tuple[str, Any]]) -> None:
        self.kinds = {name: kind_of(spec, name if spec[0] == "callback" else "")
                      for name, spec in members}
        self.seen = [(name, kind) for name, kind in self.kinds.items() if kind.is_seen]
        hidden = [(name, kind) for name, kind in self.kinds.items() if isinstance(kind, Hidden)]
        self.users = [name for name, kind in hidden if kind.role == "user"]
        self.counts = [name for name, kind in hidden if kind.role == "count"]

    def pack(self, values: Iterable[Any], crossing: Crossing, whole: Any = None) -> dict[str, Any]:
        raws: dict[str, Any] = {}
        runs, functions = [], {}
        name = ""
        try:
            for (name, kind), value in zip(self.seen, values):
                if isinstance(kind, Run):
                    raws[name] = None
                    runs += [] if value is None else [(name, kind, value)]
                elif isinstance(kind, Callback):
                    if value is not None and not callable(value):
                        raise refuse("a function", value)
                    raws[name] = None
                    if value is not None or kind.is_progress:
                        functions[kind] = value or (lambda *event: True)
                        raws[name] = ctypes.cast(kind.dispatcher, ctypes.c_void_p).value
                else:
                    raws[name] = kind.pack(value, crossing)
            # Arrays that set a count come before those that are held to one.
            for name, kind, value in sorted(runs, key=lambda run: run[1].count is None):
                known = raws if kind.count else dict.fromkeys(self.counts, 0) | raws
                raws[name] = kind.pack_among(value, known, crossing)
        except (TypeError, ValueError) as error:
            kind_of_error = TypeError if isinstance(error, TypeError) else ValueError
            raise kind_of_error(f"{name}: {error}") from None
        if functions:
            key = next(iter(functions.values())) if whole is None else whole
            raws |= dict.fromkeys(self.users, crossing.bind(key, functions))
        return raws

    def unpack(self, raws: dict[str, Any], crossing: Crossing) -> list[Any]:
        given = raws["given"] = {}
        for name, kind in self.seen:
            if isinstance(kind, Run):
                given[name] = kind.unpack_among(raws[name], raws, crossing)
            elif isinstance(kind, Callback):
                binding = _callbacks.bindings.get(raws[self.users[0]])
                given[name] = binding and binding.functions.get(kind)
            else:
                given[name] = kind.unpack(raws[name], crossing)
        return list(given.values())


class Output(Kind):
    """A parameter that receives a value, or with a `capacity` the items of an array."""
    is_seen = False

    def __init__(self, kind: Kind, capacity: Optional[str] = None) -> None:
        self.kind, self.capacity = kind, capacity


class Tool(Kind):
    """A struct that stands for the `user` that it was given."""

    def pack(self, value: Any, crossing: Crossing) -> Any:
        return crossing.bind(value, {})


_MAKERS: dict[str, Any] = {
    "number": Number, "enum": Enum, "handle": HandleKind, "struct": StructKind, "letters": Letters,
    "text": lambda: Text(False), "path": lambda: Text(True), "tool": lambda name: Tool(),
    "size": lambda: Hidden("size"), "user": lambda: Hidden("user"),
    "unused": lambda kind: Hidden("unused", kind_of(kind)),
    "count": lambda kind: Hidden("count", kind_of(kind)),
    "fixed": lambda item, size: Fixed(kind_of(item), size),
    "pointer": lambda target: Pointer(kind_of(target)),
    "run": lambda item, length: Run(kind_of(item), None, length),
    "numbers": lambda letter, length: Run(None, letter, length),
    "bytes": lambda letter, length: Run(None, None, length),
    "out": lambda kind: Output(kind_of(kind)),
    "room": lambda item, capacity, length: Output(Run(kind_of(item), None, length), capacity)}
_kinds: dict[Any, Kind] = {}


def kind_of(spec: Any, name: str = "") -> Kind:
    """There is one for each spec, even if two threads ask at once: ctypes tells structs apart by
    their classes, and C tells callbacks apart by their addresses."""
    kind = _kinds.get((spec, name))
    if kind is None:
        made = Callback(spec[1], spec[2], name) if name else _MAKERS[spec[0]](*spec[1:])
        kind = _kinds.setdefault((spec, name), made)
    return kind
