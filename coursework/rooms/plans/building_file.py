"""Reading and writing building files, whose format is in docs/building-files.md."""

from __future__ import annotations

import json
from collections.abc import Container
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import MIB
from coursework.core.geometry import COMPASS, Direction
from coursework.core.records import Record, read_record
from coursework.core.text import excerpt
from coursework.rooms.plans.plan import (
    UNTITLED,
    Layout,
    Plan,
    RoomPlan,
    by_number,
    checked_building_name,
    checked_room,
)
from coursework.rooms.room import NO_ROOM

BUNDLED_BUILDING = Path(__file__).parents[1] / "cs-building.json"
VERSION = 2  # it added descriptions
SIZE_LIMIT = 8 * MIB
SIDES = tuple(direction.word for direction in COMPASS)
BUILDING_KEYS = ("version", "name", "entrance", "rooms")
ROOM_KEYS = ("number", "name", "research_area", "nuggets", *SIDES, "description")

Doors = dict[tuple[int, Direction], int]  # the room beyond each side of each room


def read_building(path: Path = BUNDLED_BUILDING) -> Layout:
    building = read_record(path, SIZE_LIMIT, VERSION)
    try:
        return Layout(plan_from(building))
    except InputError as error:  # a plan's own errors do not name the file
        raise InputError(error.cause, path) from None


def plan_from(building: Record) -> Plan:
    building.allow_only(BUILDING_KEYS)
    rooms: list[RoomPlan] = []
    written: Doors = {}
    for position, value in enumerate(building.get("rooms", list), start=1):
        entry = Record(value, building.file, subject_of(value, position))
        room = room_from(entry)
        rooms.append(room)
        for direction, side in zip(COMPASS, SIDES, strict=True):
            if side in entry.fields:
                written[room.number, direction] = entry.get(side, int, NO_ROOM)
    if not rooms:
        building.fail('"rooms" must list at least one room.')
    doors = doors_from(written, by_number(rooms))
    joined = tuple(
        room._replace(doors=tuple(doors.get((room.number, way), NO_ROOM) for way in COMPASS))
        for room in rooms
    )
    name = checked_building_name(building.get("name", str, UNTITLED))
    return Plan(name, building.get("entrance", int), joined)


def subject_of(value: object, position: int) -> str:
    """What errors call a room: its number if that can be read, and otherwise where to look."""
    fields = value if isinstance(value, dict) else {}
    number, name = fields.get("number"), fields.get("name")
    if type(number) is int:
        return f"Room {number}"
    place = f'Entry {position} of "rooms"'
    return f"{place} ({excerpt(name)})" if isinstance(name, str) else place


def room_from(entry: Record) -> RoomPlan:
    entry.allow_only(ROOM_KEYS)
    room = RoomPlan(
        entry.get("number", int),
        entry.get("name", str),
        entry.get("research_area", str, ""),
        entry.get("nuggets", int, 0),
        entry.get("description", str, ""),
    )
    try:
        return checked_room(room)
    except ValueError as error:
        entry.fail(f"{error}.")


def doors_from(written: Doors, numbers: Container[int]) -> Doors:
    """Every door from both sides. A side may say nothing, but may not contradict the other."""
    doors: Doors = {}
    for (number, direction), other in written.items():
        if other == NO_ROOM:
            continue
        door = f"Room {number}: Its {direction.word} door leads to room {other}"
        if other == number:
            raise InputError(f"{door}, which is the same room.")
        if other not in numbers:
            raise InputError(f"{door}, but there is no such room.")
        far_side = (other, direction.opposite)
        back = written.get(far_side, doors.get(far_side, number))
        if back != number:
            found = "no door" if back == NO_ROOM else f"room {back}"
            raise InputError(f"{door}, but room {other} has {found} to its {far_side[1].word}.")
        doors[number, direction], doors[far_side] = other, number
    return doors


def plan_text(plan: Plan) -> str:
    """A plan as JSON with one room on each line, which json.dumps cannot lay out by itself."""
    rooms = ",\n".join(f"    {room_line(room)}" for room in plan.rooms)
    # Without descriptions it is still version 1, which an older Coursework can open.
    version = VERSION if any(room.description for room in plan.rooms) else 1
    return (
        "{\n"
        f'  "version": {version},\n'
        f'  "name": {json.dumps(plan.name, ensure_ascii=False)},\n'
        f'  "entrance": {plan.entrance},\n'
        f'  "rooms": [\n{rooms}\n  ]\n'
        "}\n"
    )


def room_line(room: RoomPlan) -> str:
    fields: dict[str, object] = {"number": room.number, "name": room.name}
    if room.research_area:
        fields["research_area"] = room.research_area
    if room.nuggets:
        fields["nuggets"] = room.nuggets
    for side, other in zip(SIDES, room.doors, strict=True):
        if other != NO_ROOM:
            fields[side] = other
    if room.description:
        fields["description"] = room.description
    return json.dumps(fields, ensure_ascii=False)
