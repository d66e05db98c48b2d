"""The geometry of what a canvas can draw: curves, dashes, arrowheads, and cutting to a box."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, pairwise
from typing import NamedTuple

from coursework.grid.drawing.raster import outline
from coursework.grid.shapes import Point, Shape, stroke

CURVE_STEPS = 8  # straight pieces in each bend


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, points: Iterable[Point], margin: float = 0) -> Bounds:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    def holds(self, other: Bounds, slack: float = 0.01) -> bool:
        fits_across = self.left - slack <= other.left and other.right <= self.right + slack
        return fits_across and self.top - slack <= other.top and other.bottom <= self.bottom + slack


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def moved(shape: Shape, x: float, y: float, scale: float = 1) -> Shape:
    """A shape scaled about the origin, which is then moved to (x, y)."""
    corners = tuple((x + across * scale, y + down * scale) for across, down in shape.corners)
    return Shape(shape.colour, corners, shape.radius * scale)


def strokes(colour: str, points: Sequence[Point], width: float) -> list[Shape]:
    return [stroke(colour, start, end, width) for start, end in pairwise(points)]


def bezier(controls: Sequence[Point]) -> Iterator[Point]:
    """The points of a curve after its first."""
    steps = CURVE_STEPS * (len(controls) - 2)
    for step in range(1, steps + 1):
        points = controls
        while len(points) > 1:
            points = [between(start, end, step / steps) for start, end in pairwise(points)]
        yield points[0]


def smoothed(points: Sequence[Point]) -> list[Point]:
    """Tk's smooth line: it keeps the two ends, and bends round each of the other points."""
    if len(points) < 3:
        return list(points)
    joints = [points[0], *(between(*pair, 0.5) for pair in pairwise(points[1:-1])), points[-1]]
    bends = zip(joints[:-1], points[1:-1], joints[1:], strict=True)
    return [points[0], *(point for bend in bends for point in bezier(bend))]


def oval(bounds: Bounds) -> list[Point]:
    left, top, right, bottom = bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    angles = (math.tau * step / 48 for step in range(48))
    return [
        (x + (right - x) * math.cos(each), y + (bottom - y) * math.sin(each)) for each in angles
    ]


def dashes(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[tuple[Point, Point]]:
    """The inked parts of a line. The pattern is the length of a dash, of a gap, and so on."""
    lengths, is_ink = cycle(pattern), True
    left = next(lengths)
    for start, end in pairwise(points):
        while (distance := math.dist(start, end)) > left:
            turn = between(start, end, left / distance)
            if is_ink:
                yield start, turn
            start, left, is_ink = turn, next(lengths), not is_ink
        if is_ink:
            yield start, end
        left -= distance


def arrowhead(behind: Point, tip: Point, shape: Sequence[float], width: float) -> list[Point]:
    """Its neck, a barb, its tip and the other barb. `shape` is a canvas line's arrowshape."""
    neck, length, spread = shape
    distance = math.dist(behind, tip) or 1
    across, down = (tip[0] - behind[0]) / distance, (tip[1] - behind[1]) / distance

    def point(back: float, aside: float) -> Point:
        return tip[0] - back * across - aside * down, tip[1] - back * down + aside * across

    spread += width / 2
    return [point(neck, 0), point(length, spread), tip, point(length, -spread)]


def clipped(shapes: Iterable[Shape], bounds: Bounds) -> Iterator[Shape]:
    """What is left of some shapes when everything outside the bounds is cut away."""
    for shape in shapes:
        if bounds.holds(Bounds.of(shape.corners, shape.radius)):
            yield shape
            continue
        fine = 8  # so that round edges stay round when they are enlarged
        points = [(x / fine, y / fine) for x, y in outline(shape, fine)]
        for side, limit in enumerate(bounds):
            points = list(cut(points, side % 2, limit, 1 if side < 2 else -1))
        if len(points) > 2:
            yield Shape(shape.colour, tuple(points))


def cut(points: list[Point], axis: int, limit: float, inwards: int) -> Iterator[Point]:
    """The part of a polygon that is on one side of an upright or a level line."""
    for start, end in pairwise(points + points[:1]):
        depth, next_depth = (start[axis] - limit) * inwards, (end[axis] - limit) * inwards
        if depth >= 0:
            yield start
        if depth * next_depth < 0:
            yield between(start, end, depth / (depth - next_depth))
