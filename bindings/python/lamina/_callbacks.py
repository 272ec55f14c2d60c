"""Calls from C back into Python.

C never holds a Python function. It gets a C function that lives for ever, and as its `user` the
number of a Binding, so a callback that comes after its binding is gone does nothing. An exception
cannot pass through C: it waits here, the callback reports a failure, and the call that led to it
raises it.
"""
import _signal  # type: ignore[import]  # The module `signal` takes ten times as long for each call.
import itertools
import threading
import weakref
from typing import Any, Callable, Optional

from ._handles import customs

_numbers = itertools.count(1)
bindings: "weakref.WeakValueDictionary[int, Binding]" = weakref.WeakValueDictionary()


class Binding:
    """The functions that share one `user`. `key` is what the application removes them by."""

    def __init__(self, key: Any, functions: dict[Any, Callable[..., Any]]) -> None:
        self.key, self.functions, self.number = key, functions, next(_numbers)
        bindings[self.number] = self


class _Thread(threading.local):
    pending: Optional[BaseException] = None
    is_catching = False  # An exception that is raised now ends up in `pending`.


_thread = _Thread()


def guarded(work: Callable[[], Any], failure: Any) -> Any:
    """For the body of a callback. After one exception, no more of them run in that call."""
    if _thread.pending is not None:
        return failure
    try:
        try:
            _thread.is_catching = True
            return work()
        finally:
            _thread.is_catching = False
    except BaseException as exception:
        _thread.pending = exception
        return failure


def _defer_interrupts() -> Any:
    """Python raises KeyboardInterrupt in the first line that it runs after Ctrl+C, which would be
    that of a callback, before any `try`. Returns the handler to put back, or None."""
    handler = _signal.getsignal(_signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        return None

    def deferring(number: int, frame: Any) -> None:
        if _thread.is_catching:
            handler(number, frame)
        else:
            guarded(lambda: handler(number, frame), None)

    _signal.signal(_signal.SIGINT, deferring)
    return handler


def run(function: Any, arguments: list[Any]) -> tuple[Any, Optional[BaseException]]:
    """Calls a C function. Returns its result, and what a callback has raised meanwhile."""
    if not bindings and not customs:
        return function(*arguments), None
    outer = _thread.pending, _thread.is_catching
    _thread.pending, _thread.is_catching, handler = None, False, None
    try:
        handler = _defer_interrupts()
        result = function(*arguments)
    finally:
        if handler is not None:
            _signal.signal(_signal.SIGINT, handler)
        raised = _thread.pending
        _thread.pending, _thread.is_catching = outer
    return result, raised
