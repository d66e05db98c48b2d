"""The simulation: take commands from the queue until it is empty or the robot crashes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from coursework.robot.commands import Command, read_commands
from coursework.robot.queue import Queue
from coursework.robot.world import START, Square, World

BEGIN = "Simulation begin\n"
END = "Simulation end\n"


def walk(world: World, queue: Queue[Command]) -> Iterator[Square]:
    """Obey each command. A crash is the last square."""
    row, col = START
    while not queue.is_empty():
        command = queue.dequeue()
        row += command.direction.rows
        col += command.direction.cols
        square = (row, col)
        yield square
        if not world.is_free(square):
            return


def describe_step(world: World, number: int, square: Square) -> str:
    """What to print when a command has sent the robot to a square."""
    if world.is_free(square):
        return f"Command {number}\n{world.draw(square)}"
    return f"Command {number}\nCRASH!\n"


def transcript(world: World, lines: Iterable[str]) -> Iterator[str]:
    """Run the lines of a command file, and give the text to print, a step at a time."""
    queue: Queue[Command] = Queue()
    read_commands(lines, queue)
    yield world.draw(START) + BEGIN
    for number, square in enumerate(walk(world, queue)):
        yield describe_step(world, number, square)
    yield END
