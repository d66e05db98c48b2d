"""The way that each reference takes to its target.

An arrow to the box next door is straight. Any other keeps to the gutters between boxes and the
channels between rows, so it never crosses a box or a variable's name.
"""

from __future__ import annotations

from collections import defaultdict
from itertools import pairwise
from math import dist
from typing import NamedTuple

from coursework.bench.diagram.boxes import (
    DOT_WIDTH,
    PADDING,
    TITLE_HEIGHT,
    Box,
    Field,
    Key,
    Rect,
    Rows,
    field_rect,
)
from coursework.bench.diagram.places import LANE, Plan

Point = tuple[float, float]
CORNER = 0.7  # the radius of a bend


class Placed(NamedTuple):
    """A box in its place."""

    box: Box
    rect: Rect
    row: int
    column: int


class Arrow(NamedTuple):
    source: Box
    field: Field
    points: list[Point]  # from the dot to the tip


class Upright(NamedTuple):
    """Where an arrow runs up or down. Those with the same place are spread from left to right."""

    left: float
    right: float
    row: int


class Detour(NamedTuple):
    """An arrow's uprights, and the channel that leads from each to the next."""

    source: Placed
    position: int
    uprights: list[Upright]
    channels: list[int]
    tip: Point | float  # a float is the height at which the last upright ends


class Router:
    def __init__(self, rows: Rows, plan: Plan) -> None:
        self._bands = [plan.bands[row] for row in sorted(rows)]
        self._rows = [
            [Placed(box, plan.rect(row, box), r, c) for c, box in enumerate(rows[row])]
            for r, row in enumerate(sorted(rows))
        ]
        self.placed: dict[Key, Placed] = {each.box.key: each for row in self._rows for each in row}

    def arrows(self) -> list[Arrow]:
        arrows, detours = [], []
        for each in self.placed.values():
            for index, field in enumerate(each.box.fields):
                if field.target is not None:
                    target = self.placed[field.target]
                    if points := self._straight(each, index, target):
                        arrows.append(Arrow(each.box, field, points))
                    else:
                        detours.append(self._detour(each, index, target))
        # Short detours take the inner lanes, so that long ones go round them and not across.
        detours.sort(key=lambda d: (abs(d.uprights[0].left - d.uprights[-1].left), d.position))
        across = spread_uprights(detours)
        for detour, xs, ys in zip(detours, across, self._lanes(detours, across), strict=True):
            box = detour.source.box
            arrows.append(Arrow(box, box.fields[detour.position], points_of(detour, xs, ys)))
        return arrows

    def _straight(self, source: Placed, index: int, target: Placed) -> list[Point]:
        x, y = dot_of(source, index)
        if source.box.shape == "slots" or source.row != target.row or y > target.rect.bottom - 0.3:
            return []
        if target.column == source.column + 1:
            return [(x, y), (target.rect.left, y)]
        if target.column == source.column - 1 and not self._leaves_rightwards(target, index):
            return [(source.rect.left, y), (target.rect.right, y)]
        return []

    def _leaves_rightwards(self, owner: Placed, index: int) -> bool:
        """Is this field's own arrow in the way of one that would come in from the right?"""
        fields = owner.box.fields
        key = fields[index].target if index < len(fields) and owner.box.shape != "slots" else None
        if key is None:
            return False
        return (self.placed[key].row, self.placed[key].column) != (owner.row, owner.column - 1)

    def _detour(self, source: Placed, index: int, target: Placed) -> Detour:
        """Channel n lies under row n."""
        if source.box.shape == "slots":
            x, _ = dot_of(source, index)
            uprights, channels = [Upright(x, x, source.row)], [source.row]
        else:
            uprights, channels = [gutter_after(source)], [source.row - (target.row < source.row)]
        last = target.row - (target.row > source.row)
        while channels[-1] != last:
            is_down = last > channels[-1]
            crossed = self._rows[channels[-1] + is_down]
            nearest = min(crossed, key=lambda each: abs(each.rect.right - target.rect.middle))
            uprights.append(gutter_after(nearest))
            channels.append(channels[-1] + (1 if is_down else -1))

        rect = target.rect
        if target.row > source.row and target.box.names:  # the names are in the way from above
            uprights.append(Upright(rect.left - 1.15, rect.left - 1.15, target.row))
            return Detour(
                source, index, uprights, channels, (rect.left, rect.top + TITLE_HEIGHT / 2)
            )
        uprights.append(Upright(rect.left + PADDING, rect.right - PADDING, target.row))
        tip = rect.top if target.row > source.row else rect.bottom
        return Detour(source, index, uprights, channels, tip)

    def _lanes(self, detours: list[Detour], across: list[list[float]]) -> list[list[float]]:
        """The height of each level stretch. Stretches share a lane only if they do not meet."""
        taken: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
        chosen = []
        for detour, xs in zip(detours, across, strict=True):
            lanes = []
            for channel, ends in zip(detour.channels, pairwise(xs), strict=True):
                left, right = min(ends) - 0.2, max(ends) + 0.2
                used = {lane for lane, a, b in taken[channel] if a < right and left < b}
                lanes.append(min(set(range(len(used) + 1)) - used))
                taken[channel].append((lanes[-1], left, right))
            chosen.append(lanes)

        def height(channel: int, lane: int) -> float:
            band = self._bands[channel]
            first, count = band.bottom + 1.25, max(taken[channel])[0] + 1
            return first + lane * min(LANE, (band.channel_bottom - first) / count)

        return [list(map(height, d.channels, ls)) for d, ls in zip(detours, chosen, strict=True)]


