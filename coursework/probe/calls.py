"""What was asked of someone's code, as plain data that can be stored and done again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from coursework.probe.snapshot import Constant


class Variable:
    """An object in the child, known by the name of a variable that holds it."""

    def __init__(self, name: str) -> None:
        self.name = name


class Call(NamedTuple):
    kind: str  # "new", "call", "get", "set" or "run"
    target: str = ""  # a variable, a class, or a Python module
    name: str = ""  # the member, spelt exactly; for "run", the Python source
    arguments: Sequence[Any] = ()  # as `encode` makes them
    into: str = ""  # the variable that takes the result

    def __str__(self) -> str:
        return self.text()

    def text(self, language: str = "python") -> str:
        arguments = ", ".join(show(argument, language) for argument in self.arguments)
        text = {
            "new": f"{self.target}({arguments})",
            "call": f"{self.target}.{self.name}({arguments})",
            "get": f"{self.target}.{self.name}",
            "set": f"{self.target}.{self.name} = {arguments}",
            "run": self.name,
        }[self.kind]
        return f"{self.into} = {text}" if self.into else text


def encode(value: object) -> Any:
    """An argument as JSON. The project's own enums and named tuples are made again in the child."""
    if isinstance(value, Variable):
        return {"variable": value.name}
    if isinstance(value, Constant):
        return {"constant": value.name, "type": value.type}
    kind = type(value)
    if isinstance(value, Enum):
        return {"constant": value.name, "type": kind.__name__, "module": kind.__module__}
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, tuple | set | frozenset):
        items = [encode(item) for item in value]
        return {"items": items, "type": kind.__name__, "module": kind.__module__}
    return value


def show(value: object, language: str = "python") -> str:
    """An argument or a result, much as it would be written in a program."""
    value = encode(value)
    if isinstance(value, list):
        return f"[{', '.join(show(item, language) for item in value)}]"
    if isinstance(value, dict):
        if "items" in value:
            name = "" if value["type"] == "tuple" else value["type"]
            return f"{name}({show(value['items'], language)[1:-1]})"
        return str(value.get("variable") or f"{value['type']}.{value['constant']}")
    if isinstance(value, str) or language == "java":
        return json.dumps(value, ensure_ascii=False)
    return repr(value)
