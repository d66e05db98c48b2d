"""Making one of a student's Rooms, and looking inside it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from coursework.probe.calls import Call, encode
from coursework.probe.members import ClassInfo, Field, Method, Parameter, visible
from coursework.probe.probe import Probe, Remote
from coursework.probe.snapshot import Ref, Value
from coursework.rooms.checks.names import ATTRIBUTES, SIDES, is_quiz, roles_of
from coursework.rooms.room import NO_ROOM

SOME_NUMBER = 999  # of a room that no check makes

Values = Mapping[str, object]  # by role: the four attributes, and perhaps some sides
Member = Method | Field


class Stored(NamedTuple):
    """A value that a Room holds, however deeply."""

    name: str  # of the field, or the key, that it is under
    role: str
    value: Value
    is_static: bool


class Recipe(NamedTuple):
    """A way to make a Room."""

    info: ClassInfo
    constructor: Method
    roles: tuple[str, ...]  # of its parameters
    wall: int | None  # how to say "no neighbour" where no type tells
    door_setter: Method | None  # it takes all four neighbours, after the constructor

    @property
    def is_a_guess(self) -> bool:
        """Must it make up an argument that the brief does not mention?"""
        return any(role not in (*ATTRIBUTES, *SIDES) for role in self.roles[: self._count({})])

    def make(self, probe: Probe, values: Values, name: str = "room1") -> Remote:
        arguments = [
            self._argument(*pair, values) for pair in self._parameters[: self._count(values)]
        ]
        room = probe.new(self.info, *arguments, name=name)
        if (setter := self.door_setter) is not None:
            roles = roles_of(each.name for each in setter.parameters)
            doors = [self._argument(each, roles[each.name], values) for each in setter.parameters]
            room.call(setter.name, *doors)
        return room

    @property
    def given_sides(self) -> set[str]:
        """The sides whose neighbours are named by whoever makes a Room."""
        later = self.door_setter.parameters if self.door_setter else ()
        return {*self.roles, *roles_of(each.name for each in later).values()} & set(SIDES)

    @property
    def _parameters(self) -> list[tuple[Parameter, str]]:
        return list(zip(self.constructor.parameters, self.roles, strict=True))

    def _count(self, values: Values) -> int:
        """How many arguments to give. Optional ones at the end keep their defaults."""
        return max(
            index + 1
            for index, (parameter, role) in enumerate(self._parameters)
            if role in ATTRIBUTES or role in values or not parameter.optional
        )

    def _argument(self, parameter: Parameter, role: str, values: Values) -> object:
        kind = kind_of(parameter.type)
        if role in values:
            return as_type(values[role], parameter.type)
        if kind == "list" or (role == "doors" and not kind):
            return [None if "room" in parameter.type.lower() else NO_ROOM] * 4
        return {"": self.wall, "number": NO_ROOM, "text": str(NO_ROOM), "flag": True}.get(kind)


def kind_of(type_name: str) -> str:
    """What a declared type holds, or "" if none is declared."""
    for kind, pattern in (
        ("list", r"\[\]|^(array)?list|^tuple|^sequence"),
        ("text", r"\bstr(ing)?\b|charsequence"),
        ("number", r"\b(int(eger)?|long|short|double|float)\b"),
        ("flag", r"\bbool"),
        ("", r"^(object|any|)$"),
    ):
        if re.search(pattern, type_name.lower()):
            return kind
    return "object"


def as_type(value: object, type_name: str) -> object:
    """Some students keep a room's number as text."""
    return str(value) if isinstance(value, int) and kind_of(type_name) == "text" else value


def is_same(found: object, value: object) -> bool:
    """A class may tidy what it is given: its letter case, or a number's type."""
    if isinstance(found, str):
        return found.strip().casefold() == str(value).casefold()
    return not isinstance(found, bool) and found == value


def stored_in(room: Remote) -> list[Stored]:
    """What is in a Room and its class. It looks into lists and helpers, but not other Rooms."""
    snapshot = room.probe.snapshot()
    found: list[Stored] = []
    seen = {room.id}

    def add(values: Mapping[str, Value], outer_role: str, is_static: bool) -> None:
        for name, role in roles_of(values).items():
            is_outer = outer_role in ("current", *SIDES) or (outer_role == "doors" and not role)
            visit(name, outer_role if is_outer else role or outer_role, values[name], is_static)

    def visit(name: str, role: str, value: Value, is_static: bool) -> None:
        thing = snapshot.objects.get(value.id) if isinstance(value, Ref) else None
        if thing is None or thing.type == room.info.name or not (thing.fields or thing.items):
            found.append(Stored(name, role, value, is_static))
        elif isinstance(value, Ref) and value.id not in seen:
            seen.add(value.id)
            if thing.kind == "map":
                keys = (str(getattr(key, "name", key)) for key in thing.items[::2])
                add(dict(zip(keys, thing.items[1::2], strict=False)), role, is_static)
            else:
                add(thing.fields, role, is_static)
                for item in thing.items:
                    visit(name, role, item, is_static)

    add(snapshot.objects[room.id].fields, "", is_static=False)
    for owner in (room.info.name, *room.info.bases):
        add(snapshot.classes.get(owner, {}), "", is_static=True)
    return found


def holds(stored: list[Stored], value: object) -> bool:
    return any(is_same(each.value, value) for each in stored)


def methods_of(info: ClassInfo, arguments: int) -> list[Method]:
    """The methods that another class could call with this many arguments."""
    return [m for m in visible(info.methods) if m.takes(arguments) and not m.name.endswith("__")]


def quiz_method(info: ClassInfo) -> Method | None:
    def unlikeliness(method: Method) -> tuple[bool, ...]:
        name = method.name.lower()
        return "player" in name, "quiz" not in name, "area" not in name and "research" not in name

    quizzes = [m for m in methods_of(info, 1) if is_quiz(m.name) and not m.static]
    takes_text = [m for m in quizzes if kind_of(m.parameters[0].type) in ("", "text")]
    return min(takes_text, key=unlikeliness, default=None)


def text_of(room: Remote) -> Any:
    """A Python class may have a method with Java's name, in place of `__str__` or beside it."""
    method = room.info.method(("to string", "to str"), 0)
    if method is None:
        return room.text()
    text = room.call(method.name)
    has_both = any(each.name in ("__str__", "__repr__") for each in room.info.methods)
    return room.text() if text is None and has_both else text


def read(room: Remote, member: Member) -> Any:
    kind = "call" if isinstance(member, Method) else "get"
    return room.probe.perform(Call(kind, room.name, member.name))


def write(room: Remote, member: Member, value: object) -> None:
    if isinstance(member, Method):
        room.call(member.name, as_type(value, member.parameters[0].type))
    else:
        room.probe.perform(Call("set", room.name, member.name, [encode(value)]))
