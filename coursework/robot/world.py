"""The robot's world: a rectangle of empty squares and obstacles, which never changes."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.geometry import Coordinate

EMPTY = "_"
OBSTACLE = "X"
ROBOT = "O"

Square = tuple[int, int]  # a row and a column, counted from 0
START = Coordinate(0, 0)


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

    def is_free(self, square: Square) -> bool:
        """Can the robot stand here?"""
        row, col = square
        if not 0 <= row < len(self.rows):
            return False
        if not 0 <= col < len(self.rows[row]):
            return False
        return self.rows[row][col] == EMPTY

    def with_square(self, square: Square, letter: str) -> World:
        """A world like this one, with one square made EMPTY or an OBSTACLE."""
        return World(tuple(self._rows_with(square, letter)))

    def draw(self, robot: Square) -> str:
        """The board as text, with the robot on it."""
        return "\n".join(self._rows_with(robot, ROBOT)) + "\n"

    def _rows_with(self, square: Square, letter: str) -> list[str]:
        row, col = square
        rows = list(self.rows)
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
        return rows
