import unittest
from contextlib import suppress

from coursework.rooms.quiz import Outcome, Quiz, clue, quiz_player
from coursework.rooms.room import Room


def after(answers, nuggets=15):
    quiz, messages = Quiz(Room(1, "Office", "spoken dialog", nuggets)), []
    questions = quiz_player(quiz, messages.append)
    with suppress(StopIteration):
        for answer in (None, *answers):
            questions.send(answer)
    clues = sum(message.text.startswith("Clue") for message in messages)
    return quiz.outcome, quiz.winnings, quiz.tries_left, clues


class QuizTest(unittest.TestCase):
    def test_right_on_the_last_try(self):
        self.assertEqual(after(["a", "b", " Spoken  DIALOG"]), (Outcome.WON, 15, 0, 2))

    def test_there_is_no_fourth_try(self):
        self.assertEqual(after(["a", "b", "c", "spoken dialog"]), (Outcome.LOST, 0, 0, 2))

    def test_an_empty_answer_leaves_without_spending_a_try(self):
        self.assertEqual(after(["a", "  ", "spoken dialog"]), (Outcome.OPEN, 0, 2, 1))

    def test_a_quiz_for_no_nuggets_can_be_won(self):
        self.assertEqual(after(["spoken dialog"], nuggets=0), (Outcome.WON, 0, 2, 0))

    def test_clues_give_away_no_letter_of_a_short_answer(self):
        self.assertEqual(clue("spoken dialog", 2), "Clue: it has 12 characters, in 2 words.")
        self.assertEqual(clue("spoken dialog", 1), 'Clue: it starts with "spo".')
        for short in ("R", "AI", "HCI", "数学"):
            self.assertNotIn("starts", clue(short, 1))
