"""The two columns of an app's window, and where a demo's code goes among them."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import NamedTuple

from coursework.ui.theme import GAP, PAD, Themed, line_height

ROOM_FOR_THREE = 50  # lines of text: a main column this wide has room for code beside the board


class Width(NamedTuple):
    lines: int  # of text
    share: float  # the most of the window that it takes, when the text is large


CODE_WIDTH = Width(32, 0.5)


class Column(ttk.Frame):
    """Its first child fills it, unless it is told to share with a guest."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.columnconfigure(0, weight=2, uniform="across")
        self.rowconfigure(0, weight=2, uniform="down")
        self.grid_propagate(False)

    def make_room(self, beside: int = 0, under: int = 0) -> None:
        """Give a guest this many parts of the width or the height, to the first child's two."""
        self.columnconfigure(1, weight=beside, uniform="across" if beside else "")
        self.rowconfigure(1, weight=under, uniform="down" if under else "")


class Columns(ttk.Frame, Themed):
    """`main` is for the board, and `side` is for a panel that is as wide as its text needs."""

    def __init__(self, parent: tk.Misc, side_width: Width, code_under_side: bool) -> None:
        super().__init__(parent)
        self._side_width = side_width
        self._code_under_side = code_under_side
        self._code: tk.Widget | None = None
        self.main, self.side = Column(self), Column(self)
        self.side.pack(side="right", fill="y", padx=(PAD, 0))
        self.main.pack(fill="both", expand=True)
        self.bind("<Configure>", lambda _: self.restyle())
        self.restyle()

    def show_code(self, code: tk.Widget | None) -> None:
        if self._code is not None and code is None:
            self._code.grid_forget()
            self.main.make_room()
            self.side.make_room()
        self._code = code
        self.restyle()

    def restyle(self) -> None:
        line, room = line_height(self), self.winfo_width()
        side_has_code = self._code is not None and self._code_under_side
        lines, share = CODE_WIDTH if side_has_code else self._side_width
        width = min(lines * line, round(room * share)) if room > 1 else lines * line
        if width != self.side.winfo_reqwidth():
            self.side.configure(width=width)
        if self._code is not None:
            self._place_code(self._code, is_wide=room - width >= ROOM_FOR_THREE * line)

    def _place_code(self, code: tk.Widget, is_wide: bool) -> None:
        column = self.side if self._code_under_side else self.main
        if is_wide and column is self.main:
            column.make_room(beside=2)
            code.grid(in_=column, row=0, column=1, sticky="nsew", padx=(PAD, 0), pady=0)
        else:
            column.make_room(under=3 if column is self.side else 2)
            code.grid(in_=column, row=1, column=0, sticky="nsew", padx=0, pady=(GAP, 0))
