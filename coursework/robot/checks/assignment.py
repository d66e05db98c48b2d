"""The robot assignment: its checks, and the brief's 80 points for function."""

from __future__ import annotations

from pathlib import Path

from coursework.marking.assignment import Assignment, Part, Rubric
from coursework.marking.builds import builds
from coursework.robot.checks.program_checks import program_checks
from coursework.robot.checks.queue_checks import QUEUE_CHECKS

# The brief asks for no size, so a wrong one costs points only where it spoils a run.
QUEUE = "generic-queue", "queue-order", "queue-refill", "queue-capacity"
COMMAND_FILES = "invalid-lines", "blank-lines", "no-final-newline", "crlf", "long"
CRASHES = "obstacle*", "*-edge", "*-move", "commands-left"

RUBRIC = Rubric(
    parts=(
        Part("Interface", 10, ("asks-for-files", "asks-to-quit")),
        Part("Reading the board", 20, ("reads-board",)),
        Part("Reading the commands into the queue", 20, (*QUEUE, *COMMAND_FILES)),
        Part("Simulating", 30, ("clean-run", *CRASHES, "asks-to-quit", "restart")),
    ),
    zero_unless=("builds", "own-queue"),
)

ASSIGNMENT = Assignment(
    app="robot",
    title="Robot",
    checks=lambda seed: [builds, *QUEUE_CHECKS, *program_checks(seed)],
    rubric=RUBRIC,
    columns={
        "Builds": ("builds",),
        "Own queue": ("own-queue",),
        "Queue": (*QUEUE, "queue-size"),
        "Moves": ("reads-board", "clean-run", *COMMAND_FILES),
        "Crashes": CRASHES,
        "Dialog": ("asks-*", "restart"),
    },
    starter=Path(__file__).parents[1] / "starter",
    viewers={"bench": "robot.view.bench.show_check", "board": "robot.view.case.CaseWindow"},
)
