"""One piece of code in its child, and the calls that have been made on it.

Everything here waits for the child, so a window uses it only through a `Session`.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from coursework.bench.codes import Code
from coursework.bench.diagram.seating import Seating
from coursework.bench.kit import Kit, MainClass
from coursework.bench.recording import Outcome, Recorder, Recording
from coursework.core.errors import InputError
from coursework.probe.calls import Call
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.probe import Probe
from coursework.probe.submission import open_submission

SECONDS = 2  # after which a call counts as an endless loop
MOST_CALLS = 10_000
# Pictures are kept for the latest calls only. Going back further replays the calls.
KEPT, NEAR = 30, 4
START = -1  # the place before the first call


class History(NamedTuple):
    code: Code
    language: str
    main: MainClass
    calls: tuple[Call, ...]
    outcomes: tuple[Outcome, ...]  # fewer than the calls, if one of them ended the child
    recordings: dict[int, Recording]  # by the call's index
    focus: int  # the call to show


class Runner:
    """`open` it before anything else. Another thread may `close` it at any time."""

    def __init__(self, kit: Kit, code: Code) -> None:
        self._kit, self._code = kit, code
        self._resources = ExitStack()
        self._is_closed = False

    def open(self) -> None:
        path = self._resources.enter_context(self._code.source())
        submission = self._resources.enter_context(open_submission(path))
        self._probe = probe = self._resources.enter_context(Probe(submission, SECONDS))
        self._stop_if_closed()
        try:
            main = self._kit.find(probe)
        except (CannotTellError, CodeError) as error:
            for file, line, message in submission.errors:
                raise InputError(f"It does not build: {message}", file, line) from None
            raise InputError(f"The bench cannot use it: {error}.", self._code.label) from None
        self._recorder = Recorder(probe, main.info, Seating(self._kit.abreast, main.info.name))
        self.history = History(self._code, submission.language, main, (), (), {}, START)

    def close(self) -> None:
        self._is_closed = True
        self._resources.close()

    def replay(self, calls: Sequence[Call], focus: int) -> History:
        """Make the calls afresh, and record those that are near the one to be shown."""
        self._probe.reset()
        watched = range(focus - NEAR, focus + NEAR + 1) if len(calls) > KEPT else range(KEPT)
        outcomes: list[Outcome] = []
        recordings = {START: self._recorder.still()}
        for index, call in enumerate(calls):
            self._stop_if_closed()
            if index in watched:
                before = recordings.get(index - 1) or self._recorder.still()
                outcome, recordings[index] = self._recorder.record(call, before.pictures[-1])
            else:
                outcome = self._recorder.make(call)
            outcomes.append(outcome)
            if outcome.is_final:
                break
        focus = min(focus, len(outcomes) - 1)
        self.history = self.history._replace(
            calls=tuple(calls), outcomes=tuple(outcomes), recordings=recordings, focus=focus
        )
        if focus not in recordings:  # the run ended early, at a call that was not watched
            return self.replay(calls, focus)
        return self.history

    def add(self, call: Call, after: int | None = None) -> History:
        """Make a call after one of the others, or after the last. Any that followed are dropped."""
        history = self.history
        made = len(history.outcomes)
        count = made if after is None else min(after + 1, made)
        if count and history.outcomes[count - 1].is_final:
            count -= 1  # nothing can follow that call, so the new one takes its place
        if count >= MOST_CALLS:
            raise InputError(f"The bench holds {MOST_CALLS:,} calls at most. Start again.")
        if count < made or count - 1 not in history.recordings:
            return self.replay([*history.calls[:count], call], count)

        self._stop_if_closed()
        outcome, recording = self._recorder.record(call, history.recordings[count - 1].pictures[-1])
        kept = {i: each for i, each in history.recordings.items() if i == START or i > count - KEPT}
        self.history = history._replace(
            calls=(*history.calls, call),
            outcomes=(*history.outcomes, outcome),
            recordings={**kept, count: recording},
            focus=count,
        )
        return self.history

    def _stop_if_closed(self) -> None:
        if self._is_closed:
            raise InputError("The bench has been closed.")
