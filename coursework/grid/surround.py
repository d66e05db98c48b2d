"""What lies round a board's squares: scrollbars, row and column numbers, and empty margin."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.grid.viewport import Axis, Viewport
from coursework.ui.scrolling import scrollbar_target
from coursework.ui.theme import SMALL, Themed, line_height, text_width

Scroll = Callable[[int, int], object]
RULER_GAP = 6  # pixels between the numbers and the squares


class Surround(ttk.Frame, Themed):
    """It keeps its `canvas` in the middle, at exactly the size of the squares in view."""

    def __init__(self, parent: tk.Misc, numbered: bool, scroll_by: Scroll) -> None:
        super().__init__(parent, style=parent["style"])
        self._scroll_by = scroll_by
        self._view = Viewport.of(1, 1)
        self._edge = ttk.Frame(self, style="Edge.TFrame")
        self.canvas = plain_canvas(self)
        self._rulers = (plain_canvas(self), plain_canvas(self)) if numbered else None
        self._bars = (
            ttk.Scrollbar(self, orient="vertical", command=partial(self._on_scrollbar, 0)),
            ttk.Scrollbar(self, orient="horizontal", command=partial(self._on_scrollbar, 1)),
        )
        for bar in self._bars:
            bar.configure(takefocus=False)

    def arrange(self, view: Viewport, smallest: int, has_edge: bool) -> Viewport:
        """Fit the view into the space that there is now, and place everything round it."""
        left = top = 0
        if self._rulers:
            left = text_width(self, str(view.down.squares - 1), SMALL) + 2 * RULER_GAP
            top = line_height(self, SMALL) + RULER_GAP
        edge, bar = int(has_edge), self._bars[0].winfo_reqwidth() + 2
        room = self.winfo_width() - left - 2 * edge, self.winfo_height() - top - 2 * edge
        view = view.fitted(*room, smallest, bar)

        width, height = view.across.length, view.down.length
        x = left + edge + (room[0] - width - bar * view.down.scrolls) // 2
        y = top + edge + (room[1] - height - bar * view.across.scrolls) // 2
        self.canvas.place(x=x, y=y, width=width, height=height)
        self._edge.place(x=x - edge, y=y - edge, width=width + 2 * edge, height=height + 2 * edge)
        self._bars[0].place(x=x + width + 2, y=y, height=height)
        self._bars[1].place(x=x, y=y + height + 2, width=width)
        for scrollbar, axis in zip(self._bars, view, strict=True):
            if not axis.scrolls:
                scrollbar.place_forget()
        if self._rulers:
            self._rulers[0].place(x=x - left - edge, y=y, width=left, height=height)
            self._rulers[1].place(x=x, y=y - top - edge, width=width, height=top)
        self._view = Viewport.of(1, 1)  # so that `show` redraws the numbers
        return view

    def show(self, view: Viewport) -> None:
        """Scroll everything to match the view."""
        scroll_canvas(self.canvas, view.across.offset, view.down.offset)
        for index, (axis, old) in enumerate(zip(view, self._view, strict=True)):
            if axis != old:
                end = axis.offset + axis.length
                self._bars[index].set(axis.offset / axis.total, end / axis.total)
                if self._rulers:
                    self._number(self._rulers[index], axis, upright=index == 0)
        self._view = view

    def _number(self, ruler: tk.Canvas, axis: Axis, upright: bool) -> None:
        """Number every square, or every fifth or tenth if they are small."""
        widest = text_width(self, str(axis.squares - 1), SMALL)
        needed = line_height(self, SMALL) if upright else widest + RULER_GAP
        every = 1 if needed <= axis.size and not axis.scrolls else 5
        while every * axis.size < needed:
            every *= 2
        colour = self.palette.quiet
        ruler.configure(background=self.palette.window)
        ruler.delete("all")
        for index in axis.visible:
            along = (index + 0.5) * axis.size - axis.offset
            if index % every == 0 and (
                index == 0 or needed / 2 <= along <= axis.length - needed / 3
            ):
                x, y = (widest + RULER_GAP, along) if upright else (along, 0)
                item = ruler.create_text(x, y, text=str(index), font=SMALL, fill=colour)
                ruler.itemconfigure(item, anchor="e" if upright else "n")

    def _on_scrollbar(self, index: int, *words: str) -> None:
        axis = self._view[index]
        distance = scrollbar_target(words, axis.offset, axis.length, axis.total) - axis.offset
        self._scroll_by(*((0, distance) if index == 0 else (distance, 0)))


def plain_canvas(parent: tk.Misc) -> tk.Canvas:
    """A canvas with no border, that scrolls freely by the pixel."""
    return tk.Canvas(
        parent, highlightthickness=0, confine=False, xscrollincrement=1, yscrollincrement=1
    )


def scroll_canvas(canvas: tk.Canvas, x: int, y: int) -> None:
    canvas.xview_scroll(x - round(canvas.canvasx(0)), "units")
    canvas.yview_scroll(y - round(canvas.canvasy(0)), "units")
