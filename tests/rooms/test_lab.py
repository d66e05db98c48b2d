from tests.support import FolderTest, run_cli

ANNEX = """{"version": 1, "entrance": 0, "rooms": [{"number": 0, "name": "Porch", "east": 1},
{"number": 1, "name": "Den", "research_area": "AREA", "nuggets": 0}]}"""


def basic(typed, *building):
    status, out, err = run_cli("rooms", "console", *building, "--basic", typed=typed)
    assert (status, err) == (0, "")
    return out


class LabTest(FolderTest):
    def test_everything_comes_in_the_order_that_it_was_set(self):
        out = basic("Digger\nno\nInteractive  Systems\n")
        parts = ("Welcome", "Digger", "mission", "Moves", "room 244", "Wrong", "Right", "10 gold")
        places = [out.index(part) for part in parts]
        self.assertEqual(places, sorted(places))

    def test_its_rooms_are_the_bundled_buildings_and_are_printed_even_if_input_ends(self):
        self.assertTrue(basic("").endswith(run_cli("rooms", "list").out))

    def test_there_is_no_fourth_try(self):
        self.assertIn("have 10 gold", basic("A\na\nb\ninteractive systems\n"))
        self.assertIn("have 0 gold", basic("A\na\nb\nc\ninteractive systems\n"))

    def test_another_building_with_a_quiz_for_no_nuggets_or_with_no_quiz(self):
        path = self.write("annex.json", ANNEX)
        self.assertRegex(basic("A\narea\n", path), "(?s)room 1, Den.*Right.*have 0 gold.*Porch")
        self.write("annex.json", ANNEX.replace("AREA", ""))
        self.assertNotIn("Tries", basic("A\n", path))
