"""Decides how each parameter and field crosses between Python and C, by the headers' conventions.

- A pointer to constant numbers or plain structs is an array. Its length is in the neighbour that is
  named after it, as `edge_count` is for `edges`, or else in a `count` or `size` that follows it.
  Without one, and with a name in the singular, it points to one struct.
- Any other pointer parameter receives a result. With a `capacity` it is room for an array.
- A result behind two stars is the caller's, unless the function is a getter or its comment says
  "borrowed" or "owned by". A returned pointer is borrowed.
- A callback gets its Python function through the `void *` whose name ends in `user`.

A kind is a tuple, which lamina/_kinds.py turns into an object.
"""
import re
from typing import Any, Optional

import notes
from headers import Function, Headers, Variable, evaluate

Kind = tuple[Any, ...]
Member = tuple[str, Kind]

LETTERS = {"bool": "?", "double": "d", "float": "f", "int": "i", "unsigned": "I", "size_t": "N",
           "int8_t": "b", "uint8_t": "B", "int16_t": "h", "uint16_t": "H", "int32_t": "i",
           "uint32_t": "I", "int64_t": "q", "uint64_t": "Q", "char": "B"}
LEFT_OUT = {name for names in notes.LEFT_OUT.values() for name in names.split()}


class Inexpressible(Exception):
    """Says what to add to notes.py."""


def short(name: str) -> str:
    return name.removeprefix("lam_")


def class_name(name: str) -> str:
    return notes.RENAMED.get(short(name), short(name).title().replace("_", ""))


def singulars(name: str) -> list[str]:
    endings = ("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ices", "ex")
    return [name.removesuffix(old) + new for old, new in endings if name.endswith(old)]


def count_of(length: str) -> Optional[str]:
    """The variable that follows from an array of this length, if any does."""
    match = re.fullmatch(r"(\w+)(?: \* \d+)?", length)
    return match[1] if match else None


def nested(kind: Kind) -> list[Kind]:
    """A kind, and those that it is made of, short of the fields of structs."""
    if kind[0] == "callback":
        return [kind, *(part for _, inner in kind[2] for part in nested(inner))]
    return [kind, *(nested(kind[1]) if len(kind) > 1 and isinstance(kind[1], tuple) else [])]


