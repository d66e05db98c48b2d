import unittest
from unittest import mock

from coursework.daleks.bot import search
from coursework.daleks.bot.search import Search
from coursework.daleks.rules import Action, Outcome, moves_from, take_turn
from tests.daleks.test_game import SHELTERED, SURROUNDED
from tests.daleks.test_rules import position


class SearchTest(unittest.TestCase):
    def test_finds_a_route_that_really_clears_the_level(self):
        start = position((10, 12), [(8, 6), (12, 6), (10, 4)])
        route, ending, _ = Search(start, wanted=0).best_plan()
        self.assertEqual((ending, route.position.outcome), (None, Outcome.CLEARED))
        while route.previous:
            before = route.previous.position
            square = moves_from(before.doctor)[route.last_move]
            self.assertEqual(take_turn(before, square), route.position)
            route = route.previous
        self.assertEqual(route.position, start)

    def test_makes_a_last_stand_only_for_a_refill(self):
        start = SHELTERED._replace(safe_teleports=3)
        self.assertIs(Search(start, wanted=2).best_plan().ending, Action.LAST_STAND)
        self.assertIsNone(Search(start, wanted=0).best_plan().ending)

    def test_teleports_safely_while_it_can(self):
        self.assertIs(Search(SURROUNDED, 4).best_plan().ending, Action.SAFE_TELEPORT)
        spent = SURROUNDED._replace(safe_teleports=0)
        self.assertIs(Search(spent, 5).best_plan().ending, Action.TELEPORT)

    def test_effort_is_bounded_by_turns_tried(self):
        hopeless = position((10, 10), [(0, 0)])  # one magnet, and nothing for it to crash into
        counted = mock.Mock(wraps=take_turn)
        with mock.patch.multiple(search, take_turn=counted, EFFORT=1100):
            Search(hopeless, wanted=0).best_plan()
        self.assertIn(counted.call_count, range(100, 110))
