"""The marking commands: `robot generate`, `robot check` and `robot grade`."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from coursework.core.console import BAD_INPUT, SUCCESS, note
from coursework.core.errors import InputError
from coursework.core.jobs import finish
from coursework.core.text import count_of
from coursework.probe.dialog_command import LONGEST_ANSWER, command_program
from coursework.robot.checks.attempts import mark_attempt
from coursework.robot.checks.case_files import find_cases, read_case, write_cases
from coursework.robot.checks.cases import Case
from coursework.robot.checks.checker import check_file, check_output
from coursework.robot.checks.conversation import Conversation, Typing
from coursework.robot.checks.marks import Mark, cannot_tell
from coursework.robot.checks.printed.lines import LARGEST_OUTPUT
from coursework.robot.checks.printed.prompts import BOARD, COMMANDS
from coursework.robot.checks.quitting import mark_offer
from coursework.robot.checks.reports import Report
from coursework.robot.checks.restarting import mark_restart
from coursework.robot.editing.recording import Run, simulate
from coursework.robot.reading.files import load_script, load_world

STANDARD_INPUT = "-"


def generate(folder: Path, count: int | None, seed: int) -> int:
    print(f"Wrote {count_of(write_cases(folder, count, seed), 'test case')} in {folder}")
    return SUCCESS


def check(
    board: Path, commands: Path, outputs: Sequence[str], as_csv: bool, csv_file: Path | None
) -> int:
    run = finish(simulate(load_world(board), load_script(commands)))
    report = Report("file", as_csv, csv_file)
    all_were_read = True
    for name in outputs:
        try:
            mark = check_named(run, name)
        except InputError as error:
            mark, all_were_read = cannot_tell(error.cause), False
        report.add(name, mark)
    status = report.finish()
    return status if all_were_read else BAD_INPUT


def check_named(run: Run, name: str) -> Mark:
    if name == STANDARD_INPUT:
        return check_output(run, sys.stdin.buffer.read(LARGEST_OUTPUT + 1))
    return check_file(run, Path(name))


def grade(
    folder: Path,
    program: Sequence[str],
    answers: str | None,
    timeout: float,
    as_csv: bool,
    csv_file: Path | None,
) -> int:
    if not 0 < timeout < math.inf:
        raise InputError("Give --timeout a number of seconds above 0.")
    typing = () if answers is None else parse_answers(answers)
    # A mistake in any case is found before the first one runs.
    cases = {place.name or os.curdir: read_case(place) for place in find_cases(folder)}

    report = Report("case", as_csv, csv_file, table_of=list(cases))
    with command_program(program, timeout) as command:
        conversation = Conversation(command, typing)
        conversation.learn()
        for name, case in cases.items():
            report.add(name, mark_case(conversation, case))
    note(f"{count_of(len(cases), 'case')}: {report.tally}.")
    return report.finish()


def parse_answers(answers: str) -> Typing:
    if BOARD not in answers or COMMANDS not in answers:
        raise InputError(r"Give --answers both files, as in '{commands}\n{board}\nquit'")
    if len(os.fsencode(answers)) > LONGEST_ANSWER:
        raise InputError(f"The answers are longer than the limit of {LONGEST_ANSWER:,} bytes.")
    return tuple(answers.replace(r"\n", "\n").removesuffix("\n").split("\n"))


def mark_case(conversation: Conversation, case: Case) -> Mark:
    """The run, then the offer to quit or restart, and then the second run if the case has one."""
    attempt = conversation.attempt(case)
    mark = mark_attempt(conversation, attempt)
    if not mark.is_right:
        return mark
    if not (offer := mark_offer(attempt)).is_right:
        return offer
    return mark_restart(conversation, attempt, case.again)[0] if case.again else mark
