"""Finding the boards in a program's output, and the words between them.

Nothing here knows where the robot ought to be, so a hoped-for answer cannot bend the reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.robot.checks.printed.lines import visible_lines
from coursework.robot.checks.printed.styles import Row, Style, unusual_styles, usual_styles
from coursework.robot.checks.printed.wording import CRASH, WORD, Words
from coursework.robot.world import EMPTY, OBSTACLE, World

SAMPLE = 5000  # lines from which to learn a program's style: enough for two of the tallest boards
MOST_CHANGES = 8  # a board that differs in this many squares is simply another board
MOST_DECORATION = 2  # lines between two boards that look like rows
REMEMBERED = 4096  # different lines


class PrintedBoard(NamedTuple):
    """A whole board, as the squares in which it differs from the board file."""

    line: int
    changes: dict[Coordinate, str]

    @property
    def robot(self) -> Coordinate | None:
        """Where the robot is, if it is the only difference."""
        if len(self.changes) != 1 or EMPTY in self.changes.values():
            return None
        return next(iter(self.changes))

    @property
    def figures(self) -> list[Coordinate]:
        """The squares that show neither an empty square nor an obstacle."""
        return [square for square, cell in self.changes.items() if cell not in (EMPTY, OBSTACLE)]


class Fragment(NamedTuple):
    """Rows that do not add up to a board."""

    line: int


Rows = list[tuple[int, Row]]  # each with the number of its line
Sighting = PrintedBoard | Fragment | Words


class Likeness(IntEnum):
    """How good a sign a picture is that we are reading the output in its own style."""

    NONE = 0
    SAME_SIZE = 1
    EXACT = 2  # but it may be only an echo of the board file
    WITH_ROBOT = 3


def sightings_in(lines: Sequence[str], world: World) -> list[Sighting]:
    return list(scan(lines, world, style_of(lines[:SAMPLE], world)))


def boards_in(output: str, world: World) -> list[PrintedBoard]:
    sightings = sightings_in(visible_lines(output), world)
    return [seen for seen in sightings if isinstance(seen, PrintedBoard)]


def style_of(lines: Sequence[str], world: World) -> Style:
    """The first style in which the output best resembles this world."""
    usual = usual_styles()
    best_style, best = usual[0], Likeness.NONE
    for style in chain(usual, unusual_styles(lines, world.width)):
        pictures = (seen for seen in scan(lines, world, style) if isinstance(seen, PrintedBoard))
        for picture in pictures:
            likeness = likeness_of(picture, world)
            if likeness is Likeness.WITH_ROBOT:
                return style
            if likeness > best and (likeness is Likeness.EXACT or style in usual):
                best_style, best = style, likeness
    return best_style


def likeness_of(picture: PrintedBoard, world: World) -> Likeness:
    if picture.robot and world.is_free(picture.robot):
        return Likeness.WITH_ROBOT
    return Likeness.SAME_SIZE if picture.changes else Likeness.EXACT


def scan(lines: Sequence[str], world: World, style: Style) -> Iterator[Sighting]:
    """Gather rows until words interrupt them. Blank lines and rules interrupt nothing."""
    height = world.height
    row_on = lru_cache(REMEMBERED)(partial(style.row_on, width=world.width))  # most lines repeat
    rows: Rows = []
    for number, line in enumerate(lines, 1):
        row = row_on(line)
        if row is None:
            interrupts = WORD.search(line) is not None
        elif row.words_before or row.words_after:
            is_last = row.words_after and (len(rows) + 1) % height == 0
            is_first = row.words_before and len(rows) % height == 0
            interrupts = is_first or is_last or CRASH.search(line) is not None
        else:
            interrupts = CRASH.search(line) is not None
        if row and not row.words_before:
            rows.append((number, row))
        if interrupts:
            if rows:
                yield from cut_into_boards(rows, world)
            yield Words(number, line)
            rows = []
        if row and row.words_before:
            rows.append((number, row))
    yield from cut_into_boards(rows, world)


def cut_into_boards(rows: Rows, world: World) -> Iterator[PrintedBoard | Fragment]:
    """Cut an unbroken stretch of rows into boards."""
    pictures = []
    start = 0
    while start + world.height <= len(rows):
        skipped, picture = next_board(rows, start, world)
        pictures.append(picture)
        start += skipped + world.height
    if all(row.may_be_decoration for _, row in rows[start:]):
        yield from pictures
        return
    # Rows are left over, so a board that looks wrong may only have been cut in the wrong place.
    for picture in pictures:
        yield picture if len(picture.changes) <= 1 else Fragment(picture.line)
    yield Fragment(rows[start][0])


def next_board(rows: Rows, start: int, world: World) -> tuple[int, PrintedBoard]:
    """How many lines to pass over so that a board makes sense, usually none, and that board."""
    for skipped in range(MOST_DECORATION + 1):
        board = rows[start + skipped : start + skipped + world.height]
        if len(board) < world.height:
            break
        if len((picture := picture_of(board, world)).changes) <= 1:
            return skipped, picture
        if not board[0][1].may_be_decoration:
            break
    return 0, picture_of(rows[start : start + world.height], world)


def picture_of(rows: Rows, world: World) -> PrintedBoard:
    changes = (
        (Coordinate(index, col), cell)
        for index, ((_, row), true_row) in enumerate(zip(rows, world.rows, strict=True))
        if row.cells != true_row
        for col, cell in enumerate(row.cells)
        if cell != true_row[col]
    )
    return PrintedBoard(rows[0][0], dict(islice(changes, MOST_CHANGES)))
