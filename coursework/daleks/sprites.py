"""The game's pictures: Hex the steel nut, the magnets and coils that chase it, and their clumps."""

from __future__ import annotations

import math
from functools import cache

from coursework.core.geometry import Direction
from coursework.grid.shapes import Point, Shape, Sprite, box, cross, disc, placed, polygon, stroke

FLOOR = ("#1D4A47", "#18403E")  # the workbench mat
DARK = "#14202A"
STEEL = "#F2F5F8"
CORAL = "#FF7F6B"
YELLOW = "#FFD84D"


def on_circle(x: float, y: float, radius: float, degrees: range) -> list[Point]:
    """Points round (x, y), at angles that go clockwise from the east."""
    angles = map(math.radians, degrees)
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def turned(sprite: Sprite, degrees: float) -> Sprite:
    """A sprite turned clockwise about its middle."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def turn(x: float, y: float) -> Point:
        return 50 + x * cos - y * sin, 50 + x * sin + y * cos

    return tuple(
        Shape(colour, tuple(turn(x - 50, y - 50) for x, y in corners), radius)
        for colour, corners, radius in sprite
    )


def horseshoe(colour: str, poles: str) -> Sprite:
    """A magnet whose poles point south."""
    outside = on_circle(50, 44, 35, range(180, 361, 15))
    inside = on_circle(50, 44, 13, range(360, 179, -30))
    return (
        polygon(colour, (15, 70), *outside, (85, 70), (63, 70), *inside, (37, 70)),
        box(poles, 15, 66, 37, 86),
        box(poles, 63, 66, 85, 86),
    )


MAGNET = horseshoe(CORAL, "#E3ECEE")


@cache
def magnet_facing(direction: Direction) -> Sprite:
    return turned(MAGNET, math.degrees(math.atan2(direction.rows, direction.cols)) - 90)


COIL = (
    box("#7A45E0", 26, 14, 74, 86),
    *(stroke("#B48CFF", (26, y + 4), (74, y - 4), 8) for y in (29, 43, 57, 71)),
    box("#DCC8FF", 14, 5, 86, 19, 5),
    box("#DCC8FF", 14, 81, 86, 95, 5),
    polygon("#3B1A80", (63, 15), (27, 58), (44, 59), (36, 86), (74, 41), (57, 40)),
    polygon(YELLOW, (58, 24), (34, 55), (49, 55), (42, 77), (67, 44), (52, 44)),
)

CLUMP = turned(
    placed(horseshoe("#93A8A6", "#D5DFDE"), 46, 27, 0.68)
    + placed(turned(horseshoe("#7B9290", "#B4C3C1"), 180), 54, 74, 0.68),
    -45,
)

NUT = (
    Shape("#9FB0BE", tuple(on_circle(50, 52, 44, range(0, 360, 60))), 5),
    Shape(STEEL, tuple(on_circle(50, 48, 42, range(0, 360, 60))), 5),
    disc("#9FB0BE", 50, 63, 18),  # the threaded hole, which is also its mouth
    disc(DARK, 50, 63, 12),
)
HEX = (
    *NUT,
    *(disc(DARK, x, 32, 7.5) for x in (35, 65)),
    *(disc(STEEL, x, 29.5, 2.5) for x in (37.5, 67.5)),
)
WORRIED_HEX = (
    *NUT,
    *(disc(DARK, x, 37, 5.5) for x in (35, 65)),
    stroke(DARK, (24, 28), (42, 18), 5),
    stroke(DARK, (76, 28), (58, 18), 5),
    polygon("#4FC3FF", (87, 1), (97, 24), (77, 24)),  # a bead of sweat
    disc("#4FC3FF", 87, 27, 10.5),
)
DAZED_EYES = placed(cross(DARK, 7, 6), 34, 32, 1) + placed(cross(DARK, 7, 6), 66, 32, 1)
CAUGHT_HEX = (
    disc("#FF5A4F", 50, 50, 50),
    disc("#4A1518", 50, 50, 45),
    *turned(placed(NUT + DAZED_EYES, 50, 66, 0.62) + placed(MAGNET, 50, 25, 0.55), -45),
)


def star(colour: str, points: int, inner: float) -> Shape:
    step = 360 // points
    tips = on_circle(50, 50, 50, range(0, 360, step))
    dips = on_circle(50, 50, inner, range(step // 2, 360, step))
    return polygon(colour, *(corner for pair in zip(tips, dips, strict=True) for corner in pair))


SPARKLE = (star("#9BEBFF", 4, 12), disc("#FFFFFF", 50, 50, 11))  # a teleport
CLACK = (star(YELLOW, 8, 20), disc("#FFFFFF", 50, 50, 14))  # magnets meeting
SAFE = (disc("#C9FBDD", 50, 50, 12),)
UNSAFE = cross("#FFC46B", 16, 7)
