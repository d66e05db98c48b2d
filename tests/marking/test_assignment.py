import itertools
import unittest

from coursework.marking.assignment import Part, Rubric
from coursework.marking.results import Result, Verdict
from coursework.marking.runner import not_run

RIGHT, WRONG, UNSURE = (Result(verdict) for verdict in Verdict)
RUBRIC = Rubric((Part("A", 10, ("a-*",)), Part("B", 30, ("a-2", "b"))), zero_unless=("builds",))
NAMES = ("builds", "a-1", "a-2", "b", "extra")


def results(*given):
    return dict(zip(NAMES, given, strict=True))


class RubricTest(unittest.TestCase):
    def test_a_part_is_all_or_nothing(self):
        self.assertEqual(RUBRIC.score(results(RIGHT, RIGHT, RIGHT, RIGHT, WRONG)), (40, 40, 40))
        self.assertEqual(RUBRIC.score(results(RIGHT, WRONG, RIGHT, RIGHT, RIGHT)).points, 30)
        self.assertEqual(RUBRIC.score(results(RIGHT, RIGHT, WRONG, RIGHT, RIGHT)).points, 0)
        self.assertEqual(RUBRIC.score(results(WRONG, RIGHT, RIGHT, RIGHT, RIGHT)).points, 0)

    def test_points_are_blank_exactly_when_a_cannot_tell_could_change_them(self):
        for given in itertools.product((RIGHT, WRONG, UNSURE), repeat=len(NAMES)):
            choices = [(RIGHT, WRONG) if each is UNSURE else (each,) for each in given]
            possible = {RUBRIC.score(results(*way)).points for way in itertools.product(*choices)}
            expected = min(possible) if len(possible) == 1 else None
            self.assertEqual(RUBRIC.score(results(*given)).points, expected, given)
            self.assertEqual(bool(RUBRIC.doubts(results(*given))), expected is None, given)

    def test_a_check_that_was_not_run_counts_as_the_one_that_blocked_it(self):
        self.assertEqual(
            RUBRIC.score(results(RIGHT, WRONG, RIGHT, not_run("a-1"), RIGHT)).points, 0
        )
        unsure = results(RIGHT, RIGHT, RIGHT, not_run("extra"), UNSURE)
        self.assertEqual((RUBRIC.score(unsure), RUBRIC.doubts(unsure)), ((10, 40, 40), ["extra"]))


class ReasonTest(unittest.TestCase):
    def test_it_is_one_line_with_every_part(self):
        result = Result(Verdict.WRONG, "an item is lost", "f()", "1", "2\n3", "A typo?", "a.py", 4)
        self.assertEqual(
            result.reason,
            "An item is lost. Did: f(). Expected: 1. Got: 2 3 Where: a.py, line 4."
            " Likely cause: A typo?",
        )

    def test_a_name_from_the_code_keeps_its_case(self):
        self.assertEqual(Result(Verdict.WRONG, "size() is short").reason, "size() is short.")
