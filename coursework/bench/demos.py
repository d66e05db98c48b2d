"""Lecture demos whose pictures come from really running the code, like any others on the bench."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from coursework.bench.codes import Code
from coursework.bench.diagram.picture import HeapPicture
from coursework.bench.diagram.seating import Seating
from coursework.bench.recording import Recorder, Recording
from coursework.bench.runner import SECONDS
from coursework.core.errors import InputError
from coursework.core.scenes import Listing, Scene, Step
from coursework.probe.calls import Call
from coursework.probe.errors import CannotTellError
from coursework.probe.probe import Probe
from coursework.probe.submission import open_submission

FIRST_LINE = "(no line has run yet)"


class Beat(NamedTuple):
    """One step of a demo."""

    caption: str
    run: str = ""  # a statement to start; otherwise the last one goes on
    until: str = ""  # a piece of the line after which to pause, or FIRST_LINE, or "" for the end
    question: str = ""  # for the class to answer first
    code: Callable[..., object] | None = None  # to show in place of the code that is running
    line: str = ""  # a piece of the line of `code` to mark


class Cue(NamedTuple):
    """A demo's state: everything that it will show, and how far it has got."""

    pictures: Sequence[HeapPicture]
    listings: Sequence[Listing]
    left_out: frozenset[str]
    at: int = 0

    def on(self) -> Cue:
        return self._replace(at=self.at + 1)


class Script(NamedTuple):
    code: Code
    setup: tuple[str, ...]  # statements that have run before the demo starts
    beats: tuple[Beat, ...]
    abreast: int = 1
    left_out: frozenset[str] = frozenset()  # fields that would only get in the way
    is_program: bool = False  # show the statements themselves, and not the code that they call

    def scene(self, title: str, code_first: bool = True) -> Scene[Cue]:
        steps = tuple(
            Step(beat.caption, beat.code, Cue.on, line=beat.line, question=beat.question)
            for beat in self.beats
        )
        return Scene(
            title, lambda: filmed(self), steps, "objects", lambda c: c.listings[c.at], code_first
        )


@cache
def filmed(script: Script) -> Cue:
    """The state before the first step. This waits for a child, the first time."""
    with (
        script.code.source() as path,
        open_submission(path) as submission,
        Probe(submission, SECONDS) as probe,
    ):
        try:
            recorder = Recorder(probe, probe.classes[0], Seating(script.abreast))
        except CannotTellError as error:
            raise InputError(f"The demo cannot run: {error}.") from None
        pictures, listings = map(list, zip(*pauses(script, recorder), strict=True))
    # What is highlighted is what the class has not seen, however many lines were passed over.
    for index, picture in enumerate(pictures):
        pictures[index] = picture._replace(before=pictures[max(index - 1, 0)].now)
    return Cue(
        pictures, list(program_of(script)) if script.is_program else listings, script.left_out
    )


def pauses(script: Script, recorder: Recorder) -> Iterator[tuple[HeapPicture, Listing]]:
    recording = recorder.still()

    def run(statement: str) -> Recording:
        return recorder.record(Call("run", name=statement), recording.pictures[-1])[1]

    for statement in script.setup:
        recording = run(statement)
    yield recording.pictures[-1], recording.listings[-1]
    for beat in script.beats:
        if beat.run:
            recording = run(beat.run)
        index = step_after(beat.until, recording.listings)
        yield recording.pictures[index], recording.listings[index]


def step_after(piece: str, listings: Sequence[Listing]) -> int:
    if piece in ("", FIRST_LINE):
        return 0 if piece else -1
    for index, listing in enumerate(listings):
        lines = dict(enumerate(listing.source.split("\n"), listing.first_line))
        if piece in lines.get(listing.just_ran or 0, ""):
            return index
    raise ValueError(f"no line with {piece!r} in it has run")


def program_of(script: Script) -> Iterator[Listing]:
    lines = [*script.setup, *(beat.run for beat in script.beats if beat.run)]
    ran = len(script.setup)
    for beat in (Beat(""), *script.beats):
        ran += bool(beat.run)
        yield Listing("The program", "\n".join(lines), just_ran=ran, next=ran + 1)
