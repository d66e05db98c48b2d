"""The Room class.

This teaches how a class looks after its own data. Each attribute is kept in a private variable
and read through an accessor. It changes only through a mutator, which refuses a bad value, so a
Room is valid for as long as it exists. In Python, accessors and mutators are properties:

>>> office = Room(245, "Dr. Ward's Office", "spoken dialog", 15)
>>> office.nuggets = 20
>>> office.quiz_research_area("Spoken  Dialog")
20
>>> office.nuggets = -5
Traceback (most recent call last):
  ...
ValueError: nuggets must be from 0 to 1,000,000
"""

from __future__ import annotations

from typing import ClassVar
from unicodedata import normalize

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import simplified
from coursework.rooms.checks import (
    checked_name,
    checked_nuggets,
    checked_number,
    checked_research_area,
)

NO_ROOM = -1  # the number of a neighbour that is not there; 0 is a real room
READ_ONLY = ("number", "north", "south", "east", "west")


class Room:
    """A room in a building. If it has a research area, it is a professor's office."""

    # A class variable: there is one for the whole class, not one in each Room.
    current_room: ClassVar[Room | None] = None

    def __init__(self, number: int, name: str, research_area: str, nuggets: int) -> None:
        self._number = checked_number(number)
        self._neighbours: dict[Direction, Room] = {}
        # These go through the mutators, so a new Room is checked just as a changed one is.
        self.name = name
        self.research_area = research_area
        self.nuggets = nuggets

    # Attributes that can change have an accessor and a mutator.

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = checked_name(name)

    @property
    def research_area(self) -> str:
        """What the professor studies, or "" if the room has no professor."""
        return self._research_area

    @research_area.setter
    def research_area(self, research_area: str) -> None:
        self._research_area = checked_research_area(research_area)

    @property
    def nuggets(self) -> int:
        """The gold for naming the research area."""
        return self._nuggets

    @nuggets.setter
    def nuggets(self, nuggets: int) -> None:
        self._nuggets = checked_nuggets(nuggets)

    # Attributes that cannot change have only an accessor.

    @property
    def number(self) -> int:
        return self._number

    @property
    def north(self) -> Room | None:
        return self.neighbour(Direction.NORTH)

    @property
    def south(self) -> Room | None:
        return self.neighbour(Direction.SOUTH)

    @property
    def east(self) -> Room | None:
        return self.neighbour(Direction.EAST)

    @property
    def west(self) -> Room | None:
        return self.neighbour(Direction.WEST)

    def __setattr__(self, attribute: str, value: object) -> None:
        # Python itself refuses to assign a property that has no mutator, but each version
        # says so in different words. These are plainer, and always the same.
        if attribute in READ_ONLY:
            raise AttributeError(f"{attribute} is read-only")
        super().__setattr__(attribute, value)

    # Neighbours are references to other Room objects.

    def neighbour(self, direction: Direction) -> Room | None:
        """The Room through the door on one side, or None if that side is a wall."""
        return self._neighbours.get(direction)

    def neighbour_number(self, direction: Direction) -> int:
        neighbour = self.neighbour(direction)
        return NO_ROOM if neighbour is None else neighbour.number

    def connect(self, direction: Direction, other: Room) -> None:
        """Make two Rooms each other's neighbours. Each side can be set only once."""
        # The constructor cannot do this: whichever Room is made first, the other is missing.
        if not isinstance(other, Room):
            raise TypeError("a neighbour must be a Room")
        if other is self or direction not in COMPASS:
            raise ValueError("a door leads north, south, east or west, to another room")
        way_back = direction.opposite
        if direction in self._neighbours or way_back in other._neighbours:
            raise ValueError("a neighbour can be set only once")
        self._neighbours[direction] = other
        other._neighbours[way_back] = self

    # What a Room can do.

    def is_right_answer(self, answer: str) -> bool:
        """Does this name the research area? If the room has none, nothing does."""
        return self.research_area != "" and comparable(answer) == comparable(self.research_area)

    def quiz_research_area(self, answer: str) -> int:
        """The nuggets that an answer earns: all of them if it is right, and 0 if not."""
        return self.nuggets if self.is_right_answer(answer) else 0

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


def comparable(text: str) -> str:
    """Text in one form, however its case, spaces, accents and apostrophes were typed."""
    # Unicode has several ways to spell "é". Changing case can bring one back, so normalise twice.
    return normalize("NFKD", simplified(normalize("NFKD", text))).replace("’", "'")
