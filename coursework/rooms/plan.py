"""The plan of a building: which rooms it has, and which doors join them.

This teaches values that never change. An edit makes a new plan, so undo only has to keep the old
one. It also teaches breadth-first search: a plan is given no positions, and finds each room's
square on the map by walking through the doors from the entrance.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.rooms import checks

MOST_ROOMS = 2_500
UNTITLED = "Untitled Building"

Side = tuple[int, Direction]  # one side of the room with this number
Doors = Mapping[Side, int]  # the room that each door leads to; a door is listed from both sides


class RoomPlan(NamedTuple):
    """The arguments from which a Room is made."""

    number: int
    name: str
    research_area: str = ""
    nuggets: int = 0


class Plan(NamedTuple):
    """A whole building. Make one with `make_plan`, which checks it and works out the map."""

    name: str
    entrance: int
    rooms: Mapping[int, RoomPlan]  # by number
    doors: Doors
    squares: Mapping[int, Coordinate]  # where each room is
    numbers: Mapping[Coordinate, int]  # which room is on each square
    rows: int
    cols: int

    def room_at(self, square: Coordinate) -> RoomPlan | None:
        return self.rooms[self.numbers[square]] if square in self.numbers else None

    def through_door(self, number: int, direction: Direction) -> int | None:
        """The number of the room that a door leads to, or None if that side is a wall."""
        return self.doors.get((number, direction))

    def beside(self, number: int, direction: Direction) -> int | None:
        """The number of the room on the next square, whether or not a door leads to it."""
        return self.numbers.get(self.squares[number].step(direction))


class CutOffError(InputError):
    """No way leads from the entrance to some room."""

    def __init__(self, number: int, entrance: int) -> None:
        super().__init__(f"Room {number} cannot be reached from the entrance, room {entrance}.")
        self.number = number


def checked_room(
    number: object, name: object, research_area: object = "", nuggets: object = 0
) -> RoomPlan:
    """A RoomPlan that Room's constructor will accept, or else its TypeError or ValueError."""
    return RoomPlan(
        checks.checked_number(number),
        checks.checked_name(name),
        checks.checked_research_area(research_area),
        checks.checked_nuggets(nuggets),
    )


def checked_building_name(name: str) -> str:
    try:
        return checks.checked_name(name)
    except ValueError as error:
        raise InputError(f"The building's {error}.") from None


def by_number(rooms: Sequence[RoomPlan]) -> dict[int, RoomPlan]:
    if len(rooms) > MOST_ROOMS:
        raise InputError(f"A building can have at most {MOST_ROOMS:,} rooms, not {len(rooms):,}.")
    found: dict[int, RoomPlan] = {}
    for room in rooms:
        if room.number in found:
            names = f'"{found[room.number].name}" and "{room.name}"'
            raise InputError(f"Room {room.number}: {names} cannot have the same number.")
        found[room.number] = room
    return found


def make_plan(name: str, entrance: int, rooms: Sequence[RoomPlan], doors: Doors) -> Plan:
    """A plan in which every room has its own number and its own square, and can be reached."""
    numbered = by_number(rooms)
    if entrance not in numbered:
        raise InputError(f"The entrance is room {entrance}, but there is no such room.")
    squares = moved_to_top_left(lay_out(entrance, doors))
    for number in numbered:
        if number not in squares:
            raise CutOffError(number, entrance)
    return Plan(
        checked_building_name(name),
        entrance,
        MappingProxyType(numbered),  # a view of a dictionary that cannot change it
        MappingProxyType(dict(doors)),
        MappingProxyType(squares),
        MappingProxyType({square: number for number, square in squares.items()}),
        rows=1 + max(square.row for square in squares.values()),
        cols=1 + max(square.col for square in squares.values()),
    )


def lay_out(entrance: int, doors: Doors) -> dict[int, Coordinate]:
    """The square of every room that can be reached, counted from the entrance."""
    squares = {entrance: Coordinate(0, 0)}
    taken = {Coordinate(0, 0): entrance}
    waiting = deque([entrance])  # a queue, since recursion would overflow in a long corridor
    while waiting:
        number = waiting.popleft()
        for direction in COMPASS:
            other = doors.get((number, direction))
            if other is None:
                continue
            square = squares[number].step(direction)
            if other not in squares and square not in taken:
                squares[other], taken[square] = square, other
                waiting.append(other)
            elif squares.get(other) != square:
                problem = (
                    "which other doors put somewhere else on the map"
                    if other in squares
                    else f"which would be on the same square as room {taken[square]}"
                )
                door = f"Its {direction.word} door leads to room {other}"
                raise InputError(f"Room {number}: {door}, {problem}.")
    return squares


def moved_to_top_left(squares: Mapping[int, Coordinate]) -> dict[int, Coordinate]:
    top = min(square.row for square in squares.values())
    left = min(square.col for square in squares.values())
    return {number: Coordinate(row - top, col - left) for number, (row, col) in squares.items()}


def door_between(number: int, direction: Direction, other: int) -> dict[Side, int]:
    """One door, as it is seen from each of its two sides."""
    return {(number, direction): other, (other, direction.opposite): number}
