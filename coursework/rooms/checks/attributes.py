"""The checks on a Room's four attributes, its quiz and its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from coursework.marking.checks import CannotTell, Work, Wrong
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import Field
from coursework.probe.probe import Remote
from coursework.rooms.checks.finder import NEW_VALUES
from coursework.rooms.checks.names import ATTRIBUTES, starts_with
from coursework.rooms.checks.objects import (
    SOME_NUMBER,
    Member,
    Values,
    holds,
    is_same,
    quiz_method,
    read,
    stored_in,
    text_of,
    write,
)
from coursework.rooms.checks.room_class import RoomClass, room_check

STALE = "It uses a copy made in the constructor, which the mutators do not change."
UNSET = ("NullPointerException", "AttributeError")


@room_check("constructor")
def constructor(rooms: RoomClass) -> None:
    """The constructor takes the number, name, research area and nuggets, and keeps them"""
    accessors = rooms.accessors
    stored = stored_in(rooms.fresh())
    for attribute, value in rooms.first.items():
        if attribute not in accessors and not holds(stored, value):
            raise Wrong(
                f"the constructor does not keep the {attribute}",
                expected=f"{rooms.show(value)} in one of the object's fields",
                happened="no field that holds it",
                likely=f"Assign each parameter to a field, as in {assignment(rooms)}.",
            )
    for attribute, value in rooms.first.items():
        named = [each for each in stored if each.role == attribute]
        mixed = [each for each in named if any(holds([each], v) for v in rooms.first.values())]
        if mixed and not holds(named, value) and attribute not in accessors:
            raise Wrong(
                "the constructor puts a value in the wrong field",
                expected=f"{rooms.show(value)} in {mixed[0].name}",
                happened=rooms.show(mixed[0].value),
                likely="Two of its assignments are swapped.",
            )


@room_check("accessors")
def accessors(rooms: RoomClass) -> None:
    """An accessor returns each of the four attributes"""
    missing = [attribute for attribute in ATTRIBUTES if attribute not in rooms.accessors]
    for attribute, accessor in rooms.accessors.items():  # in case it returns a constant
        expect_from(rooms, rooms.fresh(rooms.second), accessor, attribute, rooms.second[attribute])
    for attribute in missing:
        for accessor in rooms.declared(attribute, "get")[:1]:
            expect_from(rooms, rooms.fresh(), accessor, attribute, rooms.first[attribute])
    if missing:
        raise rooms.lacks(missing[0], "get")


def expect_from(rooms: RoomClass, room: Remote, accessor: Member, what: str, value: object) -> None:
    found = read(room, accessor)
    if not is_same(found, value):
        raise Wrong(
            f"the accessor for the {what} returns something else",
            expected=rooms.show(value),
            happened=rooms.show(found),
            likely=printed_instead(rooms)
            or "It returns another field, or one that the constructor did not set.",
        )


@room_check("mutators")
def mutators(rooms: RoomClass) -> None:
    """A mutator changes each of the name, research area and nuggets, and nothing else"""
    working = rooms.work.once(working_mutators)
    missing = [attribute for attribute in NEW_VALUES if attribute not in working]
    for attribute in missing:
        for mutator in rooms.declared(attribute, "set")[:1]:
            try_mutator(rooms, mutator, attribute)
    if missing:
        raise rooms.lacks(missing[0], "set")


def working_mutators(work: Work) -> dict[str, Member]:
    rooms, found = work.once(RoomClass), {}
    for attribute in NEW_VALUES:
        for mutator in rooms.candidates(attribute, "set"):
            with suppress(Wrong, CodeError, CannotTellError):
                try_mutator(rooms, mutator, attribute)
                found[attribute] = mutator
                break
    return found


def examples(rooms: RoomClass) -> Iterator[tuple[Remote, Values, str]]:
    """Two new rooms and a changed one, with their values and any likely cause of a fault."""
    yield rooms.fresh(), rooms.first, ""
    yield rooms.fresh(rooms.second), rooms.second, ""
    working = rooms.work.once(working_mutators)
    room = rooms.fresh()
    for attribute, mutator in working.items():
        write(room, mutator, NEW_VALUES[attribute])
    yield room, {**rooms.first, **{each: NEW_VALUES[each] for each in working}}, STALE


def try_mutator(rooms: RoomClass, mutator: Member, attribute: str) -> None:
    accessor, value = rooms.accessors.get(attribute), NEW_VALUES[attribute]
    room = rooms.fresh()
    before = stored_in(room)
    write(room, mutator, value)
    after = stored_in(room)
    for other, old in rooms.first.items():
        if other != attribute and holds(before, old) and not holds(after, old):
            raise Wrong(
                f"the mutator for the {attribute} changes the {other}",
                expected=f"the {other} to stay {rooms.show(old)}",
                happened="no field that holds it",
                likely="It assigns to the wrong field.",
            )
    is_replaced = holds(after, value) and not holds(after, rooms.first[attribute])
    found = read(room, accessor) if accessor else value if is_replaced else None
    if not is_same(found, value):
        raise Wrong(
            f"the mutator for the {attribute} does not change it",
            expected=rooms.show(value),
            happened=rooms.show(found) if accessor else "no field that holds it",
            likely=f"Assign to the field and not to the parameter, as in {assignment(rooms)}.",
        )


@room_check("read-only-number")
def read_only_number(rooms: RoomClass) -> None:
    """The room's number has no mutator"""
    old, new = rooms.first["number"], SOME_NUMBER
    accessor = rooms.accessors.get("number")
    # A mutator may have any name, but a method that has none may be about the neighbours.
    methods = [m for m in rooms.methods("", "set") if starts_with("set", m.name)]
    properties = [field for field in rooms.fields("number") if field.property]
    mutators: list[Member] = [*rooms.methods("number", "set"), *methods, *properties]
    for mutator in [*mutators, *([accessor] if isinstance(accessor, Field) else [])]:
        room = rooms.fresh()
        try:
            write(room, mutator, new)
        except (CodeError, CannotTellError):  # refusing is right
            continue
        stored = stored_in(room)
        if holds(stored, old) or not holds(stored, new):
            continue
        if mutator not in mutators:
            raise CannotTell(
                "the number is a plain attribute",
                happened=f"There is no mutator for it, but anyone can assign {mutator.name}",
                likely="Keep it in a private attribute, with an accessor or a property.",
            )
        raise Wrong(
            "the number has a mutator",
            expected=f"the number to stay {old}",
            happened=str(new),
            likely="Set the number only in the constructor, and remove its mutator.",
        )


