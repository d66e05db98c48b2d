"""The whole way from the pictures of a call to boxes in their places, with their arrows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from coursework.bench.diagram.arrows import Arrow, Router
from coursework.bench.diagram.boxes import Box, Field, Measure, Rect
from coursework.bench.diagram.contents import Contents, Part, Style
from coursework.bench.diagram.picture import HeapPicture
from coursework.bench.diagram.places import MARGIN, NO_PLAN, make_plan

SQUEEZE = 1.35  # a row may be drawn this much smaller before it folds
LOOK_AHEAD = 2000  # objects, over all the steps that a plan is made from
LINE_HEIGHT = 1.4  # of the lines at the top, for the variables that hold no object
MOST_LINES = 3
WORD_GAP = 1.5


class Word(NamedTuple):
    field: Field
    left: float
    right: float
    line: int


class Diagram(NamedTuple):
    boxes: list[tuple[Box, Rect]]
    arrows: list[Arrow]
    words: list[Word]
    top: float  # the boxes and arrows are this far down, under the words
    width: float
    height: float


class Layout:
    """Remembers where it last put things, so as to put them there again."""

    def __init__(self, measure: Measure) -> None:
        self._style = Style(measure, 0)
        self._keep: frozenset[Part] = frozenset()
        self._words_width = 0.0
        self.forget()

    def forget(self) -> None:
        self._plan = NO_PLAN
        self._pictures: Sequence[HeapPicture] = ()
        self._lines = 1

    def arrange(
        self,
        pictures: Sequence[HeapPicture],
        index: int,
        room: float,
        language: str = "python",
        left_out: frozenset[str] = frozenset(),
    ) -> Diagram:
        """Lay out one of the pictures of a call, in about `room` of width."""
        measure = self._style.measure
        style = Style(measure, room * SQUEEZE, language, left_out)
        if pictures is not self._pictures or style != self._style:
            self._pictures, self._style = pictures, style
            self._look_ahead(room)

        contents = Contents(pictures[index], style, self._keep)
        plan = self._plan
        if not plan.has_room_for(contents.rows, measure):  # this step was not looked at
            plan = make_plan([contents.rows], measure, plan, max(room, plan.width))
        router = Router(contents.rows, plan)
        top = self._lines * LINE_HEIGHT + 0.2
        words = wrapped(contents.loose, style, self._lines)
        return Diagram(
            [(placed.box, placed.rect) for placed in router.placed.values()],
            router.arrows(),
            words,
            top,
            max(plan.width, self._plan.width, self._words_width, *(w.right for w in words)),
            top + max(plan.height, self._plan.height),
        )

    def _look_ahead(self, room: float) -> None:
        pictures, style = self._pictures, self._style
        first, last = Contents(pictures[0], style), Contents(pictures[-1], style)
        self._keep = frozenset(first.drawn | last.drawn)
        count = max(LOOK_AHEAD // (len(pictures[-1].now.objects) + 40), 1)
        ahead = [*pictures[:: ceil(len(pictures) / count)], pictures[-1]]
        steps = [Contents(picture, style, self._keep) for picture in ahead]
        plan = partial(make_plan, measure=style.measure, before=self._plan, room=room)
        self._plan = plan([step.rows for step in steps])
        if self._plan.width > style.room and any(step.has_folds for step in steps):
            # A walk along a folded chain visits more boxes than could each have a place.
            widest = max(plan([step.rows], before=NO_PLAN).width for step in steps)
            self._plan = plan([steps[0].rows, steps[-1].rows])
            self._plan = self._plan._replace(width=max(self._plan.width, widest))
        words = [w for step in steps for w in wrapped(step.loose, style, MOST_LINES)]
        self._lines = max([self._lines, *(word.line + 1 for word in words)])
        self._words_width = max((word.right for word in words), default=0)


def wrapped(fields: list[Field], style: Style, lines: int) -> list[Word]:
    """Variables and their values, set like words. Those that find no room become "…"."""
    words: list[Word] = []
    left, line = MARGIN, 0
    for field in fields:
        field = field._replace(text=f"{field.label} = {field.text}" if field.label else field.text)
        width = style.measure(field.text, "label") + WORD_GAP
        if left + width > style.room and left > MARGIN:
            if line + 1 == lines:
                return [*words, Word(Field("", "…", quiet=True), left - 1, left, line)]
            left, line = MARGIN, line + 1
        words.append(Word(field, left, left + width, line))
        left += width
    return words
