import unittest

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.rooms.plans.building_file import read_building
from coursework.rooms.plans.plan import MOST_ROOMS, Layout, Plan, RoomPlan, make_rooms


def corridor(length):
    """Rooms from east to west."""
    rooms = [
        RoomPlan(number, "Hall", doors=(-1, -1, number - 1, number + 1)) for number in range(length)
    ]
    rooms[-1] = rooms[-1].with_door(Direction.WEST, -1)
    return Layout(Plan("Corridor", 0, tuple(rooms)))


class PlanTest(unittest.TestCase):
    def test_the_bundled_map(self):
        layout = read_building()
        grid = [
            [layout.numbers.get(Coordinate(row, col)) for col in range(layout.cols)]
            for row in range(layout.rows)
        ]
        offices = [[244, 243, 245], [246, 242, 247], [209, 241, 0]]
        self.assertEqual(grid, [*offices, [None, 234, None], [None, 231, None]])
        self.assertEqual(layout.room_at(layout.squares[0]).name, "Front Entrance")
        self.assertIsNone(layout.room_at(Coordinate(4, 0)))

    def test_a_room_can_be_beside_another_without_a_door(self):
        layout = read_building()
        self.assertEqual(layout.beside(247, Direction.SOUTH), 0)
        self.assertIsNone(layout.rooms[247].through_door(Direction.SOUTH))
        self.assertEqual(layout.rooms[241].through_door(Direction.EAST), 0)

    def test_the_live_rooms_have_the_plans_doors(self):
        plan = read_building().plan
        rooms = make_rooms(plan)
        for room in plan.rooms:
            for side in COMPASS:
                self.assertIs(
                    rooms[room.number].neighbour(side), rooms.get(room.through_door(side))
                )

    def test_the_longest_corridor_and_one_more(self):
        layout = corridor(MOST_ROOMS)
        self.assertEqual((layout.rows, layout.cols, layout.squares[0]), (1, 2500, (0, 2499)))
        self.assertRaisesRegex(InputError, "at most 2,500 rooms", corridor, MOST_ROOMS + 1)
