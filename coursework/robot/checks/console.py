"""The marking commands: `robot generate`, `robot check` and `robot grade`."""

from __future__ import annotations

import math
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from coursework.core.console import BAD_INPUT, NEGATIVE_ANSWER, SUCCESS, note
from coursework.core.errors import InputError
from coursework.core.jobs import finish
from coursework.core.text import count_of
from coursework.robot.checks.cases import BOARD_FILE, COMMANDS_FILE, find_cases, write_cases
from coursework.robot.checks.checker import check_file, check_output
from coursework.robot.checks.marks import Mark, Verdict, cannot_tell
from coursework.robot.checks.printed.lines import LARGEST_OUTPUT
from coursework.robot.checks.program import LONGEST_ANSWERS, run_program
from coursework.robot.checks.reports import print_sentence, start_csv, start_table
from coursework.robot.editing.recording import Run, simulate
from coursework.robot.reading.files import load_script, load_world, read_script, read_world

STANDARD_INPUT = "-"
FILES = {"{board}": BOARD_FILE, "{commands}": COMMANDS_FILE}


def generate(folder: Path, count: int | None, seed: int) -> int:
    print(f"Wrote {count_of(write_cases(folder, count, seed), 'test case')} in {folder}")
    return SUCCESS


def check(board: Path, commands: Path, outputs: Sequence[str], as_csv: bool) -> int:
    run = finish(simulate(load_world(board), load_script(commands)))
    report = start_csv("file") if as_csv else print_sentence
    status = SUCCESS
    for name in outputs:
        try:
            mark = check_named(run, name)
        except InputError as error:
            mark, status = cannot_tell(error.cause), BAD_INPUT
        report(name, mark)
        status = max(status, status_for([mark]))
    return status


def check_named(run: Run, name: str) -> Mark:
    if name == STANDARD_INPUT:
        return check_output(run, sys.stdin.buffer.read(LARGEST_OUTPUT + 1))
    return check_file(run, Path(name))


def grade(folder: Path, program: Sequence[str], answers: str, timeout: float, as_csv: bool) -> int:
    if not 0 < timeout < math.inf:
        raise InputError("Give --timeout a number of seconds above 0.")
    if not all(placeholder in answers for placeholder in FILES):
        raise InputError(r"Give --answers both files, as in '{commands}\n{board}\nquit'")
    places = find_cases(folder)
    # A mistake in any case is found before the first one runs.
    cases = [(place, run_of(place), typing_for(place, answers)) for place in places]

    names = {place: place.name or os.curdir for place in places}
    report = start_csv("case") if as_csv else start_table(list(names.values()))
    marks = []
    for place, run, typing in cases:
        output, stopped = run_program(program, typing, timeout)
        # A folder's name, printed back by the program, must not be taken for its own words.
        output = output.replace(os.fsencode(path_to_type(place)), b"...")
        marks.append(check_output(run, output, stopped=stopped))
        report(names[place], marks[-1])
    note(summary(marks))
    return status_for(marks)


def run_of(place: Path) -> Run:
    world, _ = read_world(place / BOARD_FILE)
    return finish(simulate(world, finish(read_script(place / COMMANDS_FILE))))


def typing_for(place: Path, answers: str) -> bytes:
    lines = answers.replace(r"\n", "\n").removesuffix("\n") + "\n"
    paths = {key: os.path.join(path_to_type(place), name) for key, name in FILES.items()}
    typing = os.fsencode(re.sub("|".join(map(re.escape, paths)), lambda key: paths[key[0]], lines))
    if len(typing) > LONGEST_ANSWERS:
        raise InputError(f"The answers are longer than the limit of {LONGEST_ANSWERS:,} bytes.")
    return typing


def path_to_type(place: Path) -> str:
    """A full path works from any folder, but Java's `Scanner.next` cannot read one with a space."""
    full = os.path.abspath(place)
    return os.path.join(os.curdir, place) if " " in full else full


def summary(marks: Sequence[Mark]) -> str:
    counts = Counter(mark.verdict for mark in marks)
    tally = ", ".join(f"{counts[verdict]} {verdict.value}" for verdict in Verdict)
    return f"{count_of(len(marks), 'case')}: {tally}."


def status_for(marks: Iterable[Mark]) -> int:
    return SUCCESS if all(mark.verdict is Verdict.RIGHT for mark in marks) else NEGATIVE_ANSWER
