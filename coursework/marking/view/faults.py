"""The panel beside a table: one student's points, and each fault with the ways to see it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from coursework.core.text import count_of, excerpt
from coursework.marking.assignment import Results
from coursework.marking.feedback import Fault, faults_in, not_run_in, right_in
from coursework.marking.results import Verdict
from coursework.marking.view.table import MARKS
from coursework.ui.look.theme import GAP, STRONG, Themed
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Card, Paragraph, add_paragraph
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.scrolling import ScrollPane

LONGEST_TEXT = 600
Buttons = Sequence[tuple[str, Callable[[], object]]]


class Heading(NamedTuple):
    who: str
    points: str
    small_print: str
    warning: str = ""


class FaultTitle(Paragraph, Themed):
    def __init__(self, parent: tk.Misc, verdict: Verdict | None, title: str) -> None:
        self._mark = MARKS[verdict]
        super().__init__(parent, f"{self._mark.text}  {title}")
        self.pack(fill="x", pady=1)
        self.restyle()

    def restyle(self) -> None:
        self.configure(font=STRONG, foreground=getattr(self.palette, self._mark.colour))


class FaultsPanel:
    def __init__(
        self, pane: ScrollPane, shell: Shell, buttons_for: Callable[[str], Buttons]
    ) -> None:
        """`buttons_for` is given the name of a check, or "" for the heading."""
        self._pane, self._shell, self._buttons_for = pane, shell, buttons_for
        self._card = Card(pane.content)
        self._heading = Heading("", "", "")
        self._results: Results = {}
        self._chosen = ""
        self._sections: dict[str, ttk.Frame] = {}

    def show(self, heading: Heading, results: Results) -> None:
        if (heading, results) != (self._heading, self._results):
            is_another = heading.who != self._heading.who
            self._heading, self._results = heading, dict(results)
            self._chosen = "" if is_another else self._chosen
            self._build()
            if is_another:
                self._shell.reveal(self._card)

    def choose(self, name: str) -> None:
        """Bring a check's fault into view, told as it showed in that check."""
        if name in self._sections:
            self._chosen = name
            self._build()
            self._shell.reveal(self._sections[name])

    def _build(self) -> None:
        heading, results = self._heading, self._results
        self._card.destroy()
        self._card, self._sections = Card(self._pane.content), {}
        top = self._card.section()
        add_paragraph(top, excerpt(heading.who.upper(), 80), "Heading")
        add_paragraph(top, heading.points, "Title")
        add_paragraph(top, heading.small_print, "Small")
        if heading.warning:
            add_paragraph(top, excerpt(heading.warning, LONGEST_TEXT), "Warning")
        self._add_buttons(top, self._buttons_for(""))
        faults = faults_in(results)
        for fault in faults:
            self._add_fault(fault)
        rest = self._card.section(stretch=True)
        if skipped := not_run_in(results):
            FaultTitle(rest, None, f"{count_of(len(skipped), 'check')} not run")
        if right := right_in(results):
            FaultTitle(
                rest, Verdict.RIGHT, count_of(len(right), "other check" if faults else "check")
            )
        self._card.pack(fill="both", expand=True)

    def scroll(self, down: bool) -> None:
        """Bring into view the nearest paragraph that is not wholly in it."""
        parts = [part for each in self._card.winfo_children() for part in each.winfo_children()]
        top = self._pane.winfo_rooty()
        bottom = top + self._pane.winfo_height()
        above = [part for part in parts if part.winfo_rooty() < top]
        below = [part for part in parts if part.winfo_rooty() + part.winfo_height() > bottom]
        for part in below[:1] if down else above[-1:]:
            self._shell.reveal(part)

    def _add_fault(self, fault: Fault) -> None:
        start = fault.names.index(self._chosen) if self._chosen in fault.names else 0
        name, *others = fault.names[start:] + fault.names[:start]
        section = self._card.section()
        self._sections |= dict.fromkeys(fault.names, section)
        FaultTitle(section, fault.first.verdict, excerpt(fault.title, LONGEST_TEXT))
        more = f", and {count_of(len(others), 'more check')}" if others else ""
        add_paragraph(section, name + more, "Small")
        for text in self._results[name].sentences:
            lines = (excerpt(line, LONGEST_TEXT) for line in text.splitlines())
            add_paragraph(section, "\n".join(lines))
        buttons = self._buttons_for(name)
        if buttons and others:
            buttons = [*buttons, ("Next", partial(self._go_to_next, others[0]))]
        self._add_buttons(section, buttons)

    def _go_to_next(self, name: str) -> None:
        self.choose(name)
        # The button that was pressed has been made anew, and Enter should press it again.
        self._sections[name].winfo_children()[-1].winfo_children()[-1].focus_set()

    def _add_buttons(self, section: ttk.Frame, buttons: Buttons) -> None:
        # These come and go with the student, so they are not among the window's controls.
        if buttons:
            row = FlowRow(section)
            row.pack(fill="x", pady=(GAP, 0))
            for label, run in buttons:
                command = partial(self._press, run)
                button = ttk.Button(row, text=label, command=command)
                button.bind("<Return>", partial(self._on_return, run))
                row.add(button)

    def _on_return(self, run: Callable[[], object], _event: tk.Event[ttk.Button]) -> str:
        self._press(run)
        return "break"

    def _press(self, run: Callable[[], object]) -> None:
        self._shell.take_focus()
        self._shell.attempt(run)
