"""The calls that a class offers, and how to make one from what is typed in its fields."""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from coursework.core.errors import InputError
from coursework.probe.calls import Call, encode
from coursework.probe.members import ClassInfo, Parameter
from coursework.probe.snapshot import Constant

LONGEST_ENTRY = 500  # characters
WORDS = {"None": None, "null": None, "True": True, "true": True, "False": False, "false": False}
TEXT_TYPES = ("str", "String", "char", "Character")
ACCESSOR = re.compile(r"(get|set)(?=[A-Z_])_?(.+)")


class Offer(NamedTuple):
    kind: str  # as in a Call
    name: str
    parameters: tuple[Parameter, ...] = ()
    static: bool = False

    @property
    def label(self) -> str:
        if self.kind in ("get", "set"):
            return self.name + (" = …" if self.kind == "set" else "")
        return self.name + ("(…)" if self.parameters else "()")

    @property
    def group(self) -> Literal["", "Get", "Set"]:
        """Accessors and mutators are many, so they go in menus."""
        verb = match[1] if (match := ACCESSOR.match(self.name)) else self.kind
        return "Get" if verb == "get" else "Set" if verb == "set" else ""


def offers_of(info: ClassInfo) -> Iterator[Offer]:
    for constructor in info.constructors:
        yield Offer("new", info.simple_name, constructor.parameters, static=True)
    for method in info.methods:
        is_hidden = method.visibility == "private" or method.name.startswith("_")
        if method.name in ("__len__", "__str__") or not (is_hidden or method.name == "main"):
            yield Offer("call", method.name, method.parameters, method.static)
    for field in info.fields:
        if field.visibility != "private":
            yield Offer("get", field.name, (), field.static)
            if not field.final:
                yield Offer(
                    "set", field.name, (Parameter(field.name, field.type, False),), field.static
                )


def call_from(
    offer: Offer, target: str, texts: Sequence[str], variables: Collection[str], into: str = ""
) -> Call:
    """`target` is a variable, or the class. Optional arguments at the end may be left blank."""
    pairs = list(zip(offer.parameters, texts, strict=True))
    while pairs and pairs[-1][0].optional and not pairs[-1][1].strip():
        pairs.pop()
    arguments = tuple(argument_from(text, parameter, variables) for parameter, text in pairs)
    if offer.kind != "new":
        return Call(offer.kind, target, offer.name, arguments)
    if (
        not into.isidentifier()
        or keyword.iskeyword(into)
        or into in (*WORDS, offer.name)
        or into[0] == "_"
    ):
        raise InputError(f"A variable cannot be called “{into[:40]}”. Use a word such as b.")
    return Call("new", target, arguments=arguments, into=into)


def argument_from(text: str, parameter: Parameter, variables: Collection[str]) -> object:
    """A variable, a literal or a constant such as Side.LEFT. Other words need no quotes."""
    text = checked_length(text).strip()
    if parameter.type in TEXT_TYPES and text not in ("None", "null") and text[:1] not in "\"'":
        return text
    if text in variables:
        return {"variable": text}
    if text in WORDS:
        return WORDS[text]
    kind, _, constant = text.rpartition(".")
    if parameter.type and kind == parameter.type and constant.isidentifier():
        return encode(Constant(kind, constant))
    try:
        value = ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return text
    return value if is_plain(value) else text


def is_plain(value: object) -> bool:
    if isinstance(value, list):
        return all(map(is_plain, value))
    return value is None or isinstance(value, (int, float, str))


def statement_from(text: str) -> Call:
    """What is typed at the prompt. A slip is refused here, so that it is not replayed."""
    text = checked_length(text).strip()
    try:
        ast.parse(text)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        raise InputError(f"That is not Python: {getattr(error, 'msg', error)}.") from None
    return Call("run", name=text)


def checked_length(text: str) -> str:
    if len(text) > LONGEST_ENTRY:
        raise InputError(f"That is longer than the limit of {LONGEST_ENTRY} characters.")
    return text
