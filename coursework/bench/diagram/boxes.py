"""What a diagram is made of, and the size of each part.

Lengths are in ems, which are the size of the diagram's text, so one layout serves every zoom.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

Key = int | str  # an object's id, or a name for a class's box or a fold
Shape = Literal["object", "slots", "class", "fold"]
Face = Literal["title", "name", "label", "value"]
Measure = Callable[[str, Face], float]  # the width of some text

TITLE_HEIGHT = 1.7
FIELD_HEIGHT = 1.55
INDEX_HEIGHT = 1.2
PADDING = 0.6
DOT_WIDTH = 0.9
NAME_GAP = 0.9


class Field(NamedTuple):
    """A field of an object, or a slot of an array. It holds either some text or a reference."""

    label: str
    text: str = ""
    target: Key | None = None
    changed: bool = False
    quiet: bool = False  # None, or a mark for what is left out


class Name(NamedTuple):
    """A variable that points at a box."""

    text: str
    changed: bool = False
    local: bool = False


class Box(NamedTuple):
    key: Key
    title: str
    fields: tuple[Field, ...] = ()
    shape: Shape = "object"
    names: tuple[Name, ...] = ()
    new: bool = False
    faded: bool = False  # nothing can reach it any more
    rank: float = 0  # boxes lie in a row in order of rank


Rows = dict[tuple[int, int], list[Box]]  # sorting the keys puts the rows in order from the top


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


def width_of(box: Box, measure: Measure) -> float:
    """Room for the title and the fields, and for the names that stand above."""

    def value(field: Field) -> float:
        return DOT_WIDTH if field.target is not None else measure(field.text, "value")

    if box.shape == "slots":
        cells = [max(measure(field.label, "label"), value(field)) for field in box.fields]
        inside = len(cells) * (max(cells, default=0) + PADDING * 1.5) - 2 * PADDING
    else:
        lines = [measure(field.label, "label") + 1 + value(field) for field in box.fields]
        inside = max(lines, default=0)
    names = sum(measure(name.text, "name") + NAME_GAP for name in box.names)
    return max(max(inside, measure(box.title, "title")) + 2 * PADDING, names)


def height_of(box: Box) -> float:
    if box.shape == "slots":
        return TITLE_HEIGHT + INDEX_HEIGHT + FIELD_HEIGHT + 0.2
    return TITLE_HEIGHT + max(len(box.fields), 1) * FIELD_HEIGHT + 0.2


def field_rect(box: Box, rect: Rect, index: int) -> Rect:
    """The line that a field takes, or the cell that holds a slot's value."""
    if box.shape == "slots":
        cell = rect.width / len(box.fields)
        left = rect.left + index * cell
        return Rect(left, rect.top + TITLE_HEIGHT + INDEX_HEIGHT, left + cell, rect.bottom)
    top = rect.top + TITLE_HEIGHT + 0.1 + index * FIELD_HEIGHT
    return Rect(rect.left, top, rect.right, top + FIELD_HEIGHT)
