import unittest

from coursework.daleks.game import points_left
from coursework.daleks.levels import dalek_count, layout, speedy_count
from coursework.daleks.rules import Rules
from coursework.daleks.storage.saves import points_up_to
from tests.daleks.test_rules import position


class LevelsTest(unittest.TestCase):
    def test_counts(self):
        self.assertEqual([dalek_count(level) for level in (1, 2, 12, 13, 99)], [3, 5, 25, 25, 25])
        speedy = [speedy_count(level, Rules.FULL) for level in range(1, 15)]
        self.assertEqual(speedy, [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5])
        self.assertEqual(speedy_count(12, Rules.BASE), 0)

    def test_everyone_starts_apart_and_the_points_add_up(self):
        for rules in Rules:
            points = 0
            for level in range(1, 30):
                start = layout(7, level, rules, 0)
                everyone = {start.doctor, *start.daleks, *start.speedy}
                self.assertEqual(len(everyone), 1 + dalek_count(level))
                self.assertEqual(len(start.speedy), speedy_count(level, rules))
                points += points_left(start)
                self.assertEqual(points_up_to(level, rules), points)

    def test_both_rule_sets_use_the_same_squares(self):
        full, base = layout(7, 9, Rules.FULL, 2), layout(7, 9, Rules.BASE, 0)
        self.assertEqual((full.doctor, full.daleks | full.speedy), (base.doctor, base.daleks))

    def test_a_game_number_means_the_same_for_ever(self):
        self.assertEqual(
            layout(1, 1, Rules.BASE, 0), position((17, 16), [(17, 0), (17, 4), (19, 6)])
        )
