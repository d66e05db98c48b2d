"""The checks on what Rooms have to do with each other: neighbours, and what they share."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress

from coursework.marking.checks import CannotTell, Wrong
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import Field
from coursework.probe.probe import Remote
from coursework.probe.snapshot import Ref
from coursework.rooms.checks.names import ATTRIBUTES, SIDES, role_of, roles_of, words_of
from coursework.rooms.checks.objects import (
    SOME_NUMBER,
    Stored,
    holds,
    is_same,
    methods_of,
    read,
    stored_in,
    write,
)
from coursework.rooms.checks.room_class import RoomClass, room_check
from coursework.rooms.room import NO_ROOM

LIKE_CURRENT = re.compile(r"\bcur|current|active|actual|here|locat|position|present|now|player")
MINUS_ONE = re.compile(r"-\s*1\b")
COMMENT = re.compile(r"//.*|#.*|/\*[\s\S]*?\*/")


@room_check("neighbours")
def neighbours(rooms: RoomClass) -> None:
    """A room knows its four neighbours, as numbers with -1 for none or as Room objects"""
    if len(rooms.recipe.given_sides) == len(SIDES):
        check_given_neighbours(rooms)
    elif rooms.recipe.door_setter is None and not rooms.recipe.is_a_guess:
        check_own_neighbours(rooms)
    elif not doors_of(rooms, rooms.fresh()):
        raise no_neighbours(rooms)
    for side in SIDES:
        for mutator in rooms.declared(side, "set"):
            room = rooms.fresh()
            with suppress(CodeError, CannotTellError):  # it may want a Room, or refuse any change
                write(room, mutator, SOME_NUMBER)
                if doors := [door for door in doors_of(rooms, room) if door.value == SOME_NUMBER]:
                    expect_on_side(doors, side)


def check_given_neighbours(rooms: RoomClass) -> None:
    """Whoever makes the room says what they are, so each must end up on its own side."""
    for side in SIDES:
        expect_on_side(doors_with(rooms, side), side)


def expect_on_side(doors: list[Stored], side: str) -> None:
    if not {door.role for door in doors} & {side, "doors"}:
        raise Wrong(
            "a neighbour is not kept on its own side",
            expected=f"the other room to the {side}",
            happened=f"it to the {doors[0].role}" if doors else "no field that holds it",
            likely="Assign each of the four to the field for its own side.",
        )


def doors_with(rooms: RoomClass, side: str) -> list[Stored]:
    """Where a neighbour on one side ends up, whether the class wants its number or the object."""
    number, found, refusals = rooms.second["number"], [], 0
    for is_object in (False, True):
        rooms.probe.reset()
        other = rooms.make(rooms.second, "room2")
        try:
            room = rooms.make({**rooms.first, side: other if is_object else number}, "room1")
        except (CodeError, CannotTellError):
            refusals += 1
            continue
        own = [each for each in stored_in(room) if not each.is_static]
        kept = [each for each in own if is_same(each.value, number) or each.value == Ref(other.id)]
        found = [each if each.role in SIDES else each._replace(role="doors") for each in kept]
        if found:
            doors_of(rooms, room)
            break
    if refusals == 2:
        raise CannotTellError("the class takes neither a number nor a Room as a neighbour")
    return found


def check_own_neighbours(rooms: RoomClass) -> None:
    """The constructor sets them, perhaps only for the room numbers that it knows."""
    made: dict[int, list[Stored]] = {}
    for number in rooms.numbers:
        with suppress(CodeError, CannotTellError):
            made[number] = doors_of(rooms, rooms.fresh({**rooms.first, "number": number}))
    if not any(made.values()):
        raise no_neighbours(rooms)
    # Java starts every number at 0, so four of them may only mean a room that is not on the map.
    has_minus_one = MINUS_ONE.search(code_of(rooms)) is not None
    known = {number: doors for number, doors in made.items() if any(d.value != 0 for d in doors)}
    for number, doors in (known if known and has_minus_one else made).items():
        numbers = Counter(door.value for door in doors if type(door.value) is int)
        repeated = [value for value, count in numbers.items() if count > 1 and value != NO_ROOM]
        if not repeated:
            continue
        rooms.fresh({**rooms.first, "number": number})
        could_be_right = has_minus_one and (not known or rooms.can_set_neighbours())
        raise (CannotTell if could_be_right else Wrong)(
            "a missing neighbour is not -1",
            expected="-1 on each side that has no room",
            happened=", ".join(f"{door.name} is {rooms.show(door.value)}" for door in doors),
            likely="Start all four at -1. Room 0 is a real room.",
        )
    sides = {door.role for doors in made.values() for door in doors}
    sides.update(roles_of(field.name for field in rooms.info.fields).values())
    if "doors" not in sides and (missing := [side for side in SIDES if side not in sides]):
        looked_for = f"Looked for a field named after the {missing[0]}"
        raise CannotTell("one of the four neighbours was not found", happened=looked_for)


def doors_of(rooms: RoomClass, room: Remote) -> list[Stored]:
    """A room's neighbours, from its fields or else its accessors. The two must agree."""
    own = [each for each in stored_in(room) if not each.is_static]
    doors = [each for each in own if each.role in SIDES]
    for side in SIDES:
        kept = [door.value for door in doors if door.role == side]
        for accessor in rooms.declared(side, "get")[:1]:
            try:
                value = read(room, accessor)
            except (CodeError, CannotTellError):  # such as the number of a neighbour that is None
                continue
            if not kept and (value is None or type(value) is int):
                doors.append(Stored(accessor.name, side, value, is_static=False))
            elif type(value) is int and all(type(each) is int and each != value for each in kept):
                raise Wrong(
                    "a neighbour's accessor returns something else",
                    expected=str(kept[0]),
                    happened=str(value),
                    likely="It returns the field for another side.",
                )
    return doors or [each for each in own if each.role == "doors"]


