"""Reads Lamina's public headers. It knows only as much C as they use."""
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, Optional

TOKEN = re.compile(r'/\*.*?\*/|^#(?:[^\n\\]|\\.)*|"(?:[^"\\]|\\.)*"|[{};]|[^/#"{};]+|.',
                   re.S | re.M)
NOISE = re.compile(r"\bLAM_(?:NODISCARD|BEGIN_DECLS|END_DECLS|PRINTF\(.*?\))")
POINTER_TO_FUNCTION = re.compile(r"(.*?)\(\*(\w+)\)\((.*)\)$")


@dataclass
class Variable:
    """A field, a parameter or a result."""
    name: str
    base: str
    is_const: bool = False
    stars: int = 0
    sizes: list[str] = field(default_factory=list)
    is_list: bool = False  # As in `lam_object *const *objects`.
    function: Optional["Function"] = None
    comment: str = ""


@dataclass
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    comment: str = ""
    header: str = ""


@dataclass
class Compound:
    """A struct and its fields, or an enum and its constants."""
    name: str
    members: list[Variable]
    comment: str


@dataclass
class Headers:
    functions: dict[str, Function] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    structs: dict[str, Compound] = field(default_factory=dict)
    enums: dict[str, Compound] = field(default_factory=dict)
    opaque: dict[str, str] = field(default_factory=dict)  # With their comments.
    aliases: dict[str, str] = field(default_factory=dict)
    values: dict[str, object] = field(default_factory=dict)
    constants: list[str] = field(default_factory=list)  # The values that are meant for users.
    introductions: dict[str, str] = field(default_factory=dict)  # By header.


def prose(comment: str) -> str:
    lines = re.sub(r"^/\*+<?|\*/$", "", comment).split("\n")
    return "\n".join(re.sub(r"^\s*\*? *", "", line).rstrip() for line in lines).strip()


def statements(text: str) -> Iterator[tuple[str, str]]:
    """Each declaration or directive, and its comment. That above a paragraph serves all of it."""
    comment, code, depth = "", "", 0
    found: list[list[str]] = []
    for token in TOKEN.findall(text):
        if token.startswith("#") and not depth:
            found.append([re.sub(r"/\*.*?\*/", "", token, flags=re.S).strip(), comment])
        elif token.startswith("/*") and not depth:
            if token.startswith("/**<") and found:
                found[-1][1] = prose(token)
            else:
                comment = prose(token)
        else:
            code += token if depth else NOISE.sub("", token)
            depth += (token == "{") - (token == "}")
            if not code.strip() and "\n\n" in token or re.match(r"\s*?\n\n\s*\S", code):
                comment, code = "", code.lstrip()
            if not depth and (token == ";" or token == "}" and code.lstrip().startswith("static")):
                found.append([code.strip().rstrip(";"), comment])
                code = ""
    return ((code, comment) for code, comment in found)


def split_list(text: str) -> list[str]:
    """At the commas outside of parentheses."""
    return [part.strip() for part in re.findall(r"(?:[^,(]|\([^)]*\))+", text) if part.strip()]


def parse_variable(text: str, base: str = "") -> Variable:
    """`base` is the type for a later name in a list, as in `int x, y`."""
    if match := POINTER_TO_FUNCTION.match(text):
        return Variable(match[2], "", function=parse_function(match[2], match[1], match[3]))
    sizes = re.findall(r"\[(.*?)\]", text)
    words = re.findall(r"\w+", base + " " + re.sub(r"\[.*?\]", "", text))
    names = [word for word in words if word not in ("const", "struct")]
    return Variable(names[-1], " ".join(names[:-1]), "const" in words, text.count("*"), sizes,
                    "*const *" in text)


def parse_function(name: str, result: str, parameters: str) -> Function:
    listed = [text.replace("...", "variadic more") for text in split_list(parameters)]
    return Function(name, parse_variable(result + " result"),
                    [parse_variable(text) for text in listed if text != "void"])


