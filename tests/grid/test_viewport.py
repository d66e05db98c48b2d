import random
import unittest

from coursework.core.geometry import Coordinate
from coursework.grid.drawing.viewport import MOST_SQUARES, Axis, Viewport


def view_of(rows, cols):
    return Viewport(Axis(rows), Axis(cols))


class ViewportTest(unittest.TestCase):
    def test_squares_are_as_large_as_fit(self):
        view = view_of(1, 9).fitted(905, 400, (16, 200), 10)
        self.assertEqual((view.size, view.across.length, view.down.length), (100, 900, 100))
        self.assertFalse(view.across.scrolls or view.down.scrolls)

    def test_one_scrollbar_can_force_the_other(self):
        view = view_of(10, 100).fitted(400, 165, (16, 200), 10)
        self.assertEqual((view.across.length, view.down.length), (390, 155))

    def test_any_square_of_any_board_can_be_revealed_and_clicked(self):
        dice = random.Random(2)
        for _ in range(500):
            rows, cols = (dice.choice((1, 2, 20, 100, 1000)) for _ in range(2))
            width, height = dice.randint(60, 2600), dice.randint(60, 1500)
            square = Coordinate(dice.randrange(rows), dice.randrange(cols))
            view = view_of(rows, cols).fitted(width, height, (16, 200), 10).revealing(square)
            x, y = view.centre_of(square)
            found = view.square_at(int(x) - view.across.offset, int(y) - view.down.offset)
            self.assertEqual(found, square)
            self.assertGreaterEqual(view.size, 16)
            self.assertLessEqual(view.across.length, width)
            self.assertLessEqual(len(view.across.visible), 2 * MOST_SQUARES)
            self.assertIsNone(view.square_at(view.across.length, 0))
