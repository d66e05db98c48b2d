"""The rules of one turn. The names are the assignment's: `doctor` is Hex, `daleks` are the magnets,
`speedy` are the coils, and `wrecks` are the clumps.

This teaches states as values: a position never changes, and `take_turn` makes the next one from
it. The game, the move guard, safe teleports and the bot all ask that one function what happens.
"""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from coursework.core.geometry import Coordinate, Direction

SIZE = 20
MOST_SAFE_TELEPORTS = 5
SQUARES = tuple(Coordinate(row, col) for row in range(SIZE) for col in range(SIZE))


class Rules(Enum):
    BASE = "base"
    FULL = "full"  # with the guard, safe teleports, the last stand and coils


class Outcome(Enum):
    PLAYING = "playing"
    CLEARED = "cleared"
    CAPTURED = "captured"


class Action(Enum):
    """Everything that Hex can do with a turn."""

    NORTH = Direction.NORTH
    SOUTH = Direction.SOUTH
    EAST = Direction.EAST
    WEST = Direction.WEST
    NORTH_EAST = Direction.NORTH_EAST
    NORTH_WEST = Direction.NORTH_WEST
    SOUTH_EAST = Direction.SOUTH_EAST
    SOUTH_WEST = Direction.SOUTH_WEST
    WAIT = "wait"
    TELEPORT = "teleport"
    SAFE_TELEPORT = "safe_teleport"
    LAST_STAND = "last_stand"


STEPS = {Action(direction): direction for direction in Direction}
MOVES = (Action.WAIT, *STEPS)  # the nine keys of the keypad
TELEPORTS = (Action.TELEPORT, Action.SAFE_TELEPORT)


class Position(NamedTuple):
    """Where everyone is."""

    doctor: Coordinate
    daleks: frozenset[Coordinate]  # without the speedy ones
    speedy: frozenset[Coordinate] = frozenset()
    wrecks: frozenset[Coordinate] = frozenset()
    safe_teleports: int = 0

    @property
    def daleks_left(self) -> int:
        return len(self.daleks) + len(self.speedy)

    @property
    def is_captured(self) -> bool:
        # Two magnets that reach Hex at once stick together there, so a clump counts too.
        return self.is_occupied(self.doctor)

    @property
    def outcome(self) -> Outcome:
        if self.is_captured:
            return Outcome.CAPTURED
        return Outcome.PLAYING if self.daleks or self.speedy else Outcome.CLEARED

    def is_occupied(self, square: Coordinate) -> bool:
        return square in self.daleks or square in self.speedy or square in self.wrecks


def take_turn(position: Position, doctor: Coordinate) -> Position:
    """Hex goes to a square, everyone steps, and coils step again."""
    if position.is_occupied(doctor):
        return position._replace(doctor=doctor)
    position = step_everyone(position, doctor)
    if position.speedy and not position.is_captured:
        position = step_speedy(position)
    return position


def step_everyone(position: Position, doctor: Coordinate) -> Position:
    daleks = [step_toward(square, doctor) for square in position.daleks]
    speedy = [step_toward(square, doctor) for square in position.speedy]
    return resolve_crashes(position, doctor, daleks, speedy)


def step_speedy(position: Position) -> Position:
    """The coils step again, while the magnets stand still."""
    doctor = position.doctor
    speedy = [step_toward(square, doctor) for square in position.speedy]
    return resolve_crashes(position, doctor, list(position.daleks), speedy)


def resolve_crashes(
    before: Position, doctor: Coordinate, daleks: list[Coordinate], speedy: list[Coordinate]
) -> Position:
    """Magnets that meet make a clump, and any on a clump stick to it."""
    wrecks = before.wrecks
    reached = set()
    for square in daleks + speedy:
        if square in reached:
            wrecks = wrecks | {square}
        reached.add(square)
    free_daleks = frozenset(daleks) - wrecks
    free_speedy = frozenset(speedy) - wrecks
    return Position(doctor, free_daleks, free_speedy, wrecks, before.safe_teleports)


def step_toward(square: Coordinate, target: Coordinate) -> Coordinate:
    """One row nearer and one column nearer, unless already level."""
    row, col = square
    if row != target.row:
        row += 1 if row < target.row else -1
    if col != target.col:
        col += 1 if col < target.col else -1
    return SQUARES[row * SIZE + col]


def stand_firm(position: Position) -> Position:
    """Each magnet that sticks wins back a safe teleport."""
    after = take_turn(position, position.doctor)
    stuck = position.daleks_left - after.daleks_left
    refilled = min(position.safe_teleports + stuck, MOST_SAFE_TELEPORTS)
    return after._replace(safe_teleports=refilled)


def moves_from(square: Coordinate) -> dict[Action, Coordinate]:
    """The moves that stay on the board, waiting included, and where each one leads."""
    targets = {Action.WAIT: square}
    for move, direction in STEPS.items():
        target = square.step(direction)
        if target.is_within(SIZE, SIZE):
            targets[move] = target
    return targets


def is_safe(position: Position, square: Coordinate) -> bool:
    """Play the turn out: a coil can come from two squares away."""
    return not take_turn(position, square).is_captured


def safe_moves(position: Position) -> list[Action]:
    moves = moves_from(position.doctor)
    return [move for move in moves if is_safe(position, moves[move])]
