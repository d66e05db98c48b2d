"""The two columns of an app's window."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import NamedTuple

from coursework.ui.look.theme import PAD, Themed, line_height
from coursework.ui.widgets.scrolling import ScrollPane


class Width(NamedTuple):
    lines: int  # of text
    share: float  # the most of the window that it takes, when the text is large


class Columns(ttk.Frame, Themed):
    """`main` is for the board, and `side` is for a panel that is as wide as its text needs."""

    def __init__(self, parent: tk.Misc, side_width: Width) -> None:
        super().__init__(parent)
        self._side_width = side_width
        self.main, self.side = ttk.Frame(self), ScrollPane(self)
        self.bind("<Configure>", lambda _: self.restyle())

    def restyle(self) -> None:
        whole, (lines, share) = self.winfo_width(), self._side_width
        if whole > 1:  # it is on the screen
            side = min(lines * line_height(self), round(whole * share))
            self.main.place(width=whole - side - self.winfo_pixels(PAD), relheight=1)
            self.side.place(x=whole - side, width=side, relheight=1)
