"""A class as a table with a row for each student, and what can be read from the whole table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coursework.core.text import count_of, excerpt
from coursework.marking.assignment import Assignment, Results, joint_verdict, matching
from coursework.marking.checks import BUILDS
from coursework.marking.feedback import faults_in, wrapped
from coursework.marking.results import Verdict, capitalised

NOT_MARKED = "Not marked yet."
LONGEST_REASON = 300
MOST_FAULTS = 10


class Student(NamedTuple):
    folder: str  # where the results are kept; no two students share it
    name: str
    id: str
    stamp: str  # it changes with their files and the seed, and then they are marked again
    remarks: Sequence[str] = ()  # for the marker: late work, or several attempts


class Row(NamedTuple):
    """All that stays in memory of a student, however much their program printed."""

    student: Student
    points: int | None = None
    look: str = NOT_MARKED  # why a person should look, or ""
    verdicts: tuple[Verdict, ...] = ()  # of each check
    columns: tuple[Verdict | None, ...] = ()  # of each group of checks; None if none was run
    causes: tuple[str, ...] = ()

    @property
    def is_marked(self) -> bool:
        return bool(self.verdicts)

    @property
    def needs_a_look(self) -> bool:
        return self.is_marked and bool(self.look)


def row_of(assignment: Assignment, student: Student, results: Results, notes: list[str]) -> Row:
    faults = faults_in(results)
    puzzles = assignment.rubric.doubts(results)
    points = assignment.rubric.score(results).points
    if points == 0 and joint_verdict([BUILDS], results) is Verdict.WRONG:
        puzzles = [BUILDS]
    reasons = []
    if puzzles:  # the first tends to explain the others
        others = f" and {count_of(len(puzzles) - 1, 'other')}" if puzzles[1:] else ""
        reason = results[puzzles[0]]._replace(did="", likely="").reason
        reasons.append(excerpt(f"{puzzles[0]}{others}: {reason}", LONGEST_REASON))
    groups = (matching(patterns, results) for patterns in assignment.columns.values())
    return Row(
        student,
        points,
        " ".join([*reasons, *student.remarks, *notes]),
        tuple(result.verdict for result in results.values()),
        tuple(column_verdict(names, results) for names in groups),
        tuple(fault.first.cause for fault in faults if fault.first.verdict is Verdict.WRONG),
    )


def column_verdict(names: Sequence[str], results: Results) -> Verdict | None:
    run = [name for name in names if not results[name].blocked_by]
    if not run:
        return None
    verdict = joint_verdict(run, results)
    return Verdict.CANNOT_TELL if verdict is Verdict.RIGHT and run != names else verdict


def sheet(assignment: Assignment, rows: Sequence[Row]) -> Iterator[list[str]]:
    """The cells of marks.csv."""
    names = list(assignment.descriptions)
    yield ["student", "id", "points", "out of", "needs a look", *names]
    for row in rows:
        points = "" if row.points is None else str(row.points)
        verdicts = [verdict.value for verdict in row.verdicts] or [""] * len(names)
        out_of = str(assignment.rubric.out_of)
        yield [row.student.name, row.student.id, points, out_of, row.look, *verdicts]


def headline(rows: Sequence[Row]) -> str:
    looks = sum(row.needs_a_look for row in rows)
    parts = [count_of(len(rows), "student")]
    parts.append(f"{sum(not row.look for row in rows):,} marked")
    parts.append(f"{looks:,} {'needs' if looks == 1 else 'need'} a look")
    if waiting := sum(not row.is_marked for row in rows):
        parts.append(f"{waiting:,} to go")
    return " · ".join(parts)


def commonest_faults(rows: Sequence[Row]) -> list[tuple[str, int]]:
    """Each cause, and how many students have it."""
    return Counter(cause for row in rows for cause in row.causes if cause).most_common(MOST_FAULTS)


def summary(assignment: Assignment, rows: Sequence[Row], strays: Sequence[str], seed: int) -> str:
    """For the next lecture. It names no student, though a stray file's name may."""
    lines = [f"{assignment.title}, seed {seed}: {headline(rows).replace(' · ', ', ')}."]
    if points := sorted(row.points for row in rows if row.points is not None):
        out_of = assignment.rubric.out_of
        mean, full = sum(points) / len(points), points.count(out_of)
        lines.append(
            f"Mean {mean:.1f} of {out_of}. Full points: {full:,}. Zero: {points.count(0):,}."
        )
    if faults := commonest_faults(rows):
        lines += ["", "The commonest faults, with how many students have each:"]
        lines += [f"{count:5}  {capitalised(cause)}" for cause, count in faults]
    if strays:
        lines += ["", "Files that belong to nobody, and were not marked:"]
        lines += [wrapped(excerpt(name, LONGEST_REASON), "  ") for name in strays]
    return "\n".join(lines) + "\n"
