"""A position drawn on the Board, and the animation of the turn that led to it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable

from coursework.core.geometry import Coordinate, Direction
from coursework.daleks import sprites
from coursework.daleks.game import Game
from coursework.daleks.rules import (
    SIZE,
    SQUARES,
    TELEPORTS,
    Outcome,
    Position,
    Rules,
    is_safe,
    moves_from,
    safe_moves,
    step_toward,
)  # fmt: skip
from coursework.daleks.turn import Turn
from coursework.grid.board import Board
from coursework.grid.drawing.pieces import Piece
from coursework.grid.look import Look
from coursework.grid.shapes import Sprite, frame
from coursework.ui.look.theme import DISPLAY, PAD
from coursework.ui.timers import Timer

STEP_SECONDS = 0.1
FLASH_MILLISECONDS = 180
HINTED = Look(frame(sprites.YELLOW, 9))
LIT = Look(colour="#2C6660")  # the row and column that lead the eye to Hex
SPOTLIGHT = Look(colour="#B98A12")
CONTRAST_FLOOR = ("#1C1C1C", "#000000")


class BoardView(Board):
    def __init__(self, parent: tk.Misc, pace: float = STEP_SECONDS) -> None:
        super().__init__(parent, SIZE, SIZE, smallest=14)
        self.smallest = round(self.smallest * self.density)
        self._pace = pace
        self._game: Game | None = None
        self._hinted: Coordinate | None = None
        self._spotlight = False
        self._still: dict[Coordinate, Look] = {}
        self._flashes: list[Piece] = []
        self._flash_timer = Timer(self)
        self.sign = tk.Label(self, font=DISPLAY, padx=PAD, pady=PAD)
        self.sign.configure(background=sprites.YELLOW, foreground=sprites.DARK)
        self.set_scenery(lambda square: self._still.get(square))
        self.restyle()

    def show(
        self,
        game: Game,
        turn: Turn | None,
        hinted: Coordinate | None = None,
        spotlight: bool = False,
    ) -> None:
        """`turn` led to this game. It is animated if it starts from what is on show."""
        if (game, hinted, spotlight) == (self._game, self._hinted, self._spotlight):
            return
        self.settle()
        shown = self._game
        self._game, self._hinted, self._spotlight = game, hinted, spotlight
        if turn is None or shown is None or turn.before != shown.position:
            self._arrive(game)
        else:
            self._animate(turn)
            self.when_still(lambda: self._arrive(game, turn.crashes))

    def show_sign(self, text: str) -> None:
        """Put large words over the half of the board that Hex is not on, or with "" remove them."""
        if text != self.sign["text"]:
            self.sign.configure(text=text)
            self.sign.place_forget()
            if text and self._game is not None:
                height = 0.75 if self._game.position.doctor.row < SIZE / 2 else 0.25
                self.sign.place(in_=self.canvas, relx=0.5, rely=height, anchor="center")

    def restyle(self) -> None:
        floor = CONTRAST_FLOOR if self.palette.is_stark else sprites.FLOOR
        self.set_shades(*floor)

    def _animate(self, turn: Turn) -> None:
        doctor = turn.after.doctor
        nut, magnets = self._set_out(turn.before, sprites.HEX, facing=doctor)
        self._set_still(clumps_of(turn.before))
        if turn.action in TELEPORTS:
            self.move_piece(nut, doctor, seconds=0)
            self._flash(sprites.SPARKLE, {turn.before.doctor, doctor})
        else:
            self.move_piece(nut, doctor, seconds=self._pace)
        for start, steps in turn.paths.items():
            self.move_piece(magnets[start], *steps, seconds=self._pace * len(steps))

    def _arrive(self, game: Game, crashes: frozenset[Coordinate] = frozenset()) -> None:
        position = game.position
        self._set_out(position, face_of(position), facing=position.doctor)
        layers = [spotlight_on(position.doctor)] if self._spotlight else []
        layers.append(clumps_of(position))
        if game.rules is Rules.FULL and game.outcome is Outcome.PLAYING and not game.last_stand:
            layers.append(safety_marks(position))
        if self._hinted is not None:
            layers.append({self._hinted: HINTED})
        still: dict[Coordinate, Look] = {}
        for layer in layers:
            still |= {square: look.over(still.get(square)) for square, look in layer.items()}
        self._set_still(still)
        self._flash(sprites.CLACK, crashes - {position.doctor})

    def _set_out(
        self, position: Position, face: Sprite, facing: Coordinate
    ) -> tuple[Piece, dict[Coordinate, Piece]]:
        """Put out everyone afresh, and return Hex's piece and each magnet's."""
        self._flashes = []
        self.clear_pieces()
        magnets = {at: self.put_piece(at, magnet_at(at, facing)) for at in position.daleks}
        magnets |= {at: self.put_piece(at, sprites.COIL) for at in position.speedy}
        nut = self.put_piece(position.doctor, face)
        self.follow(nut)
        return nut, magnets

    def _set_still(self, still: dict[Coordinate, Look]) -> None:
        old, self._still = self._still, still
        for square in old.keys() | still.keys():
            self.refresh(square)

    def _flash(self, sprite: Sprite, squares: Iterable[Coordinate]) -> None:
        self._flashes += [self.put_piece(square, sprite) for square in squares]
        if self._flashes:
            self._flash_timer.start(FLASH_MILLISECONDS, self._end_flash)

    def _end_flash(self) -> None:
        while self._flashes:
            self.remove_piece(self._flashes.pop())


def face_of(position: Position) -> Sprite:
    if position.is_captured:
        return sprites.CAUGHT_HEX
    return sprites.HEX if safe_moves(position) else sprites.WORRIED_HEX


def magnet_at(square: Coordinate, doctor: Coordinate) -> Sprite:
    """A magnet with its poles pointing the way that it would step."""
    ahead = step_toward(square, doctor)
    ways = (way for way in Direction if square.step(way) == ahead)
    return sprites.magnet_facing(next(ways, Direction.SOUTH))  # it has none if it is on Hex


def clumps_of(position: Position) -> dict[Coordinate, Look]:
    return dict.fromkeys(position.wrecks, Look(sprites.CLUMP))


def spotlight_on(doctor: Coordinate) -> dict[Coordinate, Look]:
    in_line = (square for square in SQUARES if square.row == doctor.row or square.col == doctor.col)
    return {**dict.fromkeys(in_line, LIT), doctor: SPOTLIGHT}


def safety_marks(position: Position) -> dict[Coordinate, Look]:
    """A dot or a cross on each empty square next to Hex."""
    return {
        square: Look(sprites.SAFE if is_safe(position, square) else sprites.UNSAFE)
        for square in moves_from(position.doctor).values()
        if square != position.doctor and not position.is_occupied(square)
    }
