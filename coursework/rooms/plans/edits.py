"""What the map editor can do to a building.

Each edit takes a layout and returns a new one, or raises InputError with the reason. The old one
is never touched, so a refused edit has nothing to put back.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain

from coursework.core.errors import InputError
from coursework.core.geometry import Direction
from coursework.rooms.plans.plan import (
    UNTITLED,
    CutOffError,
    Layout,
    Plan,
    RoomPlan,
    checked_building_name,
    checked_room,
)
from coursework.rooms.room import HIGHEST_NUMBER, NO_ROOM

NEW_BUILDING = Plan(UNTITLED, 0, (RoomPlan(0, "Entrance"),))


def rename_building(layout: Layout, name: str) -> Layout:
    return Layout(layout.plan._replace(name=checked_building_name(name)))


def choose_entrance(layout: Layout, number: int) -> Layout:
    return Layout(layout.plan._replace(entrance=number))


def add_room(layout: Layout, number: int, direction: Direction) -> Layout:
    """Put a new room on one side of a room, with a door between them."""
    other = layout.beside(number, direction)
    if other is not None:
        raise InputError(f"Room {other} is already {direction.word} of room {number}.")
    new = RoomPlan(free_number(layout, after=number), "New Room")
    return with_rooms(layout, *joined(layout.rooms[number], direction, new))


def free_number(layout: Layout, after: int) -> int:
    """The next unused number, so that rooms near each other get numbers near each other."""
    candidates = chain(range(after, HIGHEST_NUMBER + 1), range(after))
    return next(number for number in candidates if number not in layout.rooms)


def change_room(layout: Layout, number: int, /, **changes: object) -> Layout:
    """Give a room another `name`, `research_area`, `nuggets`, `description` or `number`."""
    try:
        changed = checked_room(layout.rooms[number], **changes)
    except (TypeError, ValueError) as error:
        raise InputError(f"Room {number}: {error}.") from None
    name, entrance, _ = layout.plan
    rooms = redirected({**layout.rooms, number: changed}.values(), number, changed.number)
    return Layout(Plan(name, changed.number if entrance == number else entrance, rooms))


def delete_room(layout: Layout, number: int) -> Layout:
    if number == layout.plan.entrance:
        raise InputError(f"Room {number} is the entrance. Choose another entrance first.")
    others = [room for room in layout.plan.rooms if room.number != number]
    try:
        return Layout(layout.plan._replace(rooms=redirected(others, number, NO_ROOM)))
    except CutOffError as error:
        raise InputError(f"Room {number} is on the only way to room {error.number}.") from None


def open_door(layout: Layout, number: int, direction: Direction) -> Layout:
    other = layout.beside(number, direction)
    if other is None:
        raise InputError(f"There is no room {direction.word} of room {number}.")
    return with_rooms(layout, *joined(layout.rooms[number], direction, layout.rooms[other]))


def close_door(layout: Layout, number: int, direction: Direction) -> Layout:
    other = layout.rooms[number].through_door(direction)
    if other is None:
        raise InputError(f"Room {number} has no {direction.word} door.")
    near = layout.rooms[number].with_door(direction, NO_ROOM)
    far = layout.rooms[other].with_door(direction.opposite, NO_ROOM)
    try:
        return with_rooms(layout, near, far)
    except CutOffError as error:
        door = f"The {direction.word} door of room {number}"
        raise InputError(f"{door} is on the only way to room {error.number}.") from None


def joined(near: RoomPlan, direction: Direction, far: RoomPlan) -> tuple[RoomPlan, RoomPlan]:
    return near.with_door(direction, far.number), far.with_door(direction.opposite, near.number)


def with_rooms(layout: Layout, *changed: RoomPlan) -> Layout:
    rooms = layout.rooms | {room.number: room for room in changed}
    return Layout(layout.plan._replace(rooms=tuple(rooms.values())))


def redirected(rooms: Iterable[RoomPlan], old: int, new: int) -> tuple[RoomPlan, ...]:
    """The rooms, with each door that led to one number leading to another."""
    return tuple(
        room._replace(doors=tuple(new if door == old else door for door in room.doors))
        if old in room.doors
        else room
        for room in rooms
    )
