"""Writes lamina/_api.py, with the classes and their hints and docstrings, and lamina/_tables.py,
with what the calls need to know of C."""
import keyword
import os.path
import re
import textwrap
from typing import Optional

import notes
from calls import Call, named_type, plan_calls
from headers import Compound, Headers
from kinds import Kind, Kinds, Member, class_name, short

PROLOGUE = '''"""Lamina's classes. Generated from the C headers: do not edit."""
# flake8: noqa
# mypy: ignore-errors
from __future__ import annotations

import enum
from typing import Any, Callable, NamedTuple, Sequence

from . import _extras
from ._calls import call as _call, with_fields as _with_fields
from ._handles import Handle, classes as _classes
from ._values import ArrayLike, ColorLike, PathLike, Struct
'''
UNSEEN = "unused", "size", "count", "user", "out", "room"
LOOSE_HINTS = {"Color": "ColorLike", "Transform": "Transform | ArrayLike"}


def identifier(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) else name


def indent(text: str) -> str:
    return textwrap.indent(text, "    ")


def seen(members: list[Member]) -> list[Member]:
    return [(name, kind) for name, kind in members if kind[0] not in UNSEEN]


def zero(kind: Kind) -> str:
    if kind[0] == "number":
        return {"?": "False", "f": "0.0", "d": "0.0"}.get(kind[1], "0")
    return "0" if kind[0] == "enum" else "None"


