"""Which part of a board is in view, and how big its squares are. This is only arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate

MOST_SQUARES = 60  # along a side of the view. It bounds the cost of drawing in a large window.


class Axis(NamedTuple):
    """One direction of the view. Positions are in pixels from the edge of the whole board."""

    squares: int  # on the whole board
    size: int = 1  # of a square
    length: int = 1  # of the part in view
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

    def closed_in_on(self, indexes: range, size: int, room: int) -> Axis:
        """As many whole squares as there is room for, with these in the middle."""
        count = max(1, min(self.squares, room // size))
        first = indexes.start - (count - len(indexes)) // 2
        return Axis(self.squares, size, count * size).scrolled_to(first * size)

    def refitted(self, size: int, room: int) -> Axis:
        """With a new size of square and of view, and the same square first."""
        axis = Axis(self.squares, size, max(1, min(room, self.squares * size)))
        return axis.scrolled_to(self.offset * size // self.size)


class Area(NamedTuple):
    rows: range
    cols: range


class Viewport(NamedTuple):
    down: Axis
    across: Axis

    @property
    def size(self) -> int:
        return self.down.size

    def area_around(self, squares: Sequence[Coordinate]) -> Area:
        """What holds some squares with one to spare on each side or, with none, the whole board."""
        rows, cols = range(self.down.squares), range(self.across.squares)
        inside = [square for square in squares if square.row in rows and square.col in cols]
        if inside:
            down, across = zip(*inside, strict=True)
            rows = rows[max(min(down) - 1, 0) : max(down) + 2]
            cols = cols[max(min(across) - 1, 0) : max(across) + 2]
        return Area(rows, cols)

    def closed_in_on(self, area: Area, width: int, height: int, largest: int) -> Viewport:
        """The largest squares at which all of an area is in view."""
        size = min(width // len(area.cols), height // len(area.rows), largest)
        size = max(size, max(width, height) // (2 * MOST_SQUARES), 1)
        return Viewport(
            self.down.closed_in_on(area.rows, size, height),
            self.across.closed_in_on(area.cols, size, width),
        )

    def fitted(self, width: int, height: int, sizes: tuple[int, int], scrollbar: int) -> Viewport:
        """The largest squares that fit. If even the smallest do not, the view scrolls."""
        rows, cols = self.down.squares, self.across.squares
        smallest, largest = sizes
        size = min(width // cols, height // rows, largest)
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

    def shows(self, square: Coordinate) -> bool:
        return square.row in self.down.visible and square.col in self.across.visible

    def square_at(self, x: int, y: int) -> Coordinate | None:
        """The square under a pixel of the view, if there is one."""
        if not (0 <= x < self.across.length and 0 <= y < self.down.length):
            return None
        row = (self.down.offset + y) // self.size
        col = (self.across.offset + x) // self.size
        return Coordinate(row, col)

    def centre_of(self, square: Coordinate) -> tuple[float, float]:
        """In pixels from the corner of the whole board, as the canvas counts them."""
        return (square.col + 0.5) * self.size, (square.row + 0.5) * self.size
