"""A picture, as plain values, of the objects in a child."""

from __future__ import annotations

from typing import Any, NamedTuple

from coursework.probe.errors import CodeError

MOST_STEPS = 300  # in a trace


class Ref(NamedTuple):
    """An arrow to an object, whose id stays the same until the probe is reset."""

    id: int


class Constant(NamedTuple):
    """A member of an enum."""

    type: str
    name: str


Value = bool | int | float | str | Constant | Ref | None


class Thing(NamedTuple):
    type: str
    kind: str  # "object" (of their own class), "array", "collection", "map" or "opaque"
    fields: dict[str, Value]
    items: list[Value]  # the first of them; a map's keys and values take turns
    length: int
    library: str  # the library collection that it is or extends, or ""


class Frame(NamedTuple):
    function: str
    file: str
    line: int
    variables: dict[str, Value]


class Snapshot(NamedTuple):
    variables: dict[str, Value]
    classes: dict[str, dict[str, Value]]  # the class variables
    objects: dict[int, Thing]  # an id that is missing here was beyond the limit
    frames: list[Frame]  # the calls in progress, outermost first

    def reachable(self, start: Value) -> list[int]:
        """The ids of the objects that a value leads to, nearest first."""
        found: dict[int, None] = {}
        values = [start]
        for value in values:  # which grows as we go
            if isinstance(value, Ref) and value.id in self.objects and value.id not in found:
                found[value.id] = None
                thing = self.objects[value.id]
                values += [*thing.fields.values(), *thing.items]
        return list(found)


class Step(NamedTuple):
    """A pause in a call: before a "line" runs, or as a function is about to "return" from it."""

    file: str
    line: int
    event: str
    snapshot: Snapshot


class Trace(NamedTuple):
    steps: list[Step]
    result: Any
    error: CodeError | None

    @property
    def cut(self) -> bool:
        """Whether the call went on beyond the last step."""
        return len(self.steps) >= MOST_STEPS


def read_value(data: Any) -> Value:
    if isinstance(data, dict):
        return Ref(data["id"]) if "id" in data else Constant(data["type"], data["constant"])
    value: Value = data
    return value


def read_values(data: dict[str, Any]) -> dict[str, Value]:
    return {name: read_value(value) for name, value in data.items()}


def read_snapshot(data: dict[str, Any]) -> Snapshot:
    """A snapshot as a child sends it."""
    objects = {
        id: Thing(type, kind, read_values(fields), list(map(read_value, items)), length, library)
        for id, type, kind, fields, items, length, library in data["objects"]
    }
    return Snapshot(
        read_values(data["variables"]),
        {name: read_values(values) for name, values in data["classes"].items()},
        objects,
        [Frame(name, file, line, read_values(own)) for name, file, line, own in data["frames"]],
    )
