"""Where each box goes.

One plan serves all the steps of a call. It has a place for every box that any of them shows, so
nothing moves while the call is stepped through. The next call's plan keeps the same places, gaps
and all, for as long as its rows fit.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from coursework.bench.diagram.boxes import Box, Key, Measure, Rect, Rows, height_of, width_of

MARGIN = 1.5
GUTTER = 2.7  # between two boxes of a row
NAMES_HEIGHT = 2.6  # above a row, for variables and their arrows
LANE = 0.55  # between two arrows that run under a row
MOST_LANES = 8


class Band(NamedTuple):
    """The heights of one row: its boxes, and below them a channel for arrows."""

    top: float
    bottom: float
    channel_bottom: float
    has_names: bool  # there is room for them above


class Place(NamedTuple):
    left: float
    width: float


class Plan(NamedTuple):
    places: dict[Key, Place]
    bands: dict[tuple[int, int], Band]
    width: float = 0
    height: float = 0

    def rect(self, row: tuple[int, int], box: Box) -> Rect:
        (left, width), top = self.places[box.key], self.bands[row].top
        return Rect(left, top, left + width, top + height_of(box))

    def has_room_for(self, rows: Rows, measure: Measure) -> bool:
        for row, boxes in rows.items():
            edge = 0.0
            for box in boxes:
                if row not in self.bands or box.key not in self.places:
                    return False
                rect = self.rect(row, box)
                is_cramped = width_of(box, measure) > rect.width + 0.01 or rect.left < edge
                is_cramped |= bool(box.names) and not self.bands[row].has_names
                if is_cramped or rect.bottom > self.bands[row].bottom + 0.01:
                    return False
                edge = rect.right + GUTTER - 0.01
        return True


NO_PLAN = Plan({}, {})


def make_plan(steps: Sequence[Rows], measure: Measure, before: Plan, room: float) -> Plan:
    """Plan for some steps. A row that is wider than `room` closes its gaps."""
    places: dict[Key, Place] = {}
    bands: dict[tuple[int, int], Band] = {}
    y = 0.0
    for row in sorted({row for rows in steps for row in rows}):
        boxes = sorted((box for rows in steps for box in rows.get(row, ())), key=lambda b: b.rank)
        widths: dict[Key, float] = {}
        for box in boxes:
            widths[box.key] = max(widths.get(box.key, 0), width_of(box, measure))
        kept = line_up(widths, before.places)
        places |= kept if right_edge(kept) <= room else line_up(widths, {})

        has_names = row[1] == 0 or any(box.names for box in boxes)
        top = y + (NAMES_HEIGHT if has_names else NAMES_HEIGHT / 2)
        bottom = top + max(map(height_of, boxes))
        lanes = max(lanes_wanted(rows)[row] for rows in steps)
        y = bottom + 1.1 + LANE * min(max(lanes, 1), MOST_LANES)
        bands[row] = Band(top, bottom, y, has_names)
    return Plan(places, bands, right_edge(places), y)


def line_up(widths: dict[Key, float], before: dict[Key, Place]) -> dict[Key, Place]:
    """Put boxes side by side, each where it was before unless its neighbour has taken the room."""
    places = {}
    left = MARGIN
    for key, width in widths.items():
        old = before.get(key, Place(0, 0))
        places[key] = place = Place(max(left, old.left), max(width, old.width))
        left = place.left + place.width + GUTTER
    return places


def right_edge(places: dict[Key, Place]) -> float:
    return max((place.left + place.width for place in places.values()), default=0) + MARGIN


def lanes_wanted(rows: Rows) -> Counter[tuple[int, int]]:
    """For each row, how many of its references lead further than the box next door."""
    counts: Counter[tuple[int, int]] = Counter()
    for row, boxes in rows.items():
        for index, box in enumerate(boxes):
            near = {None, *(other.key for other in boxes[max(index - 1, 0) : index + 2])}
            counts[row] += sum(field.target not in near - {box.key} for field in box.fields)
    return counts
