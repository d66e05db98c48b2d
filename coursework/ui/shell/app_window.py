"""The frame of an app: a main area for the board, a panel beside it, and the strips below."""

from __future__ import annotations

import tkinter as tk
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from coursework.ui.look.theme import Tone
from coursework.ui.shell.bottom_bars import Progress, Prompt
from coursework.ui.shell.demo_window import DemoWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.start import window_class
from coursework.ui.widgets.columns import Columns, Width

if TYPE_CHECKING:
    from coursework.core.scenes import Scene

State = TypeVar("State")


class AppWindow(DemoWindow, Generic[State]):
    """`State` is what the app's demo scenes are made of."""

    SIZE = (57, 39)
    SMALLEST = (42, 28)
    PANEL_WIDTH: ClassVar[Width]
    CODE_UNDER_PANEL = False

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.scene_state: State | None = None
        self.columns = Columns(self.desk, self.PANEL_WIDTH, self.CODE_UNDER_PANEL)
        self.columns.pack(fill="both", expand=True)
        self.main, self.panel = self.columns.main, self.columns.side.content
        self.main.columnconfigure(0, weight=1)
        self.shell.panes.append(self.columns.side)

    # What each app fills in

    def enter_scene(self, state: State, animate: bool) -> None:
        """Show a step of a demo in place of the user's own work, which is left untouched."""
        self.scene_state = state

    def leave_scene(self) -> None:
        self.scene_state = None

    # Messages

    @property
    def prompt(self) -> Prompt:  # until the apps use self.shell
        return self.shell._prompt

    @property
    def progress(self) -> Progress:  # until the apps use self.shell
        return self.shell._progress

    @property
    def notice(self) -> tuple[str, Tone] | None:  # until the apps use self.shell
        return self.shell.notice

    def is_prompting(self) -> bool:  # until the apps use self.shell
        return self.shell.is_prompting()

    def close_prompt(self) -> None:  # until the apps use self.shell
        self.shell.close_prompt()

    def tell(self, text: str, tone: Tone = "plain") -> None:  # until the apps use self.shell
        self.shell.tell(text, tone)

    def reveal(self, widget: tk.Misc) -> None:  # until the apps use self.shell
        self.shell.reveal(widget)

    def show_status(self, hint: str, summary: str) -> None:
        self.status.hint.show(hint)
        self.status.summary.show(summary)

    # Demos, until every app has DEMOS

    @property
    def in_demo(self) -> bool:
        return self.scene_state is not None or super().in_demo

    def play_demo(self, scene: Scene[State]) -> None:
        if self.DEMOS:
            super().play_demo(scene)
            return
        self.shell.cancel_job()
        self.shell.close_prompt()
        self.demo = self.demo or window_class("ui.shell.old_demo.DemoPlayer")(self)
        self.demo.play(scene)

    def leave_demo(self) -> None:
        if self.DEMOS:
            super().leave_demo()
        else:
            self.demo.leave()  # type: ignore[union-attr]
