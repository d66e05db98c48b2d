"""Sprites, described as shapes so that they can be drawn sharply at any size.

A sprite is a tuple of shapes, painted in order on a square that runs from 0 to 100 across and
down. Adding two sprites puts the second on top of the first. A colour is "#RRGGBB" or a name.
"""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]


class Shape(NamedTuple):
    """A polygon, grown outwards by `radius`. One corner makes a disc, and two make a stroke."""

    colour: str
    corners: tuple[Point, ...]
    radius: float = 0


Sprite = tuple[Shape, ...]


def disc(colour: str, x: float, y: float, radius: float) -> Shape:
    return Shape(colour, ((x, y),), radius)


def stroke(colour: str, start: Point, end: Point, width: float) -> Shape:
    return Shape(colour, (start, end), width / 2)


def polygon(colour: str, *corners: Point) -> Shape:
    return Shape(colour, corners)


def box(
    colour: str, left: float, top: float, right: float, bottom: float, radius: float = 0
) -> Shape:
    """A rectangle whose corners are rounded by `radius`."""
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    return Shape(colour, ((left, top), (right, top), (right, bottom), (left, bottom)), radius)


def cross(colour: str, reach: float, width: float) -> Sprite:
    near, far = 50 - reach, 50 + reach
    return (
        stroke(colour, (near, near), (far, far), width),
        stroke(colour, (near, far), (far, near), width),
    )


def frame(colour: str, width: float) -> Sprite:
    """A border just inside the square."""
    far = 100 - width
    sides = ((0, 0, 100, width), (0, far, 100, 100), (0, 0, width, 100), (far, 0, 100, 100))
    return tuple(box(colour, *side) for side in sides)


def placed(sprite: Sprite, x: float, y: float, scale: float) -> Sprite:
    """A sprite scaled about its middle, which is then moved to (x, y)."""
    return tuple(
        Shape(
            colour,
            tuple((x + (across - 50) * scale, y + (down - 50) * scale) for across, down in corners),
            radius * scale,
        )
        for colour, corners, radius in sprite
    )


def mix(colour: str, other: str, amount: float) -> str:
    """The colour that is `amount` of the way from one "#RRGGBB" to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * amount) for start, end in pairs).hex()


BURST = (
    polygon(
        "#E5402F", (50, 0), (61, 27), (88, 14), (76, 41), (100, 54), (73, 63), (82, 92), (57, 76),
        (44, 100), (37, 73), (8, 82), (24, 57), (0, 40), (29, 35), (22, 8), (42, 25),
    ),
    disc("#FFD23F", 50, 51, 17),
)  # fmt: skip
