"""The bench's diagram, as the subject of a demo."""

from __future__ import annotations

import tkinter as tk

from coursework.bench.demos import Cue
from coursework.bench.view.diagram import DiagramView
from coursework.core.scenes import Scene
from coursework.ui.widgets.stage import Subject

LINES_TO_THE_EM = 0.9  # so that the diagram's text is no smaller than the window's


class ObjectsSubject(Subject[Cue]):
    def __init__(self, parent: tk.Misc, scene: Scene[Cue]) -> None:
        super().__init__(parent, scene)
        cue = scene.start()
        self.view = DiagramView(self, is_on_stage=True)
        self.view.pack(fill="both", expand=True)
        self.show(cue, animate=False)
        diagram = self.view.arrange()
        self.NEEDS = diagram.width * LINES_TO_THE_EM, diagram.height * LINES_TO_THE_EM

    def show(self, state: Cue, animate: bool) -> None:
        self.view.show(state.pictures, state.at, left_out=state.left_out)


SUBJECTS = {"objects": ObjectsSubject}
