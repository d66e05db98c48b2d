"""The mouse on a board, reported in squares instead of pixels."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from typing import Protocol

from coursework.core.geometry import Coordinate


class BoardListener(Protocol):
    def square_clicked(self, square: Coordinate) -> None: ...


class Pointer:
    """Tells the one listener about each click.

    A listener that paints may also have `square_dragged(square)`, which hears of each further
    square that the pointer crosses with the button down, and `drag_ended()`.
    """

    def __init__(
        self, canvas: tk.Canvas, square_at: Callable[[int, int], Coordinate | None]
    ) -> None:
        self.listener: BoardListener | None = None
        self._square_at = square_at
        self._last: Coordinate | None = None
        canvas.bind("<Button-1>", self._press)
        canvas.bind("<B1-Motion>", self._drag)
        canvas.bind("<ButtonRelease-1>", self._release)

    def _press(self, event: tk.Event[tk.Canvas]) -> None:
        event.widget.winfo_toplevel().focus_set()  # take the keys back from any text field
        self._last = self._square_at(event.x, event.y)
        if self.listener is not None and self._last is not None:
            self.listener.square_clicked(self._last)

    def _drag(self, event: tk.Event[tk.Canvas]) -> None:
        square = self._square_at(event.x, event.y)
        dragged = getattr(self.listener, "square_dragged", None)
        if dragged and square is not None and self._last is not None:
            last, self._last = self._last, square
            for crossed in squares_after(last, square):
                dragged(crossed)

    def _release(self, _event: tk.Event[tk.Canvas]) -> None:
        self._last = None
        if ended := getattr(self.listener, "drag_ended", None):
            ended()


def squares_after(start: Coordinate, end: Coordinate) -> Iterator[Coordinate]:
    """The squares along a straight line. A quick drag skips over several between events."""
    rows, cols = end.row - start.row, end.col - start.col
    steps = max(abs(rows), abs(cols))
    for step in range(1, steps + 1):
        yield Coordinate(
            start.row + round(rows * step / steps), start.col + round(cols * step / steps)
        )
