"""A table that draws only the rows in sight, so that 2,000 cost no more than 20."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from coursework.core.text import excerpt
from coursework.marking.results import Verdict
from coursework.ui.look.theme import (
    BODY,
    GAP,
    HEADING,
    PAD,
    STRONG,
    Themed,
    line_height,
    text_width,
)
from coursework.ui.widgets.scrolling import FloatingScrollbar, bind_wheel, scrollbar_target

NARROWEST_TEXT = "student0000"
TITLE_LENGTHS = (None, 3, 1, 0)  # letters of a mark's title: the first that fits is used


class Column(NamedTuple):
    title: str
    kind: Literal["text", "mark", "number"]  # marks give way when there is no room


class Cell(NamedTuple):
    text: str = ""
    colour: str = "text"  # a role in the palette
    font: str = BODY


MARKS = {
    Verdict.RIGHT: Cell("✓", "success"),
    Verdict.WRONG: Cell("✗", "error", STRONG),
    Verdict.CANNOT_TELL: Cell("?", "warning", STRONG),
    None: Cell("–", "quiet"),  # not run
}


class Table(tk.Canvas, Themed):
    def __init__(
        self, parent: tk.Misc, on_row: Callable[[int], object], on_title: Callable[[int], object]
    ) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, takefocus=False)
        self._on_row, self._on_title = on_row, on_title
        self._columns: Sequence[Column] = ()
        self._count = 0
        self._cells: Callable[[int], Sequence[Cell]] = lambda _: ()
        self._chosen: int | None = None
        self._sorted: tuple[int, bool] | None = None
        self._offset = 0
        self._edges: list[int] = []  # where each column begins, and the last one ends
        self._bar = FloatingScrollbar(self, self._on_scrollbar, anchor="ne")
        self.bind("<Configure>", lambda _: self.restyle())
        self.bind("<Button-1>", self._on_click)
        bind_wheel(self, self._on_wheel)

    @property
    def row_height(self) -> int:
        return line_height(self) + self.winfo_pixels("10p")

    @property
    def page(self) -> int:
        """How many rows are in sight."""
        return max(1, self._room // self.row_height)

    @property
    def _room(self) -> int:
        return max(1, self.winfo_height() - self.row_height)

    def show(
        self,
        columns: Sequence[Column],
        count: int,
        cells: Callable[[int], Sequence[Cell]],
        chosen: int | None,
        sorted_by: tuple[int, bool] | None = None,
    ) -> None:
        """`cells` gives one row. `sorted_by` is a column, and whether its order is reversed."""
        has_moved = chosen != self._chosen
        self._columns, self._count, self._cells = columns, count, cells
        self._chosen, self._sorted = chosen, sorted_by
        if has_moved:
            self.reveal_chosen()
        self._draw()

    def reveal_chosen(self) -> None:
        top = (self._chosen or 0) * self.row_height
        self._offset = min(top, max(self._offset, top + self.row_height - self._room))

    def restyle(self) -> None:
        self.configure(background=self.palette.card)
        self.reveal_chosen()
        self._draw()

    def _draw(self) -> None:
        if self.winfo_width() <= 1 or not self._columns:  # not on the screen yet
            return
        height = self.row_height
        total = max(self._count * height, self._room)
        self._offset = max(0, min(self._offset, total - self._room))
        self._bar.show(self._offset / total, (self._offset + self._room) / total)
        titles, widths = self._layout()
        self._edges = list(accumulate(widths, initial=self.winfo_pixels(PAD)))
        self.delete("all")
        first = self._offset // height
        for row in range(first, min(self._count, first + self.page + 2)):
            top = (row + 1) * height - self._offset
            self._draw_row(self._cells(row), top, row == self._chosen)
        headings = [Cell(title, "quiet", HEADING) for title in titles]
        if self._sorted:
            headings[self._sorted[0]] = headings[self._sorted[0]]._replace(colour="accent")
        self._draw_row(headings, 0, False)

    def _layout(self) -> tuple[list[str], list[int]]:
        """Titles and widths. Short of room, the marks' titles are cut, and then the marks go."""
        gap = self.winfo_pixels(GAP)
        room = self.winfo_width() - 2 * self.winfo_pixels(PAD) - gap  # clear of the scrollbar
        for letters in TITLE_LENGTHS:
            titles, widths = [], []
            for number, (title, kind) in enumerate(self._columns):
                title = title.upper()[: letters if kind == "mark" else None]
                if title and self._sorted and self._sorted[0] == number:
                    title += " ▾" if self._sorted[1] else " ▴"
                width = text_width(self, title, HEADING) + gap if title else 0
                titles.append(title)
                widths.append(
                    max(width, text_width(self, NARROWEST_TEXT)) if kind == "text" else width
                )
            if sum(widths) <= room:
                break
        # Text gets most of what is spare, and the marks a little air.
        kinds = [column.kind for column in self._columns]
        air = max(0, min(2 * gap, (room - sum(widths)) // (3 * len(widths))))
        widths = [width and width + air for width in widths]
        widths[kinds.index("text")] += room - sum(widths)
        return titles, widths

    def _draw_row(self, cells: Sequence[Cell], top: int, is_chosen: bool) -> None:
        palette, height, width = self.palette, self.row_height, self.winfo_width()
        bottom, middle = top + height, top + height // 2
        fill = palette.wash if is_chosen else palette.card
        self.create_rectangle(0, top, width, bottom, fill=fill, width=0)
        self.create_line(0, bottom - 1, width, bottom - 1, fill=palette.shade)
        if is_chosen:
            self.create_rectangle(0, top, height // 8, bottom, fill=palette.accent, width=0)
        for column, cell, left, right in zip(
            self._columns, cells, self._edges, self._edges[1:], strict=False
        ):
            if right > left and cell.text:
                x, anchor = {"text": (left, "w"), "number": (right, "e")}.get(
                    column.kind, ((left + right) // 2, "center")
                )
                text = self._fitted(cell, right - left) if column.kind == "text" else cell.text
                colour = getattr(palette, cell.colour)
                item = self.create_text(x, middle, text=text, font=cell.font, fill=colour)
                self.itemconfigure(item, anchor=anchor)

    def _fitted(self, cell: Cell, width: int) -> str:
        text = excerpt(cell.text, 120)
        while len(text) > 2 and (wide := text_width(self, text, cell.font)) > width:
            text = excerpt(text, max(2, min(len(text) - 1, len(text) * width // wide)))
        return text

    def _on_click(self, event: tk.Event[Table]) -> None:
        self.winfo_toplevel().focus_set()
        row = (event.y + self._offset) // self.row_height - 1
        if event.y < self.row_height:
            self._on_title(sum(event.x >= edge for edge in self._edges[1:-1]))
        elif row < self._count:
            self._on_row(row)

    def _on_wheel(self, _widget: tk.Misc, _across: int, down: int) -> bool:
        self._offset += down
        self._draw()
        return True

    def _on_scrollbar(self, *words: str) -> None:
        total = self._count * self.row_height
        self._offset = scrollbar_target(words, self._offset, self._room, total)
        self._draw()
