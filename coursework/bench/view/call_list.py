"""The calls so far, with what each one gave, above a prompt for Python."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterator
from functools import partial

from coursework.bench.narration import call_text
from coursework.bench.runner import History
from coursework.bench.session import Fault, Session
from coursework.core.text import excerpt
from coursework.ui.look.theme import GAP, HALF_GAP, MONO, PAD, line_height
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Label, focus_now, frame_in, set_text, set_visible
from coursework.ui.widgets.textview import TextView

PAGE = 40  # calls are listed from a page before the one on show to a page after it
MOST_LINES = 12  # of one result


class CallList(TextView):
    def __init__(self, parent: tk.Misc, session: Session, shell: Shell) -> None:
        super().__init__(parent)
        self._session, self._shell = session, shell
        self._shown: tuple[History | None, range] = (None, range(0))
        self._rows: dict[int, int] = {}  # where each call starts in the text
        self._marked: int | None = None
        self._recalled = 0
        self.text.configure(height=1, cursor="hand2", takefocus=False)
        self.text.bind("<Button-1>", self._on_click)
        self.text.bind("<Configure>", lambda _: self._reveal(), add=True)

        self._prompt_row = row = frame_in(self)
        row.grid(row=2, sticky="ew", padx=PAD, pady=(0, GAP))
        Label(row, ">>>", "Mono").pack(side="left", padx=(0, HALF_GAP))
        run = UserAction("Run", self._run, when=lambda: session.is_python)
        self.prompt = shell.controls.entry(row, run, shell.take_focus)
        self.prompt.pack(fill="x")
        self.prompt.bind("<Up>", partial(self._recall, 1))
        self.prompt.bind("<Down>", partial(self._recall, -1))

    def focus_prompt(self) -> None:
        focus_now(self.prompt)

    def show(self) -> None:
        history, at = self._session.history, self._session.at
        set_visible(self._prompt_row, self._session.is_python)
        if history is None:
            return
        first = max(at // PAGE - 1, 0) * PAGE
        listed = range(first, min(first + 3 * PAGE, len(history.calls)))
        if history is not self._shown[0] or listed != self._shown[1]:
            self._shown, self._marked = (history, listed), None
            self.clear()
            self.write_all(self._pieces(history, listed))
        if at != self._marked:
            self._marked = at
            self.text.tag_remove("current", "1.0", "end")
            if at in listed:
                self.text.tag_add("current", f"{self._rows[at]}.0", f"{self._rows[at + 1]}.0")
            self._reveal()

    def restyle(self) -> None:
        super().restyle()
        self.text.configure(font=MONO, spacing1=1, spacing3=1)
        self.text.tag_configure("all", lmargin2=line_height(self, MONO))
        wash = self.palette.wash
        self.text.tag_configure("current", background=wash, lmargincolor=wash)
        self.text.tag_configure("result", foreground=self.palette.success)

    def _pieces(self, history: History, listed: range) -> list[tuple[str, str]]:
        pieces = [(f"{listed.start:,} earlier calls\n", "quiet")] if listed.start else []
        row = 1 + len(pieces)
        self._rows = {}
        for index in listed:
            self._rows[index] = row
            for text, tag in lines_about(history, index, self._session.fault):
                pieces.append((text, tag))
                row += text.count("\n")
        self._rows[listed.stop] = row
        if later := len(history.calls) - listed.stop:
            pieces.append((f"{later:,} later calls", "quiet"))
        return pieces

    def _reveal(self) -> None:
        for end in reversed(self.text.tag_ranges("current")):
            self.text.see(end)

    def _on_click(self, event: tk.Event[tk.Text]) -> str:
        row = int(self.text.index(f"@{event.x},{event.y}").partition(".")[0])
        above = [index for index, start in self._rows.items() if start <= row]
        index = max(above, default=self._shown[1].start - 1)
        self._shell.take_focus()
        self._shell.attempt_if_free(partial(self._session.go_to, index))
        return "break"

    def _run(self) -> None:
        if self.prompt.get().strip():
            self._session.run(self.prompt.get())
            self._recalled = 0
            set_text(self.prompt, "")

    def _recall(self, way: int, _event: object) -> str:
        """Up and Down bring back earlier calls, as at Python's own prompt."""
        if (history := self._session.history) is not None:
            self._recalled = min(max(self._recalled + way, 0), len(history.calls))
            set_text(self.prompt, call_text(history, -self._recalled) if self._recalled else "")
        return "break"


def lines_about(history: History, index: int, fault: Fault | None) -> Iterator[tuple[str, str]]:
    call = excerpt(call_text(history, index), 120)
    if index >= len(history.outcomes):
        yield f"{call}  (not made)\n", "quiet"
        return
    outcome = history.outcomes[index]
    yield call, ""
    if outcome.result:
        is_short = "\n" not in outcome.result
        yield (
            f" → {excerpt(outcome.result, 200)}" if is_short else indented(outcome.result),
            "result",
        )
    yield indented(outcome.printed), "quiet"
    details = fault.details if fault and fault.wrong == index else ""
    yield indented(details or outcome.failure), "error"
    yield "\n", ""


def indented(text: str) -> str:
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…"]
    return "".join(f"\n  {excerpt(line, 300)}" for line in lines)
