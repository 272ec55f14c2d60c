"""Turns keywords into the options of lamina-render, whose own code then reads and checks them."""
from __future__ import annotations

import ctypes
import enum
import functools
import itertools
import os
from typing import Any, Iterable, Optional

from . import _library

_option = _library.function("stage_option", ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p)

_OF_THE_PROGRAM = "help", "version", "self_test"  # They do nothing with a model.


@functools.lru_cache(maxsize=None)
def _forms() -> dict[str, Optional[str]]:
    """What each keyword takes, as --help says it; None for a flag."""
    forms = {}
    form = ctypes.c_char_p()
    names = (_option(index, ctypes.byref(form)) for index in itertools.count())
    for name in itertools.takewhile(bool, names):
        forms[name.decode().replace("-", "_")] = form.value.decode() if form.value else None
    forms["background"] = forms["color"]
    return {name: form for name, form in forms.items() if name not in _OF_THE_PROGRAM}


def _color(parts: Any) -> str:
    if not all(0 <= part <= 1 for part in parts) or tuple(parts)[3:] not in ((), (1,)):
        raise ValueError(f"a colour is '#RRGGBB' or three numbers from 0 to 1, not {parts!r}")
    return "#" + "".join(f"{round(255 * part):02X}" for part in parts[:3])


def _text(value: Any, form: str) -> str:
    if isinstance(value, enum.Enum):
        return value.name.lower().replace("_", "-")
    if isinstance(value, (str, os.PathLike)):
        return os.fsdecode(value)
    if form == "X,Y,Z" and hasattr(value, "__iter__"):  # CadQuery's vectors have no length.
        value = tuple(value)
    if not hasattr(value, "__len__"):
        return str(value)
    if "#RRGGBB" in form and len(value) in (3, 4) and not isinstance(value[0], str):
        return _color(value)
    return ("x" if form == "WxH" else ",").join(_text(part, form) for part in value)


def _is_repeated(value: Any, form: str) -> bool:
    """As in `section=[(1, 0, 0, 0), (0, 1, 0, 0)]`, or in `hide_layer=["A", "B"]`."""
    if isinstance(value, str) or not hasattr(value, "__len__") or "#RRGGBB" in form:
        return False
    return all(hasattr(part, "__len__") for part in value)


def arguments_of(options: dict[str, Any], files: Iterable[Any]) -> list[str]:
    if "{name}" in str(options.get("output")):
        raise ValueError("{name} in the output is for lamina-render's batches: write a loop")
    arguments = []
    for name, value in options.items():
        if name not in _forms():
            import difflib
            close = difflib.get_close_matches(name, _forms(), 1)
            raise TypeError(f"there is no option {name!r}" + "".join(
                f"; did you mean {other!r}?" for other in close))
        option, form = "--" + name.replace("_", "-"), _forms()[name]
        if form is None:
            arguments += [option] * bool(value)
        elif value is not None:
            values = value if _is_repeated(value, form) else [value]
            arguments += [f"{option}={_text(each, form)}" for each in values]
    arguments += ["--", *map(os.fsdecode, files)]
    if any("\0" in argument for argument in arguments):
        raise ValueError("a path or an option cannot hold a null character")
    return arguments


def argv_of(options: dict[str, Any], files: Iterable[Any]) -> Any:
    arguments = [b"lamina", *map(os.fsencode, arguments_of(options, files))]
    return (ctypes.c_char_p * len(arguments))(*arguments)
