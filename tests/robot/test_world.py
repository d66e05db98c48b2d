import unittest

from coursework.core.geometry import Coordinate
from coursework.robot.world import EMPTY, OBSTACLE, World

WORLD = World(("_X_", "___"))


class WorldTest(unittest.TestCase):
    def test_size_and_text(self):
        self.assertEqual((WORLD.height, WORLD.width, WORLD.bottom_right), (2, 3, (1, 2)))
        self.assertEqual(WORLD.text, "_X_\n___\n")

    def test_only_empty_squares_on_the_board_are_free(self):
        free = [
            (row, col) for row in range(-2, 4) for col in range(-2, 5) if WORLD.is_free((row, col))
        ]
        self.assertEqual(free, [(0, 0), (0, 2), (1, 0), (1, 1), (1, 2)])

    def test_an_obstacle_is_on_the_board(self):
        self.assertTrue(WORLD.contains(Coordinate(0, 1)))
        self.assertFalse(WORLD.contains(Coordinate(2, 1)))

    def test_a_changed_square_makes_a_new_world(self):
        self.assertEqual(World.blank(2, 3).with_square(Coordinate(0, 1), OBSTACLE), WORLD)
        self.assertEqual(WORLD.with_square(Coordinate(0, 1), EMPTY), World.blank(2, 3))
