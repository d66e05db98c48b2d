"""The chase assignment: its checks, its rubric and its starter."""

from __future__ import annotations

from pathlib import Path

from coursework.daleks.checks.pieces import chaser_steps, player_moves
from coursework.daleks.checks.whole_turn import whole_turn
from coursework.marking.assignment import Assignment, Part, Rubric
from coursework.marking.builds import builds

ASSIGNMENT = Assignment(
    app="daleks",
    title="Magnet Chase",
    checks=lambda seed: [builds, player_moves, chaser_steps, whole_turn(seed)],
    # `builds` has no points: a game that uses a course's own Board cannot compile without it.
    rubric=Rubric(
        parts=(
            Part("The player", 30, ("player-moves",)),
            Part("The magnet", 30, ("chaser-steps",)),
            Part("A whole turn", 40, ("whole-turn",)),
        )
    ),
    columns={
        "Builds": ("builds",),
        "Player": ("player-moves",),
        "Magnet": ("chaser-steps",),
        "Turn": ("whole-turn",),
    },
    starter=Path(__file__).parent.parent / "starter",
)
