"""The two columns of an app's window, and where a demo's code goes among them."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import NamedTuple

from coursework.ui.look.theme import GAP, PAD, Themed, line_height
from coursework.ui.widgets.scrolling import ScrollPane

NARROWEST_CODE = 25  # lines of text


class Width(NamedTuple):
    lines: int  # of text
    share: float  # the most of the window that it takes, when the text is large


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cut_right(self, width: int, gap: int) -> tuple[Box, Box]:
        rest = self.width - width
        return self._replace(width=rest - gap), self._replace(x=self.x + rest, width=width)

    def cut_bottom(self, height: int, gap: int) -> tuple[Box, Box]:
        rest = self.height - height
        return self._replace(height=rest - gap), self._replace(y=self.y + rest, height=height)


class Columns(ttk.Frame, Themed):
    """`main` is for the board, and `side` is for a panel that is as wide as its text needs."""

    def __init__(self, parent: tk.Misc, side_width: Width, code_under_side: bool) -> None:
        super().__init__(parent)
        self._side_width = side_width
        self._code_under_side = code_under_side
        self._code: tk.Widget | None = None
        self.main, self.side = ttk.Frame(self), ScrollPane(self)
        self.bind("<Configure>", lambda _: self.restyle())

    def show_code(self, code: tk.Widget | None) -> None:
        if self._code is not None and code is None:
            self._code.place_forget()
        self._code = code
        self.restyle()

    def restyle(self) -> None:
        if self.winfo_width() <= 1:  # not on the screen yet
            return
        whole = Box(0, 0, self.winfo_width(), self.winfo_height())
        if self._code is None:
            main, side = self._split(whole)
        else:
            main, side, code = self._split_with_code(whole, self._code.winfo_reqheight())
            self._code.place(code._asdict())
        self.main.place(main._asdict())
        self.side.place(side._asdict())

    def _split(self, box: Box) -> tuple[Box, Box]:
        lines, share = self._side_width
        width = min(lines * line_height(self), round(box.width * share))
        return box.cut_right(width, self.winfo_pixels(PAD))

    def _split_with_code(self, whole: Box, code_height: int) -> tuple[Box, Box, Box]:
        """The code has the first of four places that is wide enough for it."""
        narrowest = NARROWEST_CODE * line_height(self)
        pad, gap = self.winfo_pixels(PAD), self.winfo_pixels(GAP)
        height = min(code_height, whole.height // 2)
        main, side = self._split(whole)
        if main.width >= 2 * narrowest:
            main, code = main.cut_right(main.width // 2, pad)
        elif self._code_under_side and whole.width >= 2 * narrowest:
            main, side = whole.cut_right(whole.width // 2, pad)
            side, code = side.cut_bottom(whole.height * 3 // 5, gap)
        elif main.width >= narrowest:
            main, code = main.cut_bottom(height, gap)
        else:
            top, code = whole.cut_bottom(height, gap)
            main, side = self._split(top)
        return main, side, code
