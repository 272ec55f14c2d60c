"""Gives each function its place among the classes, and says who owns what after it.

`lam_view_fit(view, ...)` is the method `View.fit`, `lam_view_create` the constructor, and
`lam_shape_create_box` a static method. One that is named after no class, such as
`lam_dimension_set(object, ...)` or `lam_dimension_create`, goes with what it takes first or makes:
`Object.dimension_set` and `Object.create_dimension`.
"""
import re
from dataclasses import dataclass
from typing import Optional

import notes
from headers import Function, Headers, is_for_drivers
from kinds import LEFT_OUT, Inexpressible, Kind, Kinds, Member, class_name, nested, short


@dataclass
class Call:
    function: Function
    result: Optional[Kind]
    parameters: list[Member]
    traits: tuple[str, ...]  # As lamina/_calls.py knows them.
    owner: str  # The class, if any.
    name: str
    is_static: bool


def named_type(kind: Optional[Kind]) -> str:
    """The class of a struct or a handle, which may be behind pointers."""
    while kind and kind[0] in ("out", "pointer"):
        kind = kind[1]
    return str(kind[1]) if kind and kind[0] in ("struct", "handle") else ""


def place(name: str, result: Optional[Kind], parameters: list[Member]) -> tuple[str, str, bool]:
    """The class, the name there, and whether it is static."""
    first = next((kind for _, kind in parameters[:1] if kind[0] != "out"), None)
    made = next((kind for _, kind in parameters if kind[0] == "out"), result)
    for kind, is_static in (first, False), (made, True):
        prefix = re.sub("(?<=.)([A-Z])", r"_\1", named_type(kind)).lower() + "_"
        if name.startswith(prefix):
            return named_type(kind), name.removeprefix(prefix), is_static
    if name.endswith("_create") and made and made[0] == "out" and made[1][0] == "handle":
        noun = name.removesuffix("_create").removesuffix("_" + named_type(made).lower())
        return named_type(made), "create_" + noun, True
    if first and first[0] == "handle":
        return first[1], name, False
    return "", name, True


def traits_of(function: Function, kinds: Kinds, parameters: list[Member]) -> tuple[str, ...]:
    name = short(function.name)
    words = set(name.split("_"))
    taken = kinds.reachable([kind for _, kind in parameters if kind[0] != "out"])
    handles = {kind[1].lower() for kind in taken if kind[0] == "handle"}
    has_callbacks = any(kind[0] in ("callback", "tool") for kind in taken)
    traits = {
        "gives": "get" not in words and not re.search("borrowed|owned by", function.comment),
        "unlocked": (function.result.base == "lam_status" and handles <= notes.IMMUTABLE
                     and not words & {"set", "add"}),
        "keeps": name in notes.KEEPING,
        "adds": has_callbacks and "add" in words,
        "sets": has_callbacks and bool(words & {"set", "create"}) and name not in notes.PASSING,
        "removes": "remove" in words,
    }
    return tuple(trait for trait, holds in traits.items() if holds)


def is_wanted(headers: Headers, function: Function) -> bool:
    is_for_lifetime = re.search("_(?:ref|unref|destroy)$", function.name)
    return not (is_for_lifetime or short(function.name) in LEFT_OUT
                or is_for_drivers(headers, function.header))


def plan_call(kinds: Kinds, function: Function) -> Call:
    name = short(function.name)
    result = kinds.of_result(function, name)
    parameters = kinds.of_members(name, function.parameters, True)
    for _, kind in parameters:
        counts_by_result = any(part[-1] == "result" for part in nested(kind))
        if counts_by_result and function.result.base != "size_t":
            raise Inexpressible("nothing says how long its result is")
    return Call(function, result, parameters, traits_of(function, kinds, parameters),
                *place(name, result, parameters))


def plan_calls(kinds: Kinds) -> tuple[list[Call], dict[str, str]]:
    """Also returns the functions that cannot be expressed, with the reasons."""
    calls, refused = [], {}
    taken = {(class_name(name), field.name) for name, struct in kinds.headers.structs.items()
             for field in struct.members if f"{short(name)}.{field.name}" not in LEFT_OUT}
    for function in kinds.headers.functions.values():
        if not is_wanted(kinds.headers, function):
            continue
        try:
            call = plan_call(kinds, function)
            if (call.owner, call.name) in taken:
                raise Inexpressible(f"{call.owner}.{call.name} is taken")
        except Inexpressible as reason:
            refused[function.name] = str(reason)
        else:
            taken.add((call.owner, call.name))
            calls.append(call)
    kinds.of_value("lam_object_class")
    return calls, refused
