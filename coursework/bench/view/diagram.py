"""The canvas that shows objects as boxes and references as arrows."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from tkinter import ttk

from coursework.bench.diagram.boxes import Face
from coursework.bench.diagram.layout import Diagram, Layout
from coursework.bench.diagram.picture import HeapPicture
from coursework.bench.view.painter import Painter, font_for
from coursework.core.geometry import Coordinate
from coursework.ui.look.theme import Themed, line_height, text_width
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.widgets.scrolling import NOTCH, FloatingScrollbar, bind_wheel

SMALLEST_TEXT = 11  # pixels. A diagram that would need less scrolls.
LEAST_ROOM = 48.0  # ems of width to lay out for, however large the window's text is
MEASURED_AT = 40  # pixels
ROUNDING = 1.05  # small text is wider than it should be, because each letter takes whole pixels


class DiagramView(ttk.Frame, Themed):
    """It leaves room for more objects or, on a demo's stage, fills the room that it has."""

    def __init__(self, parent: tk.Misc, is_on_stage: bool = False) -> None:
        super().__init__(parent, style="Edge.TFrame", padding=1)
        self.canvas = canvas = tk.Canvas(self, width=1, height=1, highlightthickness=0)
        canvas.pack(fill="both", expand=True)
        down = FloatingScrollbar(self, canvas.yview, in_=canvas, anchor="ne")
        across = FloatingScrollbar(
            self, canvas.xview, in_=canvas, anchor="sw", relx=0, rely=1, relheight="", relwidth=1
        )
        across.configure(orient="horizontal")
        canvas.configure(yscrollcommand=down.show, xscrollcommand=across.show)
        canvas.configure(xscrollincrement=1, yscrollincrement=1)
        canvas.bind("<Configure>", lambda _: self._paint())
        bind_wheel(canvas, self._scroll)

        self.diagram: Diagram | None = None
        self.em = 1  # in pixels
        self._is_on_stage = is_on_stage
        self._layout = Layout(lru_cache(maxsize=4096)(partial(measure, canvas)))
        self._pictures: Sequence[HeapPicture] = ()
        self._index = 0
        self._language = "python"
        self._left_out: frozenset[str] = frozenset()
        self.restyle()

    def show(
        self,
        pictures: Sequence[HeapPicture],
        index: int,
        language: str = "python",
        left_out: frozenset[str] = frozenset(),
    ) -> None:
        """Show one of the pictures of a call."""
        if pictures is not self._pictures or index != self._index:
            self._pictures, self._index = pictures, index
            self._language, self._left_out = language, left_out
            self._paint()

    def start_afresh(self) -> None:
        """Other code has other objects, which need not take the old ones' places."""
        self._layout.forget()

    def scrollers(self, when: Callable[[], bool]) -> Iterator[UserAction]:
        for direction, key in ARROWS.items():
            row, col = Coordinate(0, 0).step(direction)
            scroll = partial(self._scroll, self, col * NOTCH, row * NOTCH)
            label = f"Scroll the diagram {key.lower()}"
            yield UserAction(label, scroll, f"Shift+{key}", when=when, passive=True)

    def restyle(self) -> None:
        self.canvas.configure(background=self.palette.card)
        self._paint()

    def arrange(self) -> Diagram:
        room = LEAST_ROOM
        if not self._is_on_stage:
            room = max(room, self.canvas.winfo_width() / line_height(self))
        return self._layout.arrange(
            self._pictures, self._index, room, self._language, self._left_out
        )

    def _paint(self) -> None:
        canvas = self.canvas
        width, height = canvas.winfo_width(), canvas.winfo_height()
        if width <= 1 or not self._pictures:  # not on the screen yet
            return
        self.diagram = diagram = self.arrange()
        fitting, line = min(width / diagram.width, height / diagram.height), line_height(self)
        if self._is_on_stage:
            self.em = em = max(int(min(fitting, 2 * line)), 1)
        else:
            self.em = em = int(max(min(fitting, line), SMALLEST_TEXT))
        wide, tall = round(diagram.width * em), round(diagram.height * em)
        left, top = ((wide - width) // 2, (tall - height) // 2) if self._is_on_stage else (0, 0)
        canvas.delete("all")
        canvas.configure(scrollregion=(left, top, max(wide, left + width), max(tall, top + height)))
        Painter(canvas, self.palette, diagram, em).paint()
        if wide > width or tall > height:
            self._reveal_changes(width, height)

    def _reveal_changes(self, width: int, height: int) -> None:
        if changed := self.canvas.bbox("changed"):
            left, top, right, bottom = changed
            x, y = int(self.canvas.canvasx(0)), int(self.canvas.canvasy(0))
            across = max(min(left - self.em - x, 0), right + self.em - x - width)
            down = max(min(top - self.em - y, 0), bottom + self.em - y - height)
            self._scroll(self.canvas, across, down)

    def _scroll(self, _widget: tk.Misc, across: int, down: int) -> bool:
        self.canvas.xview_scroll(across, "units")
        self.canvas.yview_scroll(down, "units")
        return True


def measure(widget: tk.Misc, text: str, face: Face) -> float:
    return text_width(widget, text, font_for(widget, face, MEASURED_AT)) * ROUNDING / MEASURED_AT
