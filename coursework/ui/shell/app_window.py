"""The frame of an app: a main area for the board, and a panel beside it."""

from __future__ import annotations

from typing import ClassVar

from coursework.ui.shell.demo_window import DemoWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.widgets.columns import Columns, Width


class AppWindow(DemoWindow):
    SIZE = (57, 39)
    SMALLEST = (42, 28)
    PANEL_WIDTH: ClassVar[Width]

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.columns = Columns(self.desk, self.PANEL_WIDTH)
        self.columns.pack(fill="both", expand=True)
        self.main, self.panel = self.columns.main, self.columns.side.content
        self.main.columnconfigure(0, weight=1)
        self.shell.panes.append(self.columns.side)

    def show_status(self, hint: str, summary: str) -> None:
        self.status.hint.show(hint)
        self.status.summary.show(summary)
