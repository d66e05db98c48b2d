"""The runs that a correct program might make of one command file.

The assignment spells its commands exactly, and says to ignore any other line. So a program may
follow `move up` or ignore it, and may forgive letter case but not stray spaces. Any such policy
is right, so long as the program keeps to it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import combinations

from coursework.robot.commands import EXACT, Command, command_on
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.reading.script import lines_of


def with_single_space(line: str) -> str:
    return re.sub(r"(?<=\S)\s+(?=\S)", " ", line)


Leniency = Callable[[str], str]
LENIENCIES: tuple[Leniency, ...] = (str.title, str.lstrip, str.rstrip, with_single_space)


def stricter_runs(run: Run) -> Iterator[Run]:
    """The run of each policy that ignores some line which we follow. Usually there are none."""
    lines = list(lines_of(run.script.pieces))
    respellings = {line for line in lines if line and line not in EXACT and command_on(line)}
    tried = [set[str]()]
    for policy in policies():
        refused = {line for line in respellings if command_under(policy, line) is None}
        if refused not in tried:
            tried.append(refused)
            text = "\n".join("" if line in refused else line for line in lines)
            yield run_of(run.world, text + "\n")


def policies() -> Iterator[Sequence[Leniency]]:
    for count in range(len(LENIENCIES)):
        yield from combinations(LENIENCIES, count)


def command_under(policy: Sequence[Leniency], line: str) -> Command | None:
    return EXACT.get(reduce(lambda text, forgive: forgive(text), policy, line))
