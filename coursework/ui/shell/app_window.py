"""The frame of an app: a main area for the board, a panel beside it, and the strips below."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from coursework.core.errors import InputError
from coursework.ui.look.theme import Tone
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.bottom_bars import Progress, Prompt
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import Item, Items
from coursework.ui.shell.window import Window
from coursework.ui.widgets.columns import Columns, Width

if TYPE_CHECKING:
    from coursework.core.scenes import Scene
    from coursework.ui.shell.demo import DemoPlayer

State = TypeVar("State")
DEMO_HINT = "Space goes on · Page Up goes back · Esc leaves"
CODE_HINT = "Space goes on · ↑ ↓ scroll the code · Esc leaves"


class AppWindow(Window, Generic[State]):
    """`State` is what the app's demo scenes are made of."""

    SIZE = (57, 39)
    SMALLEST = (42, 28)
    PANEL_WIDTH: ClassVar[Width]
    CODE_UNDER_PANEL = False

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.notice: tuple[str, Tone] | None = None  # shown under the board until the next action
        self.scene_state: State | None = None
        self.demo: DemoPlayer | None = None
        self._prompt: Prompt | None = None  # made when it is first needed
        self.progress = Progress(self)

        self.columns = Columns(self.body, self.PANEL_WIDTH, self.CODE_UNDER_PANEL)
        self.columns.pack(fill="both", expand=True)
        self.main, self.panel = self.columns.main, self.columns.side.content
        self.main.columnconfigure(0, weight=1)
        self.controls.bind(  # for when a click has taken the focus away from the prompt
            UserAction(
                "Answer a prompt", lambda: self.prompt.submit(), "Return", when=self.is_prompting
            ),
            UserAction("Cancel a prompt", self.close_prompt, "Escape", when=self.is_prompting),
        )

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
    def prompt(self) -> Prompt:
        self._prompt = self._prompt or Prompt(self)
        return self._prompt

    def is_prompting(self) -> bool:
        return self._prompt is not None and self._prompt.is_open

    def close_prompt(self) -> None:
        if self.is_prompting():
            self.prompt.disappear()

    def show_status(self, hint: str, summary: str) -> None:
        if self.demo is not None and self.in_demo:
            hint, summary = CODE_HINT if self.demo.is_code_seen() else DEMO_HINT, "Demo"
        self.status.hint.show(hint)
        self.status.summary.show(summary)

    def show_title(self, subject: str) -> None:
        title = f"{subject} – {self.NAME}"
        if title != self.title():
            self.title(title)

    def tell(self, text: str, tone: Tone = "plain") -> None:
        self.notice = (text, tone)

    def show_error(self, error: InputError) -> None:
        self.tell(str(error), "error")

    def before_action(self) -> None:
        self.notice = None

    def help_text(self) -> str:
        source = Path(sys.modules[type(self).__module__].__file__ or "")
        return source.with_name("help.txt").read_text(encoding="utf-8")

    # Demos

    @property
    def in_demo(self) -> bool:
        return self.scene_state is not None

    def is_busy(self) -> bool:
        return self.in_demo or self.progress.is_open

    def demos_menu(self) -> tuple[str, Items]:
        def items() -> list[Item]:
            return [
                UserAction(scene.title, partial(self.play_demo, scene), anytime=True)
                for scene in self.scenes()
            ]

        return "Demos", items

    def play_demo(self, scene: Scene[State]) -> None:
        from coursework.ui.shell.demo import DemoPlayer

        self.progress.cancel()
        self.close_prompt()
        self.demo = self.demo or DemoPlayer(self)
        self.demo.play(scene)

    def may_close(self) -> bool:
        self.progress.cancel()
        if self.demo is not None:
            self.attempt(self.demo.leave)
        return True

    # Layout

    def reveal(self, widget: tk.Misc) -> None:
        """With large text the panel scrolls, so bring the part that matters into view."""
        self.update_idletasks()
        self.columns.side.reveal(widget)
