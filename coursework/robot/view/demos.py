"""What the robot's demos can put on stage."""

from __future__ import annotations

import tkinter as tk

from coursework.core.scenes import Scene
from coursework.robot.editing.playback import Playback
from coursework.robot.reading.script import lines_of
from coursework.robot.scenes import SCENES
from coursework.robot.view.board_view import BoardView
from coursework.robot.view.narration import rows_of
from coursework.robot.view.player import LONGEST_GLIDE
from coursework.robot.view.queue_view import QueueView
from coursework.robot.world import START
from coursework.ui.look.theme import HALF_GAP
from coursework.ui.widgets.basic import add_heading
from coursework.ui.widgets.facts import Facts
from coursework.ui.widgets.stage import Demos, Subject


class BoardSubject(Subject[Playback]):
    NEEDS = (11, 8)

    def __init__(self, parent: tk.Misc, scene: Scene[Playback]) -> None:
        super().__init__(parent, scene)
        self.board = BoardView(self)
        self.board.pack(fill="both", expand=True)

    def show(self, state: Playback, animate: bool) -> None:
        old = self.board.playback
        if animate and state.dequeued == old.dequeued:
            state = state._replace(run=old.run)  # each step runs afresh, which would not glide
        self.board.show(state, LONGEST_GLIDE if animate else 0)
        self.board.close_up(START, state.run.world.bottom_right)


class QueueSubject(Subject[Playback]):
    NEEDS = (12, 9)

    def __init__(self, parent: tk.Misc, scene: Scene[Playback]) -> None:
        super().__init__(parent, scene)
        slides = [slide for slide in scene.slides if "queue" in scene.subjects_on(slide)]
        longest = max(len(rows_of(scene.state_on(slide)).indexes) for slide in slides)
        self.heading = add_heading(self)
        self.queue = QueueView(self, lambda _: None, rows_to_fit=max(longest, 3))
        self.queue.pack(fill="both", expand=True, pady=(HALF_GAP, 0))

    def show(self, state: Playback, animate: bool) -> None:
        rows = rows_of(state)
        self.heading.show(rows.heading.upper())
        self.queue.show(rows, animate)


class FileSubject(Facts[Playback]):
    def facts(self, state: Playback) -> tuple[str, dict[str, str]]:
        script, rows = state.run.script, {}
        done = list(script.lines[: state.cursor])
        for line, text in enumerate(lines_of(script.pieces), 1):
            rows[f"line {line}"] = text + (f" · Command {done.index(line)}" if line in done else "")
        return "The command file", rows


DEMOS = Demos(SCENES, {"board": BoardSubject, "queue": QueueSubject, "file": FileSubject})
