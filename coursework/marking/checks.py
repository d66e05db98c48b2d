"""A check is a short function with a name, a one-line description and a check that it needs.

It returns if the work is right, and otherwise raises `Wrong` or `CannotTell`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from coursework.marking.results import Replay, Result, Verdict
from coursework.probe.calls import Call
from coursework.probe.probe import Probe
from coursework.probe.submission import Submission

Value = TypeVar("Value")
BUILDS = "builds"


class Finding(Exception):  # noqa: N818 - it is an answer, and not an error of ours
    """Ends a check, from however deep inside it. The arguments are those of a `Result`."""

    VERDICT: ClassVar[Verdict]

    def __init__(
        self,
        cause: str,
        *,
        did: str = "",
        expected: str = "",
        happened: str = "",
        likely: str = "",
        file: str = "",
        line: int | None = None,
        replay: Replay | None = None,
        output: str = "",
    ) -> None:
        super().__init__(cause)
        self.result = Result(
            self.VERDICT, cause, did, expected, happened, likely, file, line, replay, output
        )


class Wrong(Finding):
    VERDICT = Verdict.WRONG


class CannotTell(Finding):
    VERDICT = Verdict.CANNOT_TELL


def bench_replay(calls: Sequence[Call]) -> Replay:
    """Calls for the bench to make again, of which the last went wrong."""
    return Replay("bench", {"calls": [call._asdict() for call in calls], "wrong": len(calls) - 1})


class Work:
    """One student's submission, and what its checks have found out so far."""

    def __init__(self, submission: Submission, probe: Probe) -> None:
        self.submission = submission
        self.probe = probe
        self._known: dict[Callable[[Work], Any], Any] = {}

    def once(self, find: Callable[[Work], Value]) -> Value:
        """Call `find` only the first time. Later checks get the same answer, or the same error."""
        if find not in self._known:
            try:
                self._known[find] = find(self)
            except Exception as error:
                self._known[find] = error
        if isinstance(self._known[find], Exception):
            raise self._known[find]
        value: Value = self._known[find]
        return value


Run = Callable[[Work], Result | None]


class Check(NamedTuple):
    name: str
    description: str
    run: Run
    needs: str | None = BUILDS


def check(name: str, needs: str | None = BUILDS) -> Callable[[Run], Check]:
    """Make a check of a function, whose docstring's first line describes it."""

    def make(run: Run) -> Check:
        description = (run.__doc__ or name).strip().partition("\n")[0].removesuffix(".")
        return Check(name, description, run, needs)

    return make
