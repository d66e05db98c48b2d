"""Squares on a grid, and the ways to step between them."""

from __future__ import annotations

from enum import Enum
from functools import cached_property
from typing import NamedTuple, NoReturn


class Direction(Enum):
    """A step to one of the eight neighbouring squares. North is up the screen."""

    NORTH = (-1, 0)
    SOUTH = (1, 0)
    EAST = (0, 1)
    WEST = (0, -1)
    NORTH_EAST = (-1, 1)
    NORTH_WEST = (-1, -1)
    SOUTH_EAST = (1, 1)
    SOUTH_WEST = (1, -1)

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols

    @cached_property
    def opposite(self) -> Direction:
        return next(way for way in Direction if way.value == (-self.rows, -self.cols))

    @property
    def word(self) -> str:
        """The direction as it is written in a sentence: "north", "south-west"."""
        return self.name.lower().replace("_", "-")

    @property
    def arrow(self) -> str:
        return ("↖↑↗", "← →", "↙↓↘")[self.rows + 1][self.cols + 1]


COMPASS = (Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST)


class Coordinate(NamedTuple):
    """A square, counted from row 0 and column 0 at the top left."""

    row: int
    col: int

    def step(self, direction: Direction) -> Coordinate:
        try:
            return Coordinate(self.row + direction.rows, self.col + direction.cols)
        except AttributeError:
            advice = f"step takes a Direction, such as Direction.NORTH, and not {direction!r}."
            raise TypeError(advice) from None

    def __add__(self, other: object) -> NoReturn:
        """A square is a tuple, so + would quietly join two of them into a tuple of four."""
        raise TypeError(
            "Squares cannot be added. "
            "Write square.step(Direction.EAST), or Coordinate(square.row, square.col + 1)."
        )

    def is_within(self, rows: int, cols: int) -> bool:
        return 0 <= self.row < rows and 0 <= self.col < cols

    def __str__(self) -> str:
        return f"row {self.row}, column {self.col}"
