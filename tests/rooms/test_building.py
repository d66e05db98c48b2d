import unittest

from coursework.core.geometry import COMPASS
from coursework.rooms.building import Building, current_room
from coursework.rooms.building_file import read_plan
from coursework.rooms.room import Room


class BuildingTest(unittest.TestCase):
    def test_the_rooms_have_the_plans_doors(self):
        plan = read_plan()
        rooms = Building(plan).rooms
        for number, room in rooms.items():
            for side in COMPASS:
                self.assertIs(room.neighbour(side), rooms.get(plan.through_door(number, side)))

    def test_buildings_take_turns_with_the_class_variable(self):
        first = Building(read_plan())
        first.enter(first.rooms[245])
        second = Building(read_plan())
        self.assertIs(Room.current_room, first.rooms[245])
        second.resume()
        self.assertIs(Room.current_room, second.entrance)
        first.resume()
        self.assertIs(current_room(), first.rooms[245])
