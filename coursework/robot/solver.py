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
from coursework.robot.world import START, World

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
        self.numbers = [array("i", [NOT_FOUND]) * world.width for _ in world.rows]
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

    def add_new_neighbours(self, row: int, col: int) -> Iterator[tuple[int, int]]:
        """Note and give each free square next to this one that has not been found before."""
        for command in COMMANDS:
            next_row, next_col = row + command.direction.rows, col + command.direction.cols
            free = self.world.is_free(next_row, next_col)
            if free and self.numbers[next_row][next_col] == NOT_FOUND:
                self.add(next_row, next_col)
                yield next_row, next_col
        self.found.append(len(self.rows))


def find_route(world: World, target: Coordinate) -> Job[Search]:
    """Search from the start. The result's `route` is None if the target cannot be reached."""
    if not world.contains(target):
        raise InputError(f"The board ends at {world.bottom_right}, so it has no {target}.")
    search = Search(world, target)
    if world.is_free(*target) and (yield from explore(search)):
        search.route = yield from trace_back(search)
    return search


def explore(search: Search) -> Job[bool]:
    """Spread out from the start until the target is reached."""
    frontier: Queue[tuple[int, int]] = Queue()
    frontier.enqueue(START)
    while not frontier.is_empty():
        square = frontier.dequeue()
        for neighbour in search.add_new_neighbours(*square):
            frontier.enqueue(neighbour)
        if square == search.target:
            return True
        if len(search.found) % BATCH == 0:
            yield search.steps / (search.world.height * search.world.width)
    return False


def trace_back(search: Search) -> Job[list[Command]]:
    """Walk back from the target, always to the neighbour that was found first."""
    route: list[Command] = []
    row, col = search.target
    while (row, col) != START:
        _, row, col, command = min(ways_into(search, row, col))
        route.append(command)
        if len(route) % BATCH == 0:
            yield 1
    return route[::-1]


def ways_into(search: Search, row: int, col: int) -> Iterator[tuple[int, int, int, Command]]:
    """Each found neighbour's number and place, and the command that leads here from it."""
    for command in COMMANDS:
        from_row, from_col = row - command.direction.rows, col - command.direction.cols
        if search.world.is_free(from_row, from_col):
            number = search.numbers[from_row][from_col]
            if number != NOT_FOUND:
                yield number, from_row, from_col, command
