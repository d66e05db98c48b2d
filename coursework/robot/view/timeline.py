"""A slider that goes to wherever it is clicked or dragged, which ttk's Scale does not."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from coursework.grid.drawing.images import Images
from coursework.grid.shapes import disc
from coursework.ui.look.theme import Themed, line_height


class Timeline(tk.Canvas, Themed):
    def __init__(self, parent: tk.Misc, seek: Callable[[int], object]) -> None:
        super().__init__(parent, highlightthickness=0, cursor="hand2")
        self.value = self.last = 0
        self._seek = seek
        self._images = Images(self)
        self._track, self._done = (self.create_line(0, 0, 0, 0, capstyle="round") for _ in range(2))
        self._knob = self.create_image(0, 0)
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Button-1>", self._on_pointer)
        self.bind("<B1-Motion>", self._on_pointer)
        self.restyle()

    def show(self, value: int, last: int) -> None:
        if (value, last) != (self.value, self.last):
            self.value, self.last = value, last
            self._draw()

    def restyle(self) -> None:
        palette, size = self.palette, line_height(self)
        self._images.reset(size)
        self.configure(background=palette.window, width=5 * size, height=size)
        self.itemconfigure(self._track, fill=palette.border, width=size // 4)
        self.itemconfigure(self._done, fill=palette.accent, width=size // 4)
        self.itemconfigure(self._knob, image=self._images.of((disc(palette.accent, 50, 50, 48),)))

    def _ends(self) -> tuple[int, int]:
        margin = self._images.size // 2 + 1
        return margin, max(self.winfo_width() - margin, margin + 1)

    def _draw(self) -> None:
        left, right = self._ends()
        x, y = left + (right - left) * self.value / max(self.last, 1), self.winfo_height() // 2
        self.coords(self._track, left, y, right, y)
        self.coords(self._done, left, y, x, y)
        self.coords(self._knob, x, y)

    def _on_pointer(self, event: tk.Event[Timeline]) -> None:
        left, right = self._ends()
        self._seek(round((event.x - left) / (right - left) * self.last))
