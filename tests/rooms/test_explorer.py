import unittest

from coursework.core.geometry import COMPASS
from coursework.rooms import edits
from coursework.rooms.building_file import read_plan
from coursework.rooms.explorer import Explorer
from coursework.rooms.quest import Quest
from coursework.rooms.room import Room

NORTH, SOUTH, EAST, WEST = COMPASS


class ExplorerTest(unittest.TestCase):
    def setUp(self):
        self.explorer = Explorer(read_plan())
        self.explorer.select(245)

    def test_an_accepted_value_changes_the_same_room_and_commits_a_plan(self):
        room, log = self.explorer.selected, self.explorer.log
        self.assertIsNone(self.explorer.set_attribute("nuggets", "20"))
        self.assertEqual((room.nuggets, self.explorer.plan.rooms[245].nuggets), (20, 20))
        self.assertIs(self.explorer.selected, room)
        self.assertIs(self.explorer.log, log)

    def test_a_refused_or_unchanged_value_leaves_nothing_to_undo(self):
        for attribute, typed, reason in (
            ("nuggets", "lots", "nuggets must be a whole number"),
            ("name", "", "name must not be empty"),
            ("number", "7", "number is read-only"),
            ("nuggets", "15", None),
        ):
            self.assertEqual(self.explorer.set_attribute(attribute, typed), reason)
            self.assertEqual(self.explorer.log.entries[-1].is_error, reason is not None)
        self.assertFalse(self.explorer.history.can_undo)

    def test_undo_and_redo_make_new_rooms_and_keep_our_place(self):
        self.explorer.walk(WEST)
        self.explorer.set_attribute("name", "42")
        log = self.explorer.log
        self.explorer.undo()
        self.assertIsNot(self.explorer.log, log)
        self.assertEqual(self.explorer.selected.name, "Dr. Ward's Office")
        self.assertIs(Room.current_room, self.explorer.building.rooms[241])
        self.explorer.redo()
        self.assertEqual(self.explorer.selected.name, "42")

    def test_the_entrance_stands_in_for_a_deleted_room(self):
        self.explorer.enter_selected()
        self.explorer.apply_edit(edits.delete_room(self.explorer.plan, 245))
        self.assertIs(self.explorer.selected, self.explorer.building.entrance)
        self.assertIs(Room.current_room, self.explorer.building.entrance)

    def test_an_edit_can_select_its_new_room(self):
        self.explorer.apply_edit(edits.add_room(self.explorer.plan, 245, EAST), select=248)
        self.assertEqual(self.explorer.selected.west.number, 245)

    def test_walls_stop_walking_and_following(self):
        self.assertFalse(self.explorer.walk(EAST))
        self.explorer.follow(EAST)
        self.assertEqual((Room.current_room.number, self.explorer.selected.number), (0, 245))

    def test_resuming_after_a_quest(self):
        self.explorer.enter_selected()
        Quest(self.explorer.plan)
        self.explorer.resume()
        self.assertIs(Room.current_room, self.explorer.selected)

    def test_another_building_has_nothing_to_undo(self):
        self.explorer.set_attribute("nuggets", "1")
        self.explorer.replace_plan(edits.new_building())
        self.assertFalse(self.explorer.history.can_undo)
        self.assertEqual(Room.current_room.name, "Entrance")
