"""Test cases for students' programs, in the assignment's exact format.

Each route is planned first, and obstacles are then scattered where they cannot hide a mistake.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, cycle, islice, product
from pathlib import Path
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.core.errors import InputError
from coursework.core.files import reason, write_text
from coursework.core.geometry import Coordinate
from coursework.core.jobs import finish
from coursework.robot.commands import Command, file_text
from coursework.robot.editing.recording import simulate
from coursework.robot.reading.script import parse_script
from coursework.robot.transcript import transcript
from coursework.robot.world import OBSTACLE, START, World

BOARD_FILE, COMMANDS_FILE, EXPECTED_FILE = "board.txt", "commands.txt", "expected.txt"
SIDE = 10
LAST = SIDE - 1
OBSTACLES = 16
MOST_CASES = 999
# No program could fairly take one of these for a command.
INVALID_LINES = ("Jump", "Move Forward", "Turn Left", "Move", "Move Diagonally", "Wait 2", "Spin")


class Case(NamedTuple):
    world: World
    commands: str  # the text of the command file
    final_newline: bool = True


def clean_run(dice: Dice) -> Case:
    """It visits the far corner, to catch a board that is taken to be a square too small."""
    route = tour(dice, inner_square(dice), via=Coordinate(LAST, LAST))
    return Case(world_around(dice, squares_on(route)), file_text(route))


def obstacle(dice: Dice) -> Case:
    """The route goes on beyond the obstacle, to catch a robot that walks through it."""
    world, route, _ = blocked_tour(dice)
    return Case(world, file_text(route))


def last_move(dice: Dice) -> Case:
    world, route, fatal = blocked_tour(dice)
    return Case(world, file_text(route[: fatal + 1]))


def commands_left(dice: Dice) -> Case:
    """The way back is clear, so a robot that goes on after its crash is seen to move."""
    world, route, fatal = blocked_tour(dice)
    return Case(world, file_text(route[: fatal + 1] + way_back(route[:fatal])))


def first_move(dice: Dice) -> Case:
    fatal, other = dice.sample((Command.RIGHT, Command.DOWN), 2)
    world = world_around(dice, squares_on([other, other]))
    world = world.with_square(START.step(fatal.direction), OBSTACLE)
    return Case(world, file_text([fatal, other, other]))


def edge(fatal: Command, dice: Dice) -> Case:
    """The square on the far side is empty, so a robot that wraps round is seen there."""
    row, col = inner_square(dice)
    rows, cols = fatal.direction.value
    brink = Coordinate((0, row, LAST)[rows + 1], (0, col, LAST)[cols + 1])
    far_side = Coordinate((brink.row + rows) % SIDE, (brink.col + cols) % SIDE)
    route = tour(dice, brink, via=inner_square(dice))
    world = world_around(dice, [*squares_on(route), far_side])
    return Case(world, file_text([*route, fatal, *way_back(route)]))


def with_lines(extra_lines: Sequence[str], dice: Dice) -> Case:
    case = clean_run(dice)
    lines = case.commands.splitlines()
    for line in dice.sample(extra_lines, 3):
        lines.insert(1 + dice.below(len(lines) - 2), line)
    return case._replace(commands="\n".join(lines) + "\n")


def no_final_newline(dice: Dice) -> Case:
    return clean_run(dice)._replace(final_newline=False)


# No name holds the word "crash", since many programs print the paths that they are given.
KINDS: dict[str, Callable[[Dice], Case]] = {
    "clean-run": clean_run,
    "obstacle": obstacle,
    "top-edge": partial(edge, Command.UP),
    "bottom-edge": partial(edge, Command.DOWN),
    "left-edge": partial(edge, Command.LEFT),
    "right-edge": partial(edge, Command.RIGHT),
    "first-move": first_move,
    "last-move": last_move,
    "commands-left": commands_left,
    "invalid-lines": partial(with_lines, INVALID_LINES),
    "blank-lines": partial(with_lines, ("", "", "")),
    "no-final-newline": no_final_newline,
}


def inner_square(dice: Dice) -> Coordinate:
    return Coordinate(2 + dice.below(SIDE - 4), 2 + dice.below(SIDE - 4))


def tour(dice: Dice, end: Coordinate, via: Coordinate) -> list[Command]:
    return leg(dice, START, via) + leg(dice, via, end)


def leg(dice: Dice, start: Coordinate, end: Coordinate) -> list[Command]:
    """One of the shortest routes between two squares of an empty board."""
    down, right = end.row - start.row, end.col - start.col
    commands = [Command.DOWN if down > 0 else Command.UP] * abs(down)
    commands += [Command.RIGHT if right > 0 else Command.LEFT] * abs(right)
    return dice.sample(commands, len(commands))


def way_back(route: Sequence[Command]) -> list[Command]:
    """The commands that undo the last few of a route."""
    return [Command(command.direction.opposite) for command in reversed(route[-3:])]


def squares_on(route: Iterable[Command]) -> list[Coordinate]:
    return list(accumulate((move.direction for move in route), Coordinate.step, initial=START))


def blocked_tour(dice: Dice) -> tuple[World, list[Command], int]:
    """A world, a route, and the number of the command that meets an obstacle."""
    route = tour(dice, inner_square(dice), via=Coordinate(LAST, LAST))
    squares = squares_on(route)
    fatal = 5 + dice.below(LAST)  # still on the way out, where no square is visited twice
    return world_around(dice, squares).with_square(squares[fatal + 1], OBSTACLE), route, fatal


def world_around(dice: Dice, clear: Sequence[Coordinate]) -> World:
    squares = [Coordinate(*square) for square in product(range(SIDE), repeat=2)]
    world = World.blank(SIDE, SIDE)
    for square in dice.sample([square for square in squares if square not in clear], OBSTACLES):
        world = world.with_square(square, OBSTACLE)
    return world


def write_cases(folder: Path, count: int | None = None, seed: int = 0) -> int:
    """Write a folder a case, by default one of each kind, and return how many."""
    count = len(KINDS) if count is None else count
    if not 1 <= count <= MOST_CASES:
        raise InputError(f"The number of cases must be from 1 to {MOST_CASES}.")
    kinds = list(enumerate(islice(cycle(KINDS), count), 1))
    places = [folder / f"{number:03}-{kind}" for number, kind in kinds]
    if taken := next(filter(os.path.lexists, places), None):
        raise InputError("This already exists, so nothing was written. Use a new folder.", taken)
    for place, (number, kind) in zip(places, kinds, strict=True):
        write_case(place, KINDS[kind](Dice("case", seed, number)))
    return count


def write_case(place: Path, case: Case) -> None:
    try:
        place.mkdir(parents=True)
    except (OSError, ValueError) as error:
        raise InputError(f"The folder cannot be made: {reason(error)}.", place) from None
    run = finish(simulate(case.world, finish(parse_script(case.commands))))
    for name, text in (BOARD_FILE, case.world.text), (COMMANDS_FILE, case.commands):
        write_text(place / name, text if case.final_newline else text.removesuffix("\n"))
    write_text(place / EXPECTED_FILE, "".join(transcript(run)))


def find_cases(folder: Path) -> list[Path]:
    """The folders in `folder` that are cases, or else `folder` itself if it is one."""
    try:
        places = sorted(folder.iterdir())
    except (OSError, ValueError) as error:
        raise InputError(f"The folder cannot be read: {reason(error)}.", folder) from None
    cases = list(filter(is_case, places)) or list(filter(is_case, [folder]))
    if not cases:
        raise InputError("There are no test cases here. Make some with `robot generate`.", folder)
    return cases


def is_case(place: Path) -> bool:
    """Either file will do, so that the lack of the other is reported."""
    return any(os.path.exists(place / name) for name in (BOARD_FILE, COMMANDS_FILE))
