"""The frame of an app: a main area for the board, a panel beside it, and the strips below."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from coursework.ui.look.theme import Tone
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.bottom_bars import Progress, Prompt
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import Item, Items
from coursework.ui.shell.work_window import WorkWindow
from coursework.ui.widgets.columns import Columns, Width

if TYPE_CHECKING:
    from coursework.core.scenes import Scene
    from coursework.ui.shell.demo import DemoPlayer

State = TypeVar("State")
DEMO_HINT = "Space goes on · Page Up goes back · Esc leaves"
CODE_HINT = "Space goes on · ↑ ↓ scroll the code · Esc leaves"


class AppWindow(WorkWindow, Generic[State]):
    """`State` is what the app's demo scenes are made of."""

    SIZE = (57, 39)
    SMALLEST = (42, 28)
    PANEL_WIDTH: ClassVar[Width]
    CODE_UNDER_PANEL = False

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.scene_state: State | None = None
        self.demo: DemoPlayer | None = None
        self.columns = Columns(self.body, self.PANEL_WIDTH, self.CODE_UNDER_PANEL)
        self.columns.pack(fill="both", expand=True)
        self.main, self.panel = self.columns.main, self.columns.side.content
        self.main.columnconfigure(0, weight=1)
        self.shell.panes.append(self.columns.side)

    # What each app fills in

    @staticmethod
    def scenes() -> Sequence[Scene[State]]:
        raise NotImplementedError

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
        if self.demo is not None and self.in_demo:
            hint, summary = CODE_HINT if self.demo.is_code_seen() else DEMO_HINT, "Demo"
        self.status.hint.show(hint)
        self.status.summary.show(summary)

    # Demos

    @property
    def in_demo(self) -> bool:
        return self.scene_state is not None

    def is_busy(self) -> bool:
        return self.in_demo or super().is_busy()

    def demos_menu(self) -> tuple[str, Items]:
        def items() -> list[Item]:
            return [
                UserAction(scene.title, partial(self.play_demo, scene), anytime=True)
                for scene in self.scenes()
            ]

        return "Demos", items

    def play_demo(self, scene: Scene[State]) -> None:
        from coursework.ui.shell.demo import DemoPlayer

        self.shell.cancel_job()
        self.shell.close_prompt()
        self.demo = self.demo or DemoPlayer(self)
        self.demo.play(scene)

    def may_close(self) -> bool:
        if self.demo is not None:
            self.attempt(self.demo.leave)
        return super().may_close()
