"""A run, recorded once, so that a window can jump to any step and a check can compare with it.

The lesson's `read_commands` and `walk` do the work. This adds progress and packed arrays, for runs
of a million commands.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate, Direction
from coursework.core.jobs import BATCH, Job, finish
from coursework.robot.commands import Command, read_commands
from coursework.robot.queue import Queue
from coursework.robot.reading.script import Script, lines_of, parse_script
from coursework.robot.simulation import walk
from coursework.robot.world import START, World

NEVER = 2**31 - 1


class Run(NamedTuple):
    world: World
    script: Script
    rows: Sequence[int]  # where the robot is at the start, and after each move that it survives
    cols: Sequence[int]
    crashed: bool

    @property
    def moves(self) -> int:
        """How many commands moved the robot. If it crashed, this is the fatal one's number."""
        return len(self.rows) - 1

    @property
    def steps(self) -> int:
        """How many commands left the queue, including one that ended in a crash."""
        return self.moves + self.crashed

    def square_after(self, steps: int) -> Coordinate:
        index = min(steps, self.moves)
        return Coordinate(self.rows[index], self.cols[index])

    @property
    def crash_square(self) -> Coordinate:
        """The square that a crashed robot tried to enter. It may be beyond the edge."""
        return self.square_after(self.moves).step(self.script.commands[self.moves].direction)

    @property
    def mishap(self) -> str:
        if self.world.contains(self.crash_square):
            return f"hits the obstacle at {self.crash_square}"
        return f"leaves the board from {self.square_after(self.moves)}"

    @property
    def crash_cause(self) -> str:
        command, line = self.script.commands[self.moves], self.script.lines[self.moves]
        return f"Command {self.moves}, {command.text} on line {line}, {self.mishap}"


def simulate(world: World, script: Script) -> Job[Run]:
    queue: Queue[Command] = Queue()
    for done, piece in enumerate(script.pieces):
        if done:
            yield done / len(script.pieces) / 2
        read_commands(lines_of([piece]), queue)

    rows, cols = array("h", [START.row]), array("h", [START.col])
    for row, col in walk(world, queue):
        rows.append(row)
        cols.append(col)
        if len(rows) % BATCH == 0:
            yield 1 - len(queue) / len(script.commands) / 2
    crashed = not world.is_free((rows[-1], cols[-1]))
    if crashed:
        del rows[-1], cols[-1]
    return Run(world, script, rows, cols, crashed)


def run_of(world: World, commands: str) -> Run:
    """The run of a command file's text, all at once."""
    return finish(simulate(world, finish(parse_script(commands))))


class Trail:
    """The step at which the robot first crossed each border between two squares.

    The trail through a square is then four look-ups, however long the run is.
    """

    def __init__(self, height: int, width: int) -> None:
        self.north = [array("i", [NEVER]) * width for _ in range(height + 1)]
        self.west = [array("i", [NEVER]) * (width + 1) for _ in range(height)]

    def ways_out(self, square: Coordinate, steps: int) -> tuple[Direction, ...]:
        """The sides of a square that the robot has crossed after this many steps."""
        row, col = square
        ways: tuple[Direction, ...] = ()
        if self.north[row][col] <= steps:
            ways += (Direction.NORTH,)
        if self.north[row + 1][col] <= steps:
            ways += (Direction.SOUTH,)
        if self.west[row][col] <= steps:
            ways += (Direction.WEST,)
        if self.west[row][col + 1] <= steps:
            ways += (Direction.EAST,)
        return ways


def trace(run: Run) -> Job[Trail]:
    trail = Trail(run.world.height, run.world.width)
    rows, cols = run.rows, run.cols
    for step in range(run.moves, 0, -1):  # backwards, so that the earliest crossing is kept
        row, col, from_row, from_col = rows[step], cols[step], rows[step - 1], cols[step - 1]
        if row == from_row:
            trail.west[row][max(col, from_col)] = step
        else:
            trail.north[max(row, from_row)][col] = step
        if step % BATCH == 0:
            yield 1 - step / run.moves
    return trail
