import math
import random
import unittest
import zlib

from coursework.grid.drawing.raster import png_of, rasterise
from coursework.grid.shapes import box, disc, mix, placed, polygon, stroke

RED, BLUE, WHITE = "#FF0000", "#0000FF", "#FFFFFF"


def pixel(rows, x, y):
    return tuple(rows[y][4 * x : 4 * x + 4])


def covered(sprite, size):
    return sum(sum(row[3::4]) for row in rasterise(sprite, size)) / 255 / size**2


class RasterTest(unittest.TestCase):
    def test_later_shapes_cover_earlier_ones_and_the_rest_is_clear(self):
        rows = rasterise((box(RED, 0, 0, 50, 100), box(BLUE, 0, 0, 50, 50)), 4)
        self.assertEqual(pixel(rows, 0, 0), (0, 0, 255, 255))
        self.assertEqual(pixel(rows, 1, 3), (255, 0, 0, 255))
        self.assertEqual(pixel(rows, 2, 0), (0, 0, 0, 0))

    def test_a_half_covered_pixel_is_blended(self):
        half = (box(RED, 0, 0, 50, 100),)
        self.assertEqual(pixel(rasterise(half, 1), 0, 0), (255, 0, 0, 127))
        self.assertEqual(pixel(rasterise(half, 1, WHITE), 0, 0), (255, 127, 127, 255))

    def test_shapes_have_their_true_area(self):
        dice = random.Random(1)
        for _ in range(20):
            size, radius = dice.randint(24, 90), dice.uniform(8, 20)
            areas = {
                disc(RED, 50, 50, radius): math.pi * radius**2,
                stroke(RED, (30, 30), (60, 70), 2 * radius): math.pi * radius**2 + 100 * radius,
                box(RED, 10, 20, 90, 80, radius): 4800 - (4 - math.pi) * radius**2,
                polygon(RED, (0, 0), (100, 0), (50, 50), (100, 100), (0, 100)): 7500,
            }
            for shape, area in areas.items():
                self.assertAlmostEqual(covered((shape,), size), area / 10_000, delta=0.01)

    def test_what_lies_outside_the_square_is_cut_off(self):
        self.assertEqual(covered((box(RED, -50, -50, 50, 150),), 10), 0.5)
        self.assertEqual(covered((disc(RED, 300, 50, 20),), 10), 0)

    def test_placing_scales_and_moves(self):
        corner = placed((box(RED, 0, 0, 100, 100),), 25, 25, 0.5)
        self.assertEqual(rasterise(corner, 8), rasterise((box(RED, 0, 0, 50, 50),), 8))

    def test_the_png_holds_the_pixels(self):
        png = png_of((), 1, BLUE)
        self.assertEqual(zlib.decompress(png[png.index(b"IDAT") + 4 : -16]), b"\0\0\0\xff\xff")

    def test_mixing_colours(self):
        self.assertEqual(mix("#000000", "#FF8040", 0.25), "#402010")
