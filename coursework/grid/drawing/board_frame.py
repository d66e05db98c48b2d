"""What lies round a board's squares: scrollbars, row and column numbers, and empty margin."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from coursework.grid.drawing.viewport import Area, Axis, Viewport
from coursework.grid.look import Anchor
from coursework.ui.look.palettes import Palette
from coursework.ui.look.theme import SMALL, line_height, text_width
from coursework.ui.widgets.scrolling import scrollbar_target

BAR_GAP = 2
RULER_GAP = 6  # pixels between the numbers and the squares


class Side:
    """The scrollbar for one axis, and perhaps a ruler that numbers its squares."""

    def __init__(
        self, parent: tk.Misc, upright: bool, numbered: bool, scroll: Callable[[int], object]
    ) -> None:
        self._upright, self._scroll = upright, scroll
        self._axis = Axis(1)
        self.ruler = tk.Canvas(parent, highlightthickness=0) if numbered else None
        self.bar = ttk.Scrollbar(parent, command=self._on_scrollbar, takefocus=False)
        self.bar.configure(orient="vertical" if upright else "horizontal")

    def show(self, axis: Axis, palette: Palette, afresh: bool) -> None:
        if afresh or axis != self._axis:
            self._axis = axis
            self.bar.set(axis.offset / axis.total, (axis.offset + axis.length) / axis.total)
            if self.ruler is not None:
                self._number(self.ruler, axis, palette)

    def _number(self, ruler: tk.Canvas, axis: Axis, palette: Palette) -> None:
        """Number every square, or every fifth or tenth if they are small."""
        widest = text_width(ruler, str(axis.squares - 1), SMALL) + RULER_GAP
        needed = line_height(ruler, SMALL) if self._upright else widest
        every = 1 if needed <= axis.size and not axis.scrolls else 5
        while every * axis.size < needed:
            every *= 2
        ruler.configure(background=palette.window)
        ruler.delete("all")
        anchor: Anchor = "e" if self._upright else "n"
        for index in axis.visible:
            along = (index + 0.5) * axis.size - axis.offset
            is_whole = index == 0 or needed / 2 <= along <= axis.length - needed / 3
            if index % every == 0 and is_whole:
                at = (widest, along) if self._upright else (along, 0)
                ruler.create_text(at, text=index, font=SMALL, fill=palette.quiet, anchor=anchor)

    def _on_scrollbar(self, *words: str) -> None:
        axis = self._axis
        self._scroll(scrollbar_target(words, axis.offset, axis.length, axis.total) - axis.offset)


class BoardFrame(ttk.Frame):
    """It keeps its `canvas` in the middle, at exactly the size of the squares in view."""

    def __init__(
        self, parent: tk.Misc, numbered: bool, scroll: Callable[[int, int], object]
    ) -> None:
        super().__init__(parent, style=parent["style"])
        self._edge = ttk.Frame(self, style="Edge.TFrame")
        self.canvas = tk.Canvas(self, highlightthickness=0, confine=False)
        self.canvas.configure(xscrollincrement=1, yscrollincrement=1)  # to scroll by the pixel
        self.down = Side(self, True, numbered, lambda pixels: scroll(0, pixels))
        self.across = Side(self, False, numbered, lambda pixels: scroll(pixels, 0))
        self._is_stale = True

    def arrange(
        self, view: Viewport, sizes: tuple[int, int], close_up: Area | None, has_edge: bool
    ) -> Viewport:
        """Fit the view into the space that there is now, and place everything round it."""
        left = top = 0
        if self.down.ruler:
            left = text_width(self, str(view.down.squares - 1), SMALL) + 2 * RULER_GAP
            top = line_height(self, SMALL) + RULER_GAP
        edge = 1 if has_edge else 0
        bar = self.down.bar.winfo_reqwidth() + BAR_GAP
        room_across = self.winfo_width() - left - 2 * edge
        room_down = self.winfo_height() - top - 2 * edge
        if close_up is None:
            view = view.fitted(room_across, room_down, sizes, bar)
        else:
            view, bar = view.closed_in_on(close_up, room_across, room_down, sizes[1]), 0

        width, height = view.across.length, view.down.length
        x = left + edge + (room_across - width - (bar if view.down.scrolls else 0)) // 2
        y = top + edge + (room_down - height - (bar if view.across.scrolls else 0)) // 2
        self.canvas.place(x=x, y=y, width=width, height=height)
        self._edge.place(x=x - edge, y=y - edge, width=width + 2 * edge, height=height + 2 * edge)
        self.down.bar.place_forget()
        self.across.bar.place_forget()
        if bar and view.down.scrolls:
            self.down.bar.place(x=x + width + BAR_GAP, y=y, height=height)
        if bar and view.across.scrolls:
            self.across.bar.place(x=x, y=y + height + BAR_GAP, width=width)
        if self.down.ruler and self.across.ruler:
            self.down.ruler.place(x=x - left - edge, y=y, width=left, height=height)
            self.across.ruler.place(x=x, y=y - top - edge, width=width, height=top)
        self._is_stale = True
        return view

    def show(self, view: Viewport, palette: Palette) -> None:
        """Scroll everything to match the view."""
        self.canvas.xview_scroll(view.across.offset - round(self.canvas.canvasx(0)), "units")
        self.canvas.yview_scroll(view.down.offset - round(self.canvas.canvasy(0)), "units")
        self.down.show(view.down, palette, self._is_stale)
        self.across.show(view.across, palette, self._is_stale)
        self._is_stale = False
