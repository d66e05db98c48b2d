"""The map's pictures."""

from __future__ import annotations

from functools import cache

from coursework.core.geometry import Direction
from coursework.grid.shapes import Sprite, box, disc, placed, polygon, stroke

DOORWAYS = {
    Direction.NORTH: (41, 0, 59, 8),
    Direction.SOUTH: (41, 92, 59, 100),
    Direction.EAST: (92, 41, 100, 59),
    Direction.WEST: (0, 41, 8, 59),
}

MINER = (
    box("#2F66E0", 24, 58, 76, 98, 13),
    disc("#F6CFA8", 50, 42, 21),
    disc("#1C2430", 42, 46, 3),
    disc("#1C2430", 58, 46, 3),
    box("#F7B52C", 27, 4, 73, 38, 16),
    stroke("#DB8E0E", (22, 34), (78, 34), 8),
    disc("#FFFBE6", 50, 18, 7),
)
STANDING_MINER = placed(
    MINER, 61, 24, 0.28
)  # between a room's number and its nugget, above its name

NUGGET = (
    polygon("#F2B32E", (6, 52), (24, 18), (62, 8), (94, 42), (78, 86), (30, 92)),
    polygon("#FFDF80", (6, 52), (24, 18), (62, 8), (52, 48)),
    polygon("#D9941A", (52, 48), (94, 42), (78, 86)),
)


@cache
def room(
    floor: str, wall: str, thickness: float, doors: tuple[Direction, ...], door: str
) -> Sprite:
    near, far = 6 + thickness, 94 - thickness
    return (
        *(box(door, *DOORWAYS[side]) for side in doors),
        box(wall, 6, 6, 94, 94, 5),
        box(floor, near, near, far, far, 5 - thickness),
    )


def tick(colour: str) -> Sprite:
    return stroke(colour, (12, 54), (38, 80), 18), stroke(colour, (38, 80), (88, 22), 18)
