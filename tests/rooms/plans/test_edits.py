import random

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS
from coursework.rooms.plans import edits
from coursework.rooms.plans.building_file import plan_text, read_building
from coursework.rooms.plans.plan import Layout
from tests.rooms.test_room import AWKWARD_TEXTS
from tests.support import FolderTest

NORTH, SOUTH, EAST, WEST = COMPASS


def random_edit(layout, dice):
    """The plan after some edit, which is the same plan if the edit was refused."""
    number, side = dice.choice(list(layout.rooms)), dice.choice(COMPASS)
    text = dice.choice(AWKWARD_TEXTS)
    choices = (
        lambda: edits.add_room(layout, number, side),
        lambda: edits.add_room(layout, number, side.opposite),
        lambda: edits.change_room(layout, number, name=text, nuggets=dice.randrange(9)),
        lambda: edits.change_room(layout, number, research_area=text, description=text),
        lambda: edits.change_room(layout, number, number=dice.randrange(20)),
        lambda: edits.delete_room(layout, number),
        lambda: edits.open_door(layout, number, side),
        lambda: edits.close_door(layout, number, side),
        lambda: edits.choose_entrance(layout, number),
        lambda: edits.rename_building(layout, text),
    )
    try:
        return dice.choice(choices)()
    except InputError:
        return layout


class EditsTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.layout = read_building()

    def test_a_new_room_has_a_door_and_the_next_free_number(self):
        layout = edits.add_room(self.layout, 243, NORTH)
        self.assertEqual(layout.rooms[243].through_door(NORTH), 248)
        self.assertEqual((layout.squares[248], layout.rows), ((0, 1), 6))
        self.assertEqual(edits.delete_room(layout, 248).plan, self.layout.plan)

    def test_free_numbers_wrap_round(self):
        layout = edits.change_room(Layout(edits.NEW_BUILDING), 0, number=999_999)
        self.assertEqual(list(edits.add_room(layout, 999_999, EAST).rooms), [999_999, 0])

    def test_doors_and_the_entrance_follow_a_new_number(self):
        layout = edits.change_room(self.layout, 0, number=7)
        self.assertEqual((layout.plan.entrance, layout.rooms[241].through_door(EAST)), (7, 7))

    def test_a_door_can_be_closed_once_there_is_another_way(self):
        layout = edits.close_door(edits.open_door(self.layout, 247, SOUTH), 0, WEST)
        self.assertEqual(layout.squares, self.layout.squares)
        self.assertEqual(layout.rooms[0].through_door(NORTH), 247)
        self.assertIsNone(layout.rooms[241].through_door(EAST))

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
            self.assertIn(reason, str(self.refusal(edit, self.layout, *arguments)))

    def test_bad_changes_name_the_room(self):
        for changes, reason in (
            ({"nuggets": "many"}, "Room 245: nuggets must be a whole number"),
            ({"number": -1}, "Room 245: number must be from 0"),
            ({"number": 0}, "Room 0: .* cannot have the same number"),
        ):
            with self.assertRaisesRegex(InputError, reason):
                edits.change_room(self.layout, 245, **changes)

    def test_random_edits_keep_the_map_true_and_can_be_saved(self):
        dice, path = random.Random(1), self.folder / "edited.json"
        layout = Layout(edits.NEW_BUILDING)
        for _ in range(10):
            for _ in range(30):
                layout = random_edit(layout, dice)
                for number, room in layout.rooms.items():
                    for side in COMPASS:
                        if (other := room.through_door(side)) is not None:
                            self.assertEqual(layout.beside(number, side), other)
                            self.assertEqual(
                                layout.rooms[other].through_door(side.opposite), number
                            )
            path.write_text(plan_text(layout.plan), encoding="utf-8")
            self.assertEqual(read_building(path).plan, layout.plan)
        self.assertGreater(len(layout.rooms), 10)
