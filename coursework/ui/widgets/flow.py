"""A row of widgets that wraps, like words, when it is too narrow for them."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.ui.look.theme import GAP, Themed
from coursework.ui.timers import Timer


class FlowRow(ttk.Frame, Themed):
    """Its children are laid out from the left. Those that stretch share a line's spare width."""

    def __init__(self, parent: tk.Misc, gap: str = GAP) -> None:
        super().__init__(parent, style=parent["style"])
        self._gap = self.winfo_pixels(gap)
        self._items: list[tk.Widget] = []
        self._stretchy: list[tk.Widget] = []
        self._optional: list[tk.Widget] = []
        self._timer = Timer(self)
        self.bind("<Configure>", lambda _: self._arrange())

    def add(self, *widgets: tk.Widget, stretch: bool = False, optional: bool = False) -> None:
        """Optional widgets are left out rather than make the row wrap."""
        if optional:
            self._optional += widgets
        for widget in widgets:
            self._items.append(widget)
            if stretch:
                self._stretchy.append(widget)
            else:
                widget.bind("<Configure>", lambda _: self.restyle(), add=True)
        self.configure(height=max(widget.winfo_reqheight() for widget in self._items))

    def add_spring(self) -> None:
        """Push what follows to the right."""
        self.add(ttk.Frame(self, style=self["style"]), stretch=True)

    def restyle(self) -> None:
        self._timer.start(0, self._rearrange)

    def shortfall(self) -> tuple[int, int]:
        return max(self._width_of(self._items) - self.winfo_width(), 0) if self._optional else 0, 0

    def _rearrange(self) -> None:
        self.update_idletasks()  # the children take their new sizes only when Tk is idle
        self._arrange()

    def _arrange(self) -> None:
        width = self.winfo_width()
        if width <= 1:  # not on the screen yet
            return
        top = 0
        for line in self._lines(width):
            height = max(widget.winfo_reqheight() for widget in line)
            self._place(line, top, width, height)
            top += height + self._gap
        if top - self._gap != self.winfo_reqheight():
            self.configure(height=top - self._gap)

    def _lines(self, width: int) -> list[list[tk.Widget]]:
        lines: list[list[tk.Widget]] = []
        is_tight = self._width_of(self._items) > width
        for widget in self._items:
            if is_tight and widget in self._optional:
                widget.place_forget()
            elif lines and self._width_of([*lines[-1], widget]) <= width:
                lines[-1].append(widget)
            else:
                lines.append([widget])
        return lines

    def _width_of(self, line: list[tk.Widget]) -> int:
        return sum(widget.winfo_reqwidth() + self._gap for widget in line) - self._gap

    def _place(self, line: list[tk.Widget], top: int, width: int, height: int) -> None:
        spare = width - self._width_of(line)
        sharers = sum(widget in self._stretchy for widget in line)
        left = 0
        for widget in line:
            extra = 0
            if widget in self._stretchy:
                extra = spare // sharers
                spare, sharers = spare - extra, sharers - 1
                widget.place(width=widget.winfo_reqwidth() + extra)
            widget.place(x=left, y=top, height=height)
            left += widget.winfo_reqwidth() + extra + self._gap
