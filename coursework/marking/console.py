"""What `start`, `test` and `mark` do in a terminal."""

from __future__ import annotations

import json
import sys
import time
from pathlib import Path

from coursework.core.console import NEGATIVE_ANSWER, SUCCESS, note, print_result, show_progress
from coursework.core.errors import InputError
from coursework.core.text import count_of, excerpt
from coursework.marking.assignment import load_assignment
from coursework.marking.class_run import ClassRun
from coursework.marking.feedback import gradescope, points_text, right_in
from coursework.marking.folder import MARKS_FILE, STUDENTS
from coursework.marking.results import sentence, tally
from coursework.marking.rows import summary
from coursework.marking.runner import Trial
from coursework.marking.starter import write_starter
from coursework.marking.terms import NOT_A_SANDBOX

LONGEST_LINE = 2000
QUIET_SECONDS = 10  # between lines of progress in a log, which cannot rewrite one line


def start(app: str, folder: Path, language: str) -> int:
    print(write_starter(app, folder, language))
    return SUCCESS


def test(app: str, submission: Path, as_json: bool, seed: int) -> int:
    if not submission.exists():
        raise InputError("There is no such file or folder.", submission)
    assignment = load_assignment(app)
    checks = assignment.checks(seed)
    descriptions = {check.name: check.description for check in checks}
    trial = Trial(checks, submission)
    for name, result in trial:
        if not as_json:
            reason = result.reason or sentence(descriptions[name])
            print_result(excerpt(f"{name}: {result.verdict.value}. {reason}", LONGEST_LINE))
    if as_json:
        print_result(json.dumps(gradescope(assignment, descriptions, trial.results), indent=2))
    for text in trial.notes:
        note(excerpt(text, LONGEST_LINE))
    points = points_text(assignment.rubric.score(trial.results))
    note(f"{count_of(len(checks), 'check')}: {tally(trial.results.values())}. Points: {points}.")
    return SUCCESS if len(right_in(trial.results)) == len(checks) else NEGATIVE_ANSWER


def mark(app: str, download: Path, out: Path, seed: int | None, overwrite: bool) -> int:
    run = ClassRun(load_assignment(app), download, out, seed)
    if run.objection() and not overwrite:
        raise InputError(f"{run.objection()} Choose another --out, or add --overwrite.", out)
    run.start()
    kept = len(run.rows) - run.total
    if kept:
        note(f"Keeping {count_of(kept, 'student')} marked earlier.")
    if run.total:
        note(f"Marking {count_of(run.total, 'student')}. {NOT_A_SANDBOX}")
    try:
        follow(run)
    finally:
        show_progress("")
        run.finish()
        if run.left:
            note(f"Stopped with {run.left:,} to go. Give the same command to go on.")
        run.wait()
    print_result(summary(run.assignment, run.rows, run.index.strays, run.index.seed))
    print_result(f"The marks are in {out / MARKS_FILE}, and the feedback is in {out / STUDENTS}.")
    return SUCCESS


def follow(run: ClassRun) -> None:
    logged = time.monotonic()
    while run.left:
        run.collect(wait=0.25)  # on Windows, Ctrl+C does not end a wait
        if sys.stderr.isatty():
            show_progress(run.progress())
        elif run.left and time.monotonic() - logged > QUIET_SECONDS:
            logged = time.monotonic()
            note(run.progress())
