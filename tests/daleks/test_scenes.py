import inspect
import unittest

from coursework.core.geometry import Coordinate
from coursework.daleks import game, scenes
from coursework.daleks.rules import Action, Outcome, safe_moves
from tests.daleks.test_rules import squares


def states(scene):
    return [scene.state_at(index) for index in range(len(scene.steps))]


def distance(one, other):
    return max(abs(one.row - other.row), abs(one.col - other.col))


class ScenesTest(unittest.TestCase):
    def assert_refused(self, state, before, reason):
        self.assertEqual(state, scenes.DemoState(before.game, None, state.refusal))
        self.assertIn(reason, state.refusal)

    def test_every_step_fits_on_a_projector(self):
        self.assertEqual(len(scenes.SCENES), 5)
        for scene in scenes.SCENES:
            self.assertTrue(scene.start().game.practice)
            for step in scene.steps:
                self.assertLess(len(inspect.getsourcelines(step.code)[0]), 25)
                self.assertLess(len(step.caption), 100)

    def test_chase(self):
        start, chased, crashed, lured, cleared = states(scenes.CHASE)
        self.assertEqual(start.game.position.daleks_left, 3)
        self.assertEqual(chased.game.position.daleks, squares([(9, 7), (11, 7), (10, 5)]))
        self.assertEqual((crashed.turn.points, crashed.turn.crashes), (20, squares([(10, 8)])))
        self.assertEqual(lured.game.position.daleks, squares([(10, 7)]))
        self.assertEqual(lured.game.position.doctor, (10, 13))
        self.assertEqual(cleared.turn.crashes, crashed.turn.crashes)
        self.assertIs(cleared.game.outcome, Outcome.CLEARED)

    def test_guard(self):
        start, refused, stepped, waited, cornered = states(scenes.GUARD)
        self.assert_refused(refused, start, "Not there")
        self.assertEqual((stepped.turn.action, waited.turn.action), (Action.EAST, Action.WAIT))
        self.assertEqual(safe_moves(waited.game.position), [])
        self.assert_refused(cornered, waited, game.MUST_TELEPORT)

    def test_speedy(self):
        _, waited, refused, crashed = states(scenes.SPEEDY)
        self.assertEqual(waited.turn.paths, {(7, 16): [(8, 15)], (10, 7): [(10, 8), (10, 9)]})
        for path in waited.turn.paths.values():
            self.assertGreater(distance(path[-1], Coordinate(10, 11)), 1)
        self.assert_refused(refused, waited, "Not there")
        self.assertEqual(crashed.turn.paths[10, 9][1:], list(crashed.turn.before.wrecks))
        self.assertFalse(crashed.game.position.speedy)

    def test_teleports(self):
        start, safe, refused, lucky, unlucky = states(scenes.TELEPORTS)
        self.assertEqual(safe_moves(start.game.position), [])
        self.assertEqual(start.game.position.safe_teleports, 1)
        self.assertIs(safe.game.outcome, Outcome.PLAYING)
        self.assert_refused(refused, safe, "no safe teleports")
        self.assertIs(lucky.turn.outcome, Outcome.PLAYING)
        landing = unlucky.game.position.doctor
        self.assertEqual(min(distance(dalek, landing) for dalek in unlucky.turn.before.daleks), 1)
        self.assertIs(unlucky.game.outcome, Outcome.CAPTURED)

    def test_last_stand(self):
        shown = states(scenes.LAST_STAND)
        _, standing, refused, crashed, cleared = shown
        self.assertEqual([each.game.position.safe_teleports for each in shown], [2, 2, 2, 5, 5])
        self.assert_refused(refused, standing, "last stand")
        self.assertEqual((crashed.turn.points, cleared.turn.points), (30, 10))
        self.assertIs(cleared.game.outcome, Outcome.CLEARED)
