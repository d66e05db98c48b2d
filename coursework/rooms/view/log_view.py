"""The explorer's log, shown exactly as its doctest reads."""

from __future__ import annotations

import tkinter as tk

from coursework.rooms.log import Log
from coursework.ui.textview import CodeView


class LogView(CodeView):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, "THE PYTHON BEHIND EACH CLICK")
        self._log: Log | None = None
        self._written = 0
        self.text.bind("<Configure>", lambda _: self.show_end())

    def show(self, log: Log) -> None:
        if log is not self._log:
            self._log, self._written = log, 0
            self.clear()
        if self._written < len(log.entries):
            pieces = []
            for entry in log.entries[self._written :]:
                pieces.append((entry.prompted, "comment" if entry.is_set_up else ""))
                pieces.append((entry.printed, "error" if entry.is_error else "result"))
            self._written = len(log.entries)
            self.write_all(pieces)
            self.show_end()
