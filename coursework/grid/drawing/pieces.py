"""The moving layer of a board: pieces, and their gliding from square to square.

Gliding is only for show. A piece is on its new square from the moment that it is moved.
"""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.images import Images
from coursework.grid.shapes import Sprite
from coursework.ui.timers import FRAME, Timer


class Piece:
    """A sprite on a square. Read its attributes freely, but change them through the Board."""

    def __init__(self, sprite: Sprite, square: Coordinate, item: int) -> None:
        self.sprite = sprite
        self.square = square
        self.item = item


class Glide(NamedTuple):
    path: Sequence[Coordinate]
    start: float
    seconds: float

    def position(self, now: float) -> tuple[float, float]:
        """The row and column, with fractions, that a piece has reached."""
        steps = len(self.path) - 1
        done = min((now - self.start) / self.seconds, 1) * steps
        step = min(int(done), steps - 1)
        part = 1 - (1 - (done - step)) ** 2  # quick to start, and gentle to stop
        (row, col), (next_row, next_col) = self.path[step : step + 2]
        return row + (next_row - row) * part, col + (next_col - col) * part


class Pieces:
    def __init__(self, canvas: tk.Canvas, images: Images) -> None:
        self._canvas = canvas
        self._images = images
        self._timer = Timer(canvas)
        self._glides: dict[Piece, Glide] = {}
        self._waiting: list[Callable[[], object]] = []
        self.all: dict[Piece, None] = {}  # a set that keeps its order

    def check(self, piece: object) -> None:
        if not isinstance(piece, Piece):
            raise TypeError(f"{piece!r} is not a piece. Keep the one that put_piece returns.")
        if piece not in self.all:
            raise ValueError("That piece is not on this board. remove_piece and clear take it off.")

    def put(self, square: Coordinate, sprite: Sprite) -> Piece:
        piece = Piece(sprite, square, self._canvas.create_image(0, 0, tags="piece"))
        self.all[piece] = None
        self.dress(piece, sprite)
        self._place(piece, *square)
        return piece

    def dress(self, piece: Piece, sprite: Sprite) -> None:
        piece.sprite = sprite
        if self._images.size:  # it is 0 until the board is on the screen
            self._canvas.itemconfigure(piece.item, image=self._images.of(sprite))

    def move(self, piece: Piece, path: Sequence[Coordinate], seconds: float) -> None:
        start, piece.square = piece.square, path[-1]
        self._glides.pop(piece, None)
        if seconds > 0:
            # The glide starts a frame ago, so that the piece has moved when it is next painted.
            now = time.monotonic()
            glide = self._glides[piece] = Glide([start, *path], now - FRAME / 1000, seconds)
            self._place(piece, *glide.position(now))
            if not self._timer.is_running:
                self._timer.start(FRAME, self._animate)
        else:
            self._place(piece, *piece.square)

    def remove(self, piece: Piece) -> None:
        del self.all[piece]
        self._glides.pop(piece, None)
        self._canvas.delete(piece.item)

    def redraw(self) -> None:
        for piece in self.all:
            self.dress(piece, piece.sprite)
            self._place(piece, *piece.square)

    def when_still(self, callback: Callable[[], object]) -> None:
        self._waiting.append(callback)
        if not self._glides:
            self.settle()

    def settle(self) -> None:
        self._timer.cancel()
        for piece in list(self._glides):
            self.move(piece, [piece.square], 0)
        waiting, self._waiting = self._waiting, []
        for callback in waiting:
            callback()

    def _animate(self) -> None:
        now = time.monotonic()
        if all(now >= glide.start + glide.seconds for glide in self._glides.values()):
            self.settle()
            return
        for piece, glide in self._glides.items():
            self._place(piece, *glide.position(now))
        self._timer.start(FRAME, self._animate)

    def _place(self, piece: Piece, row: float, col: float) -> None:
        size = self._images.size
        self._canvas.coords(piece.item, col * size + size // 2, row * size + size // 2)
