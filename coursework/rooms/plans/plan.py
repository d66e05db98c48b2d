"""The plan of a building: which rooms it has, and which doors join them.

A plan never changes. It is given no positions: each room's square on the map is found by walking
through the doors from the entrance.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.rooms.room import NO_ROOM, Room, checked_text

MOST_ROOMS = 2_500
LONGEST_DESCRIPTION = 300
UNTITLED = "Untitled Building"
# Each door is the south or east door of exactly one room, so these two find every door once.
SOUTH_AND_EAST = (Direction.SOUTH, Direction.EAST)


class RoomPlan(NamedTuple):
    number: int
    name: str
    research_area: str = ""
    nuggets: int = 0
    description: str = ""  # what a player finds there. It belongs to the quest, and not to Room
    doors: tuple[int, ...] = (NO_ROOM,) * 4  # the neighbours' numbers, in the order of COMPASS

    def through_door(self, direction: Direction) -> int | None:
        """The number of the room that a door leads to, or None if that side is a wall."""
        other = self.doors[COMPASS.index(direction)]
        return None if other == NO_ROOM else other

    def with_door(self, direction: Direction, other: int) -> RoomPlan:
        side = COMPASS.index(direction)
        return self._replace(doors=(*self.doors[:side], other, *self.doors[side + 1 :]))


class Plan(NamedTuple):
    """What is saved and undone. An edit shares the rooms that it leaves alone with the old plan."""

    name: str
    entrance: int
    rooms: tuple[RoomPlan, ...]


class CutOffError(InputError):
    """No way leads from the entrance to some room."""

    def __init__(self, number: int, entrance: int) -> None:
        super().__init__(f"Room {number} cannot be reached from the entrance, room {entrance}.")
        self.number = number


class Layout:
    """A plan with each room on a square of its own. A plan that has no layout is refused."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.rooms = by_number(plan.rooms)
        if plan.entrance not in self.rooms:
            raise InputError(f"The entrance is room {plan.entrance}, but there is no such room.")
        self.squares = moved_to_top_left(find_squares(plan.entrance, self.rooms))
        for number in self.rooms:
            if number not in self.squares:
                raise CutOffError(number, plan.entrance)
        self.numbers = {square: number for number, square in self.squares.items()}
        self.rows = 1 + max(square.row for square in self.numbers)
        self.cols = 1 + max(square.col for square in self.numbers)

    def room_at(self, square: Coordinate) -> RoomPlan | None:
        return self.rooms[self.numbers[square]] if square in self.numbers else None

    def beside(self, number: int, direction: Direction) -> int | None:
        """The number of the room on the next square, whether or not a door leads to it."""
        return self.numbers.get(self.squares[number].step(direction))


def make_rooms(plan: Plan) -> dict[int, Room]:
    """Fresh Room objects by number: first they are all made, and then they are connected."""
    rooms = {
        room.number: Room(room.number, room.name, room.research_area, room.nuggets)
        for room in plan.rooms
    }
    for room in plan.rooms:
        for direction in SOUTH_AND_EAST:
            if (other := room.through_door(direction)) is not None:
                rooms[room.number].connect(direction, rooms[other])
    return rooms


def checked_room(room: RoomPlan, **changes: Any) -> RoomPlan:
    """The room as Room's constructor would store it, or else its TypeError or ValueError."""
    room = room._replace(**changes)
    made = Room(room.number, room.name, room.research_area, room.nuggets)
    description = checked_text("description", room.description, LONGEST_DESCRIPTION)
    return room._replace(name=made.name, research_area=made.research_area, description=description)


def checked_building_name(name: str) -> str:
    if not name.strip():
        raise InputError("The building's name must not be empty.")
    try:
        return checked_text("name", name)
    except ValueError as error:
        raise InputError(f"The building's {error}.") from None


def by_number(rooms: Iterable[RoomPlan]) -> dict[int, RoomPlan]:
    found: dict[int, RoomPlan] = {}
    for room in rooms:
        if room.number in found:
            names = f'"{found[room.number].name}" and "{room.name}"'
            raise InputError(f"Room {room.number}: {names} cannot have the same number.")
        found[room.number] = room
    if len(found) > MOST_ROOMS:
        raise InputError(f"A building can have at most {MOST_ROOMS:,} rooms, not {len(found):,}.")
    return found


def find_squares(entrance: int, rooms: Mapping[int, RoomPlan]) -> dict[int, Coordinate]:
    """The square of every room that can be reached, by breadth-first search from the entrance."""
    squares = {entrance: Coordinate(0, 0)}
    taken = {Coordinate(0, 0): entrance}
    waiting = deque([entrance])
    while waiting:
        number = waiting.popleft()
        for direction, other in zip(COMPASS, rooms[number].doors, strict=True):
            if other == NO_ROOM:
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
