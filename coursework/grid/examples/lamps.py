"""The smallest program that listens to a Board: a click lights a lamp, or puts it out."""

from __future__ import annotations

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board

ROWS, COLS = 3, 4


class Lamps:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.lit = {Coordinate(0, 0)}
        self.draw()
        board.set_listener(self)

    def square_clicked(self, square: Coordinate) -> None:
        if square in self.lit:
            self.lit.remove(square)
        else:
            self.lit.add(square)
        self.draw()

    def draw(self) -> None:
        self.board.clear()
        for square in self.lit:
            self.board.put_peg(square, "gold")
