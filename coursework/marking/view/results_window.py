"""What testing and marking share: a title, a table, and a panel of one student's faults."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from coursework.marking.assignment import Assignment, load_assignment
from coursework.marking.results import Result
from coursework.marking.view.faults import Buttons, FaultsPanel
from coursework.marking.view.table import Table
from coursework.ui.look.theme import GAP, PAD
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.pages import Page
from coursework.ui.shell.work_window import WorkWindow
from coursework.ui.start import window_class
from coursework.ui.widgets.basic import (
    Banner,
    Card,
    Paragraph,
    add_paragraph,
    frame_in,
    set_visible,
)
from coursework.ui.widgets.scrolling import ScrollPane

POLL = 50  # milliseconds between looks at the threads, only while they work
FAR = 10**6  # rows


class ResultsWindow(WorkWindow):
    SIZE = (60, 39)
    SMALLEST = (40, 22)

    def __init__(self, desktop: Desktop, app: str) -> None:
        super().__init__(desktop)
        self.assignment: Assignment = load_assignment(app)
        self.poller = self.shell.timer()
        self.body.columnconfigure(0, weight=1)
        self.body.rowconfigure(2, weight=1)

        top = frame_in(self.body)
        top.grid(row=0, sticky="ew", pady=(0, GAP))
        top.columnconfigure(0, weight=1)
        self.heading, self.subheading = Paragraph(top, kind="Title"), Paragraph(top, kind="Quiet")
        self.buttons = frame_in(top)
        self.heading.grid(row=0, column=0, sticky="ew")
        self.buttons.grid(row=0, column=1, padx=(PAD, 0))
        self.subheading.grid(row=1, columnspan=2, sticky="ew")
        self._banner = Banner(self.body)
        self._banner.grid(row=1, sticky="ew", pady=(0, GAP))

        self.results_area = frame_in(self.body)
        self.results_area.grid(row=2, sticky="nsew")
        self.results_area.rowconfigure(0, weight=1)
        self.results_area.columnconfigure(0, weight=8, uniform="share")
        self.results_area.columnconfigure(1, weight=5, uniform="share")
        card = Card(self.results_area)
        card.grid(row=0, column=0, sticky="nsew", padx=(0, GAP))
        holder = card.section(stretch=True)
        holder.configure(padding=0)
        on_row, on_title = (partial(self._on_click, each) for each in (self.choose, self.sort_by))
        self.table = Table(holder, on_row, on_title)
        self.table.pack(fill="both", expand=True)
        foot = card.section()
        self._footer = add_paragraph(foot, kind="Quiet")
        self._progress = ttk.Progressbar(foot, maximum=1)
        side = ScrollPane(self.results_area)
        side.grid(row=0, column=1, sticky="nsew")
        self.shell.panes.append(side)
        self.faults = FaultsPanel(side, self.shell, self.buttons_for)

        self.controls.bind(
            UserAction("Next row", partial(self._move, 1), "Down"),
            UserAction("Previous row", partial(self._move, -1), "Up"),
            UserAction("A page down", lambda: self._move(self.table.page), "Next"),
            UserAction("A page up", lambda: self._move(-self.table.page), "Prior"),
            UserAction("First row", partial(self._move, -FAR), "Home"),
            UserAction("Last row", partial(self._move, FAR), "End"),
            UserAction("Scroll the faults down", partial(self.faults.scroll, True), "Right"),
            UserAction("Scroll the faults up", partial(self.faults.scroll, False), "Left"),
        )

    # What each window fills in

    @property
    def position(self) -> int:
        raise NotImplementedError

    def choose(self, position: int) -> None:
        raise NotImplementedError

    def sort_by(self, column: int) -> None:
        """A column's title was clicked."""

    def buttons_for(self, name: str) -> Buttons:
        raise NotImplementedError

    # What they share

    def add_buttons(self, *buttons: ttk.Widget) -> None:
        for column, button in enumerate(buttons):
            button.grid(row=0, column=column, padx=(GAP, 0))

    def show_footer(self, text: str, progress: float | None) -> None:
        self._footer.show(text)
        if progress is None:
            self._progress.pack_forget()
        else:
            self._progress.configure(value=progress)
            self._progress.pack(fill="x", pady=(GAP, 0))

    def show(self) -> None:
        if self.shell.notice:
            self._banner.announce(*self.shell.notice)
        set_visible(self._banner, bool(self.shell.notice))
        super().show()

    def ways_to_see(self, name: str, result: Result, code: Path, who: str) -> Buttons:
        ways = []
        if result.replay and (viewer := self.assignment.viewers.get(result.replay.place)):
            replay = partial(self._replay, viewer, code, result, who)
            ways.append((f"Show on the {result.replay.place}", replay))
        if result.output:
            ways.append(("Output", partial(self.show_text, f"{name} · {who}", result.output)))
        return ways

    def show_text(self, title: str, text: str) -> None:
        TextPage.open(self).fill(title, text)

    def _replay(self, viewer: str, code: Path, result: Result, who: str) -> None:
        window_class(viewer)(self.desktop, code, result, who)

    def _on_click(self, act: Callable[[int], object], number: int) -> None:
        self.attempt_if_free(partial(act, number))

    def _move(self, rows: int) -> None:
        self.choose(self.position + rows)


class TextPage(Page):
    NAME = "Output"
    SIZE = (48, 34)

    def fill(self, title: str, text: str) -> None:
        self.title(title)
        self.view.clear()
        self.view.write(text.replace("\r\n", "\n"), "mono")
