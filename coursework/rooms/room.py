"""The Room class.

This teaches how a class looks after its own data. Each attribute is kept in a private variable,
read through an accessor, and changed only through a mutator, which refuses a bad value.
"""

from __future__ import annotations

import re
from typing import ClassVar
from unicodedata import normalize

from coursework.core.geometry import COMPASS, Direction

NO_ROOM = -1  # the number of a neighbour that is not there; 0 is a real room
HIGHEST_NUMBER = 999_999
MOST_NUGGETS = 1_000_000
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Room:
    """A room in a building. If it has a research area, it is a professor's office."""

    # A class variable: there is one for the whole class, not one in each Room.
    current_room: ClassVar[Room | None] = None

    def __init__(self, number: int, name: str, research_area: str, nuggets: int) -> None:
        self._number = checked_number("number", number, HIGHEST_NUMBER)
        self.name = name  # these three lines call the mutators
        self.research_area = research_area
        self.nuggets = nuggets
        self._north: Room | None = None
        self._south: Room | None = None
        self._east: Room | None = None
        self._west: Room | None = None

    @property
    def number(self) -> int:
        return self._number

    @number.setter
    def number(self, number: int) -> None:
        raise AttributeError("number is read-only")

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if checked_text("name", name) == "":
            raise ValueError("name must not be empty")
        self._name = name.strip()

    @property
    def research_area(self) -> str:
        return self._research_area

    @research_area.setter
    def research_area(self, research_area: str) -> None:
        self._research_area = checked_text("research_area", research_area)

    @property
    def nuggets(self) -> int:
        return self._nuggets

    @nuggets.setter
    def nuggets(self, nuggets: int) -> None:
        self._nuggets = checked_number("nuggets", nuggets, MOST_NUGGETS)

    @property
    def north(self) -> Room | None:
        return self._north

    @property
    def south(self) -> Room | None:
        return self._south

    @property
    def east(self) -> Room | None:
        return self._east

    @property
    def west(self) -> Room | None:
        return self._west

    def neighbour(self, direction: Direction) -> Room | None:
        """The Room through the door on one side, or None if that side is a wall."""
        room: Room | None = getattr(self, direction.word)
        return room

    def neighbour_number(self, direction: Direction) -> int:
        neighbour = self.neighbour(direction)
        return NO_ROOM if neighbour is None else neighbour.number

    def connect(self, direction: Direction, other: Room) -> None:
        """Make two Rooms each other's neighbours."""
        if not isinstance(other, Room):
            raise TypeError("a neighbour must be a Room")
        if other is self or direction not in COMPASS:
            raise ValueError("a door leads north, south, east or west, to another room")
        if self.neighbour(direction) or other.neighbour(direction.opposite):
            raise ValueError("a neighbour can be set only once")
        if direction is Direction.NORTH:
            self._north, other._south = other, self
        elif direction is Direction.SOUTH:
            self._south, other._north = other, self
        elif direction is Direction.EAST:
            self._east, other._west = other, self
        else:
            self._west, other._east = other, self

    def is_right_answer(self, answer: str) -> bool:
        return self.research_area != "" and comparable(answer) == comparable(self.research_area)

    def quiz_research_area(self, answer: str) -> int:
        if self.is_right_answer(answer):
            return self.nuggets
        return 0

    def __str__(self) -> str:
        neighbours = ", ".join(f"{side.word} {self.neighbour_number(side)}" for side in COMPASS)
        return (
            f"Room {self.number}: {self.name}\n"
            f"  Research area: {self.research_area or '(none)'}\n"
            f"  Gold nuggets for the right answer: {self.nuggets}\n"
            f"  Neighbours ({NO_ROOM} is none): {neighbours}"
        )

    def __repr__(self) -> str:
        return f"<Room {self.number}: {self.name}>"


def checked_number(attribute: str, value: object, highest: int) -> int:
    if type(value) is not int:
        raise TypeError(f"{attribute} must be a whole number")
    if not 0 <= value <= highest:
        raise ValueError(f"{attribute} must be from 0 to {highest:,}")
    return value


def checked_text(attribute: str, value: object, longest: int = 80) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{attribute} must be text")
    text = value.strip()
    if len(text) > longest:
        raise ValueError(f"{attribute} must be at most {longest} characters long")
    if CONTROL_CHARACTERS.search(text):
        raise ValueError(f"{attribute} must be one line, without control characters")
    return text


def comparable(text: str) -> str:
    """Text in one form, however its case, spaces, accents and apostrophes were typed."""
    text = normalize("NFKD", text).casefold().replace("’", "'")
    return " ".join(text.split())
