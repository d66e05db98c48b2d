"""The robot's four commands, and reading them into a queue."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

from coursework.core.geometry import Direction
from coursework.robot.queue import Queue

LONGEST_COMMAND = 200  # characters, with room for any likely spaces between the two words


class Command(Enum):
    UP = Direction.NORTH
    DOWN = Direction.SOUTH
    LEFT = Direction.WEST
    RIGHT = Direction.EAST

    def __init__(self, direction: Direction) -> None:
        self.direction = direction
        self.text = f"Move {self.name.title()}"


EXACT = {command.text: command for command in Command}


def command_on(line: str) -> Command | None:
    """The command that a line means, whatever its letter case and spacing."""
    if line in EXACT:
        return EXACT[line]
    if len(line.strip()) > LONGEST_COMMAND:
        return None
    words = line.title().split()
    return EXACT.get(" ".join(words))


def read_commands(lines: Iterable[str], queue: Queue[Command]) -> None:
    """Enqueue the commands in order, and ignore any other line."""
    for line in lines:
        command = command_on(line)
        if command is not None:
            queue.enqueue(command)


def file_text(commands: Iterable[Command]) -> str:
    """Commands as a command file."""
    return "".join([f"{command.text}\n" for command in commands])
