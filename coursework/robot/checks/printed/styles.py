"""The ways in which programs draw a row of the board, and reading a row back from each."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from coursework.robot.world import EMPTY, OBSTACLE, ROBOT

BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))
WITHOUT_SPACES = str.maketrans("", "", " \t\xa0")
WITHOUT_PUNCTUATION = str.maketrans("", "", " \t\xa0,;|[]{}()'\"" + BOX_DRAWING)
BLANK = " "
GLYPHS = 3  # the characters that a board is drawn with: empty, obstacle and robot

# What may share a line with a row: a prompt or a row number, but not more squares.
BEFORE_A_ROW = re.compile(r"[^\W_X]{2}|[:>?]$|^\d+\W?$")
AFTER_A_ROW = re.compile(r"[^\W_X]{3}")


def without_spaces(line: str) -> str:
    """`O__X` or `O _ _ X`"""
    return line.translate(WITHOUT_SPACES)


def without_punctuation(line: str) -> str:
    """`[O, _, _, X]` or `|O|_|_|X|`"""
    return line.translate(WITHOUT_PUNCTUATION)


def boxed_blanks(line: str) -> str:
    """`[O][ ][ ][X]` or `|O| | |X|`"""
    return without_punctuation(re.sub(r"(?<=[\[|,]) {1,3}(?=[]|,])", EMPTY, line))


def bare_blanks(line: str) -> str:
    """`O  X` or `|O  X|`"""
    return line.replace("|", "")


def blanks_with_spaces_between(line: str) -> str:
    """`O     X`"""
    return bare_blanks(line)[::-2][::-1]


def blanks_with_spaces_after(line: str) -> str:
    """`O     X `"""
    return blanks_with_spaces_between(bare_blanks(line).removesuffix(BLANK))


Layout = Callable[[str], str]  # from a line of output to one character a square
VISIBLE_LAYOUTS = (without_spaces, without_punctuation, boxed_blanks)
BLANK_LAYOUTS = (bare_blanks, blanks_with_spaces_between, blanks_with_spaces_after)


class Row(NamedTuple):
    cells: str  # in our own characters for empty squares and obstacles
    words_before: bool = False
    words_after: bool = False

    @property
    def may_be_decoration(self) -> bool:
        """A rule of underscores, or a heading that ends in some, looks just like a row."""
        plain = set(self.cells) in ({EMPTY}, {OBSTACLE})
        return plain or self.words_before or self.words_after


class Style:
    def __init__(self, layout: Layout, empty: str = EMPTY, obstacle: str = OBSTACLE) -> None:
        self.layout = layout
        # In a style that does not use _ or X for a square, either of them can only be the robot.
        ours = {EMPTY: ROBOT, OBSTACLE: ROBOT, obstacle.lower(): OBSTACLE, obstacle: OBSTACLE}
        self.to_ours = str.maketrans({**ours, empty: EMPTY})

    def row_on(self, line: str, width: int) -> Row | None:
        text = self.layout(line)
        if len(text) < width:
            return None
        last = text[-width:].translate(self.to_ours)
        if len(text) == width:
            is_row = strangers_in(last) <= (width + 1) // 2 or has_trail(last)
            return Row(last) if is_row else None

        # Among words, only something very like a row is taken for one.
        allowance = min(max(width // 3, 1), width - 1)
        before, after = text[:-width], text[width:]
        if strangers_in(last) <= allowance and before[-1] != EMPTY and BEFORE_A_ROW.search(before):
            return Row(last, words_before=True)
        first = text[:width].translate(self.to_ours)
        if strangers_in(first) <= allowance and AFTER_A_ROW.match(after):
            return Row(first, words_after=True)
        return None


def strangers_in(cells: str) -> int:
    return len(cells) - cells.count(EMPTY) - cells.count(OBSTACLE)


def has_trail(cells: str) -> bool:
    """Is this a row that the robot has filled? A rule such as `=====` has no squares left in it."""
    figures = set(cells) - {EMPTY, OBSTACLE}
    return figures == {ROBOT} or (len(figures) == 1 and strangers_in(cells) < len(cells))


def usual_styles() -> list[Style]:
    """The styles that use the assignment's own characters."""
    return [Style(layout) for layout in VISIBLE_LAYOUTS]


def unusual_styles(lines: Sequence[str], width: int) -> Iterator[Style]:
    """The styles that the commonest characters in some output suggest, likeliest first."""
    for layout in *BLANK_LAYOUTS, *VISIBLE_LAYOUTS:
        remembering = cache(layout)  # every style with this layout reads the same lines
        ends = (text[-width:] for text in map(remembering, lines) if len(text) >= width)
        rows = [end for end in dict.fromkeys(ends) if len(set(end)) <= GLYPHS]
        empties = [BLANK] if layout in BLANK_LAYOUTS else commonest_in(rows)
        for empty in sorted(empties, key=str.isalnum):
            companions = commonest_in(row for row in rows if empty in row)
            for obstacle in dict.fromkeys([OBSTACLE, *companions]):
                if empty not in (obstacle, OBSTACLE) and obstacle not in (EMPTY, BLANK):
                    yield Style(remembering, empty, obstacle)


def commonest_in(rows: Iterable[str]) -> list[str]:
    """A board's characters, with room for one that only draws rules."""
    return [letter for letter, _ in Counter("".join(rows)).most_common(GLYPHS + 1)]