def no_neighbours(rooms: RoomClass) -> Wrong | CannotTell:
    """It is wrong only if no field is left over, and their code never speaks of neighbours."""
    looked_for = "Looked in a new room for fields like north, south, east and west, or neighbours"
    fields = [field for field in rooms.info.fields if role_of(field.name) != "current"]
    code = code_of(rooms)
    is_mentioned = {"doors", *SIDES} & set(map(role_of, words_of(code))) or MINUS_ONE.search(code)
    if len(fields) > len(ATTRIBUTES) or is_mentioned:
        return CannotTell("no neighbours were found", happened=looked_for)
    return Wrong("the class has no neighbours", happened=looked_for)


@room_check("current-room")
def current_room(rooms: RoomClass) -> None:
    """There is one current room for the whole class"""
    shared = [field for field in rooms.info.fields if field.static and not field.final]
    own = [field for field in rooms.info.fields if not field.static and not field.property]
    named = [field for field in shared if is_current(field, rooms)]
    keyword = "static" if rooms.language == "java" else "a class variable"
    names = {field.name for field in named}
    for field in own:
        if field.name in names or (not named and words_of(field.name)[-2:] == ["current", "room"]):
            show_two_rooms(rooms, field.name)
            raise Wrong(
                "each object has a current room of its own",
                expected=f"one {field.name} for the class",
                happened=f"{field.name} is a field of each object",
                likely=f"Make it {keyword}, and use it as {rooms.info.simple_name}.{field.name}.",
            )
    is_set_outside = re.search(rf"\b{rooms.info.simple_name}\._*cur\w*\s*=", code_of(rooms), re.I)
    if named or is_set_outside:
        return
    looked_for = f"Looked in {rooms.info.simple_name} for {keyword} {rooms.spelt('current room')}"
    if any(not field.name.isupper() for field in shared) or any(
        role_of(field.name) == "current" for field in rooms.info.fields
    ):
        raise CannotTell("no current room was found", happened=looked_for)
    raise Wrong("the class has no current room", happened=looked_for)


def is_current(field: Field, rooms: RoomClass) -> bool:
    is_a_room = field.type in (rooms.info.simple_name, *rooms.info.bases)
    return is_a_room or LIKE_CURRENT.search(" ".join(words_of(field.name))) is not None


def show_two_rooms(rooms: RoomClass, name: str) -> None:
    """Leave calls from which the bench draws the fault."""
    room = rooms.fresh()
    rooms.make(rooms.second, "room2")
    for method in methods_of(rooms.info, 1):
        if role_of(method.name) == "current":
            with suppress(CodeError, CannotTellError):
                write(room, method, room)


@room_check("separate-objects")
def separate_objects(rooms: RoomClass) -> None:
    """Making or changing one room changes no other"""
    accessors = rooms.accessors
    room = rooms.fresh()
    before = stored_in(room)
    other = rooms.make(rooms.second, "room2")
    for attribute, value in rooms.first.items():
        if holds(before, value) and not holds(stored_in(room), value):
            if attribute in accessors:
                read(room, accessors[attribute])
            raise shared(f"the {attribute}", rooms.show(value), rooms.show(rooms.second[attribute]))
    expect_same_doors(rooms, room, before)
    for side in SIDES:
        for mutator in rooms.methods(side, "set"):
            with suppress(CodeError, CannotTellError):
                write(other, mutator, SOME_NUMBER)
            expect_same_doors(rooms, room, before)
    for method in methods_of(rooms.info, 2):  # such as set_neighbour(side, number)
        if role_of(method.name) == "doors":
            with suppress(CodeError, CannotTellError):
                other.call(method.name, "north", SOME_NUMBER)
            expect_same_doors(rooms, room, before)


def expect_same_doors(rooms: RoomClass, room: Remote, before: list[Stored]) -> None:
    old, new = (
        [each for each in stored if each.role in ("doors", *SIDES)]
        for stored in (before, stored_in(room))
    )
    if len(new) > len(SIDES):  # a table of every room's doors is rightly shared
        return
    for was, now in zip(old, new, strict=False):
        # A class may join the two rooms by itself, but then only with the other room.
        is_joined = isinstance(now.value, Ref) or is_same(now.value, rooms.second["number"])
        if was != now and not is_joined:
            before_text = "unset" if isinstance(was.value, Ref) else rooms.show(was.value)
            raise shared("a neighbour", before_text, rooms.show(now.value))


def shared(what: str, expected: str, happened: str) -> Wrong:
    return Wrong(
        f"all rooms share {what}",
        expected=f"{what} of the first room to stay {expected}",
        happened=happened,
        likely="It is kept in the class, or in one list for all, and not in each object.",
    )


def code_of(rooms: RoomClass) -> str:
    return COMMENT.sub("", "\n".join(rooms.sources.values()))
