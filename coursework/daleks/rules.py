"""The rules of one turn.

This teaches states as values: a position never changes, and `take_turn` makes the next one from
it. The game, the move guard, safe teleports and the bot all ask that one function what happens.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from coursework.core.geometry import Coordinate, Direction

SIZE = 20
SQUARES = tuple(Coordinate(row, col) for row in range(SIZE) for col in range(SIZE))
MOST_SAFE_TELEPORTS = 5
DALEK_POINTS = 10
SPEEDY_POINTS = 20


class Rules(Enum):
    """The full rules add the guard, safe teleports, the last stand and coils."""

    FULL = "full"
    BASE = "base"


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

    @property
    def direction(self) -> Direction | None:
        return self.value if isinstance(self.value, Direction) else None

    @property
    def kind(self) -> str:
        """One word for all eight steps, "move", and its own name for any other action."""
        return self.value if isinstance(self.value, str) else "move"

    @property
    def words(self) -> str:
        """For example "move north-east" or "safe teleport"."""
        return f"move {self.direction.word}" if self.direction else self.kind.replace("_", " ")


MOVES = (Action.WAIT, *map(Action, Direction))  # the nine keys of the keypad
TELEPORTS = (Action.TELEPORT, Action.SAFE_TELEPORT)


class Position(NamedTuple):
    """Where everyone is. `daleks` holds only the magnets, and not the speedy ones."""

    doctor: Coordinate
    daleks: frozenset[Coordinate]
    speedy: frozenset[Coordinate] = frozenset()
    wrecks: frozenset[Coordinate] = frozenset()
    safe_teleports: int = 0

    @property
    def daleks_left(self) -> int:
        return len(self.daleks) + len(self.speedy)

    @property
    def points_left(self) -> int:
        return DALEK_POINTS * len(self.daleks) + SPEEDY_POINTS * len(self.speedy)

    @property
    def is_captured(self) -> bool:
        # Two magnets that reach him at once crash there, and that leaves him on a wreck.
        return self.is_occupied(self.doctor)

    @property
    def outcome(self) -> Outcome:
        if self.is_captured:
            return Outcome.CAPTURED
        return Outcome.PLAYING if self.daleks or self.speedy else Outcome.CLEARED

    def is_occupied(self, square: Coordinate) -> bool:
        return square in self.daleks or square in self.speedy or square in self.wrecks


def take_turn(position: Position, doctor: Coordinate) -> Position:
    """Hex goes to a square, every magnet steps, and the speedy ones step again."""
    if position.is_occupied(doctor):
        return position._replace(doctor=doctor)
    position = step_everyone(position, doctor)
    if position.speedy and not position.is_captured:
        position = step_speedy(position)
    return position


def step_everyone(position: Position, doctor: Coordinate) -> Position:
    steps = steps_toward(doctor)
    daleks = [steps[dalek] for dalek in position.daleks]
    speedy = [steps[dalek] for dalek in position.speedy]
    return resolve_crashes(position, doctor, daleks, speedy)


def step_speedy(position: Position) -> Position:
    """The coils take their second step, while the others stand still."""
    steps = steps_toward(position.doctor)
    speedy = [steps[dalek] for dalek in position.speedy]
    return resolve_crashes(position, position.doctor, list(position.daleks), speedy)


def resolve_crashes(
    before: Position, doctor: Coordinate, daleks: list[Coordinate], speedy: list[Coordinate]
) -> Position:
    """magnets that share a square leave a wreck there, and no magnet on a wreck survives."""
    wrecks = before.wrecks
    reached: set[Coordinate] = set()
    for square in daleks + speedy:
        if square in reached:
            wrecks = wrecks | {square}
        reached.add(square)
    return Position(
        doctor,
        frozenset(daleks) - wrecks,
        frozenset(speedy) - wrecks,
        wrecks,
        before.safe_teleports,
    )


def step_toward(square: Coordinate, target: Coordinate) -> Coordinate:
    """One step, by the sign of the row difference and the sign of the column difference."""
    row = square.row + sign(target.row - square.row)
    col = square.col + sign(target.col - square.col)
    return SQUARES[row * SIZE + col]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


class StepsToward(dict[Coordinate, Coordinate]):
    """Each square's step toward one target, worked out once: the bot asks millions of times."""

    def __init__(self, target: Coordinate) -> None:
        self.target = target

    def __missing__(self, square: Coordinate) -> Coordinate:
        self[square] = step_toward(square, self.target)
        return self[square]


steps_toward = cache(StepsToward)


@cache
def moves_from(square: Coordinate) -> dict[Action, Coordinate]:
    """The moves that stay on the board, waiting included, and where each one leads."""
    targets = {move: square.step(move.direction) if move.direction else square for move in MOVES}
    return {move: target for move, target in targets.items() if target.is_within(SIZE, SIZE)}


def is_safe(position: Position, square: Coordinate) -> bool:
    """Would Hex survive a turn on this square?

    Looking for a magnet next to it is not enough, because a speedy one can come from two squares
    away, unless it crashes first. So play the turn out and see.
    """
    return not take_turn(position, square).is_captured


def safe_moves(position: Position) -> list[Action]:
    moves = moves_from(position.doctor)
    return [move for move, square in moves.items() if is_safe(position, square)]


def safe_landings(
    position: Position, squares: Iterable[Coordinate] = SQUARES
) -> Iterator[Coordinate]:
    """The squares that a safe teleport can choose, each tried only when it is asked for."""
    return (square for square in squares if square != position.doctor and is_safe(position, square))


def stand_firm(position: Position) -> Position:
    """One turn of a last stand: each magnet that crashes gives back a safe teleport."""
    after = take_turn(position, position.doctor)
    crashed = position.daleks_left - after.daleks_left
    refilled = min(position.safe_teleports + crashed, MOST_SAFE_TELEPORTS)
    return after._replace(safe_teleports=refilled)


def action_for_click(position: Position, square: Coordinate, rules: Rules) -> Action:
    """A click on a far square teleports, but the full rules step toward it instead."""
    nearest = step_toward(position.doctor, square)
    if nearest != square and rules is Rules.BASE:
        return Action.TELEPORT
    return next(move for move, target in moves_from(position.doctor).items() if target == nearest)
