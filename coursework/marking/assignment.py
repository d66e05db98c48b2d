"""An assignment: its checks, what they are worth, and what is handed out."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from coursework.marking.checks import Check
from coursework.marking.results import Result, Verdict

Results = Mapping[str, Result]  # by the name of the check, in the order in which they ran
Patterns = Sequence[str]  # names of checks, in which * stands for any text


class Part(NamedTuple):
    """Points that are earned only if every one of some checks is right."""

    title: str
    points: int
    checks: Patterns


class Score(NamedTuple):
    least: int  # if every `cannot tell` is really wrong
    most: int  # and if every one is really right
    out_of: int

    @property
    def points(self) -> int | None:
        """None if a person must decide."""
        return self.least if self.least == self.most else None


class Rubric(NamedTuple):
    parts: Sequence[Part]
    zero_unless: Patterns = ()

    @property
    def out_of(self) -> int:
        return sum(part.points for part in self.parts)

    def verdict(self, part: Part, results: Results) -> Verdict:
        return joint_verdict(matching([*self.zero_unless, *part.checks], results), results)

    def score(self, results: Results) -> Score:
        verdicts = [(part.points, self.verdict(part, results)) for part in self.parts]
        least = sum(points for points, verdict in verdicts if verdict is Verdict.RIGHT)
        most = sum(points for points, verdict in verdicts if verdict is not Verdict.WRONG)
        return Score(least, most, self.out_of)

    def zeroed_by(self, results: Results) -> list[str]:
        names = matching(self.zero_unless, results)
        return [name for name in names if results[name].verdict is Verdict.WRONG]

    def doubts(self, results: Results) -> list[str]:
        """The checks whose `cannot tell` could change the points."""
        patterns = [
            pattern
            for part in self.parts
            if self.verdict(part, results) is Verdict.CANNOT_TELL
            for pattern in (*self.zero_unless, *part.checks)
        ]
        names = {results[name].blocked_by or name for name in matching(patterns, results)}
        doubtful = (name for name in results if results[name].verdict is Verdict.CANNOT_TELL)
        return [name for name in doubtful if name in names]


class Assignment(NamedTuple):
    app: str
    title: str
    checks: Callable[[int], Sequence[Check]]  # given a seed, which changes no check's name
    rubric: Rubric
    columns: Mapping[str, Patterns]  # how the window's table groups the checks
    starter: Path
    # For each place of replay, the name of the function or window that shows a failure there.
    viewers: Mapping[str, str] = MappingProxyType({})

    @property
    def descriptions(self) -> dict[str, str]:
        return {check.name: check.description for check in self.checks(0)}


def load_assignment(app: str) -> Assignment:
    module = importlib.import_module(f"coursework.{app}.checks.assignment")
    assignment: Assignment = module.ASSIGNMENT
    return assignment


def matching(patterns: Patterns, names: Iterable[str]) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]


def joint_verdict(names: Iterable[str], results: Results) -> Verdict:
    """One verdict for several checks. One that was not run counts as the one that blocked it."""
    verdicts = {results[results[name].blocked_by or name].verdict for name in names}
    if Verdict.WRONG in verdicts:
        return Verdict.WRONG
    return Verdict.CANNOT_TELL if Verdict.CANNOT_TELL in verdicts else Verdict.RIGHT
