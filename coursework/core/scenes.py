"""Lecture demos: short scenes that are played, a captioned step at a time, on an app's model."""

from __future__ import annotations

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")


class Listing(NamedTuple):
    """Source code, and the numbers of the lines to mark in it."""

    title: str
    source: str
    first_line: int = 1
    just_ran: int | None = None
    next: int | None = None
    skipped: frozenset[int] = frozenset()
    failed: int | None = None
    chosen: int | None = None  # a line that is only being talked about


class Slide(NamedTuple):
    """One screen of a demo. A step with a question has two: one asks, and the next reveals."""

    step: int
    is_asking: bool = False


@dataclass(frozen=True)
class Step(Generic[State]):
    caption: str
    code: Callable[..., object] | None = None  # the function that "Show the code" displays
    act: Callable[[State], State] | None = None  # None if the step only talks
    subject: str = ""  # the names of what is on stage, from left to right, if not the scene's
    line: str = ""  # a piece of the one line of `code` to mark
    question: str = ""  # for the class to answer before the step is played


@dataclass(frozen=True)
class Scene(Generic[State]):
    title: str
    start: Callable[[], State]
    steps: tuple[Step[State], ...]
    subject: str = "board"
    listing: Callable[[State], Listing] | None = None  # for the steps that name no code
    code_first: bool = False  # it opens with the code showing

    @property
    def slides(self) -> list[Slide]:
        slides = []
        for index, step in enumerate(self.steps):
            if step.question:
                slides.append(Slide(index, is_asking=True))
            slides.append(Slide(index))
        return slides

    def state_at(self, index: int) -> State:
        """Play the scene afresh, up to and including one step. Going back needs no undo."""
        state = self.start()
        for step in self.steps[: index + 1]:
            if step.act is not None:
                state = step.act(state)
        return state

    def state_on(self, slide: Slide) -> State:
        return self.state_at(slide.step - 1 if slide.is_asking else slide.step)

    def subjects_on(self, slide: Slide) -> list[str]:
        return (self.steps[slide.step].subject or self.subject).split()

    def listing_on(self, slide: Slide, state: State) -> Listing | None:
        step = self.steps[slide.step]
        if step.code is None:
            return self.listing(state) if self.listing else None
        listing = listing_of(step.code)
        if slide.is_asking or not step.line:  # the mark would often give the answer away
            return listing
        line = line_with(step.line, listing)
        return listing._replace(just_ran=line) if step.act else listing._replace(chosen=line)


def listing_of(function: Callable[..., object]) -> Listing:
    lines, first_line = inspect.getsourcelines(function)
    title = function.__module__.replace(".", "/") + ".py"
    return Listing(title, textwrap.dedent("".join(lines)).rstrip(), first_line)


def line_with(piece: str, listing: Listing) -> int:
    """A step quotes its line, because a number would go stale without anyone noticing."""
    lines = enumerate(listing.source.split("\n"), listing.first_line)
    found = [number for number, line in lines if piece in line]
    if len(found) != 1:
        raise ValueError(f"{piece!r} is in {len(found)} lines of its function in {listing.title}")
    return found[0]
