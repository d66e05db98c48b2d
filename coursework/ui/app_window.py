"""The frame of an app: a main area for the board, a panel beside it, and the strips below."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from coursework.core.errors import InputError
from coursework.ui.actions import Action
from coursework.ui.desktop import Desktop
from coursework.ui.menus import Item, Items
from coursework.ui.scrolling import ScrollPane
from coursework.ui.strips import Progress, Prompt
from coursework.ui.theme import GAP, PAD, Tone, line_height
from coursework.ui.window import Window

if TYPE_CHECKING:
    from coursework.core.scenes import Scene
    from coursework.ui.demo import DemoPlayer

State = TypeVar("State")
CODE_SIZE = (32, 0.5)  # as PANEL_WIDTH and PANEL_SHARE, for when the panel holds code
DEMO_HINT = "Space goes on · Page Up goes back · Esc leaves"


class AppWindow(Window, Generic[State]):
    """`State` is what the app's demo scenes are made of."""

    SIZE = (57, 39)
    SMALLEST = (42, 28)
    PANEL_WIDTH: ClassVar[int]  # in lines of text
    PANEL_SHARE = 0.42  # the most of the window that it takes, when the text is large
    CODE_UNDER_PANEL = False

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.notice: tuple[str, Tone] | None = None  # shown under the board until the next action
        self.scene_state: State | None = None
        self.demo: DemoPlayer | None = None
        self._side_has_code = False
        self._prompt: Prompt | None = None  # made when it is first needed
        self.progress = Progress(self)

        self._middle, self.side = ttk.Frame(self.body), ttk.Frame(self.body)
        self.side.pack(side="right", fill="y", padx=(PAD, 0))
        self._middle.pack(fill="both", expand=True)
        for column in (self._middle, self.side):
            column.columnconfigure(0, weight=1)
            column.rowconfigure(0, weight=2, uniform="parts")
            column.grid_propagate(False)
        self.main = ttk.Frame(self._middle)
        self.main.grid(sticky="nsew")
        self.main.columnconfigure(0, weight=1)
        self._pane = ScrollPane(self.side)
        self._pane.grid(sticky="nsew")
        self.panel = self._pane.content
        self.body.bind("<Configure>", lambda _: self._fit_side())
        self._fit_side()
        self.controls.bind(  # for when a click has taken the focus away from the prompt
            Action(
                "Answer a prompt", lambda: self.prompt.submit(), "Return", when=self.is_prompting
            ),
            Action("Cancel a prompt", self.close_prompt, "Escape", when=self.is_prompting),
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
        self.status.hint.show(DEMO_HINT if self.in_demo else hint)
        self.status.summary.show("Demo" if self.in_demo else summary)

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
                Action(scene.title, partial(self.play_demo, scene), anytime=True)
                for scene in self.scenes()
            ]

        return "Demos", items

    def play_demo(self, scene: Scene[State]) -> None:
        from coursework.ui.demo import DemoPlayer

        self.progress.cancel()
        self.close_prompt()
        self.demo = self.demo or DemoPlayer(self)
        self.demo.play(scene)

    def may_close(self) -> bool:
        self.progress.cancel()
        if self.demo is not None:
            self.attempt(self.demo.leave)
        return True

    def show_code(self, code: tk.Widget, visible: bool) -> None:
        """A demo's code takes the lower part of the board's column, or of the panel's."""
        column = self.side if self.CODE_UNDER_PANEL else self._middle
        if visible:
            column.rowconfigure(1, weight=3 if self.CODE_UNDER_PANEL else 2, uniform="parts")
            code.grid(in_=column, row=1, sticky="nsew", pady=(GAP, 0))
        else:
            column.rowconfigure(1, weight=0, uniform="")
            code.grid_forget()
        self._side_has_code = visible and self.CODE_UNDER_PANEL
        self._fit_side()

    # Layout

    def reveal(self, widget: tk.Misc) -> None:
        """With large text the panel scrolls, so bring the part that matters into view."""
        self.update_idletasks()
        self._pane.reveal(widget)

    def restyle(self) -> None:
        super().restyle()
        self._fit_side()

    def _fit_side(self) -> None:
        """The panel is as wide as its text needs, up to its share of the window."""
        lines, share = CODE_SIZE if self._side_has_code else (self.PANEL_WIDTH, self.PANEL_SHARE)
        width = lines * line_height(self)
        if self.body.winfo_width() > 1:
            width = min(width, round(self.body.winfo_width() * share))
        if width != self.side.winfo_reqwidth():
            self.side.configure(width=width)
