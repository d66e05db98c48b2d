"""Finding a shortest route by breadth-first search: the second lesson in queues.

Squares wait in a queue in the order in which they were found. So all those one move from the
start are explored before any that are two moves away, and the first route to arrive is shortest.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.core.jobs import BATCH, Job
from coursework.robot.commands import Command
from coursework.robot.queue import Queue
from coursework.robot.world import START, Square, World

NOT_FOUND = -1
COMMANDS = tuple(Command)


class Search:
    """The record of a search, from which the window can replay it.

    Squares are numbered in the order in which they joined the queue, which is also the order in
    which they left it. A million of them are kept as arrays of numbers, to save memory.
    """

    def __init__(self, world: World, target: Coordinate) -> None:
        self.world = world
        self.target = target
        self.route: list[Command] | None = None
        # With a spare row and column, a square just beyond any edge can be looked up too.
        row = array("i", [NOT_FOUND]) * (world.width + 1)
        self.numbers = [row[:] for _ in range(world.height + 1)]
        self.rows, self.cols = array("h"), array("h")  # where each numbered square is
        self.found = array("i", [1])  # how many had been found after each dequeue
        self.add(*START)

    @property
    def steps(self) -> int:
        return len(self.found) - 1

    def square(self, number: int) -> Coordinate:
        return Coordinate(self.rows[number], self.cols[number])

    def add(self, row: int, col: int) -> None:
        self.numbers[row][col] = len(self.rows)
        self.rows.append(row)
        self.cols.append(col)

    def add_new_neighbours(self, row: int, col: int) -> Iterator[Square]:
        """Note and give each free square next to this one that has not been found before."""
        for command in COMMANDS:
            next_row, next_col = row + command.direction.rows, col + command.direction.cols
            is_new = self.numbers[next_row][next_col] == NOT_FOUND
            if is_new and self.world.is_free((next_row, next_col)):
                self.add(next_row, next_col)
                yield next_row, next_col
        self.found.append(len(self.rows))

    def ways_into(self, row: int, col: int) -> Iterator[tuple[int, Square, Command]]:
        """Each found neighbour's number and square, and the command that leads here from it."""
        for command in COMMANDS:
            square = row - command.direction.rows, col - command.direction.cols
            number = self.numbers[square[0]][square[1]]
            if number != NOT_FOUND:
                yield number, square, command


def explore(search: Search) -> Iterator[Square]:
    """Spread out from the start, nearest squares first."""
    frontier: Queue[Square] = Queue()
    frontier.enqueue(START)
    while not frontier.is_empty():
        square = frontier.dequeue()
        for neighbour in search.add_new_neighbours(*square):
            frontier.enqueue(neighbour)
        yield square


def trace_back(search: Search) -> Iterator[Command]:
    """Walk back, always to the neighbour that was found first."""
    square: Square = search.target
    while square != START:
        _, square, command = min(search.ways_into(*square))
        yield command


def find_route(world: World, target: Coordinate) -> Job[Search]:
    """Search from the start. The result's `route` is None if the target cannot be reached."""
    if not world.contains(target):
        raise InputError(f"The board ends at {world.bottom_right}, so it has no {target}.")
    search = Search(world, target)
    for square in explore(search) if world.is_free(target) else ():
        if square == target:
            search.route = []
            for command in trace_back(search):
                search.route.append(command)
                if len(search.route) % BATCH == 0:
                    yield 1
            search.route.reverse()
            break
        if len(search.found) % BATCH == 0:
            yield search.steps / (world.height * world.width)
    return search
