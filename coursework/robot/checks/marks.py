"""The mark for one run of a student's program, and the faults that it can name."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.marking.results import Verdict
from coursework.robot.editing.recording import Run


class Fault(Enum):
    """What went wrong, in the same words for every student, and what usually causes it."""

    BOARD = (
        "the board is not the one in the file",
        "A line of the file is skipped or read twice, or rows and columns are swapped.",
    )
    NO_BOARD = "no board is shown", "The board must be printed after every command."
    NO_ROBOT = "the robot is not shown", "The board is printed without the robot on it."
    WRONG_SQUARE = (
        "the robot is on the wrong square",
        "A direction changes the wrong coordinate, or a command is lost or obeyed twice.",
    )
    TRAIL = "the robot leaves a trail", "The square that the robot leaves is not emptied."
    MISSED_OBSTACLE = (
        "an obstacle does not stop the robot",
        "The new square is not tested for an X before the robot moves there.",
    )
    MISSED_EDGE = (
        "an edge does not stop the robot",
        "The new row and column are not tested against all four edges.",
    )
    SILENT_CRASH = "a crash is not announced", 'Each way of crashing must print "CRASH".'
    FALSE_CRASH = (
        "a crash is announced where there is none",
        "The test for a crash looks at the wrong square, or an edge is one square too near.",
    )
    GOES_ON = "the run goes on after a crash", "The loop over the commands is not left at a crash."
    STOPS_EARLY = (
        "the run stops before its last command",
        "The queue drops commands when it is full, or the loop ends a command too soon.",
    )
    STOPS_AT_INVALID = (
        "a line that is not a command stops the run",
        "Such a line must be skipped: leave it out of the queue, or dequeue it and go on.",
    )
    EXCEPTION = "an exception ends the run", ""
    EXCEPTION_AT_EDGE = (
        "an exception at an edge",
        "The board is indexed with the new row and column before they are tested.",
    )
    EXCEPTION_AT_INVALID = (
        "an exception at a line that is not a command",
        "Each line is taken to be a command. Any other line must be skipped.",
    )
    ENDLESS = (
        "the run never ends",
        "A loop makes no progress, as when a line is peeked at and never dequeued.",
    )
    WAITS = (
        "the run waits for the keyboard",
        "The commands must come from the file, and not from the keyboard.",
    )
    NO_OFFER = (
        "there is no offer to quit or restart",
        "After every run, crash or not, the program must ask and then wait for the answer.",
    )
    CANNOT_QUIT = (
        "no answer quits",
        "The answer is not compared as text. In Java, use equals and not ==.",
    )
    CANNOT_RESTART = (
        "there is no second run with new files",
        "The loop must go round both questions for file names, and keep the keyboard open.",
    )
    OLD_COMMANDS = (
        "a second run begins with old commands",
        "The queue still holds what the crash left in it. Make a new one for each run.",
    )
    OLD_SQUARE = (
        "a second run starts in the wrong square",
        "The robot is not put back in the top-left corner.",
    )
    EMPTY_NAME = (
        "a second run reads an empty file name",
        "next and nextInt leave the line's end unread, and the next nextLine returns only that.",
    )
    SECOND_RUN = (
        "a second run differs from a first",
        "Something is kept from the first run: the board, the queue or a flag.",
    )

    def __init__(self, cause: str, likely: str) -> None:
        self.cause = cause
        self.likely = likely


class Mark(NamedTuple):
    verdict: Verdict
    reason: str  # whole sentences, on one line
    step: int | None = None  # if wrong: how many steps into the run the first difference shows
    ghost: Coordinate | None = None  # if wrong: where the student's robot was then, if known
    fault: Fault | None = None
    board_line: int | None = None  # if a board is what is wrong: where it begins in the output

    @property
    def is_right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def is_wrong(self) -> bool:
        return self.verdict is Verdict.WRONG


def right(reason: str) -> Mark:
    return Mark(Verdict.RIGHT, reason)


def cannot_tell(reason: str) -> Mark:
    return Mark(Verdict.CANNOT_TELL, reason)


def wrong(fault: Fault, reason: str) -> Mark:
    """The mark for a fault that belongs to no one step."""
    return Mark(Verdict.WRONG, reason, fault=fault)


def wrong_at(
    run: Run, step: int, fault: Fault, shown: str, ghost: Coordinate | None = None
) -> Mark:
    """The mark for output that first differs from `run` after `step` steps."""
    return Mark(Verdict.WRONG, f"{expectation(run, step)}, but {shown}.", step, ghost, fault)


def expectation(run: Run, step: int) -> str:
    if step == 0:
        return f"At the start, expected the robot at {run.square_after(0)}"
    if step > run.moves:
        return f"{run.crash_cause}: expected CRASH and a stop"
    command, line = run.script.commands[step - 1], run.script.lines[step - 1]
    square = run.square_after(step)
    return f"Command {step - 1}, {command.text} on line {line}: expected the robot at {square}"
