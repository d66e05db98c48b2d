"""What marking answers, and the phrases that its reasons share."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.robot.editing.recording import Run


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    CANNOT_TELL = "cannot tell"


class Mark(NamedTuple):
    verdict: Verdict
    reason: str  # whole sentences, on one line
    step: int | None = None  # if wrong: how many steps into the run the first difference shows
    ghost: Coordinate | None = None  # if wrong: where the student's robot was then, if known


def cannot_tell(reason: str) -> Mark:
    return Mark(Verdict.CANNOT_TELL, reason)


def wrong_at(run: Run, step: int, shown: str, ghost: Coordinate | None = None) -> Mark:
    """The mark for output that first differs from `run` after `step` steps."""
    return Mark(Verdict.WRONG, f"{expectation(run, step)}, but {shown}.", step, ghost)


def expectation(run: Run, step: int) -> str:
    if step == 0:
        return f"At the start, expected the robot at {run.square_after(0)}"
    if step > run.moves:
        return f"{run.crash_cause}: expected CRASH and a stop"
    command, line = run.script.commands[step - 1], run.script.lines[step - 1]
    square = run.square_after(step)
    return f"Command {step - 1}, {command.text} on line {line}: expected the robot at {square}"
