import doctest
import unittest

from coursework.core.geometry import COMPASS, Direction
from coursework.rooms.room import Room
from tests.support import FORMATS

AWKWARD_TEXTS = (
    "[exit] $x {", 'say "hi"', "it's", "'\"\\", "研究室", "می\u200cشود", "👩\u200d🔬",
    "Dr.\u00a0No", "class", "print", "Room", "rooms", "42", ">>> 1", "...", "<BLANKLINE>",
    "# doctest: +BAD", "Traceback (most recent call last):", "Café", "x" * 80,
)  # fmt: skip


class RoomTest(unittest.TestCase):
    def setUp(self):
        self.office = Room(245, "Dr. Ward's Office", "spoken dialog", 15)
        self.entrance = Room(0, "Front Entrance", "", 0)

    def test_a_doctest_copied_from_the_first_released_log_passes(self):
        sample = str(FORMATS / "rooms-log-1.txt")
        result = doctest.testfile(sample, module_relative=False, encoding="utf-8", verbose=False)
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 40)

    def test_mutators_store_good_values_and_keep_the_old_after_bad_ones(self):
        for attribute, good, bad in (
            ("name", "Lab", " "),
            ("research_area", "", "a\nb"),
            ("nuggets", 0, -1),
        ):
            setattr(self.office, attribute, good)
            self.assertRaises(ValueError, setattr, self.office, attribute, bad)
            self.assertEqual(getattr(self.office, attribute), good)

    def test_names_in_any_script_are_kept_as_they_are(self):
        for name in AWKWARD_TEXTS:
            self.assertEqual(Room(1, f" {name} ", "", 0).name, name)

    def test_bad_names(self):
        for name in ("", "\u00a0", "x" * 81, "a\tb", "a\x1bb", "a\x85b", "a\u2028b", "\ud800"):
            self.assertRaises(ValueError, Room, 1, name, "", 0)
        self.assertRaises(TypeError, Room, 1, None, "", 0)

    def test_numbers_are_whole_and_bounded(self):
        self.assertEqual(Room(999_999, "A", "", 10**6).nuggets, 10**6)
        self.assertRaises(ValueError, Room, 10**6, "A", "", 0)
        self.assertRaises(ValueError, Room, 1, "A", "", 10**6 + 1)
        for value in (True, 1.0, "1", None):
            self.assertRaises(TypeError, Room, value, "A", "", 0)
            self.assertRaises(TypeError, Room, 1, "A", "", value)

    def test_the_constructor_checks_every_argument(self):
        for arguments in ((-1, "A", "", 0), (1, "", "", 0), (1, "A", "\0", 0), (1, "A", "", -1)):
            self.assertRaises(ValueError, Room, *arguments)

    def test_the_number_and_the_neighbours_are_read_only(self):
        for attribute in ("number", "north", "south", "east", "west"):
            self.assertRaises(AttributeError, setattr, self.office, attribute, self.entrance)

    def test_neighbours_are_references_in_both_directions(self):
        for direction in COMPASS:
            first, second = Room(1, "A", "", 0), Room(0, "B", "", 0)
            first.connect(direction, second)
            self.assertIs(getattr(first, direction.word), second)
            self.assertIs(getattr(second, direction.opposite.word), first)
            self.assertEqual(first.neighbour_number(direction), 0)
            self.assertEqual(first.neighbour_number(direction.opposite), -1)

    def test_a_neighbour_is_set_once_and_a_refusal_changes_neither_room(self):
        self.office.connect(Direction.WEST, self.entrance)
        other = Room(1, "Other", "", 0)
        self.assertRaises(ValueError, self.office.connect, Direction.WEST, other)
        self.assertRaises(ValueError, other.connect, Direction.WEST, self.entrance)
        self.assertRaises(ValueError, other.connect, Direction.WEST, other)
        self.assertRaises(ValueError, other.connect, Direction.NORTH_EAST, self.office)
        self.assertRaises(TypeError, other.connect, Direction.WEST, 245)
        self.assertEqual([other.neighbour(side) for side in COMPASS], [None] * 4)

    def test_the_quiz_ignores_case_spaces_and_normal_form(self):
        self.assertEqual(self.office.quiz_research_area("  SPOKEN \u00a0 dialog "), 15)
        self.assertEqual(self.office.quiz_research_area("spoken"), 0)
        self.office.research_area = "Géométrie Straße"
        self.assertEqual(self.office.quiz_research_area("GE\u0301OME\u0301TRIE STRASSE"), 15)
        self.office.research_area = "Moore’s law"
        self.assertEqual(self.office.quiz_research_area("moore's law"), 15)

    def test_a_room_with_no_research_area_never_pays(self):
        self.entrance.nuggets = 9
        for answer in ("", " ", "(none)"):
            self.assertEqual(self.entrance.quiz_research_area(answer), 0)

    def test_str_explains_every_attribute(self):
        self.office.connect(Direction.WEST, self.entrance)
        self.assertEqual(
            str(self.office),
            "Room 245: Dr. Ward's Office\n"
            "  Research area: spoken dialog\n"
            "  Gold nuggets for the right answer: 15\n"
            "  Neighbours (-1 is none): north -1, south -1, east -1, west 0",
        )
