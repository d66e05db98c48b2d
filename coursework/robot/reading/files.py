"""Opening the simulator's two files, and noticing when one is given in place of the other."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from coursework.core.console import note
from coursework.core.errors import InputError
from coursework.core.files import MIB, read_text
from coursework.core.jobs import Job, finish
from coursework.core.text import count_of
from coursework.robot.commands import command_on
from coursework.robot.reading.board import BoardFile, filled_lines, is_row, parse_world
from coursework.robot.reading.remarks import Remarks
from coursework.robot.reading.script import Script, lines_of, parse_script
from coursework.robot.world import EMPTY, World

LARGEST_FILE = 32 * MIB
# One emoji makes Python use four bytes for every character, and reading makes a few copies.
LARGEST_TEXT = 48 * MIB
TOO_WIDE = "The file is larger than the limit of 24 MiB for non-Latin text, or 12 MiB with emoji."
GLANCE = 20  # how many lines to look at to tell what kind of file this is
NO_COMMANDS = "There are no valid commands, so the robot will not move."


class Example(NamedTuple):
    title: str
    board: Path
    commands: Path


FOLDER = Path(__file__).parents[1] / "examples"
EXAMPLES = (
    Example("Across the board", FOLDER / "open-board.txt", FOLDER / "across.txt"),
    Example("Through the maze", FOLDER / "maze-board.txt", FOLDER / "through.txt"),
    Example("Into an obstacle", FOLDER / "maze-board.txt", FOLDER / "crash.txt"),
)


class Files(NamedTuple):
    """A board, a script or both, and where they came from."""

    board: BoardFile | None
    board_path: Path | None
    script: Script | None
    script_path: Path | None


def read_files(board_path: Path | None, script_path: Path | None) -> Job[Files]:
    board = None if board_path is None else read_board(board_path)
    script = None if script_path is None else (yield from read_script(script_path))
    return Files(board, board_path, script, script_path)


def read_board(path: Path) -> BoardFile:
    text = text_of(path)
    if holds_commands(text) and not holds_board(text):
        raise InputError("This is a command file, not a board. Are the two files swapped?", path)
    return BoardFile(*parse_world(text, path), text)


def read_script(path: Path) -> Job[Script]:
    text = text_of(path)
    script = yield from parse_script(text, path)
    if not script.commands and holds_board(text):
        raise InputError("This is a board, not a command file. Are the two files swapped?", path)
    return script


def text_of(path: Path) -> str:
    text = read_text(path, LARGEST_FILE)
    if sys.getsizeof(text) > LARGEST_TEXT:
        raise InputError(TOO_WIDE, path)
    return text


def holds_commands(text: str) -> bool:
    return any(command_on(line.text) for line in islice(filled_lines(text), GLANCE))


def holds_board(text: str) -> bool:
    lines = list(islice(filled_lines(text), GLANCE))
    rows = [line.cells for line in lines if is_row(line.cells)]
    return 2 * len(rows) >= len(lines) and any(EMPTY in row for row in rows)


# The same for a terminal, with a note of each line that was skipped


def load_world(path: Path) -> World:
    world, titles, _ = read_board(path)
    report(path, titles, "ignored")
    return world


def load_script(path: Path) -> Script:
    script = finish(read_script(path))
    if not script.commands:
        note(f"{path}: {NO_COMMANDS}")
    report(path, script.ignored, "ignored")
    report(path, script.respelt, "accepted")
    return script


def load_lines(path: Path) -> Iterator[str]:
    return lines_of(load_script(path).pieces)


def report(path: Path, remarks: Remarks, kind: str) -> None:
    for remark in remarks.first:
        note(f'{path}, line {remark.line}: {kind} "{remark.text}". {remark.advice}')
    if remarks.unlisted:
        note(f"{path}: {count_of(remarks.count, 'line')} {kind} in all.")
