"""A record of the calls made on a building's Rooms, written as a Python session.

Saved in a file, the log passes `python -m doctest`. Nothing here runs the text: the explorer makes
the calls, and they are written down here with what they really gave.

A session must make a Room before it uses it. So that a large building does not begin with
thousands of lines, each constructor call and each door is written just before it first matters.
"""

from __future__ import annotations

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize

from coursework.core.geometry import COMPASS, Direction
from coursework.rooms.plans.plan import SOUTH_AND_EAST, Plan
from coursework.rooms.room import Room

NAMES_PER_LINE = 3
FILLERS = {"dr", "prof", "mr", "mrs", "ms", "the", "of", "s"}  # "s" is what is left of "Ward's"
TAKEN = {*keyword.kwlist, *dir(builtins), "room", "rooms"}  # the log uses the last two itself


class LogEntry(NamedTuple):
    source: str
    output: str = ""
    is_error: bool = False
    is_set_up: bool = False  # it makes or connects Rooms, and is not the click itself

    @property
    def prompted(self) -> str:
        """The source as it looks at Python's prompt."""
        return ">>> " + self.source.replace("\n", "\n... ") + "\n"

    @property
    def printed(self) -> str:
        """What Python prints in reply."""
        traceback = "Traceback (most recent call last):\n  ...\n" if self.is_error else ""
        return f"{traceback}{self.output}\n" if self.output else ""


class Log:
    """Entries are only ever added. New Rooms get a new Log."""

    def __init__(self, plan: Plan) -> None:
        self.entries: list[LogEntry] = []
        self.variables = variable_names(plan)
        self._written: set[object] = set()  # the Rooms, doors and lists that have been set up
        self._set_up("from coursework.core.geometry import Direction")
        self._set_up("from coursework.rooms.room import Room")

    def record(self, source: str, output: str = "") -> None:
        self.entries.append(LogEntry(source, output))

    def record_error(self, source: str, error: Exception) -> None:
        self.entries.append(LogEntry(source, f"{type(error).__name__}: {error}", is_error=True))

    def introduce(self, room: Room, sides: Iterable[Direction] = ()) -> str:
        """A Room's variable, once the Room and its doors on these sides have been written down.

        Call this before changing the Room, while it still has the values it was made with.
        """
        variable = self.variables[room.number]
        if self._is_new(room):
            arguments = (room.number, room.name, room.research_area, room.nuggets)
            self._set_up(f"{variable} = Room({', '.join(map(literal, arguments))})")
        for direction in sides:
            neighbour = room.neighbour(direction)
            if neighbour is None:
                continue
            if direction in SOUTH_AND_EAST:  # the way round in which make_rooms made the call
                self._introduce_door(room, direction, neighbour)
            else:
                self._introduce_door(neighbour, direction.opposite, room)
        return variable

    def introduce_all(self, rooms: Iterable[Room]) -> str:
        """The variable for a list of all the Rooms, once they and the list are written down."""
        if self._is_new("rooms"):
            names = [self.introduce(room, COMPASS) for room in rooms]
            starts = range(0, len(names), NAMES_PER_LINE)
            lines = [f"    {', '.join(names[start : start + NAMES_PER_LINE])}," for start in starts]
            self._set_up("\n".join(["rooms = [", *lines, "]"]))
        return "rooms"

    def doctest_text(self) -> str:
        return "".join(entry.prompted + entry.printed for entry in self.entries)

    def _introduce_door(self, room: Room, direction: Direction, other: Room) -> None:
        if self._is_new((room, other)):
            first, second = self.introduce(room), self.introduce(other)
            self._set_up(f"{first}.connect(Direction.{direction.name}, {second})")

    def _is_new(self, thing: object) -> bool:
        """True only the first time that something is asked about."""
        is_new = thing not in self._written
        self._written.add(thing)
        return is_new

    def _set_up(self, source: str) -> None:
        self.entries.append(LogEntry(source, is_set_up=True))


def literal(value: object) -> str:
    """A value as Python source, with text in double quotes where it can be."""
    if isinstance(value, str) and '"' not in value:
        return f'"{repr(value)[1:-1]}"'
    return repr(value)


def variable_names(plan: Plan) -> dict[int, str]:
    """A different identifier for each room: "Dr. Ward's Office" becomes `ward_office`."""
    stems = {room.number: stem_of(room.name) for room in plan.rooms}
    uses = Counter(stems.values())
    # A stem has no digits, so adding a room's number cannot make another room's name.
    return {
        number: stem if uses[stem] == 1 and stem not in TAKEN else f"{stem}_{number}"
        for number, stem in stems.items()
    }


def stem_of(name: str) -> str:
    """A name's first words in a to z, which any student can type, or "room" if it has none."""
    unaccented = re.sub("[\u0300-\u036f]", "", normalize("NFKD", name).casefold())
    words = [word for word in re.findall("[a-z]+", unaccented) if word not in FILLERS]
    return "_".join(words[:3])[:24].rstrip("_") or "room"