class Writer:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.kinds = Kinds(headers)
        self.calls, self.refused = plan_calls(self.kinds)
        self.names = {call.function.name: self.name_of(call) for call in self.calls}
        self.names |= {name: class_name(name)
                       for name in (*headers.opaque, *headers.structs, *headers.enums)}
        self.structs = {name: struct for name, struct in headers.structs.items()
                        if class_name(name) in self.kinds.structs and name != "lam_object_class"}

    @staticmethod
    def name_of(call: Call) -> str:
        is_constructor = call.name == "create" and call.parameters[-1][1][1][0] == "handle"
        return call.owner if is_constructor else f"{call.owner}.{call.name}".lstrip(".")

    def docstring(self, *paragraphs: str) -> str:
        text = "\n\n".join(filter(None, paragraphs)).replace("\\", "\\\\").replace('"""', "'''")
        text = re.sub(r"\blam_\w+", lambda name: self.names.get(name[0], name[0]), text)
        text = re.sub(r"\bLAM_ERROR_(\w+)", lambda name: name[1].title() + "Error", text)
        text = re.sub(r"\bLAM_", "", text).replace("NULL", "None").replace("`*", "`")
        return f'"""{text}\n"""\n' if text else ""

    def is_growing(self, name: str) -> bool:
        return self.kinds.structs[name][0][1] == ("size",)

    def hint(self, kind: Optional[Kind], is_input: bool = False) -> str:
        if kind is None or kind[0] == "status":
            return "None"
        if kind[0] == "number":
            return {"?": "bool", "f": "float", "d": "float"}.get(kind[1], "int")
        if kind[0] == "enum":
            return kind[1] + " | str" * is_input
        if kind[0] == "struct" and is_input and not self.is_growing(kind[1]):
            return LOOSE_HINTS.get(kind[1], f"{kind[1]} | Sequence[Any]")
        if kind[0] in ("struct", "handle", "tool"):
            return str(kind[1])
        if kind[0] in ("out", "pointer"):
            return self.hint(kind[1], is_input)
        if kind[0] == "callback":
            taken = ", ".join(self.hint(inner) for _, inner in seen(kind[2]))
            return f"Callable[[{taken}], object]"
        if kind[0] == "numbers" or kind[0] in ("run", "room") and kind[1] in (
                ("struct", "Vec3"), ("number", kind[1][-1])):
            return "ArrayLike" if is_input else "memoryview"
        if kind[0] in ("run", "room", "fixed"):
            return f"Sequence[{self.hint(kind[1], is_input)}]"
        return {"path": "PathLike" if is_input else "str", "bytes": "bytes"}.get(kind[0], "str")

    def result_hint(self, call: Call) -> str:
        outputs = [kind for _, kind in call.parameters if kind[0] in ("out", "room")]
        hints = [self.hint(kind) for kind in outputs]
        if call.result == ("number", "?") and len(outputs) == 1:
            return hints[0] + " | None"
        if call.result not in (None, ("status",), ("number", "N") if outputs else None):
            may_be_null = call.function.result.stars > 0
            is_optional = may_be_null and short(call.function.name) not in notes.NEVER_NULL
            hints.insert(0, self.hint(call.result) + " | None" * is_optional)
        return f"tuple[{', '.join(hints)}]" if len(hints) > 1 else "".join(hints) or "None"

    def options_of(self, call: Call) -> Optional[Member]:
        """The parameter whose fields may be given as keywords."""
        found = [(name, kind) for name, kind in call.parameters[not call.is_static:]
                 if kind[0] == "pointer" and kind[1][0] == "struct" and self.is_growing(kind[1][1])]
        return found[-1] if found else None

    def method(self, call: Call) -> str:
        options = self.options_of(call)
        declared, passed = [], [repr(call.function.name)]
        for number, (name, kind) in enumerate(seen(call.parameters)):
            if number == 0 and not call.is_static:
                declared.append("self")
                passed.append("self")
            elif (name, kind) == options:
                passed.append(f"_with_fields({kind[1][1]}, {name}, fields)")
            else:
                is_optional = kind[0] == "pointer" or kind[0] in ("handle", "callback", "run") and (
                    re.search("NULL|[Ww]ithout|none|if given", call.function.comment) is not None)
                hint = self.hint(kind, True) + " | None" * is_optional
                declared.append(f"{identifier(name)}: {hint}")
                passed.append(identifier(name))
        if declared and declared[-1].endswith("| None") and seen(call.parameters)[-1][1][0] in (
                "pointer", "callback"):
            declared[-1] += " = None"
        if options:
            declared += [f"{options[0]}: {self.hint(options[1])} | None = None", "**fields: Any"]
        head = "@staticmethod\n" * (call.is_static and call.owner != "")
        name, result = identifier(call.name), self.result_hint(call)
        if self.name_of(call) == call.owner:
            head, name, declared = "", "__new__", ["cls", *declared]
        keywords = f"Keywords: the fields of {self.hint(options[1])}." if options else ""
        body = self.docstring(call.function.comment, keywords)
        return (f"{head}def {name}({', '.join(declared)}) -> {result}:\n"
                + indent(f"{body}return _call({', '.join(passed)})\n"))

    def methods(self, owner: str) -> str:
        return "".join("\n" + self.method(call) for call in self.calls if call.owner == owner)

    def member_notes(self, compound: Compound, names: list[str]) -> str:
        return "\n".join(f"{identifier(member.name)}: {' '.join(member.comment.split())}"
                         for member in compound.members if member.comment and member.name in names)

    def enum(self, enum: Compound) -> str:
        names = [member.name for member in enum.members]
        prefix = os.path.commonprefix(names).rpartition("_")[0] + "_"
        members = {name: name.removeprefix(prefix) for name in names}
        members |= {name: name[4:] for name, member in members.items() if member[0].isdigit()}
        body = self.docstring(enum.comment, self.member_notes(enum, names)) + "".join(
            f"{member} = {self.headers.values[name]}\n" for name, member in members.items())
        return f"class {class_name(enum.name)}(enum.IntEnum):\n{indent(body)}\n" + "".join(
            f"{name[4:]} = {class_name(enum.name)}.{member}\n" for name, member in members.items())

    def struct(self, struct: Compound) -> str:
        name = class_name(struct.name)
        fields = seen(self.kinds.structs[name])
        body = self.docstring(struct.comment, self.member_notes(struct, [n for n, _ in fields]))
        fields = [(identifier(field), kind) for field, kind in fields]
        if not self.is_growing(name):
            body += "".join(f"{field}: {self.hint(kind)} = {zero(kind)}\n"
                            for field, kind in fields)
            return f"class {name}(NamedTuple):\n{indent(body + self.methods(name))}"
        keywords = "".join(
            f", {field}: {self.hint(kind, True)}{' | None' * (zero(kind) == 'None')} = {zero(kind)}"
            for field, kind in fields)
        body += f"__slots__ = {tuple(field for field, _ in fields)}\n"
        body += "".join(f"{field}: {self.hint(kind)}{' | None' * (kind[0] == 'handle')}\n"
                        for field, kind in fields)
        body += f"\ndef __init__(self{', *' * bool(fields)}{keywords}) -> None:\n" + indent(
            "".join(f"self.{field} = {field}\n" for field, _ in fields) or "pass\n")
        return f"class {name}(Struct):\n{indent(body + self.methods(name))}"

    def handle(self, name: str) -> str:
        homes = [f.header for f in self.headers.functions.values() if f.name.startswith(name + "_")]
        home = short(name) + ".h" if short(name) + ".h" in homes else homes[0] if homes else ""
        base = f"_extras.{class_name(name)}Extras" if short(name) in notes.EXTENDED else "Handle"
        is_own = name in ("lam_model", "lam_comparison") or not home
        body = self.docstring(self.headers.opaque[name] if is_own and self.headers.opaque[name]
                              else self.headers.introductions.get(home, ""))
        return f"class {class_name(name)}({base}):\n" + indent(
            f"{body}__slots__ = ()\n_type = {class_name(name)!r}\n{self.methods(class_name(name))}")

    def api(self) -> str:
        headers = self.headers
        enums = [enum for enum in headers.enums.values() if enum.name != "lam_status"]
        classes = [class_name(name) for name in
                   (*(enum.name for enum in enums), *self.structs, *headers.opaque)]
        public = [*classes, *(call.name for call in self.calls if not call.owner),
                  *(name[4:] for name in headers.constants),
                  *(member.name[4:] for enum in enums for member in enum.members)]
        return "\n\n".join([
            PROLOGUE, *map(self.enum, enums),
            "".join(f"{name[4:]} = {headers.values[name]!r}\n" for name in headers.constants),
            *map(self.struct, self.structs.values()), *map(self.handle, headers.opaque),
            self.methods(""), f"__all__ = {public}\n"
            f"_classes.update((cls.__name__, cls) for cls in ({', '.join(classes)}))\n"])

    def tables(self) -> str:
        functions = self.headers.functions
        lifetimes = {class_name(name): tuple(
            name + verb if name + verb in functions else None for verb in ("_ref", ending))
            for name in (*self.headers.opaque, *self.structs)
            for ending in ["_unref" if name + "_unref" in functions else "_destroy"]}
        tables = {
            "FUNCTIONS": {call.function.name: (call.result, tuple(call.parameters), call.traits)
                          for call in self.calls},
            "STRUCTS": {name: tuple(fields) for name, fields in self.kinds.structs.items()},
            "LIFETIMES": lifetimes,
            "MADE_BY_LIBRARY": {named_type(kind): call.function.name for call in self.calls
                                for _, kind in call.parameters
                                if kind[0] == "out" and kind[1][0] == "pointer"},
            "STATUSES": {self.headers.values[status.name]: status.name
                         for status in self.headers.enums["lam_status"].members},
            "REFUSED": self.refused}
        return ('"""Generated from the C headers: do not edit."""\n# flake8: noqa\n'
                "from typing import Any\n") + "".join(
            f"\n{name}: dict[Any, Any] = {{\n"
            + "".join(f"    {key!r}: {value!r},\n" for key, value in table.items()) + "}\n"
            for name, table in tables.items())
