"""The simulator's pictures."""

from __future__ import annotations

from functools import cache

from coursework.core.geometry import Direction
from coursework.grid.shapes import BURST, Sprite, box, cross, disc, mix, placed, polygon, stroke

INK = "#1C2430"
SCREEN = "#DFF4FF"
ORANGE = "#FF9F2E"


def robot(colour: str, face: Sprite) -> Sprite:
    dark = mix(colour, INK, 0.45)
    return (
        stroke(dark, (50, 14), (50, 28), 4),
        disc(ORANGE, 50, 12, 6),
        box(dark, 25, 76, 44, 91, 5),
        box(dark, 56, 76, 75, 91, 5),
        box(dark, 9, 42, 91, 63, 5),
        box(colour, 17, 25, 83, 80, 16),
        box(SCREEN, 26, 35, 74, 61, 10),
        stroke(mix(colour, SCREEN, 0.6), (41, 70), (59, 70), 4),
        *face,
    )


OPEN_EYES = (disc(INK, 40, 48, 5.5), disc(INK, 60, 48, 5.5))
DAZED_EYES = placed(cross(INK, 40, 30), 39, 48, 0.12) + placed(cross(INK, 40, 30), 61, 48, 0.12)

ROBOT = robot("#2F66E0", OPEN_EYES)
CRASHED_ROBOT = robot("#D9463A", DAZED_EYES)
GHOST = robot("#A9A2B8", (stroke(INK, (35, 48), (44, 48), 4), stroke(INK, (56, 48), (65, 48), 4)))


@cache
def obstacle(colour: str) -> Sprite:
    return box(mix(colour, INK, 0.4), 8, 12, 92, 92, 11), box(colour, 8, 8, 92, 82, 11)


@cache
def trail(colour: str, ways: tuple[Direction, ...]) -> Sprite:
    """The part of the trail in one square: from its middle to each side that was crossed."""
    return tuple(
        stroke(colour, (50, 50), (50 + 60 * way.cols, 50 + 60 * way.rows), 12) for way in ways
    )


def dot(colour: str) -> Sprite:
    return (disc(colour, 50, 50, 14),)


def flag(colour: str) -> Sprite:
    return (
        polygon(colour, (36, 16), (80, 33), (36, 52)),
        stroke(mix(colour, INK, 0.3), (34, 16), (34, 84), 6),
    )


def crashed_robot(way: Direction) -> Sprite:
    """The robot, with a burst on the side where it hit something."""
    return CRASHED_ROBOT + placed(BURST, 50 + 30 * way.cols, 50 + 30 * way.rows, 0.4)
