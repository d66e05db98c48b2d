import unittest

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate, Direction
from coursework.rooms.building_file import read_plan
from coursework.rooms.plan import MOST_ROOMS, RoomPlan, door_between, make_plan


def corridor(length):
    doors = {}
    for number in range(1, length):
        doors.update(door_between(number - 1, Direction.WEST, number))
    return make_plan("Corridor", 0, [RoomPlan(number, "Hall") for number in range(length)], doors)


class PlanTest(unittest.TestCase):
    def test_the_bundled_map(self):
        plan = read_plan()
        grid = [
            [plan.numbers.get(Coordinate(row, col)) for col in range(plan.cols)]
            for row in range(plan.rows)
        ]
        offices = [[244, 243, 245], [246, 242, 247], [209, 241, 0]]
        self.assertEqual(grid, [*offices, [None, 234, None], [None, 231, None]])
        self.assertEqual(plan.room_at(plan.squares[0]).name, "Front Entrance")
        self.assertIsNone(plan.room_at(Coordinate(4, 0)))

    def test_a_room_can_be_beside_another_without_a_door(self):
        plan = read_plan()
        self.assertEqual(plan.beside(247, Direction.SOUTH), 0)
        self.assertIsNone(plan.through_door(247, Direction.SOUTH))
        self.assertEqual(plan.through_door(241, Direction.EAST), 0)

    def test_a_plan_cannot_be_changed(self):
        plan = read_plan()
        for mapping in (plan.rooms, plan.doors, plan.squares, plan.numbers):
            with self.assertRaises(TypeError):
                mapping[1] = None

    def test_the_longest_corridor_and_one_more(self):
        plan = corridor(MOST_ROOMS)
        self.assertEqual((plan.rows, plan.cols, plan.squares[0]), (1, 2500, (0, 2499)))
        self.assertRaisesRegex(InputError, "at most 2,500 rooms", corridor, MOST_ROOMS + 1)
