import doctest
import keyword
import random
import unittest

from coursework.core.geometry import COMPASS, Direction
from coursework.rooms.explorer import Explorer
from coursework.rooms.log import variable_names
from coursework.rooms.plans.building_file import read_building
from coursework.rooms.plans.edits import change_room
from coursework.rooms.room import Room
from tests.rooms.plans.test_edits import random_edit
from tests.rooms.plans.test_plan import corridor
from tests.rooms.test_room import AWKWARD_TEXTS

TYPED = (*AWKWARD_TEXTS, "", " 7 ", "-5", "1.5", "9" * 5000, "a\nb", "a\tb", "\ud800", "\0")
ATTRIBUTES = ("name", "research_area", "nuggets", "number", "west")


def doctest_failures(explorer):
    """What doctest says about an explorer's log, which is nothing if it passes."""
    test = doctest.DocTestParser().get_doctest(explorer.log.doctest_text(), {}, "log", None, 0)
    assert len(test.examples) == len(explorer.log.entries)
    report = []
    doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    Room.current_room = explorer.standing_in
    return "".join(report)


def random_click(explorer, dice):
    clicks = (
        lambda: explorer.select(dice.choice(list(explorer.layout.rooms))),
        lambda: explorer.follow(dice.choice(COMPASS)),
        lambda: explorer.walk(dice.choice(COMPASS)),
        lambda: explorer.set_attribute(dice.choice(ATTRIBUTES), dice.choice(TYPED)),
        lambda: explorer.quiz_research_area(dice.choice(TYPED)),
        lambda: explorer.quiz_research_area(explorer.selected.research_area),
        explorer.select_current_room,
        explorer.enter_selected,
        explorer.print_room,
        explorer.print_all_rooms,
    )
    dice.choices(clicks, weights=(3, 3, 3, 6, 1, 1, 1, 1, 2, 0.3))[0]()


class LogTest(unittest.TestCase):
    def test_a_short_session(self):
        explorer = Explorer(read_building())
        explorer.walk(Direction.WEST)
        explorer.set_attribute("number", "7")
        self.assertEqual(
            explorer.log.doctest_text().splitlines()[2:],
            [
                '>>> front_entrance = Room(0, "Front Entrance", "", 0)',
                ">>> Room.current_room = front_entrance",
                '>>> foyer = Room(241, "Foyer", "", 0)',
                ">>> foyer.connect(Direction.EAST, front_entrance)",
                ">>> Room.current_room = Room.current_room.west",
                ">>> foyer.number = 7",
                "Traceback (most recent call last):",
                "  ...",
                "AttributeError: number is read-only",
            ],
        )

    def test_the_set_up_does_not_grow_with_the_building(self):
        explorer = Explorer(corridor(2500))
        explorer.select(1200)
        explorer.print_room()
        self.assertEqual(len(explorer.log.entries), 11)
        self.assertEqual(doctest_failures(explorer), "")

    def test_random_sessions_pass_as_doctests_and_keep_the_rooms_true_to_the_plan(self):
        dice = random.Random(1)
        explorer = Explorer(read_building())
        for _ in range(25):
            for _ in range(4):
                explorer = Explorer(random_edit(explorer.layout, dice))
            for _ in range(30):
                random_click(explorer, dice)
            self.assertEqual(doctest_failures(explorer), "")
            for number, room in explorer.rooms.items():
                values = (room.number, room.name, room.research_area, room.nuggets)
                self.assertEqual(explorer.layout.rooms[number][:4], values)


class VariablesTest(unittest.TestCase):
    def test_the_bundled_names(self):
        names = variable_names(read_building().plan)
        self.assertEqual(
            [names[number] for number in (245, 0, 242, 243)],
            ["ward_office", "front_entrance", "hallway_242", "hallway_243"],
        )

    def test_awkward_names_give_different_identifiers(self):
        texts = (*AWKWARD_TEXTS, "Hall", "Hall", "hall_21", "room 4")
        layout = corridor(len(texts))
        for number, text in enumerate(texts):
            layout = change_room(layout, number, name=text)
        names = set(variable_names(layout.plan).values())
        self.assertEqual(len(names), len(texts))
        self.assertIn("cafe", names)
        for name in names:
            self.assertTrue(name.isidentifier() and not keyword.iskeyword(name), name)
            self.assertNotIn(name, ("print", "room", "rooms"))
