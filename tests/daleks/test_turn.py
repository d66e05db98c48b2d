import unittest

from coursework.core.geometry import Coordinate
from coursework.daleks.rules import Action, moves_from, take_turn
from coursework.daleks.turn import Turn, in_words
from tests.daleks.test_rules import crowded_positions, position, squares


class TurnTest(unittest.TestCase):
    def test_paths_crashes_and_points(self):
        before = position((5, 9), [(5, 1)], [(5, 0), (0, 9)], [(1, 9), (19, 19)])
        turn = Turn(Action.WAIT, before, take_turn(before, before.doctor))
        expected = {(0, 9): [(1, 9)], (5, 0): [(5, 1), (5, 2)], (5, 1): [(5, 2)]}
        self.assertEqual(turn.paths, expected)
        self.assertEqual(turn.crashes, squares([(1, 9), (5, 2)]))
        self.assertEqual(turn.points, 50)

    def test_nobody_steps_when_he_lands_on_a_dalek(self):
        before = position((5, 9), [(5, 1)])
        turn = Turn(Action.TELEPORT, before, take_turn(before, Coordinate(5, 1)))
        self.assertEqual(turn.paths, {})
        self.assertFalse(turn.crashes)

    def test_every_path_ends_on_its_dalek_or_in_a_crash(self):
        for before in crowded_positions(100):
            for move, square in moves_from(before.doctor).items():
                turn = Turn(move, before, take_turn(before, square))
                paths, crashes, after = turn.paths, turn.crashes, turn.after
                for starts, survivors in (
                    (before.daleks, after.daleks),
                    (before.speedy, after.speedy),
                ):
                    ends = {paths[start][-1] for start in starts} if paths else starts
                    self.assertEqual(ends - crashes, survivors)
                self.assertEqual(before.wrecks | crashes, turn.after.wrecks)

    def test_words(self):
        self.assertEqual(in_words(Action.NORTH_EAST), "move north-east")
        self.assertEqual(in_words(Action.SAFE_TELEPORT), "safe teleport")
