"""Recognising boards that lack one edge of the board file, as after a loop that is one short."""

from __future__ import annotations

from collections.abc import Sequence

from coursework.robot.checks.printed.sightings import SAMPLE, Fragment, PrintedBoard, scan
from coursework.robot.checks.printed.styles import usual_styles
from coursework.robot.checks.printed.wording import Words
from coursework.robot.world import EMPTY, OBSTACLE, World


def lost_edge(lines: Sequence[str], world: World) -> str:
    """The edge that every board lacks, such as "top row", or else nothing."""
    rows = world.rows
    crops = {
        "top row": rows[1:],
        "bottom row": rows[:-1],
        "left column": tuple(row[1:] for row in rows),
        "right column": tuple(row[:-1] for row in rows),
    }
    for edge, crop in crops.items():
        # Without an obstacle, any rows of underscores would pass for the rest of the board.
        if OBSTACLE in "".join(crop) and shows_only(lines[:SAMPLE], World(crop)):
            return edge
    return ""


def shows_only(lines: Sequence[str], world: World) -> bool:
    """Are there boards of this world, and nothing that could be a piece of a larger one?"""
    for style in usual_styles():
        has_board = False
        for seen in scan(lines, world, style):
            if isinstance(seen, Fragment) or (isinstance(seen, Words) and has_squares(seen, world)):
                break
            has_board |= isinstance(seen, PrintedBoard) and len(seen.changes) <= 1
        else:
            if has_board:
                return True
    return False


def has_squares(words: Words, world: World) -> bool:
    return 2 * (words.text.count(EMPTY) + words.text.count(OBSTACLE)) >= world.width
