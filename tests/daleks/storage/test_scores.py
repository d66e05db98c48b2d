import json
from concurrent.futures import ThreadPoolExecutor

from coursework.daleks.game import new_game
from coursework.daleks.rules import Rules
from coursework.daleks.storage.scores import (
    SCORES_FILE,
    HighScore,
    add_score,
    checked_name,
    earns_place,
    read_scores,
    set_aside,
)
from tests.support import FORMATS, FolderTest, run_python

FIRST_FORMAT = FORMATS / "daleks-scores-1.json"

# The pause between reading and writing is where a score would be lost if there were no lock.
SLOW_COPY = """
import sys, time
from coursework.daleks import game
from coursework.daleks.storage import scores
write = scores.write_scores
scores.write_scores = lambda *arguments: (time.sleep(0.02), write(*arguments))
for number in range(5):
    scores.add_score(sys.argv[1], game.new_game(number)._replace(score=10))
"""


def finished(score, number=1, **changes):
    return new_game(number)._replace(score=score, level=9, **changes)


class ScoresTest(FolderTest):
    def test_the_first_format_opens_for_ever(self):
        expected = [HighScore("Équipe A", 1240, 10, 48213), HighScore("Team B", 90, 3, 7)]
        self.assertEqual(read_scores(FIRST_FORMAT), expected)

    def test_the_best_ten_are_kept_in_order(self):
        for number in range(1, 12):
            self.assertEqual(add_score("Ace", finished(10 * number, number)), 1)
        entries = read_scores()
        self.assertEqual([entry.score for entry in entries], list(range(110, 10, -10)))
        self.assertFalse(earns_place(finished(20), entries))
        self.assertIsNone(add_score("Red", finished(20)))
        self.assertTrue(earns_place(finished(30), entries))
        self.assertEqual(add_score("Red", finished(30)), 10)

    def test_a_name_has_one_entry_for_a_game_number(self):
        add_score("Ace", finished(50))
        self.assertIsNone(add_score(" ACE ", finished(40)))
        self.assertEqual(add_score("ace", finished(60)), 1)
        self.assertEqual(add_score("ace", finished(60)), 1)
        self.assertEqual(add_score("Red", finished(60)), 2)
        self.assertEqual([entry.name for entry in read_scores()], ["ace", "Red"])

    def test_a_restored_game_keeps_the_name_that_it_was_first_listed_under(self):
        saved = finished(50)
        add_score("Low", finished(40))  # a classmate's, which cannot have come from that save
        self.assertEqual(add_score("Ace", finished(60), saved), 1)
        for score in (50, 60, 70):
            self.assertIn("under Ace", str(self.refusal(add_score, "Red", finished(score), saved)))
        self.assertEqual(add_score("ACE", finished(70), saved), 1)
        self.assertEqual(add_score("Red", finished(60, number=2), finished(50, number=2)), 2)

    def test_only_unaided_games_under_the_full_rules_count(self):
        for game in (finished(0), finished(50, practice=True), finished(50, rules=Rules.BASE)):
            self.assertFalse(earns_place(game, []))
            self.assertIsNone(add_score("Ace", game))
        self.assertFalse(SCORES_FILE.exists())

    def test_names(self):
        self.assertEqual(checked_name("  Cafe\u0301 \t Two\n"), "Café Two")
        self.assertEqual(checked_name("علی\u200cمحمد"), "علی\u200cمحمد")
        for name in ("", " \u200d ", "x" * 25, "bell\a", "\ud800", "\u200b"):
            self.assertIn("name", str(self.refusal(checked_name, name)))

    def test_two_copies_of_the_game_lose_no_score(self):
        with ThreadPoolExecutor() as pool:
            runs = list(pool.map(lambda name: run_python("-c", SLOW_COPY, name), ["Ace", "Red"]))
        self.assertEqual([run.err for run in runs], ["", ""])
        self.assertEqual(len(read_scores()), 10)


class BadFileTest(FolderTest):
    def test_a_bad_list_is_kept_until_it_is_set_aside(self):
        impossible = {"name": "Ace", "score": 40, "level": 1, "number": 1}
        contents = ("", '{"version": 2}', json.dumps({"version": 1, "scores": [impossible]}))
        for number, content in enumerate(contents, 1):
            path = self.write(SCORES_FILE, content)
            self.refusal(add_score, "Ace", finished(50))
            self.assertEqual(path.read_text(), content)
            kept = set_aside()
            self.assertEqual(kept.name, f"daleks-scores-old-{number}.json")
            self.assertEqual(kept.read_text(), content)
            self.assertEqual(add_score("Ace", finished(50)), 1)

    def test_a_good_list_is_not_set_aside(self):
        add_score("Ace", finished(50))
        self.assertIsNone(set_aside())
        self.assertEqual(len(read_scores()), 1)

    def test_damage(self):
        self.assert_survives_damage(read_scores, FIRST_FORMAT.read_bytes())
