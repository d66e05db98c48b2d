import random

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS
from coursework.rooms import edits
from coursework.rooms.building_file import read_plan, write_plan
from tests.rooms.test_checks import AWKWARD_TEXTS
from tests.support import FolderTest

NORTH, SOUTH, EAST, WEST = COMPASS


def random_edit(plan, dice):
    """The plan after some edit, which is the same plan if the edit was refused."""
    number, side = dice.choice(list(plan.rooms)), dice.choice(COMPASS)
    text = dice.choice(AWKWARD_TEXTS)
    choices = (
        lambda: edits.add_room(plan, number, side),
        lambda: edits.add_room(plan, number, side.opposite),
        lambda: edits.change_room(plan, number, name=text, nuggets=dice.randrange(9)),
        lambda: edits.change_room(plan, number, research_area=text),
        lambda: edits.change_room(plan, number, number=dice.randrange(20)),
        lambda: edits.delete_room(plan, number),
        lambda: edits.open_door(plan, number, side),
        lambda: edits.close_door(plan, number, side),
        lambda: edits.choose_entrance(plan, number),
        lambda: edits.rename_building(plan, text),
    )
    try:
        return dice.choice(choices)()
    except InputError:
        return plan


class EditsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.plan = read_plan()

    def test_a_new_room_has_a_door_and_the_next_free_number(self):
        plan = edits.add_room(self.plan, 243, NORTH)
        self.assertEqual(plan.through_door(243, NORTH), 248)
        self.assertEqual((plan.squares[248], plan.rows), ((0, 1), 6))
        self.assertEqual(edits.delete_room(plan, 248), self.plan)

    def test_free_numbers_wrap_round(self):
        plan = edits.change_room(edits.new_building(), 0, number=999_999)
        self.assertEqual(list(edits.add_room(plan, 999_999, EAST).rooms), [999_999, 0])

    def test_doors_and_the_entrance_follow_a_new_number(self):
        plan = edits.change_room(self.plan, 0, number=7)
        self.assertEqual((plan.entrance, plan.through_door(241, EAST)), (7, 7))

    def test_a_door_can_be_closed_once_there_is_another_way(self):
        plan = edits.close_door(edits.open_door(self.plan, 247, SOUTH), 0, WEST)
        self.assertEqual(plan.squares, self.plan.squares)
        self.assertEqual(plan.through_door(0, NORTH), 247)
        self.assertIsNone(plan.through_door(241, EAST))

    def test_refusals_name_the_room(self):
        for edit, arguments, reason in (
            (edits.add_room, (247, SOUTH), "Room 0 is already south of room 247."),
            (edits.delete_room, (0,), "Room 0 is the entrance."),
            (edits.delete_room, (234,), "Room 234 is on the only way to room 231."),
            (edits.close_door, (243, EAST), "of room 243 is on the only way to room 245."),
            (edits.close_door, (243, NORTH), "Room 243 has no north door."),
            (edits.open_door, (243, NORTH), "There is no room north of room 243."),
            (edits.choose_entrance, (5,), "room 5, but there is no such room."),
            (edits.rename_building, (" ",), "The building's name must not be empty."),
        ):
            self.assertIn(reason, str(self.refusal(edit, self.plan, *arguments)))

    def test_bad_changes_name_the_room(self):
        for changes, reason in (
            ({"nuggets": "many"}, "Room 245: nuggets must be a whole number"),
            ({"number": -1}, "Room 245: number must be from 0"),
            ({"number": 0}, "Room 0: .* cannot have the same number"),
        ):
            with self.assertRaisesRegex(InputError, reason):
                edits.change_room(self.plan, 245, **changes)

    def test_random_edits_keep_the_map_true_and_can_be_saved(self):
        dice, path = random.Random(1), self.folder / "edited.json"
        plan = edits.new_building()
        for _ in range(10):
            for _ in range(30):
                plan = random_edit(plan, dice)
                for (number, side), other in plan.doors.items():
                    self.assertEqual(plan.beside(number, side), other)
                    self.assertEqual(plan.through_door(other, side.opposite), number)
            write_plan(path, plan)
            self.assertEqual(read_plan(path), plan)
        self.assertGreater(len(plan.rooms), 10)
