"""The explorer's log, shown exactly as its doctest reads."""

from __future__ import annotations

import tkinter as tk

from coursework.rooms.log import Log, LogEntry
from coursework.ui.widgets.textview import CodeView


class LogView(CodeView):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, "THE PYTHON BEHIND EACH CLICK")
        self._log: Log | None = None
        self._written = 0
        self._latest = "1.0"  # where the last click's statement starts
        self.text.configure(height=6)
        self.text.bind("<Configure>", lambda _: self._show_latest())

    def show(self, log: Log) -> None:
        if log is not self._log:
            self._log, self._written = log, 0
            self.clear()
        if self._written < len(log.entries):
            *earlier, latest = log.entries[self._written :]
            self._written = len(log.entries)
            self._write(earlier)
            self._latest = self.text.index("end - 1 char")
            self._write([latest])
            self._show_latest()

    def _write(self, entries: list[LogEntry]) -> None:
        pieces = []
        for entry in entries:
            pieces.append((entry.prompted, "comment" if entry.is_set_up else ""))
            pieces.append((entry.printed, "error" if entry.is_error else "result"))
        self.write_all(pieces)

    def _show_latest(self) -> None:
        """Tk scrolls no further than the end, so a short entry keeps those before it in view."""
        self.text.yview(self._latest)
