"""What the robot's demos can put on stage."""

from __future__ import annotations

import tkinter as tk

from coursework.core.scenes import Scene
from coursework.robot.editing.playback import Playback
from coursework.robot.scenes import SCENES
from coursework.robot.view.board_view import BoardView
from coursework.robot.view.narration import story_of
from coursework.robot.view.player import LONGEST_GLIDE
from coursework.robot.view.queue_view import QueueView
from coursework.robot.world import START
from coursework.ui.widgets.stage import Demos, Subject


class BoardSubject(Subject[Playback]):
    NEEDS = (10, 8)

    def __init__(self, parent: tk.Misc, scene: Scene[Playback]) -> None:
        super().__init__(parent, scene)
        self.board = BoardView(self)
        self.board.pack(fill="both", expand=True)

    def show(self, state: Playback, animate: bool) -> None:
        if animate:  # the board glides only within one run, and each step makes its run afresh
            state = state._replace(run=self.board.playback.run)
        self.board.show(state, LONGEST_GLIDE if animate else 0)
        self.board.close_up(START, state.run.world.bottom_right)


class QueueSubject(Subject[Playback]):
    NEEDS = (11, 8)

    def __init__(self, parent: tk.Misc, scene: Scene[Playback]) -> None:
        super().__init__(parent, scene)
        self.queue = QueueView(self, lambda _: None)
        self.queue.pack(fill="both", expand=True)

    def show(self, state: Playback, animate: bool) -> None:
        self.queue.show(story_of(state).nodes, False)


DEMOS = Demos(SCENES, {"board": BoardSubject, "queue": QueueSubject})
