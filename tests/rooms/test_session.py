import gc
import random
import tracemalloc

from coursework.core.geometry import COMPASS
from coursework.rooms.plans import edits
from coursework.rooms.plans.building_file import BUNDLED_BUILDING, read_building
from coursework.rooms.plans.plan import Layout
from coursework.rooms.room import Room
from coursework.rooms.session import Mode, Session
from tests.rooms.plans.test_edits import random_edit
from tests.rooms.plans.test_plan import corridor
from tests.support import FolderTest

NORTH, SOUTH, EAST, WEST = COMPASS


class SessionTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.session = Session(read_building(), BUNDLED_BUILDING)
        self.session.explorer.select(245)

    def test_an_accepted_value_changes_the_same_room_and_makes_a_plan(self):
        explorer = self.session.explorer
        self.assertIsNone(self.session.set_attribute("nuggets", "1,000"))
        self.assertEqual((explorer.selected.nuggets, self.session.selected.nuggets), (1000, 1000))
        self.assertIs(self.session.explorer, explorer)
        self.assertTrue(self.session.document.is_changed)

    def test_a_refused_or_unchanged_value_leaves_nothing_to_undo(self):
        for attribute, typed, reason in (
            ("nuggets", "1,5", "nuggets must be a whole number"),
            ("name", "", "name must not be empty"),
            ("number", "7", "number is read-only"),
            ("nuggets", " 15 ", None),
        ):
            self.assertEqual(self.session.set_attribute(attribute, typed), reason)
            self.assertEqual(self.session.explorer.log.entries[-1].is_error, reason is not None)
        self.assertIn("same number", self.session.change_room("number", "244"))
        self.assertIn("empty", self.session.rename(" "))
        self.assertFalse(self.session.can_undo())

    def test_undo_and_redo_make_new_rooms_and_keep_our_place(self):
        session = self.session
        session.explorer.enter_selected()
        session.set_attribute("name", "42")
        session.change_room("number", "7")
        self.assertEqual((session.selected.number, Room.current_room.number), (7, 7))
        session.undo()
        session.undo()
        self.assertEqual(session.explorer.selected.name, "Dr. Ward's Office")
        self.assertIs(Room.current_room, session.explorer.rooms[245])
        self.assertFalse(session.document.is_changed)
        session.redo()
        self.assertEqual(session.explorer.selected.name, "42")

    def test_a_new_room_is_selected_and_its_neighbour_when_it_is_deleted(self):
        self.assertTrue(self.session.edit_side(NORTH))
        self.assertEqual(self.session.explorer.selected.south.number, 245)
        self.session.explorer.enter_selected()
        self.session.edit(edits.delete_room)
        self.assertEqual((self.session.selected.number, Room.current_room.number), (245, 245))

    def test_a_side_with_a_room_beyond_it_opens_and_closes(self):
        for label, door in (("Open door", 247), ("Close door", None)):
            self.assertEqual(self.session.side_edit(SOUTH)[0], label)
            self.assertFalse(self.session.edit_side(SOUTH))
            self.assertEqual(self.session.selected.through_door(SOUTH), door)

    def test_walls_stop_walking_and_following(self):
        self.assertFalse(self.session.explorer.walk(EAST))
        self.session.explorer.follow(EAST)
        self.assertEqual((Room.current_room.number, self.session.selected.number), (0, 245))

    def test_a_quest_borrows_the_class_variable_and_allows_no_undo(self):
        session = self.session
        session.explorer.enter_selected()
        session.set_attribute("nuggets", "1")
        session.enter_mode(Mode.QUEST)
        self.assertIs(Room.current_room, session.narrator.rooms[0])
        session.narrator.reply("Digger")
        self.assertFalse(session.has_quest_to_lose() or session.can_undo())
        session.narrator.reply("w")
        self.assertTrue(session.has_quest_to_lose())
        session.enter_mode(Mode.EXPLORE)
        self.assertIsNone(session.narrator)
        self.assertIs(Room.current_room, session.explorer.selected)

    def test_another_building_has_nothing_to_undo_or_to_save(self):
        self.session.set_attribute("nuggets", "1")
        self.session.open(Layout(edits.NEW_BUILDING), None)
        self.assertFalse(self.session.can_undo() or self.session.document.is_unsaved)
        self.assertEqual(Room.current_room.name, "Entrance")

    def test_undoing_any_edits_leads_back_through_every_plan(self):
        session, dice, plans = self.session, random.Random(2), [self.session.layout.plan]
        for _ in range(80):
            session.explorer.select(dice.choice(list(session.layout.rooms)))
            session.edit(lambda layout, _: random_edit(layout, dice))
            if session.layout.plan != plans[-1]:
                plans.append(session.layout.plan)
        for plan in reversed(plans):
            self.assertEqual(session.layout.plan, plan)
            session.undo()

    def test_an_edit_of_a_large_building_keeps_only_a_pointer_for_each_room(self):
        session = Session(corridor(500), None)
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        session.rename("Start")
        before = tracemalloc.get_traced_memory()[0]
        for number in range(1000, 1010):
            session.change_room("number", str(number))
            session.edit_side(NORTH)
        gc.collect()
        self.assertLess((tracemalloc.get_traced_memory()[0] - before) / 20 / 500, 40)
