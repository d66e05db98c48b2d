"""The panel beside the board: the last step, the queue, and the lines that were ignored."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import cached_property

from coursework.core.text import count_of
from coursework.robot.editing.playback import Playback
from coursework.robot.reading.remarks import Remarks
from coursework.robot.view.narration import rows_of, step_words
from coursework.robot.view.queue_view import QueueView
from coursework.ui.look.theme import GAP, HALF_GAP, PAD
from coursework.ui.widgets.basic import (
    Card,
    Paragraph,
    add_heading,
    add_paragraph,
    frame_in,
    set_visible,
)
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.textview import TextView

TALLEST_REMARKS = 8  # lines, after which they scroll


class Panel(Card):
    def __init__(self, parent: tk.Misc, move_cursor: Callable[[int], object]) -> None:
        super().__init__(parent)
        top = self.section()
        self.heading = add_heading(top)
        self.title = add_paragraph(top, kind="Title")
        self.detail = add_paragraph(top, kind="Quiet")
        holder = frame_in(top)
        holder.pack(fill="x")
        holder.columnconfigure(0, weight=1)
        frame_in(holder).grid()  # without a child, the holder would keep its last height
        self.offers, self.tools = FlowRow(holder, HALF_GAP), FlowRow(holder, HALF_GAP)
        for index, row in enumerate((self.offers, self.tools), 1):
            row.grid(row=index, sticky="ew", pady=(GAP, 0))
            row.grid_remove()
        self.verdict = Paragraph(holder, kind="Strong")
        self.verdict.grid(row=3, sticky="ew", pady=(GAP, 0))

        middle = self.section(stretch=True)
        self.queue_heading = add_paragraph(middle, kind="Heading")
        self.queue = QueueView(middle, move_cursor)
        self.queue.pack(fill="both", expand=True, pady=(GAP, 0))

        self._bottom = self.section()
        self._bottom.grid_remove()
        self._playback: Playback | None = None
        self._remarks: tuple[Remarks, ...] = ()

    @cached_property
    def remarks(self) -> TextView:
        view = TextView(self._bottom)
        view.text.configure(padx=0, pady=0)
        view.text.tag_configure("all", rmargin=PAD)  # for the scrollbar
        view.pack(fill="x")
        return view

    def show(self, playback: Playback, titles: Remarks, animate: bool) -> None:
        set_visible(self.tools, playback.editing and not playback.is_searching)
        has_ended = playback.is_over and not (playback.editing or playback.search)
        set_visible(self.offers, has_ended)
        self._show_remarks(titles, playback.run.script.ignored, playback.run.script.respelt)
        self.verdict.show(playback.comparison.reason if playback.comparison else "")
        set_visible(self.verdict, bool(self.verdict.text) and not playback.editing)
        old, self._playback = self._playback, playback
        if old is playback:
            return

        heading, title, details = step_words(playback)
        self.heading.show(heading.upper())
        self.title.show(title, "Crash" if title == "CRASH!" else "Title")
        self.detail.show(details)
        rows = rows_of(playback)
        self.queue_heading.show(rows.heading.upper())
        is_same_queue = old is not None and old.is_searching == playback.is_searching
        self.queue.show(rows, animate and is_same_queue)

    def _show_remarks(self, titles: Remarks, ignored: Remarks, respelt: Remarks) -> None:
        groups = {"Ignored": ignored, "Respelt": respelt, "Board file": titles}
        remarks = tuple(group for group in groups.values() if group.count)
        if remarks == self._remarks:
            return
        self._remarks = remarks
        set_visible(self._bottom, bool(remarks))
        self.remarks.clear()
        lines: list[tuple[str, str]] = []
        for name, group in groups.items():
            if group.count:
                lines.append((f"{name} · {count_of(group.count, 'line')}".upper(), "heading"))
            for remark in group.first:
                lines += [(str(remark), "warning"), (remark.advice, "quiet")]
            if group.unlisted:
                lines.append((f"… and {group.unlisted:,} more", "quiet"))
        for index, (text, tag) in enumerate(lines):
            self.remarks.write(f"\n{text}" if index else text, tag)
        self.remarks.text.configure(height=min(len(lines), TALLEST_REMARKS))
