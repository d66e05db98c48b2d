"""One student's results in words: as faults grouped by cause, a letter, and Gradescope's JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from coursework.core.text import count_of
from coursework.marking.assignment import Assignment, Results, Score, deciding
from coursework.marking.results import Result, Verdict, capitalised
from coursework.marking.runner import NO_JDK

WIDTH = 88
LEFT_TO_A_PERSON = "Style and comments are marked by a person."


class Fault(NamedTuple):
    """The checks that were not right for one and the same cause."""

    names: list[str]
    first: Result

    @property
    def title(self) -> str:
        return capitalised(self.first.cause or self.names[0])


def faults_in(results: Results) -> list[Fault]:
    """In the order of the checks, as an early fault often causes later ones, with doubts last."""
    faults: dict[tuple[Verdict, str], Fault] = {}
    for name, result in results.items():
        if result.verdict is not Verdict.RIGHT and not result.blocked_by:
            key = result.verdict, result.cause or name
            faults.setdefault(key, Fault([], result)).names.append(name)
    return sorted(faults.values(), key=lambda fault: fault.first.verdict is not Verdict.WRONG)


def right_in(results: Results) -> list[str]:
    return [name for name, result in results.items() if result.verdict is Verdict.RIGHT]


def not_run_in(results: Results) -> list[str]:
    return [name for name, result in results.items() if result.blocked_by]


def points_text(score: Score) -> str:
    if score.points is None:
        return f"{score.least} to {score.most} of {score.out_of}"
    return f"{score.points} of {score.out_of}"


def output_file(name: str) -> str:
    """Where a check's output is kept, from the folder of the feedback."""
    return f"output/{name}.txt"


def input_files(fault: Fault) -> dict[str, str]:
    """With these a student can repeat the fault, whatever the seed was."""
    return {f"output/{fault.names[0]}-{name}": text for name, text in fault.first.inputs}


def attachments(results: Results) -> dict[str, str]:
    files = {output_file(name): result.output for name, result in results.items() if result.output}
    for fault in faults_in(results):
        files |= input_files(fault)
    return files


def letter(
    assignment: Assignment,
    descriptions: Mapping[str, str],
    student: str,
    results: Results,
    notes: Sequence[str],
) -> str:
    """The feedback file, which is fit to send as it is."""
    lines = [f"{assignment.title}: feedback for {student}", "", *rubric_lines(assignment, results)]
    for note in notes:
        lines += ["", wrapped(note)]
    faults = faults_in(results)
    for number, fault in enumerate(faults, start=1):
        lines += ["", *fault_lines(f"{number}. ", fault, descriptions)]
    if names := not_run_in(results):
        lines += [
            "",
            f"Until that is put right, {count_of(len(names), 'other check')} cannot be run.",
        ]
    if not faults:
        lines += ["", f"All {count_of(len(results), 'check')} are right."]
    elif names := right_in(results):
        lines += ["", wrapped(f"Right: {', '.join(names)}.")]
    return "\n".join(lines) + "\n"


def rubric_lines(assignment: Assignment, results: Results) -> list[str]:
    rubric = assignment.rubric
    score = rubric.score(results)
    doubt = ", to be decided by a person" if score.points is None else ""
    lines = [f"Points for what the code does: {points_text(score)}{doubt}."]
    width = max(len(part.title) for part in rubric.parts)
    for part in rubric.parts:
        earned = {Verdict.RIGHT: part.points, Verdict.WRONG: 0}.get(rubric.verdict(part, results))
        line = f"  {part.title:{width}}  {'?' if earned is None else earned:>3} of {part.points:<3}"
        lost = deciding(part.checks, results, Verdict.WRONG)
        lines.append(f"{line}  see {lost[0]}" if lost else line.rstrip())
    if names := deciding(rubric.zero_unless, results, Verdict.WRONG):
        lines.append(f"No part earns points until the check {names[0]} is right.")
    return [*lines, LEFT_TO_A_PERSON]


def fault_lines(number: str, fault: Fault, descriptions: Mapping[str, str]) -> list[str]:
    first, *others = fault.names
    doubt = " (cannot tell)" if fault.first.verdict is Verdict.CANNOT_TELL else ""
    details = [f"Check {first}: {descriptions[first]}.", *fault.first.sentences]
    if inputs := input_files(fault):
        details.append(f"Input: {', '.join(inputs)}")
    if fault.first.output:
        details.append(f"Output: {output_file(first)}")
    if others:
        details.append(f"The same in {', '.join(others)}.")
    indent = " " * len(number)
    return [f"{number}{fault.title}{doubt}", *(wrapped(detail, indent) for detail in details)]


def wrapped(text: str, indent: str = "") -> str:
    wrapper = textwrap.TextWrapper(
        WIDTH, indent, indent + "  ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(wrapper.fill(line) for line in text.splitlines())


def gradescope(
    assignment: Assignment, descriptions: Mapping[str, str], results: Results
) -> dict[str, Any]:
    """Points are earned by the rubric's parts and not by checks, so only the total is a score."""
    score = assignment.rubric.score(results)
    lines = rubric_lines(assignment, results)
    report: dict[str, Any] = {}
    # Gradescope takes a report with no score as a fault in the set-up, which a missing JDK is.
    if all(result.cause != NO_JDK for result in results.values()):
        report["score"] = score.least
        if score.points is None:
            lines.append(f"The score counts only what is certain. It could rise to {score.most}.")
    report["output"] = "\n".join(lines)
    report["tests"] = [
        {
            "name": name,
            "status": "passed" if result.verdict is Verdict.RIGHT else "failed",
            "output": f"{result.verdict.value}. {descriptions[name]}. {result.reason}".strip(),
        }
        for name, result in results.items()
    ]
    return report
