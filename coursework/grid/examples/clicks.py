"""A lecture demo of one event, from the pixel that was clicked to the square that is redrawn."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.core.scenes import Scene, Step
from coursework.grid.board import Board
from coursework.grid.drawing.viewport import Viewport
from coursework.grid.events import Events
from coursework.grid.examples.lamps import COLS, ROWS, Lamps
from coursework.grid.shapes import Point, Sprite, frame, polygon
from coursework.ui.widgets.facts import Facts
from coursework.ui.widgets.stage import Demos, Subject

# How far a click has got.
WAITING, PIXEL, SQUARE, CALL, CHANGE, REDRAW = range(6)
ARROW = ((0, 0), (0, 42), (10, 33), (17, 48), (24, 45), (17, 30), (30, 30))


class Click(NamedTuple):
    spot: Point = (0, 0)  # across and down, in squares, because the pixels depend on the window
    reached: int = WAITING
    earlier: tuple[Point, ...] = ()


def click_at(x: float, y: float, reached: int) -> Callable[[Click], Click]:
    def act(last: Click) -> Click:
        return Click((x, y), reached, (*last.earlier, last.spot) if last.reached else ())

    return act


def reach(stage: int) -> Callable[[Click], Click]:
    return lambda click: click._replace(reached=stage)


def pointer(x: float, y: float) -> Sprite:
    """A mouse pointer whose tip is at (x, y) in its square."""
    edge = [
        polygon("white", *((x + across + dx, y + down + dy) for across, down in ARROW))
        for dx, dy in ((-2, -2), (2, -2), (2, 2), (-2, 2))
    ]
    return (*edge, polygon("black", *((x + across, y + down) for across, down in ARROW)))


class Trace(Facts[Click]):
    """What is known about the click so far. `ClickSubject` works it out."""

    known: dict[str, str]

    def facts(self, state: Click) -> tuple[str, dict[str, str]]:
        return "One click", self.known


class ClickSubject(Subject[Click]):
    """A real game on a real Board, and beside it the values that the click has produced."""

    NEEDS = (26, 7)

    def __init__(self, parent: tk.Misc, scene: Scene[Click]) -> None:
        super().__init__(parent, scene)
        self._click = Click()
        self.board = Board(self, ROWS, COLS, numbered=True)
        self.board.place(relwidth=0.41, relheight=1)
        self.trace = Trace(self, scene)
        self.trace.place(relx=0.43, relwidth=0.57, relheight=1)
        # The pixels change with the size of the squares.
        self.board.canvas.bind("<Configure>", lambda _: self._play(), add=True)

    def show(self, state: Click, animate: bool) -> None:
        self._click = state
        self._play(animate)

    def _pixel(self, spot: Point) -> tuple[int, int]:
        return int(spot[0] * self.board.view.size), int(spot[1] * self.board.view.size)

    def _play(self, animate: bool = False) -> None:
        board, click = self.board, self._click
        view, (x, y) = board.view, self._pixel(click.spot)
        square = view.square_at(x, y)
        if square is None or view.size == 1:  # not on the screen yet
            return
        board.clear()
        game = Lamps(board)
        board.set_listener(None)  # the demo makes the clicks
        for spot in click.earlier:
            game.square_clicked(Coordinate(int(spot[1]), int(spot[0])))
        before = set(game.lit)
        if click.reached >= CHANGE:
            game.square_clicked(square)
        if click.reached == CHANGE:  # the game has changed, but has not yet drawn itself
            after, game.lit = game.lit, before
            game.draw()
            game.lit = after
        if click.reached >= SQUARE:
            board.mark_square(square, frame(self.board.palette.accent, 5))
        if click.reached >= PIXEL:
            board.put_piece(square, pointer(click.spot[0] % 1 * 100, click.spot[1] % 1 * 100))

        rows = {
            "size": (WAITING, f"{view.size} pixels a square"),
            "pixel": (PIXEL, f"x = {x}, y = {y}"),
            "square": (SQUARE, f"Coordinate({square.row}, {square.col})"),
            "call": (CALL, "square_clicked(square)"),
            "lit": (WAITING, "{" + ", ".join(str(tuple(each)) for each in sorted(game.lit)) + "}"),
        }
        self.trace.known = {
            name: value if click.reached >= stage else "" for name, (stage, value) in rows.items()
        }
        self.trace.show(click, animate)


SCENE = Scene(
    "From a click to the listener",
    Click,
    (
        Step(
            "The game tells the board who its listener is. Then it only waits.",
            Lamps.__init__,
            line="set_listener",
        ),
        Step(
            "A click! Tk calls the board with an event, which knows only the pixel.",
            Events.on_click,
            click_at(2.4, 1.3, PIXEL),
            line="def on_click",
        ),
        Step(
            "Divide by the size of a square: y gives the row, and x gives the column.",
            Viewport.square_at,
            reach(SQUARE),
            line="return Coordinate",
            question="Which row and column is that pixel in? Work it out from the numbers.",
        ),
        Step(
            "The board calls its listener with the square. It knows nothing about lamps.",
            Events.on_click,
            reach(CALL),
            line='"square_clicked"',
        ),
        Step(
            "The listener changes the game's state. The screen has not changed yet.",
            Lamps.square_clicked,
            reach(CHANGE),
            line="self.lit.add",
        ),
        Step(
            "The game draws its state, and the board repaints. Then everything waits again.",
            Lamps.draw,
            reach(REDRAW),
            line="put_peg",
        ),
        Step(
            "Another pixel, but the same square. The listener cannot tell, and puts the lamp out.",
            Lamps.square_clicked,
            click_at(2.1, 1.08, REDRAW),
            line="self.lit.remove",
            question="The next click is a little higher, in the same square. What will happen?",
        ),
    ),
    subject="click",
    code_first=True,
)
DEMOS = Demos([SCENE], {"click": ClickSubject})
