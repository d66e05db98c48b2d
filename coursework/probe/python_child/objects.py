"""The variables that hold their objects, and the calls that are made on them."""

from __future__ import annotations

import builtins
import importlib
import inspect
from itertools import islice
from typing import Any

from coursework.probe.python_child.describe import find_classes
from coursework.probe.python_child.heap import NOT_PLAIN, Heap, plain_value
from coursework.probe.python_child.loader import Code

MOST_ITEMS = 10_000  # of a list that is returned
DEEPEST = 4  # lists within lists, which may hold themselves


class RefusalError(Exception):
    """The request makes no sense for this code, which is no fault of the code's."""


class Objects:
    def __init__(self, code: Code) -> None:
        self._code = code
        self.classes = find_classes(code)
        self.heap = Heap(code, self.classes)
        # Typed statements see their names as if built in, so the variables are only the user's.
        known = dict(vars(builtins))
        for module in code.modules.values():
            known.update({n: v for n, v in vars(module).items() if not n.startswith("__")})
        self._known = known | {cls.__name__: cls for cls in self.classes.values()} | self.classes
        self.variables: dict[str, Any] = {"__builtins__": self._known, "__name__": "bench"}
        self._unnamed = 0

    def perform(self, kind: str, target: str, name: str, arguments: list[Any], into: str) -> Any:
        values = [self._decode(argument) for argument in arguments]
        if kind == "run":
            result = self._run(name)
        elif kind == "new":
            result = apply(self._find(target), values)
        else:
            owner = self._find(target)
            name = mangled(name, owner)
            if kind == "set":
                setattr(owner, name, values[0])
            result = None if kind == "set" else getattr(owner, name)
            if kind == "call":
                result = apply(result, values)
        if into:
            self.variables[into] = result
        return self._remote(result, into) if kind == "new" else self._encode(result, into)

    def _run(self, source: str) -> Any:
        try:
            compiled = compile(source.strip(), "<typed>", "eval", dont_inherit=True)
        except SyntaxError:
            compiled = compile(source.strip(), "<typed>", "exec", dont_inherit=True)
        return eval(compiled, self.variables)

    def _find(self, name: str) -> Any:
        for names in (self.variables, self.classes, self._code.modules, self._known):
            if name in names:
                return names[name]
        raise RefusalError(f"there is no variable or class called {name}")

    def _decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._decode(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "variable" in value:
            return self._find(value["variable"])
        if "module" in value:
            cls = getattr(importlib.import_module(value["module"]), value["type"])
        else:
            cls = self._find(value["type"])
        if "constant" in value:
            return cls[value["constant"]]
        return getattr(cls, "_make", cls)(self._decode(value["items"]))

    def _encode(self, value: Any, name: str = "", depth: int = 0) -> Any:
        if (result := plain_value(value)) is not NOT_PLAIN:
            return result
        is_sequence = isinstance(value, list | tuple | set | frozenset)
        if is_sequence and not self._code.is_theirs(type(value)) and depth < DEEPEST:
            return [self._encode(item, "", depth + 1) for item in islice(value, MOST_ITEMS)]
        return self._remote(value, name)

    def _remote(self, thing: object, name: str) -> Any:
        name = name or next((n for n, held in self.variables.items() if held is thing), "")
        if not name:
            self._unnamed += 1
            name = f"_{self._unnamed}"
            self.variables[name] = thing
        return {"variable": name, "id": self.heap.id_of(thing), "type": self.heap.type_of(thing)}


def apply(function: Any, values: list[Any]) -> Any:
    """Call a function. Keyword-only parameters take the last values, in their order."""
    written = (
        inspect.getattr_static(function, "__init__") if isinstance(function, type) else function
    )
    if not getattr(getattr(written, "__code__", None), "co_kwonlyargcount", 0):
        return function(*values)
    parameters = inspect.signature(function).parameters.values()
    if any(p.kind is p.VAR_POSITIONAL for p in parameters):
        return function(*values)
    names = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY]
    count = sum(p.kind < p.VAR_POSITIONAL for p in parameters)
    return function(*values[:count], **dict(zip(names, values[count:], strict=False)))


def mangled(name: str, owner: object) -> str:
    """The name that Python stores a member such as `__head` under."""
    if name.startswith("__") and not name.endswith("__"):
        for cls in (owner if isinstance(owner, type) else type(owner)).__mro__:
            if hasattr(owner, stored := f"_{cls.__name__.lstrip('_')}{name}"):
                return stored
    return name
