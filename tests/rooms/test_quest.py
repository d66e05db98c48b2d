import random
import unittest

from coursework.core.geometry import Direction
from coursework.rooms import edits
from coursework.rooms.building_file import read_plan
from coursework.rooms.explorer import Explorer
from coursework.rooms.quest import Phase, Quest
from coursework.rooms.quiz import Outcome
from coursework.rooms.room import Room
from tests.rooms.test_plan import corridor

ROUND_TRIP = [
    "w",
    "n",
    "e",
    "machine learning",
    "w",
    "w",
    "decision making",
    "e",
    "n",
    "e",
    "spoken dialog",
    "w",
    "w",
    "a",
    "b",
    "c",
    "e",
    "s",
    "s",
    "E",
]


def say(quest, *lines):
    """What a quest replies to some typed lines."""
    start = len(quest.transcript)
    for line in lines:
        quest.reply(line)
    return "\n".join(message.text for message in quest.transcript[start:])


def started(plan):
    quest = Quest(plan)
    quest.give_name("Digger")
    return quest


class QuestTest(unittest.TestCase):
    def setUp(self):
        self.quest = started(read_plan())

    def test_a_whole_game_ends_only_back_at_the_entrance(self):
        self.assertIn("Go back to the entrance", say(self.quest, *ROUND_TRIP[:-1]))
        self.assertIs(self.quest.phase, Phase.MOVE)
        ending = say(self.quest, ROUND_TRIP[-1])
        self.assertIn("40 of 50 gold nuggets, 3 of 4 quizzes won, 8 of 11 rooms visited", ending)
        self.assertIs(self.quest.phase, Phase.OVER)
        self.assertEqual(say(self.quest, "w", "q"), "")

    def test_coming_back_early_does_not_end_it(self):
        self.assertIn("4 quizzes still to settle", say(self.quest, "w", "e"))

    def test_walls_unknown_moves_help_and_quitting(self):
        self.assertEqual(say(self.quest, " n "), "There is a wall to the north.")
        self.assertIn('"west" is not a move', say(self.quest, "west"))
        self.assertIn("Your mission", say(self.quest, "h"))
        self.assertIn("Summary: 0 of 50", say(self.quest, "q"))

    def test_names(self):
        self.assertIn("Hello, Miner.", say(Quest(read_plan()), " "))
        quest = Quest(read_plan())
        self.assertIn("at most 80", say(quest, "x" * 81))
        self.assertIs(quest.phase, Phase.NAME)

    def test_tries_last_for_the_whole_game(self):
        say(self.quest, "w", "n", "e", "wrong", "", "w", "e", "wrong")
        self.quest.walk(Direction.WEST)
        self.assertIn("1 try left", say(self.quest, "e"))
        self.assertIn("already lost", say(self.quest, "wrong", "w", "e"))
        self.assertIs(self.quest.quizzes[247].outcome, Outcome.LOST)

    def test_nuggets_are_awarded_once(self):
        say(self.quest, "w", "n", "e", "machine learning", "", "w", "e")
        self.quest.answer("machine learning")
        self.assertEqual((self.quest.total, self.quest.settled), (5, 1))

    def test_clicks_go_only_through_doors_and_reveal_the_map(self):
        self.quest.walk_to(247)
        self.assertEqual((self.quest.visited, self.quest.revealed), ({0}, {0, 241}))
        self.quest.walk_to(241)
        self.assertIs(Room.current_room, self.quest.building.rooms[241])
        self.assertEqual(self.quest.revealed, {0, 241, 242, 234, 209})

    def test_resuming_in_the_middle_of_a_quiz(self):
        say(self.quest, "w", "n", "e")
        Explorer(read_plan())
        self.quest.resume()
        self.assertIn("Right!", say(self.quest, "machine learning"))

    def test_with_no_quizzes_the_player_goes_out_and_comes_back(self):
        quest = started(corridor(2))
        self.assertIs(quest.phase, Phase.MOVE)
        self.assertIn("complete", say(quest, "w", "e"))
        self.assertIs(started(edits.new_building()).phase, Phase.OVER)

    def test_an_entrance_that_is_the_only_office(self):
        quest = started(edits.change_room(edits.new_building(), 0, research_area="R", nuggets=1))
        self.assertIs(quest.phase, Phase.ANSWER)
        self.assertIn("1 of 1 gold nugget,", say(quest, "", "", "r"))

    def test_random_play_adds_up_and_never_shows_an_answer(self):
        plan, dice = read_plan(), random.Random(1)
        answers = [room.research_area for room in plan.rooms.values() if room.research_area]
        for _ in range(10):
            quest = started(plan)
            for _ in range(300):
                lines = [*answers, ""] if quest.phase is Phase.ANSWER else [*"nsewhx", ""]
                text = say(quest, dice.choice(lines))
                self.assertFalse(any(answer in text for answer in answers), text)
            won = [quiz for quiz in quest.quizzes.values() if quiz.outcome is Outcome.WON]
            self.assertEqual(quest.total, sum(quiz.office.nuggets for quiz in won))
