import random

from coursework.core.geometry import Coordinate
from coursework.core.jobs import finish
from coursework.robot.commands import Command, file_text
from coursework.robot.editing.solver import find_route
from coursework.robot.world import World
from tests.robot.editing.test_recording import run_of
from tests.support import FolderTest


def search_of(rows, target):
    return finish(find_route(World(rows), Coordinate(*target)))


def naive_distance(rows, target):
    """Grow the set of reachable squares by one move at a time."""
    free = {(row, col) for row, cells in enumerate(rows) for col in range(5) if cells[col] == "_"}
    reached = {(0, 0)}
    for distance in range(len(free)):
        if target in reached:
            return distance
        reached |= {
            (row, col)
            for row, col in free
            if reached & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        }
    return None


class SolverTest(FolderTest):
    def test_the_start_needs_no_commands(self):
        self.assertEqual(search_of(("_",), (0, 0)).route, [])

    def test_a_target_off_the_board(self):
        self.assertEqual(
            self.refusal(search_of, ("__",), (1, 0)).cause,
            "The board ends at row 0, column 1, so it has no row 1, column 0.",
        )

    def test_the_record_replays_the_frontier(self):
        search = search_of(("__", "__"), (1, 1))
        squares = [search.square(number) for number in range(4)]
        self.assertEqual(squares, [(0, 0), (1, 0), (0, 1), (1, 1)])
        self.assertEqual((search.steps, list(search.found)), (4, [1, 3, 4, 4, 4]))
        self.assertEqual(search.route, [Command.DOWN, Command.RIGHT])

    def test_a_large_search_reports_progress(self):
        world = World.blank(100, 100)
        progress = [round(part, 1) for part in find_route(world, world.bottom_right)]
        self.assertEqual(progress, [0.4, 0.8])

    def test_routes_arrive_and_are_as_short_as_can_be(self):
        dice = random.Random(1)
        for _ in range(200):
            cells = "_" + "".join(dice.choices("_X", (3, 1), k=19))
            rows = tuple(cells[start : start + 5] for start in range(0, 20, 5))
            target = dice.randrange(4), dice.randrange(5)
            route = search_of(rows, target).route
            self.assertEqual(None if route is None else len(route), naive_distance(rows, target))
            if route is not None:
                run = run_of(file_text(route), World(rows))
                self.assertEqual((run.crashed, run.square_after(run.steps)), (False, target))
