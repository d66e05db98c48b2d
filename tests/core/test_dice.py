import unittest

from coursework.core.dice import Dice


class DiceTest(unittest.TestCase):
    def test_the_values_never_change(self):
        """Game numbers and test cases that people have shared depend on them."""
        dice = Dice("layout", 7, 1)
        self.assertEqual([dice.below(100) for _ in range(5)], [57, 76, 35, 91, 95])
        self.assertEqual(dice.choice("abcdef"), "e")
        self.assertEqual(dice.sample(range(10), 4), [8, 6, 0, 5])

    def test_labels_do_not_run_together(self):
        self.assertNotEqual(Dice(1, 23).below(10**9), Dice(12, 3).below(10**9))

    def test_below_reaches_every_value_and_no_other(self):
        dice = Dice()
        self.assertEqual({dice.below(4) for _ in range(100)}, {0, 1, 2, 3})

    def test_a_sample_has_no_repeats_and_leaves_its_source_alone(self):
        items = [1, 2, 3, 4, 5]
        self.assertEqual(sorted(Dice().sample(items, 5)), items)
