"""A queue drawn as linked nodes. Only those that fit are drawn, so its length costs nothing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from coursework.robot.view.narration import Row, Rows
from coursework.ui.look.theme import BODY, SMALL, Themed, line_height, sized_font, text_width
from coursework.ui.timers import FRAME, Timer
from coursework.ui.widgets.scrolling import bind_wheel

LEAVING_FRAMES = 9
# In lines of text: a row, from one row to the next, and a row's width with its margin.
ROW, PITCH, WIDTH = 1.5, 2, 15


class QueueView(tk.Canvas, Themed):
    def __init__(
        self, parent: tk.Misc, move_cursor: Callable[[int], object], rows_to_fit: int = 0
    ) -> None:
        """With `rows_to_fit`, the text is scaled until that many rows fill the view."""
        super().__init__(parent, highlightthickness=0, width=1)
        self.rows = Rows("", range(0), lambda _: Row(None, ""))
        self._move_cursor = move_cursor
        self._rows_to_fit = rows_to_fit
        self._first = 0  # the index of the top row
        self._timer = Timer(self)
        self.bind("<Configure>", lambda _: self.restyle())
        self.bind("<Button-1>", self._on_click)
        bind_wheel(self, self._on_wheel)
        self.restyle()

    def show(self, rows: Rows, animate: bool) -> None:
        old, self.rows = self.rows, rows
        if rows.indexes.stop != old.indexes.stop:
            self._measure_labels()
        self._draw()
        if animate and old.indexes and rows.indexes.start == old.indexes.start + 1:
            self.move("node", 0, self._pitch)
            self._add_row(0, old.describe(old.indexes.start)._replace(note=""), "leaving")
            self._slide(LEAVING_FRAMES, self._pitch)

    def restyle(self) -> None:
        line, self._font, self._small = line_height(self), BODY, SMALL
        if self._rows_to_fit:
            most = min(self.winfo_height() / self._rows_to_fit / PITCH, self.winfo_width() / WIDTH)
            line = max(int(min(most, 2 * line)), 12)
            self._font = sized_font(self, BODY, line * 8 // 10)
            self._small = sized_font(self, BODY, max(line * 7 // 10, 10))
        else:
            self.configure(height=3 * int(PITCH * line))
        self._colours = self.palette
        self._height, self._pitch, self._gap = int(ROW * line), int(PITCH * line), line // 2
        self._margin = text_width(self, "← head", self._small) + self._gap + 2
        self._right = self.winfo_width() - self._margin
        self.configure(background=self._colours.window if self._rows_to_fit else self._colours.card)
        self._measure_labels()
        self._draw()

    def _measure_labels(self) -> None:
        """Number each row as the rest of the window does, or more briefly if there is no room."""
        room = self._right - text_width(self, "→ Move Down", self._font) - 3 * self._gap
        digits = "0" * len(str(max(self.rows.indexes.stop - 1, 0)))
        for self._label in ("Command ", "Cmd ", "#"):
            self._label_width = text_width(self, self._label + digits, self._small)
            if self._label_width <= room:
                break

    def _draw(self) -> None:
        self._timer.cancel()
        old = self.find_all()  # deleted last, or Tk would unload their fonts and load them again
        if self.winfo_width() > 1:
            room = max(3, (self.winfo_height() + self._pitch - self._height - 2) // self._pitch)
            if self.rows.cursor is None:
                self._draw_queue(self.rows.indexes, room)
            else:
                self._draw_list(self.rows.indexes, self.rows.cursor, room)
        self.delete(*old)

    def _draw_queue(self, indexes: range, room: int) -> None:
        """From the head, and then the tail, with a count of any that are left out between."""
        quiet = self._colours.quiet
        if not indexes:
            text = "Empty: head and tail are None" if self.rows.are_linked else "No more came out"
            empty = self.create_text(0, 0, text=text, anchor="nw", font=self._font, fill=quiet)
            self.itemconfigure(empty, width=self.winfo_width())
        front = indexes if len(indexes) <= room else indexes[: room - 2]
        for place, index in enumerate(front):
            self._add_row(place, self.rows.describe(index))
            if self.rows.are_linked and index != indexes[-1]:
                x, top = self._right // 2, place * self._pitch + 1
                link = (x, top + self._height, x, top + self._pitch)
                head = (self._gap * 0.6, self._gap * 0.6, self._gap * 0.36)
                self.create_line(link, fill=quiet, arrow="last", arrowshape=head, tags="node")
        if len(indexes) > room:
            self._add_text(room - 2, self._gap, f"… {len(indexes) - room + 1:,} more", quiet)
            self._add_row(room - 1, self.rows.describe(indexes[-1]))

    def _draw_list(self, indexes: range, cursor: int, room: int) -> None:
        """The commands round the cursor, with an empty row where the next one will go."""
        self._first = max(0, min(cursor - room // 2, len(indexes) + 1 - room))
        for place, index in enumerate(indexes[self._first : self._first + room - 1]):
            self._add_row(place + (index >= cursor), self.rows.describe(index))
        place = cursor - self._first
        top, accent = place * self._pitch + 1, self._colours.accent
        self.create_rectangle(1, top, self._right, top + self._height, outline=accent, dash=(4, 3))
        self._add_text(place, self._gap, "Press an arrow", accent)

    def _add_row(self, place: int, row: Row, tag: str = "node") -> None:
        colours, top, x = self._colours, place * self._pitch + 1, self._gap
        plain = colours.card if self._rows_to_fit else colours.window
        fill, edge, ink, note_ink = {
            "plain": (plain, colours.border, colours.text, colours.quiet),
            "chosen": (colours.wash, colours.accent, colours.text, colours.accent),
            "crash": (colours.error_wash, colours.error, colours.error, colours.error),
            "never runs": (colours.card, colours.border, colours.quiet, colours.quiet),
        }[row.kind]
        box = (1, top, self._right, top + self._height)
        self.create_rectangle(box, fill=fill, outline=edge, tags=tag)
        if row.number is not None:
            self._add_text(place, x, f"{self._label}{row.number}", colours.quiet, self._small, tag)
            x += self._label_width + self._gap
        self._add_text(place, x, row.text, ink, self._font, tag)
        if row.note:
            x = self._right + self._gap
            note = self._add_text(place, x, row.note, note_ink, self._small, "note")
            if place == 0:  # two lines are taller than the row
                self.move(note, 0, max(0, -self.bbox(note)[1]))

    def _add_text(
        self, place: int, x: int, text: str, colour: str, font: str = "", tag: str = "node"
    ) -> int:
        y = place * self._pitch + self._height // 2 + 1
        font = font or self._font
        return self.create_text(x, y, text=text, fill=colour, font=font, anchor="w", tags=tag)

    def _slide(self, frames_left: int, rise_left: int) -> None:
        """The old head slips out towards the board while the others move up."""
        rise = rise_left // frames_left
        self.move("node", 0, -rise)
        self.move("leaving", -self.winfo_width() / LEAVING_FRAMES, 0)
        if frames_left > 1:
            self._timer.start(FRAME, lambda: self._slide(frames_left - 1, rise_left - rise))
        else:
            self.delete("leaving")

    def _on_click(self, event: tk.Event[QueueView]) -> None:
        """Put the editor's cursor just after the command that was clicked."""
        if self.rows.cursor is not None:
            index = self._first + event.y // self._pitch
            self._move_cursor(index + (index < self.rows.cursor))

    def _on_wheel(self, _widget: tk.Misc, _across: int, down: int) -> bool:
        if self.rows.cursor is not None and down:
            self._move_cursor(self.rows.cursor + (1 if down > 0 else -1))
        return self.rows.cursor is not None
