"""A position drawn on the Board, and the animation of the turn that led to it."""

from __future__ import annotations

import tkinter as tk

from coursework.core.geometry import Coordinate
from coursework.daleks import sprites
from coursework.daleks.game import Game
from coursework.daleks.rules import SIZE, TELEPORTS, Outcome, Position, Rules, is_safe, moves_from
from coursework.daleks.turn import Turn
from coursework.grid.board import Board
from coursework.grid.drawing.pieces import Piece
from coursework.grid.look import Look
from coursework.grid.shapes import Sprite, frame
from coursework.ui.timers import Timer

STEP_SECONDS = 0.1
FLASH_MILLISECONDS = 180
HINTED = Look(frame("#FFD23F", 9))
CONTRAST_FLOOR = ("#1C1C1C", "#000000")


class BoardView(Board):
    def __init__(self, parent: tk.Misc, pace: float = STEP_SECONDS) -> None:
        super().__init__(parent, SIZE, SIZE, smallest=14)
        self.pace = pace
        self._game: Game | None = None
        self._hinted: Coordinate | None = None
        self._still: dict[Coordinate, Look] = {}
        self._flashes: list[Piece] = []
        self._flash_timer = Timer(self)
        self.set_scenery(lambda square: self._still.get(square))
        self.restyle()

    def show(self, game: Game, turn: Turn | None, hinted: Coordinate | None = None) -> None:
        """`turn` led to this game. It is animated if it starts from what is on show."""
        if (game, hinted) != (self._game, self._hinted):
            self.settle()
            shown, self._game, self._hinted = self._game, game, hinted
            if turn is None or shown is None or turn.before != shown.position:
                self._arrive(game)
            else:
                self._animate(turn)
                self.when_still(lambda: self._arrive(game, turn.crashes))

    def restyle(self) -> None:
        floor = CONTRAST_FLOOR if self.palette.is_stark else sprites.FLOOR
        self.set_shades(*floor)

    def _animate(self, turn: Turn) -> None:
        doctor, daleks = self._set_out(turn.before)
        self._set_still(wrecks_of(turn.before))
        if turn.action in TELEPORTS:
            self.move_piece(doctor, turn.after.doctor, seconds=0)
            self._flash(sprites.SPARKLE, {turn.before.doctor, turn.after.doctor})
        else:
            self.move_piece(doctor, turn.after.doctor, seconds=self.pace)
        for start, steps in turn.paths.items():
            self.move_piece(daleks[start], *steps, seconds=self.pace * len(steps))

    def _arrive(self, game: Game, crashes: frozenset[Coordinate] = frozenset()) -> None:
        position = game.position
        self._set_out(position)
        still = wrecks_of(position)
        if game.rules is Rules.FULL and game.outcome is Outcome.PLAYING and not game.last_stand:
            still |= safety_marks(position)
        if self._hinted is not None:
            still[self._hinted] = HINTED.over(still.get(self._hinted))
        self._set_still(still)
        self._flash(sprites.CLACK, set(crashes) - {position.doctor})

    def _set_out(self, position: Position) -> tuple[Piece, dict[Coordinate, Piece]]:
        """Put out everyone afresh, and return Hex's piece and each magnet's."""
        self._flashes = []
        self.clear_pieces()
        daleks = {square: self.put_piece(square, sprites.MAGNET) for square in position.daleks}
        daleks |= {square: self.put_piece(square, sprites.COIL) for square in position.speedy}
        sprite = sprites.CAUGHT_HEX if position.is_captured else sprites.HEX
        doctor = self.put_piece(position.doctor, sprite)
        self.follow(doctor)
        return doctor, daleks

    def _set_still(self, still: dict[Coordinate, Look]) -> None:
        old, self._still = self._still, still
        for square in old.keys() | still.keys():
            self.refresh(square)

    def _flash(self, sprite: Sprite, squares: set[Coordinate]) -> None:
        if squares:
            self._flashes += [self.put_piece(square, sprite) for square in squares]
            self._flash_timer.start(FLASH_MILLISECONDS, self._end_flash)

    def _end_flash(self) -> None:
        while self._flashes:
            self.remove_piece(self._flashes.pop())


def wrecks_of(position: Position) -> dict[Coordinate, Look]:
    return dict.fromkeys(position.wrecks, Look(sprites.CLUMP))


def safety_marks(position: Position) -> dict[Coordinate, Look]:
    """A dot or a cross on each empty square next to Hex."""
    return {
        square: Look(sprites.SAFE if is_safe(position, square) else sprites.UNSAFE)
        for square in moves_from(position.doctor).values()
        if square != position.doctor and not position.is_occupied(square)
    }
