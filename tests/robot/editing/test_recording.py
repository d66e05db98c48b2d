import itertools
import random
import unittest
from unittest import mock

from coursework.core.geometry import COMPASS, Coordinate
from coursework.core.jobs import finish
from coursework.robot.commands import Command, file_text
from coursework.robot.editing.recording import simulate, trace
from coursework.robot.queue import Queue
from coursework.robot.reading.script import parse_script
from coursework.robot.world import World

WORLD = World(("__X", "___"))
STEPS = {"Move Up": (-1, 0), "Move Down": (1, 0), "Move Left": (0, -1), "Move Right": (0, 1)}


def run_of(text, world=WORLD):
    return finish(simulate(world, finish(parse_script(text))))


class SimulationTest(unittest.TestCase):
    def test_no_commands(self):
        run = run_of("")
        self.assertEqual((run.steps, run.crashed, run.square_after(0)), (0, False, (0, 0)))

    def test_an_obstacle(self):
        run = run_of("Move Right\nJump\nMove Right\nMove Down\n")
        self.assertEqual((run.moves, run.steps, run.square_after(2)), (1, 2, (0, 1)))
        self.assertEqual(
            run.crash_cause, "Command 1, Move Right on line 3, hits the obstacle at row 0, column 2"
        )

    def test_an_edge(self):
        run = run_of("Move Up")
        self.assertEqual(run.crash_square, (-1, 0))
        self.assertEqual(
            run.crash_cause, "Command 0, Move Up on line 1, leaves the board from row 0, column 0"
        )

    def test_commands_really_leave_a_queue_and_a_crash_stops_that(self):
        with mock.patch.object(Queue, "dequeue", autospec=True, side_effect=Queue.dequeue) as spy:
            run_of("Move Down\nMove Left\nMove Up\n")
        self.assertEqual(list(spy.call_args.args[0]), [Command.UP])

    def test_a_long_run_reports_progress(self):
        script = finish(parse_script(file_text([Command.DOWN, Command.UP] * 5000)))
        progress = [round(part, 1) for part in simulate(WORLD, script)]
        self.assertEqual(progress, [0.2, 0.3, 0.7, 0.9])

    def test_against_a_plain_walk(self):
        dice = random.Random(1)
        free = {(row, col) for row in range(4) for col in range(3)} - {(2, 1)}
        for _ in range(200):
            lines = dice.choices(list(STEPS), (1, 3, 1, 3), k=dice.randrange(8))
            path = [(0, 0)]
            for down, right in map(STEPS.get, lines):
                square = path[-1][0] + down, path[-1][1] + right
                if square not in free:
                    break
                path.append(square)
            run = run_of("\n".join(lines), World(("___", "___", "_X_", "___")))
            self.assertEqual([run.square_after(step) for step in range(run.moves + 1)], path)
            self.assertEqual(run.crashed, len(path) <= len(lines))


class TrailTest(unittest.TestCase):
    def test_it_has_exactly_the_borders_crossed_so_far(self):
        dice = random.Random(3)
        for _ in range(30):
            commands = [Command.DOWN, Command.RIGHT] * 2 + dice.choices(list(Command), k=20)
            run = run_of(file_text(commands), World.blank(5, 6))
            trail = finish(trace(run))
            steps = dice.randint(0, run.moves)
            path = [run.square_after(step) for step in range(steps + 1)]
            crossed = set(map(frozenset, itertools.pairwise(path)))
            for square in itertools.starmap(Coordinate, itertools.product(range(5), range(6))):
                ways = {way for way in COMPASS if {square, square.step(way)} in crossed}
                self.assertEqual(set(trail.ways_out(square, steps)), ways)
