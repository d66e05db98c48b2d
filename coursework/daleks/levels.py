"""How many magnets each level has, and where everyone starts.

This teaches repeatable randomness: a layout is drawn from dice that are labelled with the game's
number and the level, so a whole class gets the same one however they played the levels before.
"""

from __future__ import annotations

from coursework.core.dice import Dice
from coursework.daleks.rules import DALEK_POINTS, SPEEDY_POINTS, SQUARES, Position, Rules

HARDEST_LEVEL = 12


def dalek_count(level: int) -> int:
    """All the magnets of a level, the speedy ones included."""
    return 1 + 2 * min(level, HARDEST_LEVEL)


def speedy_count(level: int, rules: Rules) -> int:
    """One at levels 4 and 5, two at levels 6 and 7, and so on."""
    return max(0, min(level, HARDEST_LEVEL) // 2 - 1) if rules is Rules.FULL else 0


def level_points(level: int, rules: Rules) -> int:
    speedy = speedy_count(level, rules)
    return DALEK_POINTS * (dalek_count(level) - speedy) + SPEEDY_POINTS * speedy


def points_up_to(level: int, rules: Rules) -> int:
    """The score of a player who has just cleared this level."""
    growing = sum(level_points(each, rules) for each in range(1, min(level, HARDEST_LEVEL) + 1))
    return growing + max(0, level - HARDEST_LEVEL) * level_points(HARDEST_LEVEL, rules)


def layout(number: int, level: int, rules: Rules, safe_teleports: int) -> Position:
    """The start of a level, with everyone on a different square."""
    doctor, *daleks = Dice("layout", number, level).sample(SQUARES, 1 + dalek_count(level))
    speedy = speedy_count(level, rules)
    return Position(
        doctor,
        daleks=frozenset(daleks[speedy:]),
        speedy=frozenset(daleks[:speedy]),
        safe_teleports=safe_teleports,
    )