def parse_fields(body: str) -> list[Variable]:
    fields = []
    for code, comment in statements(re.sub(r";(?=\s*\n)", ";\n\n", body)):
        first, *others = split_list(" ".join(code.split()))
        head = parse_variable(first)
        for variable in head, *(parse_variable(other, "const " * head.is_const + head.base)
                                for other in others):
            variable.comment = comment
            fields.append(variable)
    return fields


def evaluate(expression: str, values: dict[str, object]) -> object:
    if expression.startswith('"'):
        return bytes(eval("b" + expression)).decode()
    plain = re.sub(r"(?<=\d)[UL]+\b|(?<=\.\d)F\b", "", expression)
    return eval(plain, {"UINT32_MAX": 2**32 - 1, "SIZE_MAX": 2**64 - 1}, values)


def parse_constants(body: str, values: dict[str, object]) -> list[Variable]:
    constants: list[Variable] = []
    above, value = "", -1
    for comment, name, given in re.findall(r"(/\*.*?\*/)|(\w+)(?:\s*=([^,/]+))?", body, re.S):
        if comment.startswith("/**<"):
            constants[-1].comment = prose(comment)
        elif comment:
            above = prose(comment) if comment.startswith("/**") else ""
        else:
            value = int(str(evaluate(given.strip(), values))) if given else value + 1
            values[name] = value
            constants.append(Variable(name, "int", comment=above))
            above = ""
    return constants


def add_macro(headers: Headers, code: str) -> list[str]:
    """Returns its name, if it is a constant."""
    match = re.match(r"#define (LAM_\w+) +(\S.*)", code)
    if not match:
        return []
    try:
        headers.values[match[1]] = evaluate(match[2], headers.values)
    except (NameError, SyntaxError):
        return []
    return [match[1]]


def add_statement(headers: Headers, header: str, code: str, comment: str) -> list[str]:
    """Returns the constants that it defines outside of a named enum."""
    line = " ".join(code.split())
    if code.startswith("#"):
        return add_macro(headers, code)
    if match := re.match(r"(?:typedef )?(struct|enum) ?(\w*) \{(.*)\}", code, re.S):
        kind, name, body = match.groups()
        if kind == "struct":
            headers.structs[name] = Compound(name, parse_fields(body), comment)
        elif name:
            headers.enums[name] = Compound(name, parse_constants(body, headers.values), comment)
        else:
            return [constant.name for constant in parse_constants(body, headers.values)]
    elif match := re.match(r"typedef struct (\w+) \1$", line):
        headers.opaque[match[1]] = comment
    elif match := re.match(r"typedef (\w+) (\w+)$", line):
        headers.aliases[match[2]] = match[1]
    elif match := re.match(r"typedef (.*?)(?:\(\*)?\b(lam_\w+)\)?\((.*)\)$", line):
        headers.callbacks[match[2]] = parse_function(match[2], match[1], match[3])
    elif match := re.match(r"LAM_API (.*?)\b(lam_\w+)\((.*)\)$", line):
        function = headers.functions[match[2]] = parse_function(match[2], match[1], match[3])
        function.comment, function.header = comment, header
    elif not line.startswith("static inline"):
        raise SyntaxError(f"{header}: the Python generator cannot read '{line[:80]}'")
    return []


def read_headers(folder: Path) -> Headers:
    headers = Headers()

    def read(name: str) -> None:
        text = (folder / name).read_text("utf-8")
        first = re.match(r"/\*.*?\*/", text, re.S)
        headers.introductions[name] = prose(first[0]) if first else ""
        for included in re.findall(r"#include <lamina/(.*)>", text):
            if included not in headers.introductions:
                read(included)
        for code, comment in statements(text):
            constants = add_statement(headers, name, code, comment)
            headers.constants += [] if is_for_drivers(headers, name) else constants

    for path in sorted(folder.glob("*.h")):
        if path.name not in headers.introductions:
            read(path.name)
    for name in headers.structs:
        headers.opaque.pop(name, None)
    return headers


def is_for_drivers(headers: Headers, header: str) -> bool:
    return "for driver authors" in headers.introductions[header].partition("\n")[0].lower()