class Kinds:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.structs: dict[str, list[Member]] = {}  # Those that are in use, by class.

    def is_growing(self, base: str) -> bool:
        struct = self.headers.structs.get(base)
        return struct is not None and struct.members[0].name == "struct_size"

    def of_value(self, base: str) -> Kind:
        base = self.headers.aliases.get(base, base)
        if base in LETTERS:
            return "number", LETTERS[base]
        if base in self.headers.enums:
            return "enum", class_name(base)
        if base not in self.headers.structs:
            raise Inexpressible(f"the type {base} is not known")
        if class_name(base) not in self.structs:
            self.structs[class_name(base)] = []  # It may point to its own kind.
            try:
                fields = self.of_members(short(base), self.headers.structs[base].members, False)
            except Inexpressible:
                del self.structs[class_name(base)]
                raise
            self.structs[class_name(base)] = fields
        return "struct", class_name(base)

    def of_item(self, base: str, stars: int) -> Optional[Kind]:
        """That of a value, a string or a handle."""
        if stars == 0:
            return self.of_value(base)
        if stars == 1 and base == "char":
            return ("text",)
        return ("handle", class_name(base)) if stars == 1 and base in self.headers.opaque else None

    def with_sizes(self, kind: Kind, variable: Variable) -> Kind:
        for size in reversed(variable.sizes):
            count = evaluate(size, self.headers.values)
            is_text = variable.base == "char" and kind[0] == "number"
            kind = ("letters", count) if is_text else ("fixed", kind, count)
        return kind

    def of_callback(self, function: Function) -> Kind:
        if any(p.stars and not p.is_const and p.base not in ("void", *self.headers.opaque)
               for p in function.parameters):
            raise Inexpressible(f"the callback {function.name} writes through a pointer")
        return ("callback", self.of_result(function, ""),
                tuple(self.of_members(function.name, function.parameters, False)))

    def length_of(self, owner: str, variable: Variable, others: list[Variable]) -> Optional[str]:
        if variable.name in notes.LENGTHS.get(owner, {}):
            return notes.LENGTHS[owner][variable.name]
        names = [other.name for other in others if other.base in ("size_t", "uint32_t")]
        for stem in singulars(variable.name):
            if stem + "_count" in names:
                return stem + "_count"
        if self.is_growing(variable.base):
            return None
        following = others[others.index(variable) + 1:][:1]
        return next((other.name for other in following if other.name in names
                     and (other.stars == 0 or self.is_output(variable))
                     and re.search("(?:^|_)(?:count|size|capacity)$", other.name)), None)

    def of_pointer(self, owner: str, variable: Variable, stars: int, length: Optional[str]) -> Kind:
        if variable.base == "void" and stars == 1 and length:
            letter = notes.LETTERS.get(f"{owner}.{variable.name}")
            return ("numbers", letter, length) if letter else ("bytes", None, length)
        item = variable.base != "void" and self.of_item(variable.base, stars - 1)
        if stars == 2 and length and variable.base in self.headers.structs:
            item = "pointer", self.of_value(variable.base)
        if item and length:
            return "run", item, length
        if item and item[0] == "struct" and (self.is_growing(variable.base)
                                             or not re.search("[^s]s$", variable.name)):
            return "pointer", item
        raise Inexpressible(f"LENGTHS lacks {owner}.{variable.name}")

    def of_output(self, owner: str, variable: Variable, others: list[Variable]) -> Kind:
        length = self.length_of(owner, variable, others)
        if variable.sizes:
            return "out", self.with_sizes(self.of_value(variable.base), variable)
        item = variable.base != "void" and self.of_item(variable.base, variable.stars - 1)
        capacity = next((other.name for other in others if other.name == length
                         and other.stars == 0), None)
        if item and capacity:
            counts = [other.name for other in others if other.name.endswith("count")
                      and other.stars == 1]
            return "room", item, capacity, counts[0] if counts else "result"
        if item and owner in notes.CAPACITIES and length:
            return "room", item, notes.CAPACITIES[owner], length
        if item:
            return "out", item
        if re.search("[^s]s$", variable.name):
            length = length or "result"
        return "out", self.of_pointer(owner, variable, variable.stars - 1, length)

    def is_output(self, variable: Variable) -> bool:
        is_handle = variable.base in self.headers.opaque
        if variable.sizes:
            return not variable.is_const
        if variable.is_const:  # The second star of a list has a const of its own.
            return variable.stars == 2 and not variable.is_list
        return variable.stars > is_handle

    def of_variable(self, owner: str, variable: Variable, others: list[Variable],
                    is_parameter: bool) -> Kind:
        function = variable.function or self.headers.callbacks.get(variable.base)
        if f"{owner}.{variable.name}" in LEFT_OUT or "reserved" in variable.name:
            space = ("number", "P") if function or variable.stars else self.of_value(variable.base)
            return "unused", self.with_sizes(space, variable)
        if function:
            return self.of_callback(function)
        if variable.name == "struct_size":
            return ("size",)
        if variable.base == "void" and variable.name.endswith("user"):
            return ("tool", class_name(notes.USERS[owner])) if owner in notes.USERS else ("user",)
        if is_parameter and self.is_output(variable):
            return self.of_output(owner, variable, others)
        item = variable.base != "void" and self.of_item(variable.base, variable.stars)
        if item == ("text",) and re.search("(?:path|folder|helper)$", variable.name):
            return ("path",)
        if item:
            kind = self.with_sizes(item, variable)
            return ("pointer", kind) if is_parameter and variable.sizes else kind
        if not variable.is_const and variable.base not in self.headers.opaque:
            raise Inexpressible(f"{owner}.{variable.name} points to what may be written")
        return self.of_pointer(owner, variable, variable.stars,
                               self.length_of(owner, variable, others))

    def of_members(self, owner: str, variables: list[Variable], is_call: bool) -> list[Member]:
        kinds = {v.name: self.of_variable(owner, v, variables, is_call) for v in variables}
        for kind in list(kinds.values()):
            for array in nested(kind)[:2]:
                lengths = array[2:] if array[0] in ("run", "bytes", "numbers", "room") else ()
                for count in (count_of(length or "") for length in lengths):
                    if count in kinds and kinds[count][0] in ("number", "out"):
                        kinds[count] = "count", kinds[count]
        has = {kind[0] for kind in kinds.values()}
        if any(kind[0] == "callback" and "user" not in dict(kind[2]) for kind in kinds.values()):
            has.discard("user")
        if "callback" in has and "user" not in has and owner != "object_class":
            raise Inexpressible(f"{owner} has a callback without a `user`")
        return list(kinds.items())

    def of_result(self, function: Function, owner: str) -> Optional[Kind]:
        result = function.result
        if result.stars == 0 and result.base in ("void", "lam_status"):
            return None if result.base == "void" else ("status",)
        return self.of_variable(owner, result, [result], False)

    def reachable(self, kinds: list[Kind]) -> list[Kind]:
        """The kinds, with all that they are made of and point to."""
        found = [part for kind in kinds for part in nested(kind)]
        for kind in found:
            for _, field in self.structs[kind[1]] if kind[0] == "struct" else []:
                found += [part for part in nested(field) if part not in found]
        return found
