"""Which part of a board is in view, and how big its squares are. This is only arithmetic."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from coursework.core.geometry import Coordinate

LARGEST_SQUARE = 200  # pixels
MOST_SQUARES = 60  # along a side of the view. It bounds the cost of drawing in a large window.


class Axis(NamedTuple):
    """One direction of the view. Positions are in pixels from the edge of the whole board."""

    squares: int  # on the whole board
    size: int  # of a square
    length: int  # of the part in view
    offset: int = 0  # where that part starts

    @property
    def total(self) -> int:
        return self.squares * self.size

    @property
    def scrolls(self) -> bool:
        return self.length < self.total

    @property
    def visible(self) -> range:
        return range(self.offset // self.size, (self.offset + self.length - 1) // self.size + 1)

    def scrolled_to(self, offset: int) -> Axis:
        return self._replace(offset=max(0, min(offset, self.total - self.length)))

    def revealing(self, index: int) -> Axis:
        """Unchanged if a square is well inside the view, and otherwise centred on it."""
        start = index * self.size - self.offset
        margin = min(self.size // 2, (self.length - self.size) // 4)
        if margin <= start <= self.length - self.size - margin:
            return self
        squares_before = max(self.length - self.size // 2, 0) // (2 * self.size)
        return self.scrolled_to((index - squares_before) * self.size)

    def centred_on(self, indexes: range) -> Axis:
        return self.scrolled_to(((indexes.start + indexes.stop) * self.size - self.length) // 2)

    def refitted(self, size: int, room: int) -> Axis:
        """With a new size of square and of view, and the same square first."""
        axis = Axis(self.squares, size, max(1, min(room, self.squares * size)))
        return axis.scrolled_to(self.offset * size // self.size)


class Area(NamedTuple):
    rows: range
    cols: range

    @classmethod
    def around(cls, squares: Iterable[Coordinate]) -> Area:
        """The smallest area that holds some squares, with one to spare on each side."""
        rows, cols = zip(*squares, strict=True)
        return cls(range(min(rows) - 1, max(rows) + 2), range(min(cols) - 1, max(cols) + 2))

    def largest_square(self, width: int, height: int) -> int:
        return min(width // len(self.cols), height // len(self.rows), LARGEST_SQUARE)


class Viewport(NamedTuple):
    down: Axis
    across: Axis

    @classmethod
    def of(cls, rows: int, cols: int) -> Viewport:
        return cls(Axis(rows, 1, 1), Axis(cols, 1, 1))

    @property
    def size(self) -> int:
        return self.down.size

    def fitted(self, width: int, height: int, smallest: int, scrollbar: int) -> Viewport:
        """The largest squares that fit. If even the smallest do not, the view scrolls."""
        rows, cols = self.down.squares, self.across.squares
        size = Area(range(rows), range(cols)).largest_square(width, height)
        if size < smallest or max(rows, cols) > 2 * MOST_SQUARES:
            size = max(smallest, max(width, height) // MOST_SQUARES)
        # Making room for one scrollbar can create the need for the other.
        if cols * size > width:
            height -= scrollbar
            if rows * size > height:
                width -= scrollbar
        elif rows * size > height:
            width -= scrollbar
            if cols * size > width:
                height -= scrollbar
        return Viewport(self.down.refitted(size, height), self.across.refitted(size, width))

    def scrolled_by(self, across: int, down: int) -> Viewport:
        return Viewport(
            self.down.scrolled_to(self.down.offset + down),
            self.across.scrolled_to(self.across.offset + across),
        )

    def revealing(self, square: Coordinate) -> Viewport:
        return Viewport(self.down.revealing(square.row), self.across.revealing(square.col))

    def centred_on(self, area: Area) -> Viewport:
        return Viewport(self.down.centred_on(area.rows), self.across.centred_on(area.cols))

    def shows(self, square: Coordinate) -> bool:
        return square.row in self.down.visible and square.col in self.across.visible

    def square_at(self, x: int, y: int) -> Coordinate | None:
        """The square under a pixel of the view, if there is one."""
        if not (0 <= x < self.across.length and 0 <= y < self.down.length):
            return None
        return Coordinate(
            (self.down.offset + y) // self.size, (self.across.offset + x) // self.size
        )

    def centre_of(self, square: Coordinate) -> tuple[float, float]:
        """In pixels from the corner of the whole board, as the canvas counts them."""
        return (square.col + 0.5) * self.size, (square.row + 0.5) * self.size
