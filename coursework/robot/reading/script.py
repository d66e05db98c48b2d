"""A command file: which lines are commands, what was ignored, and edits that keep the rest.

The text is held in pieces of a few thousand lines. Splitting a million lines at once would take
more memory than the rest of the program. Also, an edit replaces only one piece, so the versions
that undo keeps share all the others.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.jobs import BATCH, Job
from coursework.core.text import closest, simplified
from coursework.robot.commands import EXACT, LONGEST_COMMAND, Command, command_on, file_text
from coursework.robot.reading.remarks import Remarks

MOST_COMMANDS = 1_000_000
TOO_MANY = f"There are more commands than the limit of {MOST_COMMANDS:,}."

Pieces = tuple[str, ...]  # each is whole lines, and ends with a newline


def pieces_of(text: str) -> Pieces:
    pieces, start = [], 0
    while start < len(text):
        end = text.find("\n", start + 8 * BATCH) + 1 or len(text)
        pieces.append(text[start:end].removesuffix("\n") + "\n")
        start = end
    return tuple(pieces)


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    return chain.from_iterable(piece.split("\n")[:-1] for piece in pieces)


class Script(NamedTuple):
    pieces: Pieces  # the file as it was written
    commands: Sequence[Command]
    lines: Sequence[int]  # the line that each command is on
    ignored: Remarks
    respelt: Remarks

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def in_order(self, numbers: Sequence[int]) -> Script:
        """Only these commands, in this order. Each keeps the line that it came from."""
        commands = [self.commands[number] for number in numbers]
        lines = [self.lines[number] for number in numbers]
        return self._replace(pieces=pieces_of(file_text(commands)), commands=commands, lines=lines)

    def with_inserted(self, index: int, command: Command) -> Pieces:
        """Make `command` number `index`, on the line after the command before it."""
        new = file_text([command])
        if not self.commands:
            return (*self.pieces, new)
        if index == 0:
            return self._around_line(self.lines[0], before=new)
        return self._around_line(self.lines[index - 1], after=new)

    def with_deleted(self, index: int) -> Pieces:
        return self._around_line(self.lines[index], keep=False)

    def with_commands(self, commands: Iterable[Command]) -> Pieces:
        """Replace all the commands. The file's other lines stay, above the new ones."""
        others = (
            "".join(f"{line}\n" for line in lines_of([piece]) if command_on(line) is None)
            for piece in self.pieces
        )
        return (*filter(None, others), *pieces_of(file_text(commands)))

    def _around_line(
        self, number: int, before: str = "", keep: bool = True, after: str = ""
    ) -> Pieces:
        """Put text before or after one line, or leave the line out."""
        index = 0
        while number > (count := self.pieces[index].count("\n")):
            index, number = index + 1, number - count
        lines = [f"{line}\n" for line in lines_of([self.pieces[index]])]
        lines[number - 1] = before + (lines[number - 1] if keep else "") + after
        pieces = (*self.pieces[:index], "".join(lines), *self.pieces[index + 1 :])
        return tuple(filter(None, pieces))


def parse_script(text: str | Pieces, file: Path | None = None) -> Job[Script]:
    """Find the commands in a file's text. Any other line is ignored, and remarked on."""
    pieces = pieces_of(text) if isinstance(text, str) else text
    commands: list[Command] = []
    numbers = array("i")
    ignored, respelt = Remarks(), Remarks()
    last = 0
    for done, piece in enumerate(pieces):
        if done:
            yield done / len(pieces)
        lines = piece.split("\n")[:-1]
        first, last = last + 1, last + len(lines)
        if EXACT.keys() >= set(lines):  # the usual case, which needs no loop in Python
            commands += map(EXACT.__getitem__, lines)
            numbers.extend(range(first, last + 1))
        else:
            for number, line in enumerate(lines, first):
                if line.strip() and (command := read_line(number, line, ignored, respelt)):
                    commands.append(command)
                    numbers.append(number)
        if len(commands) > MOST_COMMANDS:
            raise InputError(TOO_MANY, file, numbers[MOST_COMMANDS])
    return Script(pieces, commands, numbers, ignored, respelt)


def read_line(number: int, line: str, ignored: Remarks, respelt: Remarks) -> Command | None:
    command = command_on(line)
    if command is None:
        ignored.add(number, line, "" if ignored.is_full else advice_on(line))
    elif line.strip() != command.text:
        respelt.add(number, line, f"Read as {command.text}, the exact spelling.")
    return command


def advice_on(line: str) -> str:
    """Guess from the last word, since every command starts with "Move"."""
    words = simplified(line[:LONGEST_COMMAND])
    direction = closest(words.rpartition(" ")[2], Command.__members__)
    if direction is None:
        direction = closest(words.replace("move", ""), Command.__members__)
    return f"Did you mean {Command[direction].text}?" if direction else "Not a command."
