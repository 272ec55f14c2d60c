"""Loads the C libraries, which lie in the folder `lib` beside this file."""
import ctypes
import os
from typing import Any

from . import errors
from ._tables import STATUSES


def path_of(name: str) -> str:
    """In a build tree these are links, and what they need lies beside the real files."""
    return os.path.realpath(os.path.join(os.path.dirname(__file__), "lib", name))


# It depends on liblamina and liblamina-exchange, so their functions are found through it.
library = ctypes.CDLL(path_of("liblamina-stage.so"))


def function(name: str, result: Any, *parameters: Any) -> Any:
    """A C function, which releases the global interpreter lock while it runs."""
    return ctypes.CFUNCTYPE(result, *parameters)((name, library))


free = function("lam_free", None, ctypes.c_void_p)
_error_message = function("lam_error_message", ctypes.c_char_p)


def check(status: int) -> None:
    if status != 0:
        name = STATUSES.get(status, "").removeprefix("LAM_ERROR_").title() + "Error"
        raise getattr(errors, name, errors.Error)(_error_message().decode(errors="replace"))
