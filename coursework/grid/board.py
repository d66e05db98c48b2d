"""The Board: a grid of squares on which any game can be played. See docs/board.md.

From the bottom up it draws the floor, each square's look (scenery, colour, peg, mark and label),
the lines, and the pieces. It paints later, so each method checks its arguments first: a mistake
is then reported at the line that made it.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from coursework.core.geometry import Coordinate
from coursework.grid import checks
from coursework.grid.checks import hex_colour, says_how_to_call
from coursework.grid.drawing.pieces import Piece
from coursework.grid.drawing.surface import Surface
from coursework.grid.drawing.viewport import Viewport
from coursework.grid.events import Events
from coursework.grid.look import Look, Scenery, Text
from coursework.grid.shapes import Sprite, disc, mix
from coursework.ui.look.theme import GAP, Tone
from coursework.ui.widgets.basic import Banner, set_visible

LAYERS = ("colour", "peg", "mark", "label")  # from the bottom up
BLANK = Look()
GLIDE = 0.12  # seconds


class Board(Surface):
    @says_how_to_call
    def __init__(
        self, parent: tk.Misc, rows: int, cols: int, *, smallest: int = 0, numbered: bool = False
    ) -> None:
        """Squares shrink to `smallest` pixels, and then the board scrolls."""
        checks.check_size(rows, cols)
        super().__init__(parent, rows, cols, smallest, numbered)
        self.message = ""
        self._scenery: Scenery = lambda _: None
        self._extras: dict[Coordinate, dict[str, Look]] = {}
        self._followed: Piece | None = None
        self._events = Events(self.canvas, lambda x, y: self.view.square_at(x, y))

    if not TYPE_CHECKING:  # or a type checker would accept any name

        def __getattr__(self, name):
            checks.refuse_misspelling(name, dir(Board))
            return object.__getattribute__(self, name)  # it raises the usual error

    # The whole board

    def resize(self, rows: int, cols: int) -> None:
        """Change the number of rows and columns."""
        checks.check_size(rows, cols)
        if (rows, cols) != (self.rows, self.cols):
            down, across = self.view
            self.view = Viewport(down._replace(squares=rows), across._replace(squares=cols))
            self._extras = {
                at: looks for at, looks in self._extras.items() if at.is_within(rows, cols)
            }
            self._fit()
            self.refresh()

    def set_shades(self, first: str, second: str) -> None:
        """Chequer the floor in these colours and not the theme's. Two alike make it plain."""
        self._shades = hex_colour(self, first), hex_colour(self, second)
        Surface.restyle(self)  # a subclass may call this method from its own restyle

    def set_scenery(self, scenery: Scenery) -> None:
        checks.check_function(scenery, "set_scenery", "square")
        self._scenery = scenery
        self.refresh()

    def refresh(self, *squares: Coordinate) -> None:
        """Ask the scenery again about some squares or, if none is named, about all in view."""
        changed = [checks.as_square(square) for square in squares]
        if not changed:
            self._changed = None
        elif self._changed is not None:
            self._changed.update(changed)
        self._painter.when_idle(self._paint)

    @says_how_to_call
    def show_message(self, text: str, tone: Tone = "plain") -> None:
        """Display a message under the squares, or remove it with ""."""
        text = checks.as_text(text)
        checks.check_tone(tone)
        if text or self.message:
            self.message = text
            self.banner.announce(text, tone)
            set_visible(self.banner, bool(text))

    @cached_property
    def banner(self) -> Banner:
        banner = Banner(self)
        banner.grid(row=1, columnspan=self.grid_size()[0], sticky="ew", pady=(GAP, 0))
        return banner

    def clear(self) -> None:
        """Remove every peg, colour, mark, label, line and piece."""
        self._extras.clear()
        self.remove_lines()
        self.clear_pieces()
        self.refresh()

    # The mouse, the keys and the timer

    def set_listener(self, listener: object) -> None:
        """See `Events` for the methods that it may have."""
        self._events.set_listener(listener)

    @says_how_to_call
    def start_timer(self, seconds: float, function: Callable[[], object]) -> None:
        """Call a function again and again, in place of any that the timer was calling."""
        checks.check_seconds(seconds)
        checks.check_function(function, "start_timer")
        self._events.start_timer(seconds, function)

    def stop_timer(self) -> None:
        self._events.stop_timer()

    # One square

    @says_how_to_call
    def put_peg(self, square: Coordinate, colour: str) -> None:
        self._add(self._checked(square), "peg", Look(peg(hex_colour(self, colour))))

    @says_how_to_call
    def remove_peg(self, square: Coordinate) -> None:
        self._add(self._checked(square), "peg", BLANK)

    @says_how_to_call
    def colour_square(self, square: Coordinate, colour: str | None) -> None:
        self._add(self._checked(square), "colour", Look((), colour and hex_colour(self, colour)))

    @says_how_to_call
    def mark_square(self, square: Coordinate, sprite: Sprite | None) -> None:
        self._add(self._checked(square), "mark", Look(self._images.checked(sprite or ())))

    @says_how_to_call
    def label_square(self, square: Coordinate, words: str, colour: str = "") -> None:
        square = self._checked(square)
        text = Text(checks.as_text(words), colour and hex_colour(self, colour))
        self._add(square, "label", Look(texts=(text,)) if text.words else BLANK)

    def look_at(self, square: Coordinate) -> Look | None:
        """The scenery of a square, with whatever has been put on it."""
        look = self._scenery(square)
        if look is not None and not isinstance(look, Look):
            raise TypeError(f"Scenery returns a Look or None, but for {square} it gave {look!r}.")
        if square in self._extras:
            for layer in LAYERS:
                look = self._extras[square][layer].over(look)
        return look

    def _add(self, square: Coordinate, layer: str, look: Look) -> None:
        layers = self._extras.setdefault(square, dict.fromkeys(LAYERS, BLANK))
        layers[layer] = look
        if all(each == BLANK for each in layers.values()):
            del self._extras[square]
        self.refresh(square)

    def _checked(self, square: Coordinate) -> Coordinate:
        return checks.on_board(square, self.rows, self.cols)

    # Lines

    @says_how_to_call
    def draw_line(
        self, start: Coordinate, end: Coordinate, colour: str, arrow: bool = False
    ) -> None:
        start, end = self._checked(start), self._checked(end)
        self._squares.lines[frozenset((start, end))] = start, end, hex_colour(self, colour), arrow
        self._painter.when_idle(self._paint)

    @says_how_to_call
    def remove_line(self, start: Coordinate, end: Coordinate) -> None:
        self._squares.lines.pop(frozenset(map(checks.as_square, (start, end))), None)
        self._painter.when_idle(self._paint)

    def remove_lines(self) -> None:
        self._squares.lines.clear()
        self._painter.when_idle(self._paint)

    # Pieces

    @property
    def pieces(self) -> list[Piece]:
        return list(self._pieces.all)

    @says_how_to_call
    def put_piece(self, square: Coordinate, sprite: Sprite) -> Piece:
        return self._pieces.put(self._checked(square), self._images.checked(sprite))

    def move_piece(self, piece: Piece, *path: Coordinate, seconds: float = GLIDE) -> None:
        """Glide a piece to a square, or through several. It jumps if `seconds` is 0."""
        self._pieces.check(piece)
        checks.check_seconds(seconds)
        if not path:
            raise TypeError("Say where the piece is to go: move_piece(piece, square).")
        squares = [self._checked(square) for square in path]
        if piece is self._followed:
            self.scroll_to(squares[-1])
        self._pieces.move(piece, squares, seconds)

    def change_piece(self, piece: Piece, sprite: Sprite) -> None:
        self._pieces.check(piece)
        if sprite != piece.sprite:
            self._pieces.dress(piece, self._images.checked(sprite))

    def remove_piece(self, piece: Piece) -> None:
        self._pieces.check(piece)
        self._pieces.remove(piece)
        if piece is self._followed:
            self._followed = None

    def clear_pieces(self) -> None:
        for piece in self.pieces:
            self.remove_piece(piece)

    def when_still(self, callback: Callable[[], object]) -> None:
        """Call back as soon as no piece is gliding."""
        checks.check_function(callback, "when_still")
        self._pieces.when_still(callback)

    def settle(self) -> None:
        """Finish every glide now."""
        self._pieces.settle()

    # Scrolling

    def follow(self, piece: Piece | None) -> None:
        """Keep a piece in view as it moves."""
        if piece is not None:
            self._pieces.check(piece)
            self.scroll_to(piece.square)
        self._followed = piece

    @says_how_to_call
    def scroll_to(self, square: Coordinate) -> None:
        """Bring a square into view. It stays there if the window is resized."""
        self._wanted = self._checked(square)
        self._set_view(self.view.revealing(self._wanted))

    def close_up(self, *squares: Coordinate) -> None:
        """Zoom until these squares fill the view or, if none is named, zoom out again."""
        self._close_up = [checks.as_square(square) for square in squares]
        self._wanted = None
        self._fit()


def peg(colour: str) -> Sprite:
    return (
        disc(mix(colour, "#000000", 0.3), 50, 52, 38),
        disc(colour, 50, 48, 36),
        disc(mix(colour, "#FFFFFF", 0.45), 38, 35, 8),
    )
