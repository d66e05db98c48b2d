"""The stage of a demo. It shows only what a step is about, and perhaps the code behind it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk
from typing import Any, Generic, NamedTuple, TypeVar

from coursework.core.scenes import Listing, Scene
from coursework.ui.look.theme import GAP, Themed, line_height
from coursework.ui.widgets.source_view import SourceView

State = TypeVar("State")

# In lines of text: the least room for code that is beside the subjects, and under them.
NARROWEST_CODE, LOWEST_CODE = 26, 4.5
CODE_SHARE = 0.45  # of the stage, when the subjects can spare it


class Subject(ttk.Frame, Generic[State]):
    """A view that a step can put on stage. Each scene makes its own."""

    NEEDS: tuple[float, float] = (9, 7)  # the least width and height, in lines of text

    def __init__(self, parent: tk.Misc, scene: Scene[State]) -> None:
        super().__init__(parent)

    def show(self, state: State, animate: bool) -> None:
        """`animate` means that `state` is one step on from the one that was shown last."""
        raise NotImplementedError


class Demos(NamedTuple):
    """A window's scenes, and the subjects that their steps name."""

    scenes: Sequence[Scene[Any]]
    subjects: Mapping[str, Callable[[tk.Misc, Scene[Any]], Subject[Any]]]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Stage(ttk.Frame, Themed):
    def __init__(self, parent: tk.Misc, demos: Demos) -> None:
        super().__init__(parent)
        self._demos = demos
        self.subjects: dict[str, Subject[Any]] = {}  # those that are on stage now
        self._made: dict[str, Subject[Any]] = {}
        self._needs = Subject.NEEDS
        self.code = SourceView(self)
        self.has_code = False
        self.bind("<Configure>", lambda _: self.restyle())

    def begin(self, scene: Scene[Any]) -> None:
        self.clear()
        casts = [scene.subjects_on(slide) for slide in scene.slides]
        names = dict.fromkeys(name for cast in casts for name in cast)
        self._made = {name: self._demos.subjects[name](self, scene) for name in names}
        # The most that any step needs, so that the code stays in one place for the whole scene.
        width = max(sum(self._made[name].NEEDS[0] for name in cast) for cast in casts)
        self._needs = width, max(subject.NEEDS[1] for subject in self._made.values())

    def clear(self) -> None:
        for subject in self._made.values():
            subject.destroy()
        self.subjects, self._made = {}, {}

    def show(self, names: list[str], state: object, animate: bool) -> None:
        before, self.subjects = self.subjects, {name: self._made[name] for name in names}
        for name in before.keys() - names:
            before[name].place_forget()
        self.restyle()
        for name, subject in self.subjects.items():
            subject.show(state, animate and name in before)

    def show_code(self, listing: Listing | None) -> None:
        self.has_code = listing is not None
        if listing is None:
            self.code.place_forget()
        else:
            self.code.show(listing)
        self.restyle()

    def restyle(self) -> None:
        if self.winfo_width() <= 1 or not self.subjects:  # not on the screen yet
            return
        line, gap = line_height(self), self.winfo_pixels(GAP)
        widths = [subject.NEEDS[0] for subject in self.subjects.values()]
        gaps = gap * (len(widths) - 1)
        room = Box(0, 0, self.winfo_width(), self.winfo_height())
        if self.has_code:
            needs = self._needs[0] * line + gap, self._needs[1] * line
            room, code = share_with_code(room, needs, line, gap)
            self.code.place(code._asdict())
        x = 0
        for subject, need in zip(self.subjects.values(), widths, strict=True):
            width = int((room.width - gaps) * need / sum(widths))
            subject.place(x=x, y=0, width=width, height=room.height)
            x += width + gap


def share_with_code(stage: Box, needs: tuple[float, float], line: int, gap: int) -> tuple[Box, Box]:
    """The code goes under the subjects or beside them, whichever lets them be larger."""

    def enlargement(boxes: tuple[Box, Box]) -> float:
        return min(boxes[0].width / needs[0], boxes[0].height / needs[1])

    def for_code(whole: int, needed: float, least: float) -> int:
        return round(max(min(whole * CODE_SHARE, whole - needed - gap), least * line))

    _, _, width, height = stage
    low = min(for_code(height, needs[1], LOWEST_CODE), height * 2 // 3)
    wide = for_code(width, needs[0], NARROWEST_CODE)
    under = Box(0, 0, width, height - low - gap), Box(0, height - low, width, low)
    beside = Box(0, 0, width - wide - gap, height), Box(width - wide, 0, wide, height)
    return max(under, beside, key=enlargement)
