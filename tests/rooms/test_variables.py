import keyword
import unittest

from coursework.rooms.building_file import read_plan
from coursework.rooms.edits import change_room
from coursework.rooms.variables import variable_names
from tests.rooms.test_checks import AWKWARD_TEXTS
from tests.rooms.test_plan import corridor


class VariablesTest(unittest.TestCase):
    def test_the_bundled_names(self):
        names = variable_names(read_plan())
        self.assertEqual(
            [names[number] for number in (245, 0, 242, 243)],
            ["ward_office", "front_entrance", "hallway_242", "hallway_243"],
        )

    def test_awkward_names_give_different_identifiers(self):
        texts = (*AWKWARD_TEXTS, "Hall", "Hall", "hall_21", "room 4")
        plan = corridor(len(texts))
        for number, text in enumerate(texts):
            plan = change_room(plan, number, name=text)
        names = set(variable_names(plan).values())
        self.assertEqual(len(names), len(texts))
        self.assertIn("cafe", names)
        for name in names:
            self.assertTrue(name.isidentifier() and not keyword.iskeyword(name), name)
            self.assertNotIn(name, ("print", "room", "rooms"))
