"""The record of a turn that was played, for whoever has to show it.

This teaches deriving instead of storing: the positions before and after say everything, so the
rules need not collect paths and crashes for the millions of turns that nobody watches.
"""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.daleks.rules import Action, Outcome, Position, step_everyone, step_toward


class DalekPath(NamedTuple):
    """Where a magnet started, and then the one or two squares that it stepped to."""

    squares: tuple[Coordinate, ...]
    speedy: bool


class Turn(NamedTuple):
    """Hex went from `before.doctor` to `after.doctor`, and the magnets answered."""

    action: Action
    before: Position
    after: Position

    @property
    def outcome(self) -> Outcome:
        return self.after.outcome

    @property
    def points(self) -> int:
        return self.before.points_left - self.after.points_left

    @property
    def paths(self) -> list[DalekPath]:
        """Every magnet's path. If Hex arrived on a magnet or a wreck, nobody stepped."""
        before, doctor = self.before, self.after.doctor
        halfway = step_everyone(before, doctor)
        paths = []
        for start in sorted(before.daleks | before.speedy):
            squares = [start]
            if not before.is_occupied(doctor):
                squares.append(step_toward(start, doctor))
                if squares[-1] in halfway.speedy and not halfway.is_captured:
                    squares.append(step_toward(squares[-1], doctor))
            paths.append(DalekPath(tuple(squares), start in before.speedy))
        return paths

    @property
    def crashes(self) -> frozenset[Coordinate]:
        """The squares where magnets crashed, whether into each other or into an old wreck."""
        return self.after.wrecks & {path.squares[-1] for path in self.paths}
