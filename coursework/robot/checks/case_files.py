"""Test cases on disk: a folder each, with the two files and what a right program prints."""

from __future__ import annotations

import os
from itertools import chain
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import read_bytes, reason, write_text
from coursework.core.jobs import finish
from coursework.robot.checks.cases import KINDS, Case, generated
from coursework.robot.editing.recording import simulate
from coursework.robot.reading.files import LARGEST_FILE, read_board, read_script
from coursework.robot.simulation import transcript

FIRST_RUN = "board.txt", "commands.txt"
SECOND_RUN = "board2.txt", "commands2.txt"
EXPECTED_FILE = "expected.txt"
MOST_CASES = 999


def write_cases(folder: Path, count: int | None = None, seed: int = 0) -> int:
    """Write a folder a case, by default one of each kind, and return how many."""
    count = len(KINDS) if count is None else count
    if not 1 <= count <= MOST_CASES:
        raise InputError(f"The number of cases must be from 1 to {MOST_CASES}.")
    cases = {
        folder / f"{number:03}-{kind}": case
        for number, (kind, case) in enumerate(generated(count, seed), 1)
    }
    if taken := next(filter(os.path.lexists, cases), None):
        raise InputError("This already exists, so nothing was written. Use a new folder.", taken)
    for place, case in cases.items():
        write_case(place, case)
    return count


def write_case(place: Path, case: Case) -> None:
    try:
        place.mkdir(parents=True)
    except (OSError, ValueError) as error:
        raise InputError(f"The folder cannot be made: {reason(error)}.", place) from None
    for name, text in case_texts(case).items():
        write_text(place / name, text)
    runs = (transcript(part.run.world, part.commands.splitlines()) for part in case.parts)
    write_text(place / EXPECTED_FILE, "".join(chain.from_iterable(runs)))


def case_texts(case: Case) -> dict[str, str]:
    """What is in each of a case's files, by name."""
    texts = [text for part in case.parts for text in (part.board, part.commands)]
    return dict(zip((*FIRST_RUN, *SECOND_RUN), texts, strict=False))


def find_cases(folder: Path) -> list[Path]:
    """The folders in `folder` that are cases, or else `folder` itself if it is one."""
    try:
        places = sorted(folder.iterdir())
    except (OSError, ValueError) as error:
        raise InputError(f"The folder cannot be read: {reason(error)}.", folder) from None
    cases = [place for place in places if has_run(place, FIRST_RUN)]
    if not cases and not has_run(folder, FIRST_RUN):
        raise InputError("There are no test cases here. Make some with `robot generate`.", folder)
    return cases or [folder]


def has_run(place: Path, names: tuple[str, str]) -> bool:
    """Either file will do, so that the lack of the other is reported."""
    return any(os.path.exists(place / name) for name in names)


def read_case(place: Path) -> Case:
    again = read_run(place, SECOND_RUN) if has_run(place, SECOND_RUN) else None
    return read_run(place, FIRST_RUN)._replace(again=again)


def read_run(place: Path, names: tuple[str, str]) -> Case:
    """A student's program need not read a byte-order mark, or a board with a title or commas."""
    paths = [place / name for name in names]
    world = read_board(paths[0]).world
    run = finish(simulate(world, finish(read_script(paths[1]))))
    board, commands = (read_bytes(path, LARGEST_FILE).decode("utf-8-sig") for path in paths)
    return Case(run, board if tuple(board.splitlines()) == world.rows else world.text, commands)
