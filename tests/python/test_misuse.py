"""Calls every function with arguments of the right types and arbitrary values, and with some of the
wrong types. Each call must return or raise: a crash ends the test. The seeds are fixed."""
import faulthandler
import math
import os
import random
import unittest
from typing import Any

import lamina
from lamina import _tables
from lamina._calls import call
from lamina._handles import Handle, classes
from support import FULL, OBJ, TRIANGLES, VERTICES, InFolder, add_block, top_view

UNSEEN = "unused", "size", "count", "user", "out", "room"

# These would start a device or change the whole process.
SKIPPED = {"lam_opengl_driver_create", "lam_driver_open", "lam_set_thread_count"}


class Arguments:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.made: dict[str, list[Any]] = {}
        context, view = top_view(16)
        block = add_block(context)
        for value in (context, view, block, view.target(), view.camera(), context.scene(),
                      context.selection(), block.shape(), block.owner(), lamina.Controller(context),
                      lamina.Array(positions=VERTICES, indices=TRIANGLES, dynamic=True),
                      lamina.Model.read_memory(OBJ.encode(), "a.obj"), view.render()):
            self.keep(value)

    def keep(self, value: Any) -> None:
        if type(value).__name__ in classes:
            kept = self.made.setdefault(type(value).__name__, [])
            kept.append(value)
            if len(kept) > 12:
                kept.pop(self.random.randrange(1, len(kept)))

    def number(self, letter: str) -> Any:
        if letter == "?":
            return self.random.random() < 0.3
        is_odd = self.random.random() < 0.1
        if letter in "fd":
            odd = [math.nan, math.inf, -1, 1e300]
            return self.random.choice(odd if is_odd else [0, 0.5, 1, 3, 9])
        return self.random.choice([-1, 255, 2**31 - 1, 2**32 - 1] if is_odd else [0, 0, 1, 2, 3, 8])

    def struct(self, name: str) -> Any:
        if name in self.made and self.random.random() < 0.5:
            return self.random.choice(self.made[name])
        cls, share = classes[name], self.random.choice([0.2, 0.6, 1])
        fields = [kind for _, kind in _tables.STRUCTS[name] if kind[0] not in UNSEEN]
        return cls(**{field: self.of(kind) for field, kind in zip(cls.__annotations__, fields)
                      if self.random.random() < share})

    def of(self, kind: Any) -> Any:
        choice = self.random.choice
        if self.random.random() < 0.02:
            return choice([None, None, "text", 7, [], object(), choice(self.made["View"])])
        if kind[0] in ("number", "enum"):
            return self.number(kind[1] if kind[0] == "number" else "i")
        if kind[0] in ("handle", "tool"):
            return choice(self.made.get(kind[1], [None]))
        if kind[0] == "struct":
            return self.struct(kind[1])
        if kind[0] == "pointer":
            return self.of(kind[1])
        if kind[0] in ("fixed", "run"):
            count = kind[2] if kind[0] == "fixed" else choice([0, 1, 2, 3, 3, 6, 9, 12])
            return [self.of(kind[1]) for _ in range(count)]
        if kind[0] == "callback":
            return choice([lambda *event: True, lambda *event: False, lambda *event: 1 / 0])
        if kind[0] in ("bytes", "numbers"):
            return choice([OBJ.encode(), bytes(4), bytes(8), bytes(16), b""])
        return choice(["", "ä", "a.obj", "a.png", "a.svg", "a.glb", "steel"])


class Misuse(InFolder):
    def test_no_call_crashes(self) -> None:
        faulthandler.enable()
        names, succeeded = sorted(set(_tables.FUNCTIONS) - SKIPPED), set()
        first = int(os.environ.get("LAMINA_FIRST_SEED", 0))
        for seed in range(first, first + (100 if FULL else 3)):
            arguments = Arguments(seed)
            for name in arguments.random.sample(names * 5, 5 * len(names)):
                given = [arguments.of(kind) for _, kind in _tables.FUNCTIONS[name][1]
                         if kind[0] not in UNSEEN]
                try:
                    result = call(name, *given)
                except (lamina.Error, TypeError, ValueError, ZeroDivisionError):
                    continue
                succeeded.add(name)
                arguments.keep(result)
        self.assertGreater(len(succeeded), 0.8 * len(names))

    def test_a_handle_cannot_be_forged_or_copied(self) -> None:
        for cls in classes.values():
            if issubclass(cls, Handle) and "__new__" not in vars(cls):
                self.assertRaises(TypeError, cls)
        self.assertRaises(TypeError, lamina.Context().__reduce_ex__, 4)
        self.assertRaises(AttributeError, object.__new__(lamina.View).redraw)


if __name__ == "__main__":
    unittest.main()
