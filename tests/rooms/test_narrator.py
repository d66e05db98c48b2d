import random
import unittest

from coursework.rooms.narrator import Narrator, Phase
from coursework.rooms.plans import edits
from coursework.rooms.plans.building_file import read_building
from coursework.rooms.plans.plan import Layout
from coursework.rooms.replies import clue
from coursework.rooms.room import Room
from tests.rooms.plans.test_plan import corridor

ROUND_TRIP = [
    "w", "n", "e", "machine learning", "w", "w", "decision making", "e", "n", "e", "spoken dialog",
    "w", "w", "cats", "dogs", "mice", "e", "s", "s", "E",
]  # fmt: skip


def say(narrator, *lines):
    """What a narrator replies to some typed lines."""
    start = len(narrator.transcript)
    for line in lines:
        narrator.reply(line)
    return "\n".join(text for text, _ in narrator.transcript[start:])


def started(layout):
    narrator = Narrator(layout)
    narrator.reply("Digger")
    return narrator


class NarratorTest(unittest.TestCase):
    def setUp(self):
        self.narrator = started(read_building())

    def test_a_whole_game_ends_only_back_at_the_entrance(self):
        self.assertIn("Go back to the entrance", say(self.narrator, *ROUND_TRIP[:-1]))
        self.assertIs(self.narrator.phase, Phase.MOVE)
        ending = say(self.narrator, ROUND_TRIP[-1])
        self.assertIn("40 of 50 gold nuggets, 3 of 4 quizzes won, 8 of 11 rooms visited", ending)
        self.assertIs(self.narrator.phase, Phase.OVER)
        self.assertEqual(say(self.narrator, "w", "q"), "")

    def test_coming_back_early_does_not_end_it(self):
        self.assertIn("4 quizzes still to settle", say(self.narrator, "w", "e"))

    def test_walls_unknown_moves_help_and_quitting(self):
        self.assertEqual(say(self.narrator, " n "), "There is a wall to the north.")
        self.assertIn('"dance" is not a move', say(self.narrator, "dance"))
        self.assertIn("Your mission", say(self.narrator, "h"))
        self.assertIn("Summary: 0 of 50", say(self.narrator, "q"))

    def test_moves_can_be_words(self):
        say(self.narrator, "West", "go north", "Walk to the east.", "w", "GO  S")
        self.assertEqual(Room.current_room.number, 241)
        self.assertIn("Your mission", say(self.narrator, "help"))
        self.assertIn("seminar lists", say(self.narrator, "look"))
        self.assertIn("Goodbye", say(self.narrator, "quit"))
        self.assertIn("Goodbye", say(Narrator(read_building()), "quit"))

    def test_hyphens_and_end_punctuation_do_not_make_an_answer_wrong(self):
        for area, answer, is_right in (
            ("decision making", "Decision-making!", True),
            ("human–computer interaction", '"human computer interaction."', True),
            ("e-mail", "email?", True),
            ("A.I.", "a.i", True),
            ("west", "west", True),
            ("?", "?", True),
            ("?", "!", False),
            ("C++", "C", False),
        ):
            narrator = started(edits.change_room(corridor(2), 0, research_area=area))
            self.assertEqual("Right!" in say(narrator, answer), is_right, answer)

    def test_a_near_miss_or_a_move_in_a_quiz_costs_no_try(self):
        say(self.narrator, "w", "n", "n", "e")
        self.assertIn("spoken ??????", say(self.narrator, "spoken dialogue"))
        self.assertIn("wall to the north", say(self.narrator, "n", "help", "spokn dialog"))
        self.assertIn("room 243", say(self.narrator, "go west"))
        self.assertIn("3 tries left", say(self.narrator, "e"))
        self.assertIn("2 tries left", say(self.narrator, "computer graphics"))

    def test_every_answer_can_be_read_without_entering_an_office(self):
        read = say(self.narrator, "w", "w", "e", "s", "s")
        for office in self.narrator.quest.offices:
            self.assertIn(office.research_area, read)
            self.assertNotIn(office, self.narrator.quest.visited)

    def test_the_ending_shows_the_answers(self):
        self.assertNotIn("interactive systems", say(self.narrator, *ROUND_TRIP[:-1]))
        ending = say(self.narrator, ROUND_TRIP[-1])
        self.assertIn("Dr. Novick's Office: interactive systems (lost)", ending)
        self.assertIn("Dr. Ward's Office: spoken dialog (won)", ending)

    def test_names(self):
        self.assertIn("Hello, Miner.", say(Narrator(read_building()), " "))
        narrator = Narrator(read_building())
        self.assertIn("at most 80", say(narrator, "x" * 81))
        self.assertIs(narrator.phase, Phase.NAME)

    def test_tries_last_for_the_whole_game(self):
        say(self.narrator, "w", "n", "e", "wrong", "", "w", "e", "wrong")
        self.narrator.walk_to(242)
        self.assertIn("1 try left", say(self.narrator, "e"))
        self.assertIn("already lost", say(self.narrator, "wrong", "w", "e"))

    def test_right_on_the_last_try_and_nuggets_are_awarded_once(self):
        text = say(self.narrator, "w", "n", "e", "cats", "dogs", " Machine  LEARNING")
        self.assertEqual((text.count("Clue"), text.count("Right")), (2, 1))
        self.assertIn("already won", say(self.narrator, "w", "e", "machine learning"))
        self.assertEqual(self.narrator.quest.total, 5)

    def test_clicks_go_only_through_doors_and_reveal_the_map(self):
        def seen():
            return set(filter(self.narrator.has_seen, self.narrator.rooms))

        self.narrator.walk_to(247)
        self.assertEqual(seen(), {0, 241})
        self.narrator.walk_to(241)
        self.assertIs(Room.current_room, self.narrator.rooms[241])
        self.assertEqual(seen(), {0, 241, 242, 234, 209})

    def test_clues_give_away_no_letter_of_a_short_answer(self):
        self.assertEqual(clue("spoken dialog", 2), "Clue: it has 12 letters, in 2 words.")
        self.assertEqual(clue("3D art", 2), "Clue: it has 5 non-space characters, in 2 words.")
        self.assertEqual(clue("spoken dialog", 1), 'Clue: it starts with "spo".')
        for short in ("R", "AI", "HCI", "数学"):
            self.assertNotIn("starts", clue(short, 1))

    def test_with_no_quizzes_the_player_goes_out_and_comes_back(self):
        narrator = started(corridor(2))
        self.assertIs(narrator.phase, Phase.MOVE)
        self.assertIn("complete", say(narrator, "w", "e"))
        self.assertIs(started(Layout(edits.NEW_BUILDING)).phase, Phase.OVER)

    def test_an_entrance_that_is_the_only_office(self):
        narrator = started(
            edits.change_room(Layout(edits.NEW_BUILDING), 0, research_area="R", nuggets=1)
        )
        self.assertIs(narrator.phase, Phase.ANSWER)
        self.assertIn("1 of 1 gold nugget,", say(narrator, "", "", "r"))

    def test_random_play_adds_up(self):
        layout, dice = read_building(), random.Random(1)
        answers = [room.research_area for room in layout.rooms.values() if room.research_area]
        for _ in range(10):
            narrator = started(layout)
            for _ in range(300):
                lines = [*answers, "", "w"] if narrator.phase is Phase.ANSWER else [*"nsewhx", ""]
                say(narrator, dice.choice(lines))
            self.assertEqual(narrator.quest.total, sum(room.nuggets for room in narrator.quest.won))
