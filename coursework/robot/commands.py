"""The robot's four commands, and the script of them that a command file holds."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import Direction
from coursework.core.jobs import BATCH, Job
from coursework.core.text import closest, simplified
from coursework.robot.remarks import Remarks

MOST_COMMANDS = 1_000_000
TOO_MANY = f"There are more commands than the limit of {MOST_COMMANDS:,}."
LONGEST_COMMAND = 200  # characters, with room for any likely spaces between the two words


class Command(Enum):
    UP = Direction.NORTH
    DOWN = Direction.SOUTH
    LEFT = Direction.WEST
    RIGHT = Direction.EAST

    def __init__(self, direction: Direction) -> None:
        self.direction = direction
        self.text = f"Move {self.name.capitalize()}"


EXACT = {command.text: command for command in Command}
LOOSE = {simplified(command.text): command for command in Command}


class Script(NamedTuple):
    """A command file that has been understood."""

    text: str  # every line of the file, with the commands in their exact spelling
    commands: Sequence[Command]
    lines: Sequence[int]  # the line that each command is on
    ignored: Remarks
    respelt: Remarks
    source: str = ""  # the file as it was written, which is what a student's program reads


def command_on(line: str) -> Command | None:
    """The command that a line means, whatever its letter case and spacing."""
    words = line.strip()
    return LOOSE.get(simplified(words)) if len(words) <= LONGEST_COMMAND else None


def parse_script(text: str, file: Path | None = None) -> Job[Script]:
    """Find the commands in a file's text. Any other line is ignored, and remarked on."""
    commands: list[Command] = []
    numbers = array("i")
    ignored, respelt = Remarks(), Remarks()
    tidy_text = []
    for first_number, lines, progress in batches_of_lines(text):
        for number, line in enumerate(lines, first_number):
            command = EXACT.get(line)
            if command is None:
                if not line or line.isspace():
                    continue
                command = command_on(line)
                if command is None:
                    ignored.add(number, line, "" if ignored.is_full else advice_on(line))
                    continue
                if line.strip() != command.text:
                    respelt.add(number, line, f"Read as {command.text}, the exact spelling.")
                lines[number - first_number] = command.text
            commands.append(command)
            numbers.append(number)
        if len(commands) > MOST_COMMANDS:
            raise InputError(TOO_MANY, file, numbers[MOST_COMMANDS])
        tidy_text.append("\n".join(lines) + "\n")
        if progress < 1:
            yield progress
    tidy = "".join(tidy_text)
    if tidy == text:
        tidy = text  # one copy is enough
    return Script(tidy, commands, numbers, ignored, respelt, text)


def advice_on(line: str) -> str:
    """Guess from the word that matters. Every command starts with "Move", so that says little."""
    words = simplified(line[:LONGEST_COMMAND])
    direction = closest(words.rpartition(" ")[2], Command.__members__)
    if direction is None:
        direction = closest(words.replace("move", ""), Command.__members__)
    return f"Did you mean {Command[direction].text}?" if direction else "Not a command."


def batches_of_lines(text: str) -> Iterator[tuple[int, list[str], float]]:
    """A few thousand lines at a time, with the first one's number and how far through they end.

    Splitting a million lines all at once would take more memory than the rest of the program.
    """
    start, number = 0, 1
    while start < len(text):
        end = text.find("\n", start + 8 * BATCH) + 1 or len(text)
        lines = text[start:end].removesuffix("\n").split("\n")
        yield number, lines, end / len(text)
        start, number = end, number + len(lines)


def file_text(commands: Iterable[Command]) -> str:
    return "".join([f"{command.text}\n" for command in commands])
