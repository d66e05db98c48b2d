"""Test cases for students' programs, in the assignment's exact format.

Each route is planned first, and obstacles are then scattered where they cannot hide a mistake.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, cycle, islice, product
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.core.geometry import Coordinate
from coursework.robot.commands import Command, file_text
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.world import OBSTACLE, START, World

SIDE = 10
LAST = SIDE - 1
OBSTACLES = 16
LONG_RUN = 130  # commands
# No program could fairly take one of these for a command.
INVALID_LINES = ("Jump", "Move Forward", "Turn Left", "Move", "Move Diagonally", "Wait 2", "Spin")


class Case(NamedTuple):
    run: Run
    board: str  # the two files, exactly as a program gets them
    commands: str
    again: Case | None = None  # a second run, to be made without starting the program afresh

    @property
    def parts(self) -> list[Case]:
        return [self] if self.again is None else [self, self.again]


def case_of(world: World, commands: str) -> Case:
    return Case(run_of(world, commands), world.text, commands)


def clear_case(dice: Dice, route: Sequence[Command]) -> Case:
    return case_of(world_around(dice, squares_on(route)), file_text(route))


def clean_run(dice: Dice) -> Case:
    """It visits the far corner, to catch a board that is taken to be a square too small."""
    return clear_case(dice, tour(dice, inner_square(dice), via=Coordinate(LAST, LAST)))


def obstacle(dice: Dice) -> Case:
    """The route goes on beyond the obstacle, to catch a robot that walks through it."""
    world, route, _ = blocked_tour(dice)
    return case_of(world, file_text(route))


def last_move(dice: Dice) -> Case:
    world, route, fatal = blocked_tour(dice)
    return case_of(world, file_text(route[: fatal + 1]))


def commands_left(dice: Dice) -> Case:
    """The way back is clear, so a robot that goes on after its crash is seen to move."""
    world, route, fatal = blocked_tour(dice)
    return case_of(world, file_text(route[: fatal + 1] + way_back(route[:fatal])))


def first_move(dice: Dice) -> Case:
    fatal, other = dice.sample((Command.RIGHT, Command.DOWN), 2)
    world = world_around(dice, squares_on([other, other]))
    world = world.with_square(START.step(fatal.direction), OBSTACLE)
    return case_of(world, file_text([fatal, other, other]))


def edge(fatal: Command, dice: Dice) -> Case:
    """The square on the far side is empty, so a robot that wraps round is seen there.

    The next command turns back, so one that walks off, or only stays put, is seen to go on.
    """
    row, col = inner_square(dice)
    rows, cols = fatal.direction.value
    brink = Coordinate((0, row, LAST)[rows + 1], (0, col, LAST)[cols + 1])
    far_side = Coordinate((brink.row + rows) % SIDE, (brink.col + cols) % SIDE)
    route = tour(dice, brink, via=inner_square(dice))
    back = Command(fatal.direction.opposite)
    world = world_around(dice, [*squares_on([*route, back]), far_side])
    return case_of(world, file_text([*route, fatal, back, *way_back(route)]))


def obstacle_towards(fatal: Command, dice: Dice) -> Case:
    """The square beyond the obstacle is empty, so a robot that walks through is seen there.

    So are the robot's other neighbours, so that testing the wrong one cannot crash by luck.
    """
    while True:
        route = leg(dice, START, inner_square(dice))
        *before, blocked, beyond = squares_on([*route, fatal, fatal])
        if blocked not in before:
            around = [before[-1].step(command.direction) for command in Command]
            world = world_around(dice, [*before, *around, beyond]).with_square(blocked, OBSTACLE)
            return case_of(world, file_text([*route, fatal, fatal]))


def with_lines(extra_lines: Sequence[str], dice: Dice) -> Case:
    case = clean_run(dice)
    lines = case.commands.splitlines()
    for line in extra_lines:  # all of them, or a mark would depend on the seed
        lines.insert(1 + dice.below(len(lines) - 2), line)
    return case_of(case.run.world, "\n".join(lines) + "\n")


def no_final_newline(dice: Dice) -> Case:
    run, board, commands, _ = clean_run(dice)
    return Case(run, board.removesuffix("\n"), commands.removesuffix("\n"))


def windows_lines(dice: Dice) -> Case:
    run, board, commands, _ = clean_run(dice)
    return Case(run, board.replace("\n", "\r\n"), commands.replace("\n", "\r\n"))


def long_run(dice: Dice) -> Case:
    """Laps of one route, and so more commands than the usual sizes of an array."""
    lap = tour(dice, START, via=inner_square(dice))
    return clear_case(dice, list(islice(cycle(lap), LONG_RUN)))


def restart(dice: Dice) -> Case:
    """A crash with commands left, and then a clean run on another board.

    The second board is clear round the first run's last square, so that a robot which stays there
    is seen to move.
    """
    first = commands_left(dice)
    old_square = first.run.square_after(first.run.moves)
    around = [old_square, *(old_square.step(command.direction) for command in Command)]
    route = leg(dice, START, inner_square(dice))
    world = world_around(dice, [*squares_on(route), *around])
    return first._replace(again=case_of(world, file_text(route)))


class Kind(NamedTuple):
    description: str
    make: Callable[[Dice], Case]


# A seed's cases depend on their places in this table, so a new kind goes at the end.
KINDS = {
    "clean-run": Kind("Follows a route to the far corner and back", clean_run),
    "obstacle": Kind("Crashes into an obstacle", obstacle),
    "top-edge": Kind("Crashes at the top edge", partial(edge, Command.UP)),
    "bottom-edge": Kind("Crashes at the bottom edge", partial(edge, Command.DOWN)),
    "left-edge": Kind("Crashes at the left edge", partial(edge, Command.LEFT)),
    "right-edge": Kind("Crashes at the right edge", partial(edge, Command.RIGHT)),
    "first-move": Kind("Crashes on the first command", first_move),
    "last-move": Kind("Crashes on the last command", last_move),
    "commands-left": Kind("Stops at a crash, though commands are left", commands_left),
    "invalid-lines": Kind(
        "Ignores lines that are not commands", partial(with_lines, INVALID_LINES)
    ),
    "blank-lines": Kind("Ignores blank lines", partial(with_lines, ("", "", ""))),
    "no-final-newline": Kind("Reads files whose last line has no line end", no_final_newline),
    **{
        f"obstacle-{way}": Kind(
            f"Crashes into an obstacle when moving {way}",
            partial(obstacle_towards, Command[way.upper()]),
        )
        for way in ("up", "down", "left", "right")
    },
    "long": Kind(f"Obeys {LONG_RUN} commands", long_run),
    "crlf": Kind("Reads files that were saved on Windows", windows_lines),
    "restart": Kind("Makes a clean second run after a crash, with new files", restart),
}


def generated(count: int, seed: int) -> Iterator[tuple[str, Case]]:
    """Cases and their kinds, going round the kinds as often as it takes."""
    for number, kind in enumerate(islice(cycle(KINDS), count), 1):
        yield kind, KINDS[kind].make(Dice("case", seed, number))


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
