"""How many magnets each level has, and where everyone starts.

This teaches repeatable randomness: a layout is drawn from dice that are labelled with the game's
number and the level, so a whole class gets the same one however they played the levels before.
"""

from __future__ import annotations

from coursework.core.dice import Dice
from coursework.daleks.rules import SQUARES, Position, Rules

HARDEST_LEVEL = 12
HIGHEST_LEVEL = 1_000_000


def dalek_count(level: int) -> int:
    """All the magnets of a level, the coils included."""
    return 1 + 2 * min(level, HARDEST_LEVEL)


def speedy_count(level: int, rules: Rules) -> int:
    """One coil at levels 4 and 5, two at levels 6 and 7, and so on."""
    return max(0, min(level, HARDEST_LEVEL) // 2 - 1) if rules is Rules.FULL else 0


def layout(number: int, level: int, rules: Rules, safe_teleports: int) -> Position:
    """The start of a level, with everyone on a different square."""
    doctor, *others = Dice("layout", number, level).sample(SQUARES, 1 + dalek_count(level))
    count = speedy_count(level, rules)
    daleks, speedy = frozenset(others[count:]), frozenset(others[:count])
    return Position(doctor, daleks, speedy, safe_teleports=safe_teleports)
