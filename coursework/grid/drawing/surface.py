"""The part of the Board that fits its squares to the window, scrolls them and paints them."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.board_frame import BoardFrame
from coursework.grid.drawing.images import Images
from coursework.grid.drawing.pieces import Pieces
from coursework.grid.drawing.squares import Squares
from coursework.grid.drawing.viewport import Area, Axis, Viewport
from coursework.grid.look import Look
from coursework.ui.look.theme import Themed, line_height
from coursework.ui.timers import Timer
from coursework.ui.widgets.scrolling import bind_wheel

# In pixels, on an ordinary screen. A board asks for USUAL squares, up to MOST_ROOM in all.
SMALLEST, USUAL, LARGEST = 16, 48, 200
MOST_ROOM = 640, 480


class Surface(ttk.Frame, Themed):
    """Changes are painted together, when the window is next idle."""

    def __init__(
        self, parent: tk.Misc, rows: int, cols: int, smallest: int, numbered: bool
    ) -> None:
        super().__init__(parent, style=parent["style"] if isinstance(parent, ttk.Frame) else "")
        # 1 on an ordinary screen, and 2 on one with twice the pixels. Only the system's fonts show
        # this on every desktop, and the menus' font is one that the View menu does not enlarge.
        self.density = max(1, line_height(self, "TkMenuFont") // 8 / 2)
        self.smallest = smallest or round(SMALLEST * self.density)
        self.view = Viewport(Axis(rows), Axis(cols))
        self._shades: tuple[str, str] | None = None  # the floor, if it is not the theme's
        self._wanted: Coordinate | None = None  # the square to keep in view
        self._close_up: list[Coordinate] = []
        self._changed: set[Coordinate] | None = None  # None means every square
        self._is_new = True

        self._frame = BoardFrame(self, numbered, self.scroll_by)
        width, height = min(cols * USUAL, MOST_ROOM[0]), min(rows * USUAL, MOST_ROOM[1])
        self._frame.configure(width=width * self.density, height=height * self.density)
        self._frame.grid(sticky="nsew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)

        self.canvas = self._frame.canvas
        self._images = Images(self.canvas)
        self._squares = Squares(self.canvas, self._images, self.look_at)
        self._pieces = Pieces(self.canvas, self._images)
        self._painter = Timer(self)
        self._frame.bind("<Configure>", lambda _: self._fit())
        bind_wheel(self.canvas, lambda _, across, down: self.scroll_by(across, down))

    def look_at(self, square: Coordinate) -> Look | None:
        raise NotImplementedError

    @property
    def rows(self) -> int:
        return self.view.down.squares

    @property
    def cols(self) -> int:
        return self.view.across.squares

    @property
    def wanted_area(self) -> Area:
        """The squares of the close-up or, if there is none, the whole board."""
        return self.view.area_around(self._close_up)

    def scroll_by(self, across: int, down: int) -> bool:
        """Scroll by some pixels, and say whether there was anywhere to go."""
        self._wanted = None
        return self._set_view(self.view.scrolled_by(across, down))

    def restyle(self) -> None:
        self._images.reset(0)  # no square is this size, so everything will be drawn afresh
        self._fit()

    def _set_view(self, view: Viewport) -> bool:
        moved, self.view = view != self.view, view
        if moved:
            self._painter.when_idle(self._paint)
        return moved

    def _fit(self) -> None:
        if self._frame.winfo_width() <= 1:  # not on the screen yet
            return
        has_edge = self._shades is None or self._shades[0] != self._shades[1]
        sizes = self.smallest, max(self.smallest, round(LARGEST * self.density))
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
