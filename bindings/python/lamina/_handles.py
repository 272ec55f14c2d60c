"""The life of Lamina's objects under Python's garbage collector.

A Handle stands for one C object, and has a Link that outlives it. When the handle is collected, on
whatever thread and in the midst of whatever call, its link only joins a queue. The queue is emptied
under the lock that all calls share, and never from within a call. A link waits there until those
that need it are gone, so a view is destroyed before its context even if both die in one cycle.
"""
from __future__ import annotations

import atexit
import collections
import ctypes
import functools
import os
import threading
import weakref
from typing import Any, Optional, Sequence

from . import _library
from ._tables import LIFETIMES
from .errors import StateError

lock: Any = threading.RLock()
classes: dict[str, Any] = {}  # The generated ones, by name.

# What Python knows of each custom object, by address: its class and its attributes.
customs: dict[int, tuple[type[Handle], dict[str, Any]]] = {}

_latest: dict[tuple[str, int], Link] = {}
_links: dict[int, Link] = {}  # A weak reference calls back only while it is alive itself.
_dropped: collections.deque[Link] = collections.deque()
_exiting = threading.Event()


class Link(weakref.ref):  # type: ignore[type-arg]
    __slots__ = ("key", "address", "release", "needs", "users")
    key: tuple[str, int]
    address: int  # 0 once the object may no longer be used.
    release: Optional[str]  # The function that gives it up, unless it is borrowed.
    needs: list[Link]
    users: int  # The handle, and the links that need this one.


class Handle:
    """One of Lamina's objects. It is freed when nothing refers to it any more."""
    __slots__ = ("_link", "_owners", "_kept", "__weakref__")
    _type = ""
    _link: Link
    _owners: tuple[Handle, ...]
    _kept: dict[Any, Any]  # Callbacks, and what setters have been given.

    def __new__(cls, *arguments: Any, **keywords: Any) -> Any:
        raise TypeError(f"{cls.__name__} has no constructor: other calls make one")

    def __reduce__(self) -> Any:
        raise TypeError(f"a {type(self).__name__} cannot be copied or sent to another process")

    def __repr__(self) -> str:
        return f"<lamina.{type(self).__name__} at {self._link.address:#x}>"


@functools.lru_cache(maxsize=None)
def _lifetime_function(name: str) -> Any:
    return _library.function(name, None, ctypes.c_void_p)


def address_of(handle: Handle) -> int:
    address = handle._link.address
    if not address:
        raise StateError(f"this {type(handle).__name__} was removed, or only lent to a callback")
    return address


def attach(cls: type[Handle], address: int, release: Optional[str],
           owners: Sequence[Handle] = (), is_listed: bool = True) -> Any:
    """A new handle, which keeps its owners alive."""
    handle = object.__new__(cls)
    link = Link(handle, _on_collected)
    link.key, link.address, link.release, link.users = (cls._type, address), address, release, 1
    link.needs = [owner._link for owner in owners]
    handle._link, handle._owners, handle._kept = link, tuple(owners), {}
    with lock:
        for needed in link.needs:
            needed.users += 1
        _links[id(link)] = link
        if is_listed:
            _latest[link.key] = link
    return handle


def is_counted(name: str) -> bool:
    return name in LIFETIMES and LIFETIMES[name][0] is not None


def adopt(name: str, address: int, owners: Sequence[Handle] = ()) -> Any:
    """For an object that is the caller's, or a reference that is."""
    release = LIFETIMES[name][1]
    with lock:
        if is_counted(name) and (name, address) in _latest:
            handle = borrow(name, address, owners)
            _lifetime_function(release)(address)
            return handle
        needs_owners = not is_counted(name) or name == "Structure"
        return attach(classes[name], address, release, owners if needs_owners else ())


def borrow(name: str, address: int, owners: Sequence[Handle],
           lent: Optional[list[Handle]] = None) -> Any:
    """For a pointer that is not the caller's. In a callback, `lent` gets what must end with it."""
    retain, release = LIFETIMES[name]
    with lock:
        link = _latest.get((name, address))
        handle = link() if link else None
        if link and link.address and handle is not None:
            return handle
        if retain:
            _lifetime_function(retain)(address)
            cls, attributes = customs.get(address, (classes[name], None))
            handle = attach(cls, address, release, owners if name == "Structure" else ())
            if attributes is not None:
                handle.__dict__ = attributes
            return handle
        if link and link.release:
            return None  # It waits in the queue.
        handle = attach(classes[name], address, None, owners, is_listed=lent is None)
        if lent is not None:
            lent.append(handle)
        return handle


def expire(handle: Handle) -> None:
    """Makes a borrowed object unusable, through this handle and any other."""
    handle._link.address = _latest.get(handle._link.key, handle._link).address = 0


def _on_collected(link: Any) -> None:
    link.address = 0
    if not _exiting.is_set():
        _dropped.append(link)
        release_dropped()


def _release(link: Link) -> None:
    link.users -= 1
    if link.users == 0:
        del _links[id(link)]
        if _latest.get(link.key) is link:
            del _latest[link.key]
        if link.release:
            _lifetime_function(link.release)(link.key[1])
        _dropped.extend(link.needs)


def release_dropped() -> None:
    """Whoever holds the lock does this as soon as their call has ended."""
    while _dropped and not lock._is_owned() and lock.acquire(blocking=False):
        try:
            while _dropped:
                _release(_dropped.popleft())
        finally:
            lock.release()


# The child of a fork must not find a call half done. At exit, nothing is worth freeing.
os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
atexit.register(_exiting.set)
