"""A turn that was played, for whoever has to show it: the paths are worked out afterwards."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.daleks.game import points_left
from coursework.daleks.rules import STEPS, Action, Outcome, Position, step_everyone, step_toward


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
        return points_left(self.before) - points_left(self.after)

    @property
    def paths(self) -> dict[Coordinate, list[Coordinate]]:
        """The squares that each magnet or coil stepped to, by the square where it began."""
        before, doctor = self.before, self.after.doctor
        if before.is_occupied(doctor):  # Hex landed on something, so nobody stepped
            return {}
        halfway = step_everyone(before, doctor)
        paths = {}
        for start in before.daleks | before.speedy:
            first = step_toward(start, doctor)
            steps_again = first in halfway.speedy and not halfway.is_captured
            paths[start] = [first, step_toward(first, doctor)] if steps_again else [first]
        return paths

    @property
    def crashes(self) -> frozenset[Coordinate]:
        """The squares where magnets stuck, whether to each other or to an old clump."""
        return self.after.wrecks & {path[-1] for path in self.paths.values()}


def in_words(action: Action) -> str:
    """For example "move north-east" or "safe teleport"."""
    return f"move {STEPS[action].word}" if action in STEPS else str(action.value).replace("_", " ")
