"""The robot's world: a rectangle of empty squares and obstacles, which never changes."""

from __future__ import annotations

import re
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate

EMPTY = "_"
OBSTACLE = "X"
ROBOT = "O"

START = Coordinate(0, 0)
START_STAYS_FREE = "The robot starts top-left, so that square cannot be an obstacle."
LONGEST_SIDE = 1000


class World(NamedTuple):
    rows: tuple[str, ...]  # one string a row, one character a square

    @classmethod
    def blank(cls, height: int, width: int) -> World:
        return cls((EMPTY * width,) * height)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def bottom_right(self) -> Coordinate:
        return Coordinate(self.height - 1, self.width - 1)

    @property
    def text(self) -> str:
        """The world as a board file."""
        return "\n".join(self.rows) + "\n"

    def contains(self, square: Coordinate) -> bool:
        return square.is_within(self.height, self.width)

    def is_free(self, row: int, col: int) -> bool:
        """Can the robot stand here? Not beyond an edge, and not on an obstacle."""
        rows = self.rows
        inside = 0 <= row < len(rows) and 0 <= col < len(rows[0])
        return inside and rows[row][col] == EMPTY

    def with_square(self, square: Coordinate, content: str) -> World:
        """A world like this one, with one square made EMPTY or an OBSTACLE."""
        rows = list(self.rows)
        old = rows[square.row]
        rows[square.row] = old[: square.col] + content + old[square.col + 1 :]
        return World(tuple(rows))


def parse_square(text: str) -> Coordinate:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*", text)
    if match is None:
        raise InputError("Give a square as its row and column, counted from 0, such as 4,7.")
    return Coordinate(int(match[1]), int(match[2]))
