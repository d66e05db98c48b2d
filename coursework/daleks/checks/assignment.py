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
    checks=lambda seed: [builds, chaser_steps, player_moves, whole_turn(seed)],
    # `builds` has no points: a game that uses a course's own Board cannot compile without it.
    rubric=Rubric(
        parts=(
            Part("The magnet", 30, ("chaser-steps",)),
            Part("The player", 30, ("player-moves",)),
            Part("A whole turn", 40, ("whole-turn",)),
        )
    ),
    columns={
        "Builds": ("builds",),
        "Magnet": ("chaser-steps",),
        "Player": ("player-moves",),
        "Turn": ("whole-turn",),
    },
    starter=Path(__file__).parent.parent / "starter",
)
