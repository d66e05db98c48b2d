"""Their objects as JSON, in the form that `probe/snapshot.py` reads. None of their code is run."""

from __future__ import annotations

from array import array
from collections import deque
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from types import FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from coursework.probe.python_child.describe import class_variables, unmangled
from coursework.probe.python_child.loader import Code

COLLECTIONS: tuple[Any, ...] = (list, tuple, deque, set, frozenset, array, dict)
# The library's other collections, and where each keeps its items.
WRAPPERS = {"queue": "queue", "_queue": "", "asyncio.queues": "_queue", "collections": "data"}
LONGEST_TEXT = 10_000
NOT_PLAIN = object()


def plain_value(value: Any) -> Any:
    """A value that is shown in place and needs no arrow, or else NOT_PLAIN."""
    kind = type(value)
    if value is None or kind in (bool, float):
        return value
    if kind is int:
        return value if value.bit_length() < 1000 else float("inf")
    if kind is str:
        return value[:LONGEST_TEXT]
    if issubclass(kind, Enum):
        return {"constant": value._name_, "type": kind.__name__}
    return NOT_PLAIN


class Heap:
    def __init__(self, code: Code, classes: dict[str, type]) -> None:
        self._code = code
        self._classes = classes
        self._names = {id(cls): name for name, cls in classes.items()}
        self._ids: dict[int, tuple[int, object]] = {}  # holding each object keeps its id its own

    def id_of(self, thing: object) -> int:
        return self._ids.setdefault(id(thing), (len(self._ids) + 1, thing))[0]

    def type_of(self, thing: object) -> str:
        return self._names.get(id(type(thing)), type(thing).__name__)

    def snapshot(self, variables: dict[str, Any], frames: list[FrameType], limit: int) -> Any:
        met: dict[int, None] = {}
        waiting: list[object] = []

        def value(thing: object) -> Any:
            if (result := plain_value(thing)) is not NOT_PLAIN:
                return result
            if id(thing) not in met:
                met[id(thing)] = None
                waiting.append(thing)
            return {"id": self.id_of(thing)}

        def values(named: dict[str, Any]) -> dict[str, Any]:
            return {name: value(thing) for name, thing in named.items()}

        objects: list[object] = []
        picture = {
            "variables": values({n: v for n, v in variables.items() if not n.startswith("_")}),
            "frames": [
                (f.f_code.co_name, self._code.files[f.f_code.co_filename], f.f_lineno, values(own))
                for f in frames
                for own in [{n: v for n, v in f.f_locals.items() if is_local(n)}]
            ],
            "classes": {
                name: values(shared)
                for name, cls in self._classes.items()
                if (shared := class_variables(cls))
            },
            "objects": objects,
        }
        for thing in islice(waiting, limit):  # which grows as we go
            kind, fields, items, length, library = self._open(thing, limit)
            parts = (kind, values(fields), [value(item) for item in items], length, library)
            objects.append((self.id_of(thing), self.type_of(thing), *parts))
        return picture

    def _open(self, thing: Any, limit: int) -> tuple[str, dict[str, Any], list[Any], int, str]:
        cls = type(thing)
        is_open = self._code.is_theirs(cls) or cls.__module__.startswith("coursework.")
        fields = fields_of(thing) if is_open else {}
        if issubclass(cls, tuple) and hasattr(cls, "_fields"):
            return "object", dict(zip(thing._fields, thing, strict=False)), [], 0, ""
        library, store = library_store(thing, self._code)
        base = next((base for base in COLLECTIONS if issubclass(type(store), base)), None)
        items, length = [], 0
        if base:
            length = base.__len__(store)
            flat = chain.from_iterable(dict.items(store)) if base is dict else base.__iter__(store)
            items = list(islice(flat, 2 * limit if base is dict else limit))
        kind = "map" if base is dict else "collection" if library else "opaque"
        return "object" if is_open else kind, fields, items, length, library


def is_local(name: str) -> bool:
    return name.isidentifier() and not name.startswith("__")


def library_store(thing: object, code: Code) -> tuple[str, Any]:
    """The library collection that an object is or extends, and what holds its items."""
    for base in type(thing).__mro__:
        if base in COLLECTIONS:
            return base.__name__, thing
    for base in type(thing).__mro__:
        if base.__module__ in WRAPPERS and not code.is_theirs(base):
            name = f"{base.__module__.lstrip('_')}.{base.__name__}"
            return name, fields_of(thing).get(WRAPPERS[base.__module__])
    return "", None


def fields_of(thing: object) -> dict[str, Any]:
    cls = type(thing)
    if issubclass(cls, type | ModuleType | FunctionType):
        return {}
    fields = {}
    for base in reversed(cls.__mro__):
        slots = vars(base).get("__slots__", ())
        order = [slots] if isinstance(slots, str) else list(slots)  # Python sorts the descriptors
        members = [(n, m) for n, m in vars(base).items() if isinstance(m, MemberDescriptorType)]
        for name, slot in sorted(members, key=lambda m: order.index(m[0]) if m[0] in order else 0):
            with suppress(AttributeError):  # it has no value yet
                fields[name] = slot.__get__(thing)
    with suppress(AttributeError):
        fields.update(object.__getattribute__(thing, "__dict__"))
    return {unmangled(str(n), cls): v for n, v in fields.items() if not str(n).endswith("__")}
