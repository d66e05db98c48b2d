"""Bars that appear along the bottom of a window to ask or to report, hiding nothing."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Any

from coursework.core.errors import InputError
from coursework.core.jobs import Job, Result
from coursework.core.text import count_of
from coursework.ui.look.theme import GAP, PAD, STRONG
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Label, Paragraph, focus_now, set_text, show_refusal
from coursework.ui.widgets.flow import FlowRow

SLICE = 0.02  # seconds of work between one look at the user's input and the next


class BottomBar(ttk.Frame):
    def __init__(self, window: BaseWindow) -> None:
        super().__init__(window, style="Wash.TFrame", padding=(PAD, GAP))
        self.window = window
        self.is_open = False

    def appear(self) -> None:
        self.is_open = True
        self.pack(side="bottom", fill="x", before=self.window.body)

    def disappear(self) -> None:
        if self.is_open:
            self.is_open = False
            self.pack_forget()
            self.window.focus_set()


class Prompt(BottomBar):
    """Asks for a line of text, and stays until it is given an acceptable one or is cancelled."""

    def __init__(self, window: BaseWindow) -> None:
        super().__init__(window)
        self._accept: Callable[[str], object] = str
        self.question = Paragraph(self)
        self.question.configure(font=STRONG)
        self.question.grid(sticky="ew", pady=(0, GAP))
        row = FlowRow(self)
        row.grid(sticky="ew")
        self.reason = Paragraph(self, kind="Error")
        self.reason.grid(sticky="ew", pady=(GAP, 0))
        self.columnconfigure(0, weight=1)
        accept = UserAction("OK", self.submit)
        cancel = UserAction("Cancel", self.disappear, anytime=True)
        self.entry = window.controls.entry(row, accept, self.disappear)
        self.entry.configure(width=24)
        row.add(self.entry, window.controls.button(row, accept, style="Primary.TButton"))
        row.add(window.controls.button(row, cancel))

    def ask(self, question: str, suggestion: str, accept: Callable[[str], object]) -> None:
        """`accept` is given the text. If it raises InputError, the reason is shown here."""
        self._accept = accept
        self.question.show(question)
        show_refusal(self.entry, self.reason, "")
        set_text(self.entry, suggestion)
        self.entry.selection_range(0, "end")
        self.appear()
        self.window.controls.ignore_held_keys()
        focus_now(self.entry)

    def submit(self) -> None:
        try:
            self._accept(self.entry.get())
        except InputError as error:
            show_refusal(self.entry, self.reason, str(error))
            self.entry.focus_set()
        else:
            self.disappear()


class Progress(BottomBar):
    """Runs a job a slice at a time. It is seen only if the job is still going after the first."""

    def __init__(self, window: BaseWindow, tell: Callable[[str], object]) -> None:
        super().__init__(window)
        self._tell = tell
        self._timer = Timer(self)
        cancel = UserAction(
            "Cancel", self.cancel, "Escape", when=lambda: self.is_open, anytime=True
        )
        window.controls.button(self, cancel).pack(side="right")
        self._label = Label(self)
        self._label.pack(side="left")
        self._bar = ttk.Progressbar(self, maximum=1)
        self._bar.pack(fill="x", expand=True, padx=PAD)

    def run(self, label: str, job: Job[Result], then: Callable[[Result], object]) -> None:
        """Give the job's result to `then`, unless the job fails or is cancelled."""
        self._label.show(label)
        self._timer.cancel()
        self._work(job, then)

    def cancel(self) -> None:
        self._timer.cancel()
        self.disappear()
        if dropped := self.window.controls.drop_keys():
            self._tell(f"Cancelled, with the {count_of(dropped, 'key')} pressed while it ran.")

    def _work(self, job: Job[Any], then: Callable[[Any], object]) -> None:
        deadline = time.monotonic() + SLICE
        try:
            while time.monotonic() < deadline:
                self._bar["value"] = next(job)
        except StopIteration as end:
            self.disappear()
            then(end.value)
        except Exception:
            self.cancel()  # the waiting keys were meant for a result that has not come
            raise
        else:
            if not self.is_open:
                self.appear()
                self.window.controls.hold_keys()
            # Tk paints only when it is idle, and would never be if the next slice were always due.
            self._timer.when_idle(lambda: self._timer.start(1, partial(self._go_on, job, then)))

    def _go_on(self, job: Job[Any], then: Callable[[Any], object]) -> None:
        self.window.attempt(partial(self._work, job, then), passive=True)
        if not self.is_open:
            self.window.controls.release_keys()
