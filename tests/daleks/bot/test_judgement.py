import unittest

from coursework.daleks.bot.judgement import (
    PERFECT,
    dangerous_squares,
    finish_cost,
    search_order,
    teleport_cost,
)
from coursework.daleks.rules import SQUARES, is_safe
from tests.daleks.test_rules import crowded_positions, position

PACK = position((10, 10), [(0, 0), (0, 1), (1, 0)])
SCATTERED = position((10, 10), [(2, 2), (2, 17), (17, 2)])


class JudgementTest(unittest.TestCase):
    def test_a_pack_is_better_than_scattered_daleks(self):
        self.assertLess(search_order(PACK, 1, 0), search_order(SCATTERED, 1, 0))
        self.assertLess(teleport_cost(PACK, 0), teleport_cost(SCATTERED, 0))

    def test_a_finish_is_perfect_if_it_wins_back_every_safe_teleport(self):
        self.assertEqual(finish_cost(PACK, 3), PERFECT)
        self.assertLess(PERFECT, finish_cost(PACK, 4))
        self.assertLess(finish_cost(PACK, 4), finish_cost(PACK, 5))

    def test_a_small_risk_is_better_than_finishing_with_no_safe_teleport(self):
        crowd = position((10, 10), [(0, col) for col in range(8)])
        self.assertLess(teleport_cost(crowd, 5), finish_cost(position((10, 10)), 5))

    def test_with_few_daleks_a_poor_refill_is_better_than_hoping_for_a_full_one(self):
        one_left = position((10, 10), [(0, 0)])
        for spent in range(1, 5):
            teleporting = teleport_cost(PACK._replace(safe_teleports=5 - spent), spent)
            self.assertLess(finish_cost(one_left, spent), teleporting)

    def test_the_guess_at_danger_is_exact_without_speedy_daleks(self):
        for crowded in crowded_positions(3):
            start = crowded._replace(speedy=frozenset())
            fatal = sum(not is_safe(start, square) for square in SQUARES)
            self.assertEqual(dangerous_squares(start), fatal)
