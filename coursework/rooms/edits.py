"""What the map editor can do to a building.

This teaches pure functions. Each edit takes a plan and returns a new one, or raises InputError
with the reason. The old plan is never touched, so a refused edit has nothing to put back.
"""

from __future__ import annotations

from itertools import chain
from types import MappingProxyType

from coursework.core.errors import InputError
from coursework.core.geometry import Direction
from coursework.rooms.checks import HIGHEST_NUMBER
from coursework.rooms.plan import (
    UNTITLED,
    CutOffError,
    Plan,
    RoomPlan,
    checked_building_name,
    checked_room,
    door_between,
    make_plan,
)


def new_building() -> Plan:
    return make_plan(UNTITLED, 0, [RoomPlan(0, "Entrance")], {})


def rename_building(plan: Plan, name: str) -> Plan:
    return plan._replace(name=checked_building_name(name))


def choose_entrance(plan: Plan, number: int) -> Plan:
    return make_plan(plan.name, number, list(plan.rooms.values()), plan.doors)


def add_room(plan: Plan, number: int, direction: Direction) -> Plan:
    """Put a new room on one side of a room, with a door between them."""
    other = plan.beside(number, direction)
    if other is not None:
        raise InputError(f"Room {other} is already {direction.word} of room {number}.")
    room = RoomPlan(free_number(plan, after=number), "New Room")
    doors = {**plan.doors, **door_between(number, direction, room.number)}
    return make_plan(plan.name, plan.entrance, [*plan.rooms.values(), room], doors)


def free_number(plan: Plan, after: int) -> int:
    """The next unused number, so that rooms near each other get numbers near each other."""
    candidates = chain(range(after, HIGHEST_NUMBER + 1), range(after))
    return next(number for number in candidates if number not in plan.rooms)


def change_room(plan: Plan, number: int, /, **changes: object) -> Plan:
    """Give a room another `name`, `research_area`, `nuggets` or `number`."""
    try:
        room = checked_room(**{**plan.rooms[number]._asdict(), **changes})
    except (TypeError, ValueError) as error:
        raise InputError(f"Room {number}: {error}.") from None
    if room.number != number:
        return with_renumbered_room(plan, number, room)
    # No door has changed, so the new plan can share the old one's map.
    return plan._replace(rooms=MappingProxyType({**plan.rooms, number: room}))


def with_renumbered_room(plan: Plan, old_number: int, room: RoomPlan) -> Plan:
    def renumbered(number: int) -> int:
        return room.number if number == old_number else number

    rooms = [room if other.number == old_number else other for other in plan.rooms.values()]
    doors = {
        (renumbered(number), direction): renumbered(other)
        for (number, direction), other in plan.doors.items()
    }
    return make_plan(plan.name, renumbered(plan.entrance), rooms, doors)


def delete_room(plan: Plan, number: int) -> Plan:
    if number == plan.entrance:
        raise InputError(f"Room {number} is the entrance. Choose another entrance first.")
    rooms = [room for room in plan.rooms.values() if room.number != number]
    doors = {side: other for side, other in plan.doors.items() if number not in (side[0], other)}
    try:
        return make_plan(plan.name, plan.entrance, rooms, doors)
    except CutOffError as error:
        raise InputError(f"Room {number} is on the only way to room {error.number}.") from None


def open_door(plan: Plan, number: int, direction: Direction) -> Plan:
    other = plan.beside(number, direction)
    if other is None:
        raise InputError(f"There is no room {direction.word} of room {number}.")
    doors = {**plan.doors, **door_between(number, direction, other)}
    return make_plan(plan.name, plan.entrance, list(plan.rooms.values()), doors)


def close_door(plan: Plan, number: int, direction: Direction) -> Plan:
    other = plan.through_door(number, direction)
    if other is None:
        raise InputError(f"Room {number} has no {direction.word} door.")
    closed = door_between(number, direction, other)
    doors = {side: beyond for side, beyond in plan.doors.items() if side not in closed}
    try:
        return make_plan(plan.name, plan.entrance, list(plan.rooms.values()), doors)
    except CutOffError as error:
        door = f"The {direction.word} door of room {number}"
        raise InputError(f"{door} is on the only way to room {error.number}.") from None
