"""Reading a board file: rows of _ and X, as people really type and save them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.core.text import count_of
from coursework.robot.reading.remarks import FIRST_FEW, Remarks
from coursework.robot.world import EMPTY, OBSTACLE, ROBOT, World

LONGEST_SIDE = 1000
START_STAYS_FREE = "The robot starts top-left, so that square cannot be an obstacle."
SEPARATORS = ' \t\xa0,;"'
WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS)
SQUARES = EMPTY + OBSTACLE + OBSTACLE.lower()
GAP = re.compile(r'[,;][ \t"]*[,;]|\t[ "]*\t')  # a blank cell between two others
TOO_BIG = f"The board is larger than the limit of {LONGEST_SIDE}×{LONGEST_SIDE} squares."


class BoardFile(NamedTuple):
    """A world, and the text that it was read from. A new board has no such text."""

    world: World
    titles: Remarks = Remarks()
    source: str = ""

    def text(self) -> str:
        """The user's own file, changed only in the squares that have been painted."""
        if not self.source:
            return self.world.text
        parts, end = [], 0
        lines = islice(filled_lines(self.source), self.titles.count, None)
        for line, row in zip(lines, self.world.rows, strict=True):
            parts += [self.source[end : line.start], line.with_squares(row)]
            end = line.start + len(line.text)
        return "".join(parts) + self.source[end:]


class Line(NamedTuple):
    number: int
    start: int  # its position in the file's text
    text: str
    cells: str  # the text without its separators

    def column_of(self, cell: int) -> int:
        """Where a cell is in the file, or where it would be if the line were long enough."""
        columns = (n for n, letter in enumerate(self.text, 1) if letter not in SEPARATORS)
        return next(islice(columns, cell, None), len(self.text) + 1)

    def with_squares(self, row: str) -> str:
        if self.cells.upper() == row:
            return self.text
        squares = iter(row)

        def repaint(old: re.Match[str]) -> str:
            new = next(squares)
            return old[0] if (old[0].upper() == OBSTACLE) == (new == OBSTACLE) else new

        return re.sub(f"[^{SEPARATORS}]", repaint, self.text)


def parse_world(text: str, file: Path | None = None) -> tuple[World, Remarks]:
    """The world that a board file describes, and the title lines that were skipped."""
    lines = list(islice(filled_lines(text), FIRST_FEW + LONGEST_SIDE + 1))
    if not lines:
        raise InputError("The board is empty. Write rows of _ and X.", file, 1, 1)

    titles = Remarks()
    width = next((len(line.cells) for line in lines if is_row(line.cells)), 0)
    while width and not titles.is_full and is_title(lines[0].cells, width):
        title = lines.pop(0)
        titles.add(title.number, title.text, "Skipped as the board's title.")
    if len(lines) > LONGEST_SIDE:
        raise InputError(TOO_BIG, file, lines[LONGEST_SIDE].number)

    check_for_blank_cells(lines, file)
    first = lines[0]
    if first.cells[0].upper() == OBSTACLE:
        raise InputError(START_STAYS_FREE, file, first.number, first.column_of(0))
    if first.cells[0].upper() == ROBOT:  # as pasted from the program's own output
        lines[0] = first._replace(cells=EMPTY + first.cells[1:])

    widths = [len(line.cells) for line in lines]
    usual_width = max(dict.fromkeys(widths), key=widths.count)
    for line in lines:
        check_row(line, usual_width, file)
    return World(tuple(line.cells.upper() for line in lines)), titles


def filled_lines(text: str) -> Iterator[Line]:
    """The lines that hold more than separators. Blank lines cost nothing, however many."""
    number, end = 1, 0
    for match in re.finditer(rf"[^\s{SEPARATORS}].*", text):
        number += text.count("\n", end, match.start())
        end = match.end()
        start = text.rfind("\n", 0, match.start()) + 1
        line = text[start:end].rstrip()
        yield Line(number, start, line, line.translate(WITHOUT_SEPARATORS))


def is_row(cells: str) -> bool:
    return not cells.removeprefix(ROBOT).strip(SQUARES)


def is_title(cells: str, width: int) -> bool:
    """Is this line words? When it might be a row with mistakes in it, the answer is no."""
    start = cells[:200].removeprefix(ROBOT)
    strangers = [letter for letter in start if letter not in SQUARES]
    if 2 * len(strangers) <= len(start):
        return False
    if len(cells) == width:
        return EMPTY not in start and len(set(filter(str.isalpha, strangers))) >= 3
    return any(letter.isalnum() for letter in strangers)


def check_for_blank_cells(lines: list[Line], file: Path | None) -> None:
    """Skipping a spreadsheet's blank cell would shift the squares after it.

    A column that is blank in every row, to the left or the right of the board, is only a margin.
    """
    has_tabs = any("\t" in line.text.strip(SEPARATORS) for line in lines)  # not just indented
    dividers = ",;\t" if has_tabs else ",;"

    def count(text: str) -> int:
        return sum(map(text.count, dividers))

    margins = [count(each.text[: -len(each.text.lstrip(SEPARATORS))]) for each in lines]
    ends = [count(each.text.rstrip(SEPARATORS)) for each in lines]
    first, last = min(margins), max(ends)
    for line, margin, end in zip(lines, margins, ends, strict=True):
        filled = line.text.rstrip(SEPARATORS)
        if margin > first:
            column = first + 1
        elif gap := GAP.search(filled, len(filled) - len(filled.lstrip(SEPARATORS))):
            column = gap.end()
        elif end < last and count(line.text) > end:
            column = len(filled) + 2
        else:
            continue
        cause = "This cell is blank. Write _ for an empty square."
        raise InputError(cause, file, line.number, column)


def check_row(line: Line, width: int, file: Path | None) -> None:
    length = len(line.cells)
    if stranger := re.search(f"[^{SQUARES}]", line.cells[: LONGEST_SIDE + 1]):
        cause = f"{stranger[0]!r} is not a square. Write _ for an empty one and X for an obstacle."
        raise InputError(cause, file, line.number, line.column_of(stranger.start()))
    if length > LONGEST_SIDE:
        raise InputError(TOO_BIG, file, line.number)
    if length != width:
        cause = f"This row has {count_of(length, 'square')}, but the board is {width} wide."
        raise InputError(cause, file, line.number, line.column_of(min(length, width)))


def parse_square(text: str) -> Coordinate:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*", text)
    if match is None:
        raise InputError("Give a square as its row and column, counted from 0, such as 4,7.")
    return Coordinate(int(match[1]), int(match[2]))


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[x×*, ]\s*(\d{1,9})\s*", text.lower())
    if match is None or not all(1 <= int(side) <= LONGEST_SIDE for side in match.groups()):
        raise InputError(f"Give rows and columns from 1 to {LONGEST_SIDE}, such as 10 x 12.")
    return int(match[1]), int(match[2])
