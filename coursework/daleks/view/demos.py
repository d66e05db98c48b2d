"""What the chase's demos put on stage."""

from __future__ import annotations

import tkinter as tk

from coursework.core.scenes import Scene
from coursework.daleks.scenes import SCENES, DemoState, squares_used
from coursework.daleks.view.board_view import BoardView
from coursework.ui.widgets.facts import Facts
from coursework.ui.widgets.stage import Demos, Subject

STEP_SECONDS = 0.35  # slow enough for a class to see a coil's two steps


class BoardSubject(Subject[DemoState]):
    def __init__(self, parent: tk.Misc, scene: Scene[DemoState]) -> None:
        super().__init__(parent, scene)
        self.board = BoardView(self, STEP_SECONDS)
        self.board.pack(fill="both", expand=True)
        self.board.close_up(*squares_used(scene))
        rows, cols = self.board.wanted_area
        self.NEEDS = (len(cols) * 1.2, len(rows) * 1.2)

    def show(self, state: DemoState, animate: bool) -> None:
        self.board.show(state.game, state.turn)


class GameSubject(Facts[DemoState]):
    NEEDS = (8, 6)

    def facts(self, state: DemoState) -> tuple[str, dict[str, str]]:
        if state.refusal:
            return "Refused", {"": state.refusal}
        position = state.game.position
        left = {"magnets": position.daleks_left, "safe teleports": position.safe_teleports}
        return "Left", {name: str(count) for name, count in left.items()}


DEMOS = Demos(SCENES, {"board": BoardSubject, "facts": GameSubject})
