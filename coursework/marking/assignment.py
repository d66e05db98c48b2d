"""An assignment: its checks, what they are worth, and what is handed out."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fnmatch import translate
from functools import cache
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
        return joint_verdict([*self.zero_unless, *part.checks], results)

    def score(self, results: Results) -> Score:
        verdicts = [(part.points, self.verdict(part, results)) for part in self.parts]
        least = sum(points for points, verdict in verdicts if verdict is Verdict.RIGHT)
        most = sum(points for points, verdict in verdicts if verdict is not Verdict.WRONG)
        return Score(least, most, self.out_of)

    def doubts(self, results: Results) -> list[str]:
        """The checks whose `cannot tell` could change the points."""
        patterns = [
            pattern
            for part in self.parts
            if self.verdict(part, results) is Verdict.CANNOT_TELL
            for pattern in (*self.zero_unless, *part.checks)
        ]
        return deciding(patterns, results, Verdict.CANNOT_TELL)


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
    return list(filter(matcher(*patterns), names))


@cache  # a class asks the same few questions of every student
def matcher(*patterns: str) -> Callable[[str], object]:
    return re.compile("|".join(map(translate, patterns)) or "$^").match


def deciding(patterns: Patterns, results: Results, verdict: Verdict) -> list[str]:
    """Which of some checks have a verdict. One that was not run is the one that blocked it."""
    names = {results[name].blocked_by or name for name in matching(patterns, results)}
    return [name for name in results if name in names and results[name].verdict is verdict]


def joint_verdict(patterns: Patterns, results: Results) -> Verdict:
    worst_first = Verdict.WRONG, Verdict.CANNOT_TELL
    return next((each for each in worst_first if deciding(patterns, results, each)), Verdict.RIGHT)
