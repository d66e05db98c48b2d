"""Playing a lecture demo: its captions, its keys, and the code behind each step."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from coursework.core.scenes import Scene
from coursework.ui.look.theme import GAP, HEADING, TITLE
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.bottom_bars import BottomBar
from coursework.ui.widgets.basic import Paragraph
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.source_view import SourceView


class DemoPlayer(BottomBar):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._app = window
        self.scene: Scene[Any] | None = None
        self.index = 0
        self.code = SourceView(window.columns)
        self._showing_code = False

        self.caption = Paragraph(self)
        self.caption.configure(font=TITLE)
        self.caption.pack(fill="x", pady=(0, GAP))
        row = FlowRow(self)
        row.pack(fill="x")
        self._place = Paragraph(row, least=12)
        self._place.configure(font=HEADING)
        row.add(self._place, stretch=True)

        button, action = partial(window.controls.button, row), partial(UserAction, anytime=True)
        back = action("Demo: back", partial(self._turn, -1), "Prior", "Left", when=self._has(-1))
        on = action(
            "Demo: next", partial(self._turn, 1), "space", "Next", "Right", when=self._has(1)
        )
        code = action(
            "Demo: show the code", self._toggle_code, "c",
            when=self._has(0), checked=lambda: self._showing_code, passive=True,
        )  # fmt: skip
        leave = action("Demo: leave", self.leave, "Escape", when=self._has(0))
        window.controls.bind(self._scroller("Up", -1), self._scroller("Down", 1))
        row.add(button(code, "Show the code"), button(leave, "Leave"), button(back, "Back"))
        row.add(button(on, "Next", "Primary.TButton"))

    def play(self, scene: Scene[Any]) -> None:
        self.scene = scene
        # One height serves the whole scene, or the board would change size at every step.
        self.code.make_room_for(step.code for step in scene.steps)
        self.appear()
        self._go_to(0, forward=False)
        self._app.focus_set()

    def leave(self) -> None:
        if self.scene is not None:
            self.scene = None
            self.disappear()
            self._place_code()
            self._app.leave_scene()

    def _has(self, offset: int) -> Callable[[], bool]:
        return lambda: self.scene is not None and 0 <= self.index + offset < len(self.scene.steps)

    def _scroller(self, key: str, lines: int) -> UserAction:
        return UserAction(
            f"Demo: scroll the code {key.lower()}",
            partial(self.code.text.yview_scroll, lines, "units"),
            key,
            when=self.is_code_seen,
            passive=True,
        )

    def _turn(self, offset: int) -> None:
        self._go_to(self.index + offset, forward=offset > 0)

    def _go_to(self, index: int, forward: bool) -> None:
        assert self.scene is not None
        self.index = index
        step = self.scene.steps[index]
        self.caption.show(step.caption)
        self._place.show(f"{self.scene.title} · {index + 1} of {len(self.scene.steps)}".upper())
        self.code.show(step.code)
        self._place_code()
        self._app.enter_scene(self.scene.state_at(index), animate=forward and step.act is not None)

    def _toggle_code(self) -> None:
        self._showing_code = not self._showing_code
        self._place_code()

    def is_code_seen(self) -> bool:
        return self.scene is not None and self._showing_code

    def _place_code(self) -> None:
        self._app.columns.show_code(self.code if self.is_code_seen() else None)
