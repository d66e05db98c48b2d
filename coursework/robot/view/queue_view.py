"""A queue drawn as linked nodes. Only those that fit are drawn, so its length costs nothing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from coursework.ui.look.theme import BODY, MONO, SMALL, Themed, line_height, text_width
from coursework.ui.timers import FRAME, Timer
from coursework.ui.widgets.scrolling import bind_wheel

LEAVING_FRAMES = 9


class Nodes(NamedTuple):
    """What to draw: the items with these numbers, the first of which is the head."""

    numbers: range
    describe: Callable[[int], str]
    cursor: int | None = None  # while editing, the next command goes in just before this one


class QueueView(tk.Canvas, Themed):
    def __init__(self, parent: tk.Misc, move_cursor: Callable[[int], object]) -> None:
        super().__init__(parent, highlightthickness=0, width=1)
        self.nodes = Nodes(range(0), str)
        self._move_cursor = move_cursor
        self._first = 0  # the number in the top row
        self._timer = Timer(self)
        self.bind("<Configure>", lambda _: self._draw())
        self.bind("<Button-1>", self._on_click)
        bind_wheel(self, self._on_wheel)
        self.restyle()

    def show(self, nodes: Nodes, head_leaves: bool) -> None:
        self.nodes = nodes
        self._draw()
        if head_leaves:
            self.move("node", 0, self._pitch)
            self._add_node(0, nodes.numbers.start - 1, is_chosen=True, tag="leaving")
            self._slide(LEAVING_FRAMES, self._pitch)

    def restyle(self) -> None:
        line = line_height(self)
        self._colours = self.palette
        self._height = line * 3 // 2
        self._pitch = line * 2 + line // 8
        self._digit = text_width(self, "0", MONO)
        self._margin = text_width(self, "← head", SMALL) + line // 2
        self.configure(background=self._colours.card, height=3 * self._pitch)
        self._draw()

    def _draw(self) -> None:
        self._timer.cancel()
        old = self.find_all()  # deleted last, or Tk would unload their fonts and load them again
        if self.winfo_width() > 1:
            room = max(3, (self.winfo_height() + self._pitch - self._height - 2) // self._pitch)
            if self.nodes.cursor is None:
                self._draw_queue(self.nodes.numbers, room)
            else:
                self._draw_list(self.nodes.numbers, self.nodes.cursor, room)
        self.delete(*old)

    def _draw_queue(self, numbers: range, room: int) -> None:
        """From the head, and then the tail, with a count of any that are left out between."""
        if not numbers:
            empty = self.create_text(0, 0, text="Empty: head and tail are None", anchor="nw")
            self.itemconfigure(empty, font=BODY, fill=self._colours.quiet, width=self.winfo_width())
            return
        front = numbers if len(numbers) <= room else numbers[: room - 2]
        for row, number in enumerate(front):
            self._add_node(row, number, is_chosen=row == 0)
        if len(numbers) > room:
            hidden = len(numbers) - len(front) - 1
            self._add_text(room - 2, self._digit, f"… {hidden:,} more", self._colours.quiet)
            self._add_node(room - 1, numbers[-1])
        tail_row = min(len(numbers), room) - 1
        self._add_pointer(0, "← head" if tail_row else "← head\n← tail", self._colours.accent)
        if tail_row:
            self._add_pointer(tail_row, "← tail", self._colours.quiet)

    def _draw_list(self, numbers: range, cursor: int, room: int) -> None:
        """The commands round the cursor, with an empty row where the next one will go."""
        self._first = max(0, min(cursor - room // 2, len(numbers) + 1 - room))
        for row, number in enumerate(numbers[self._first : self._first + room - 1]):
            self._add_node(row + (number >= cursor), number, is_chosen=number == cursor - 1)
        row = cursor - self._first
        top, accent = row * self._pitch + 1, self._colours.accent
        self.create_rectangle(1, top, self._right, top + self._height, outline=accent, dash=(4, 3))
        self._add_text(row, self._digit, "Press an arrow key", accent)

    @property
    def _right(self) -> int:
        return self.winfo_width() - (self._margin if self.nodes.cursor is None else 2)

    def _add_node(self, row: int, number: int, is_chosen: bool = False, tag: str = "node") -> None:
        colours, top, right = self._colours, row * self._pitch + 1, self._right
        fill, edge = (
            (colours.wash, colours.accent) if is_chosen else (colours.window, colours.border)
        )
        bottom = top + self._height
        self.create_rectangle(1, top, right, bottom, fill=fill, outline=edge, tags=tag)
        self._add_text(row, self._digit, str(number), colours.quiet, MONO, tag)
        indent = self._digit * (len(str(self.nodes.numbers.stop)) + 2)
        self._add_text(row, indent, self.nodes.describe(number), colours.text, BODY, tag)
        if number + 1 in self.nodes.numbers and self.nodes.cursor is None:
            link = (right // 2, bottom, right // 2, top + self._pitch)
            self.create_line(link, fill=colours.quiet, arrow="last", arrowshape=(5, 5, 3), tags=tag)

    def _add_pointer(self, row: int, text: str, colour: str) -> None:
        middle = row * self._pitch + self._height // 2 + 1
        x, y = self._right + self._digit, middle - line_height(self, SMALL) // 2
        self.create_text(x, y, text=text, fill=colour, font=SMALL, anchor="nw")

    def _add_text(
        self, row: int, x: int, text: str, colour: str, font: str = BODY, tag: str = "node"
    ) -> None:
        y = row * self._pitch + self._height // 2 + 1
        self.create_text(x, y, text=text, fill=colour, font=font, anchor="w", tags=tag)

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
        if self.nodes.cursor is not None:
            place = self._first + event.y // self._pitch
            self._move_cursor(place + (place < self.nodes.cursor))

    def _on_wheel(self, _widget: tk.Misc, _across: int, down: int) -> bool:
        if self.nodes.cursor is not None and down:
            self._move_cursor(self.nodes.cursor + (1 if down > 0 else -1))
        return self.nodes.cursor is not None
