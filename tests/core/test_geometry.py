import unittest

from coursework.core.geometry import COMPASS, Coordinate, Direction


class DirectionTest(unittest.TestCase):
    def test_the_opposite_steps_back(self):
        square = Coordinate(4, 7)
        for direction in Direction:
            self.assertEqual(square.step(direction).step(direction.opposite), square)

    def test_words_and_arrows(self):
        self.assertEqual([way.word for way in COMPASS], ["north", "south", "east", "west"])
        self.assertEqual(Direction.SOUTH_WEST.word, "south-west")
        self.assertEqual("".join(way.arrow for way in Direction), "↑↓→←↗↖↘↙")


class CoordinateTest(unittest.TestCase):
    def test_north_is_up_and_east_is_right(self):
        self.assertEqual(Coordinate(4, 7).step(Direction.NORTH_EAST), Coordinate(3, 8))

    def test_is_within(self):
        around = [Coordinate(row, col) for row in range(-1, 3) for col in range(-1, 4)]
        self.assertEqual([square for square in around if square.is_within(1, 2)], [(0, 0), (0, 1)])

    def test_text(self):
        self.assertEqual(str(Coordinate(1, 3)), "row 1, column 3")