@room_check("quiz-right")
def quiz_right(rooms: RoomClass) -> None:
    """The quiz returns the room's nuggets for its research area"""
    for room, values, stale in examples(rooms):
        earned = quiz(rooms, room, str(values["research area"]))
        if not is_number(earned, values["nuggets"]):
            likely = "Return this room's own nuggets, as a whole number."
            if values is rooms.second and earned == 0:  # only its area has a capital
                likely = "Change the letter case of both strings, or of neither."
            elif rooms.language == "java" and earned == 0:
                likely = "Compare strings with equals, not with ==."
            raise Wrong(
                "the right answer does not earn the nuggets",
                expected=str(values["nuggets"]),
                happened=rooms.show(earned),
                likely=(earned is None and printed_instead(rooms)) or stale or likely,
            )


@room_check("quiz-wrong")
def quiz_wrong(rooms: RoomClass) -> None:
    """The quiz returns 0 for any other answer"""
    for answer in ("cooking", str(rooms.second["research area"]), ""):
        try:
            earned = quiz(rooms, rooms.fresh(), answer)
        except CodeError:
            if answer:
                raise
            continue  # the brief does not say what to do with no answer
        if not is_number(earned, 0) and (answer or is_number(earned, rooms.first["nuggets"])):
            raise Wrong(
                "a wrong answer does not earn 0",
                expected="0",
                happened=rooms.show(earned),
                likely="Compare the whole answer, and return 0 when it does not match.",
            )


def quiz(rooms: RoomClass, room: Remote, answer: str) -> object:
    method = quiz_method(rooms.info)
    if method is None:
        name = rooms.spelt("quiz research area")
        raise CannotTell(
            "no quiz method was found", happened=f"Looked for one like {name} that takes a string"
        )
    return room.call(method.name, answer)


@room_check("to-string")
def to_string(rooms: RoomClass) -> None:
    """A room's text gives each attribute, with words that explain it"""
    name = "toString" if rooms.language == "java" else "__str__"
    for room, values, stale in examples(rooms):
        try:
            found = text_of(room)
        except CodeError as error:
            if error.type in UNSET and rooms.can_set_neighbours():
                doubt = f"Before a room is given its neighbours, {name} {error}"
                raise CannotTell("the text may need the neighbours", happened=doubt) from None
            raise
        rest = found.replace("\\'", "'").casefold() if isinstance(found, str) else ""
        if re.fullmatch(r"[\w.$]+@[0-9a-f]+|<.* object at 0x[0-9a-f]+>", rest):
            raise Wrong(
                f"there is no {name}",
                expected="a description of the room",
                happened="only its class and address",
                likely=f"Write a method called exactly {name}, with no parameters.",
            )
        for attribute in ("name", "research area", "number", "nuggets"):
            value = re.escape(str(values[attribute]).casefold())
            rest, count = re.subn(
                rf"(?<!\d)0*{value}(?!\d)" if value.isdigit() else value, "", rest
            )
            if count == 0:
                raise Wrong(
                    f"the text leaves out the {attribute}",
                    expected=f"text that includes {rooms.show(values[attribute])}",
                    happened=rooms.show(found),
                    likely=stale
                    or printed_instead(rooms)
                    or f"Put every attribute in what {name} returns.",
                )
        if not re.search(r"[^\W\d_]{2}", rest):
            raise Wrong(
                "the text does not explain its values",
                expected='some words of its own, such as "Room" or "nuggets"',
                happened=rooms.show(found),
                likely="Say what each value is.",
            )
    method = rooms.info.method(("to string", "to str"), 0)
    if rooms.language == "java" and method and method.name != name:
        doubt = f"Its text is right, but Java prints an object with {name}, not {method.name}"
        raise CannotTell(f"{name} is misspelt", happened=doubt)


def is_number(found: object, number: object) -> bool:
    return not isinstance(found, str) and is_same(found, number)


def printed_instead(rooms: RoomClass) -> str:
    return "It prints its result, but it should return it." if rooms.probe.printed else ""


def assignment(rooms: RoomClass) -> str:
    return "this.name = name" if rooms.language == "java" else "self._name = name"
