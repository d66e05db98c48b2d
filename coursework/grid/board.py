"""The Board: a grid of squares on which any game can be played. See docs/board.md.

From the bottom up it draws the floor, each square's look (scenery, colour, peg, mark and label),
the lines, and the pieces. Changes are painted together, when the window is next idle.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from tkinter import ttk

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.board_frame import BoardFrame
from coursework.grid.drawing.images import Images, hex_colour
from coursework.grid.drawing.pieces import Piece, Pieces
from coursework.grid.drawing.pointer import BoardListener, Pointer
from coursework.grid.drawing.squares import Squares
from coursework.grid.drawing.viewport import Area, Axis, Viewport
from coursework.grid.look import Look, Scenery, Text
from coursework.grid.shapes import Sprite, disc, mix
from coursework.ui.look.theme import GAP, Themed, Tone, line_height
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Banner, set_visible
from coursework.ui.widgets.scrolling import bind_wheel

LAYERS = ("colour", "peg", "mark", "label")  # from the bottom up
GLIDE = 0.12  # seconds
SMALLEST_SQUARE, LARGEST_SQUARE = 16, 200  # pixels, on an ordinary screen


class Board(ttk.Frame, Themed):
    def __init__(
        self, parent: tk.Misc, rows: int, cols: int, *, smallest: int = 0, numbered: bool = False
    ) -> None:
        """Squares shrink to `smallest` pixels, and then the board scrolls."""
        super().__init__(parent, style=parent["style"] if isinstance(parent, ttk.Frame) else "")
        # 1 on an ordinary screen, and 2 on one with twice the pixels. Only the system's fonts show
        # this on every desktop, and the menus' font is one that the View menu does not enlarge.
        self.density = max(1, line_height(self, "TkMenuFont") // 8 / 2)
        self.smallest = smallest or round(SMALLEST_SQUARE * self.density)
        self.view = Viewport(Axis(1), Axis(1))
        self._shades: tuple[str, str] | None = None  # the floor, if it is not the theme's
        self._scenery: Scenery = lambda _: None
        self._extras: dict[Coordinate, dict[str, Look]] = {}
        self._followed: Piece | None = None
        self._wanted: Coordinate | None = None  # the square to keep in view
        self._close_up: tuple[Coordinate, ...] = ()

        self._frame = BoardFrame(self, numbered, self.scroll_by)
        # This is the room that it asks for in a window that has no size of its own.
        self._frame.configure(width=min(cols * 48, 640), height=min(rows * 48, 480))
        self._frame.grid(sticky="nsew")
        self.message = ""
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)

        self.canvas = self._frame.canvas
        self._images = Images(self.canvas)
        self._squares = Squares(self.canvas, self._images, self.look_at)
        self._pieces = Pieces(self.canvas, self._images)
        self._pointer = Pointer(self.canvas, lambda x, y: self.view.square_at(x, y))
        self._painter = Timer(self)
        self._is_new = True
        self._changed: set[Coordinate] | None = None  # None means every square
        self._frame.bind("<Configure>", lambda _: self._fit())
        bind_wheel(self.canvas, lambda _, across, down: self.scroll_by(across, down))
        self.resize(rows, cols)

    # The whole board

    @property
    def rows(self) -> int:
        return self.view.down.squares

    @property
    def cols(self) -> int:
        return self.view.across.squares

    def resize(self, rows: int, cols: int) -> None:
        """Change the number of rows and columns."""
        if rows < 1 or cols < 1:
            raise ValueError("a board needs at least one row and one column")
        if (rows, cols) != (self.rows, self.cols):
            down, across = self.view
            self.view = Viewport(down._replace(squares=rows), across._replace(squares=cols))
            self._extras = {
                at: looks for at, looks in self._extras.items() if at.is_within(rows, cols)
            }
            self._fit()
            self.refresh()

    def set_listener(self, listener: BoardListener | None) -> None:
        self._pointer.listener = listener

    def set_shades(self, first: str, second: str) -> None:
        """Chequer the floor in these colours and not the theme's. Two alike make it plain."""
        self._shades = hex_colour(self, first), hex_colour(self, second)
        Board.restyle(self)

    def set_scenery(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self.refresh()

    def refresh(self, *squares: Coordinate) -> None:
        """Ask the scenery again about some squares or, if none is named, about all in view."""
        if not squares:
            self._changed = None
        elif self._changed is not None:
            self._changed.update(squares)
        self._painter.when_idle(self._paint)

    def show_message(self, text: str, tone: Tone = "plain") -> None:
        """Display a message under the squares, or remove it with ""."""
        if text or self.message:
            self.message = text
            self.banner.announce(text, tone)
            set_visible(self.banner, bool(text))

    @cached_property
    def banner(self) -> Banner:
        banner = Banner(self)
        banner.grid(row=1, sticky="ew", pady=(GAP, 0))
        return banner

    def clear(self) -> None:
        """Remove every peg, colour, mark, label, line and piece."""
        self._extras.clear()
        self.remove_lines()
        self.clear_pieces()
        self.refresh()

    # One square

    def put_peg(self, square: Coordinate, colour: str) -> None:
        self._add(square, "peg", Look(peg(hex_colour(self, colour))))

    def remove_peg(self, square: Coordinate) -> None:
        self._add(square, "peg", Look())

    def colour_square(self, square: Coordinate, colour: str | None) -> None:
        self._add(square, "colour", Look(colour=colour and hex_colour(self, colour)))

    def mark_square(self, square: Coordinate, mark: Sprite | None) -> None:
        self._add(square, "mark", Look(mark or ()))

    def label_square(self, square: Coordinate, words: str, colour: str = "") -> None:
        self._add(square, "label", Look(texts=(Text(words, colour),) if words else ()))

    def look_at(self, square: Coordinate) -> Look | None:
        """The scenery of a square, with whatever has been put on it."""
        look = self._scenery(square)
        if square in self._extras:
            for layer in LAYERS:
                look = self._extras[square][layer].over(look)
        return look

    def _add(self, square: Coordinate, layer: str, look: Look) -> None:
        square = self._checked(square)
        layers = self._extras.setdefault(square, dict.fromkeys(LAYERS, Look()))
        layers[layer] = look
        if all(each == Look() for each in layers.values()):
            del self._extras[square]
        self.refresh(square)

    def _checked(self, square: Coordinate) -> Coordinate:
        square = Coordinate(*square)  # a plain (row, col) will do too
        if not square.is_within(self.rows, self.cols):
            raise ValueError(f"a {self.rows}×{self.cols} board has no {square}")
        return square

    # Lines

    def draw_line(
        self, start: Coordinate, end: Coordinate, colour: str, arrow: bool = False
    ) -> None:
        start, end = self._checked(start), self._checked(end)
        self._squares.lines[frozenset((start, end))] = start, end, colour, arrow
        self._painter.when_idle(self._paint)

    def remove_line(self, start: Coordinate, end: Coordinate) -> None:
        self._squares.lines.pop(frozenset((start, end)), None)
        self._painter.when_idle(self._paint)

    def remove_lines(self) -> None:
        self._squares.lines.clear()
        self._painter.when_idle(self._paint)

    # Pieces

    @property
    def pieces(self) -> list[Piece]:
        return list(self._pieces.all)

    def put_piece(self, square: Coordinate, sprite: Sprite) -> Piece:
        return self._pieces.put(sprite, self._checked(square))

    def move_piece(self, piece: Piece, *path: Coordinate, seconds: float = GLIDE) -> None:
        """Glide a piece to a square, or through several. It jumps if `seconds` is 0."""
        squares = [self._checked(square) for square in path]
        if piece is self._followed:
            self.scroll_to(squares[-1])
        self._pieces.move(piece, squares, seconds)

    def change_piece(self, piece: Piece, sprite: Sprite) -> None:
        if sprite != piece.sprite:
            self._pieces.dress(piece, sprite)

    def remove_piece(self, piece: Piece) -> None:
        self._pieces.remove(piece)
        if piece is self._followed:
            self._followed = None

    def clear_pieces(self) -> None:
        for piece in self.pieces:
            self.remove_piece(piece)

    def when_still(self, callback: Callable[[], object]) -> None:
        """Call back as soon as no piece is gliding."""
        self._pieces.when_still(callback)

    def settle(self) -> None:
        """Finish every glide now."""
        self._pieces.settle()

    # Scrolling

    def follow(self, piece: Piece | None) -> None:
        """Keep a piece in view as it moves."""
        self._followed = piece
        if piece is not None:
            self.scroll_to(piece.square)

    def scroll_to(self, square: Coordinate) -> None:
        """Bring a square into view. It stays there if the window is resized."""
        self._wanted = self._checked(square)
        self._set_view(self.view.revealing(self._wanted))

    def close_up(self, *squares: Coordinate) -> None:
        """Zoom in until these squares fill the view or, if none is named, zoom out again."""
        self._close_up = tuple(Coordinate(*square) for square in squares)
        self._wanted = None
        self._fit()

    @property
    def wanted_area(self) -> Area:
        """The squares of the close-up or, if there is none, the whole board."""
        return self.view.area_around(self._close_up)

    def scroll_by(self, across: int, down: int) -> bool:
        """Scroll by some pixels, and say whether there was anywhere to go."""
        self._wanted = None
        return self._set_view(self.view.scrolled_by(across, down))

    def _set_view(self, view: Viewport) -> bool:
        moved, self.view = view != self.view, view
        if moved:
            self._painter.when_idle(self._paint)
        return moved

    # Painting

    def restyle(self) -> None:
        self._images.reset(0)  # no square is this size, so everything will be drawn afresh
        self._fit()

    def _fit(self) -> None:
        if self._frame.winfo_width() <= 1:  # not on the screen yet
            return
        has_edge = self._shades is None or self._shades[0] != self._shades[1]
        sizes = self.smallest, max(self.smallest, round(LARGEST_SQUARE * self.density))
        close_up = self.wanted_area if self._close_up else None
        self.view = self._frame.arrange(self.view, sizes, close_up, has_edge)
        if self._wanted is not None:
            self.view = self.view.revealing(self._wanted)
        self._painter.when_idle(self._paint)

    def _paint(self) -> None:
        if self._frame.winfo_width() <= 1:
            return
        if self._is_new:  # Tk lays a window out in passes, so wait for the last before drawing
            self._is_new = False
            self.update_idletasks()
        palette = self.palette
        if self.view.size != self._images.size:
            self._squares.reset(self._shades or (palette.shade, palette.card), palette.text)
            self._images.reset(self.view.size)
            self._pieces.redraw()
        changed, self._changed = self._changed, set()
        self._frame.show(self.view, palette)
        self._squares.paint(self.view, changed)
        self.canvas.tag_raise("piece")


def peg(colour: str) -> Sprite:
    return (
        disc(mix(colour, "#000000", 0.3), 50, 52, 38),
        disc(colour, 50, 48, 36),
        disc(mix(colour, "#FFFFFF", 0.45), 38, 35, 8),
    )