def dot_of(owner: Placed, index: int) -> Point:
    cell = field_rect(owner.box, owner.rect, index)
    x = cell.middle if owner.box.shape == "slots" else cell.right - PADDING - DOT_WIDTH / 2
    return x, (cell.top + cell.bottom) / 2


def gutter_after(owner: Placed) -> Upright:
    return Upright(owner.rect.right + 0.2, owner.rect.right + 1.5, owner.row)


def spread_uprights(detours: list[Detour]) -> list[list[float]]:
    """How far across each upright is."""
    sharers: dict[Upright, list[tuple[int, int]]] = defaultdict(list)
    for number, detour in enumerate(detours):
        for turn, upright in enumerate(detour.uprights):
            sharers[upright].append((number, turn))
    across = [[0.0] * len(detour.uprights) for detour in detours]
    for (left, right, _), users in sharers.items():
        # The lower a field is, the sooner its arrow turns, so that those above go round it.
        users.sort(key=lambda user: 1 if user[1] else -detours[user[0]].position)
        for place, (number, turn) in enumerate(users, 1):
            across[number][turn] = left + (right - left) * place / (len(users) + 1)
    return across


def points_of(detour: Detour, xs: list[float], ys: list[float]) -> list[Point]:
    dot = dot_of(detour.source, detour.position)
    points = [dot, (xs[0], dot[1])]
    for (start, end), y in zip(pairwise(xs), ys, strict=True):
        points += [(start, y), (end, y)]
    if isinstance(detour.tip, tuple):
        points += [(xs[-1], detour.tip[1]), detour.tip]
    else:
        points.append((xs[-1], detour.tip))
    return [dot, *(b for a, b in pairwise(points) if dist(a, b) > 1e-6)]


def rounded(points: list[Point]) -> list[Point]:
    """The same way, with a curve in place of each corner."""

    def between(a: Point, b: Point, part: float) -> Point:
        return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part

    curve = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        spare = 0.4 if after == points[-1] else 0  # the arrowhead needs a straight stretch
        radius = min(CORNER, dist(before, corner) / 2, max(dist(corner, after) / 2 - spare, 0.15))
        start = between(corner, before, radius / dist(before, corner))
        end = between(corner, after, radius / dist(corner, after))
        for part in (0, 0.25, 0.5, 0.75, 1):
            curve.append(between(between(start, corner, part), between(corner, end, part), part))
    return [*curve, points[-1]]
