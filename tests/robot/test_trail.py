import itertools
import random
import unittest

from coursework.core.geometry import COMPASS, Coordinate
from coursework.core.jobs import finish
from coursework.robot.commands import Command, file_text, parse_script
from coursework.robot.moment import first_moment
from coursework.robot.world import World


class TrailTest(unittest.TestCase):
    def test_it_has_exactly_the_borders_crossed_so_far(self):
        dice = random.Random(3)
        for _ in range(30):
            commands = [Command.DOWN, Command.RIGHT] * 2 + dice.choices(list(Command), k=20)
            script = finish(parse_script(file_text(commands)))
            run, trail, *_ = finish(first_moment(World.blank(5, 6), script))
            steps = dice.randint(0, run.moves)
            path = [run.square_after(step) for step in range(steps + 1)]
            crossed = set(map(frozenset, itertools.pairwise(path)))
            for square in itertools.starmap(Coordinate, itertools.product(range(5), range(6))):
                ways = {way for way in COMPASS if {square, square.step(way)} in crossed}
                self.assertEqual(set(trail.ways_out(square, steps)), ways)
