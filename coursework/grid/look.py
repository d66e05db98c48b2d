"""What a square looks like, apart from the pieces that move over it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from coursework.core.geometry import Coordinate
from coursework.grid.shapes import Sprite

Anchor = Literal["nw", "n", "ne", "w", "center", "e", "sw", "s", "se"]


class Text(NamedTuple):
    """Words in a square. Like a sprite's, its measures are hundredths of the square."""

    words: str
    colour: str = ""  # instead of the theme's
    x: float = 50
    y: float = 50
    size: float = 36
    anchor: Anchor = "center"  # which point of the text is at (x, y)
    room: float = 90  # the height that it may fill as it wraps
    width: float = 84  # at which it wraps


class Look(NamedTuple):
    sprite: Sprite = ()
    colour: str | None = None  # instead of the board's own
    texts: tuple[Text, ...] = ()

    def over(self, under: Look | None) -> Look:
        if under is None:
            return self
        return Look(
            under.sprite + self.sprite, self.colour or under.colour, under.texts + self.texts
        )


# Scenery says how each square looks, or None for a plain one. It is asked only about the squares
# in view, so a board of a million squares costs no more than a small one.
Scenery = Callable[[Coordinate], Look | None]
