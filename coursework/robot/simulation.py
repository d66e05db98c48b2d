"""The simulation: take commands from the queue until it is empty or the robot crashes.

The queue is drained once, and what happens is recorded as a Run. The console prints a Run, and
the window's timeline moves back and forth through one.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.core.jobs import BATCH, Job, scale_progress
from coursework.robot.commands import Command, Script
from coursework.robot.queue import Queue
from coursework.robot.world import START, World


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
    def crash_cause(self) -> str:
        command, line = self.script.commands[self.moves], self.script.lines[self.moves]
        if self.world.contains(self.crash_square):
            mishap = f"hits the obstacle at {self.crash_square}"
        else:
            mishap = f"leaves the board from {self.square_after(self.moves)}"
        return f"Command {self.moves}, {command.text} on line {line}, {mishap}"


def simulate(world: World, script: Script) -> Job[Run]:
    queue = yield from scale_progress(fill_queue(script.commands), 0, 0.5)
    return (yield from scale_progress(drain_queue(queue, world, script), 0.5, 1))


def fill_queue(commands: Sequence[Command]) -> Job[Queue[Command]]:
    """Enqueue the commands in the order of the file."""
    queue: Queue[Command] = Queue()
    for count, command in enumerate(commands, 1):
        queue.enqueue(command)
        if count % BATCH == 0:
            yield count / len(commands)
    return queue


def drain_queue(queue: Queue[Command], world: World, script: Script) -> Job[Run]:
    """Dequeue and obey each command. A crash stops at once."""
    row, col = START
    rows, cols = array("h", [row]), array("h", [col])
    while not queue.is_empty():
        direction = queue.dequeue().direction
        row += direction.rows
        col += direction.cols
        if not world.is_free(row, col):
            return Run(world, script, rows, cols, crashed=True)
        rows.append(row)
        cols.append(col)
        if len(rows) % BATCH == 0:
            yield len(rows) / len(script.commands)
    return Run(world, script, rows, cols, crashed=False)
