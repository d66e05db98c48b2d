"""How the bot judges a position. Every figure here is a cost, so lower is better.

These are quick guesses, which only steer the search: whether a move is survived is left to the
rules. The weights were tuned by playing, and mean nothing by themselves.

`wanted` is how many safe teleports a last stand could give back: 0 under the base rules.
"""

from __future__ import annotations

import math
from functools import cache

from coursework.core.geometry import Coordinate
from coursework.daleks.rules import MOST_SAFE_TELEPORTS, Position, moves_from

PERFECT = -math.inf
SAFE_TELEPORT_WORTH = 6
ENOUGH_DALEKS = 6  # with fewer, a good refill seldom comes, however often Hex teleports
FAR = 10  # a clump that is this many steps away is as good as none

moves_at = cache(moves_from)  # a search asks about the same squares thousands of times


def search_order(position: Position, moves: int, wanted: int) -> int:
    """Which positions to look at first: those with the magnets in a pack and a clump to hide by."""
    if not position.daleks_left:
        return 0
    height, width = extent(position)
    return (
        3 * (height + width)
        + 5 * wreck_distance(position, position.doctor)
        + 6 * moves
        + 28 * shortfall(position, wanted)
    )


def finish_cost(position: Position, wanted: int) -> float:
    """The cost of clearing the level with a last stand from here, supposing that it works."""
    missing = shortfall(position, wanted)
    # Each one that is missing matters more than the last: with none, the next level is a gamble.
    return (SAFE_TELEPORT_WORTH + missing) * missing if missing else PERFECT


def teleport_cost(position: Position, wanted: int) -> float:
    """The cost of teleporting from here, on the same scale as `finish_cost`."""
    daleks = position.daleks | position.speedy
    height, width = extent(position)
    wanted_after = min(wanted + 1, MOST_SAFE_TELEPORTS) if position.safe_teleports else wanted
    cost = (
        SAFE_TELEPORT_WORTH * (wanted + 1)
        + 4 * shortfall(position, wanted_after)
        + 2 * len(position.speedy)
        # A tight pack comes from one side after the teleport, and so is easily led into a clump.
        + height * width / 10
        # Destroying a few magnets early does harm: they are needed to make clumps and refills.
        - 8 * math.log(len(daleks))
        - sum(wreck_distance(position, dalek) for dalek in daleks) / len(daleks) / 2
    )
    if wanted_after:
        cost += 8 * shortfall(position, ENOUGH_DALEKS)
    if position.safe_teleports:
        return cost
    # With a refill at stake a risk can be worth taking. Otherwise the risk is nearly all there is.
    return cost + dangerous_squares(position) * (1 / 3 if wanted else 2)


def shortfall(position: Position, wanted: int) -> int:
    """How many safe teleports would still be missing if all these magnets gave one back."""
    return max(0, wanted - position.daleks_left)


def extent(position: Position) -> tuple[int, int]:
    """The height and width of the smallest rectangle that holds all the magnets."""
    rows, cols = zip(*position.daleks, *position.speedy, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def wreck_distance(position: Position, square: Coordinate) -> int:
    nearest = FAR
    for row, col in position.wrecks:
        nearest = min(nearest, max(abs(row - square.row), abs(col - square.col)))
    return nearest


def dangerous_squares(position: Position) -> int:
    """Roughly how many landings are fatal. Playing all 400 of them out would take too long."""
    reach = (moves_at(dalek).values() for dalek in position.daleks | position.speedy)
    return len(position.wrecks.union(*reach))
