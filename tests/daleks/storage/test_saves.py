import json
import random
from unittest import mock

from coursework.daleks.game import Game, new_game, next_level, play, refusal
from coursework.daleks.rules import Action, Outcome, Rules
from coursework.daleks.session import Session, settled
from coursework.daleks.storage.saves import SAVE_FILE, game_text, read_game
from tests.daleks.test_rules import position
from tests.support import FORMATS, FolderTest

FIRST_FORMAT = FORMATS / "daleks-save-1.json"


def write_game(game, path=SAVE_FILE):
    path.write_text(game_text(game))


def save(session, path=SAVE_FILE):
    session.document.save(path)


def restore():
    session = Session(new_game())
    session.begin(read_game(SAVE_FILE), SAVE_FILE)
    return session


def overwrite_warning(session):
    return session.document.replace_warning()


class SaveTest(FolderTest):
    def test_the_first_format_opens_and_goes_on_the_same_for_ever(self):
        start = position((10, 12), [(2, 3), (17, 5)], [(4, 18)], [(9, 9), (12, 14)], 3)
        game = read_game(FIRST_FORMAT)
        self.assertEqual(game, Game(48213, Rules.FULL, start, level=4, score=210, turns=41))
        self.assertEqual(play(game, Action.TELEPORT).position.doctor, (7, 5))
        self.assertEqual(play(game, Action.SAFE_TELEPORT).position.doctor, (7, 5))

    def test_whatever_random_play_reaches_can_be_restored(self):
        dice = random.Random(1)
        for number in range(20):
            game = new_game(number, dice.choice(list(Rules)))
            while game.outcome is not Outcome.CAPTURED:
                if game.outcome is Outcome.CLEARED:
                    game = next_level(game)
                allowed = [action for action in Action if not refusal(game, action)]
                game = play(game, dice.choice(allowed))
                write_game(game, SAVE_FILE)
                self.assertEqual(read_game(SAVE_FILE), game)

    def test_practice_survives(self):
        session = Session(new_game(7))
        session.ask_for_hint()
        save(session)
        self.assertTrue(restore().game.practice)

    def test_a_failed_save_keeps_the_old_file_and_the_progress(self):
        session = Session(new_game(7))
        save(session)
        session.choose(Action.SAFE_TELEPORT)
        with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
            self.assertIn("no space", str(self.refusal(save, session)))
        self.assertEqual(read_game(SAVE_FILE), new_game(7))
        self.assertTrue(session.document.is_unsaved)


class OverwriteTest(FolderTest):
    def test_a_sitting_may_replace_only_its_own_save(self):
        session = Session(new_game(7))
        self.assertEqual(overwrite_warning(session), "")
        save(session)
        session.choose(Action.SAFE_TELEPORT)
        save(session, self.folder / "copy.json")
        self.assertEqual(overwrite_warning(session), "")
        save(session)
        self.assertIn("different game: number 7", overwrite_warning(Session(new_game(7))))

        restored = restore()
        restored.choose(Action.SAFE_TELEPORT)
        self.assertEqual(overwrite_warning(restored), "")
        save(restored)
        self.assertIn("different game", overwrite_warning(session))

    def test_damaged_and_newer_files_are_named(self):
        for content, cause in (("{", "not valid JSON"), ('{"version": 2}', "newer")):
            self.write(SAVE_FILE, content)
            self.assertIn(cause, overwrite_warning(Session(new_game(7))))


class BadFileTest(FolderTest):
    def test_impossible_games(self):
        for changes, cause in (
            ({"rules": "easy"}, '"full" or "base"'),
            ({"level": 0}, '"level" must be from 1'),
            ({"number": True}, "whole number"),
            ({"doctor": [20, 0]}, "from 0 to 19"),
            ({"doctor": [1.0, 2]}, "two whole numbers"),
            ({"daleks": [[1, 1], [1, 1]]}, "twice"),
            ({"daleks": [[9, 9]]}, "two pieces are on row 9, column 9"),
            ({"daleks": [[0, col] for col in range(9)]}, "only 8 magnets"),
            ({"speedy": [[0, 0], [0, 1]]}, "1 coil"),
            ({"wrecks": [[0, col] for col in range(4)]}, "more clumps"),
            ({"score": 220}, "from 0 to 210"),
            ({"score": 15}, "multiple of 10"),
            ({"score": -10}, "from 0"),
            ({"safe_teleports": 6}, "from 0 to 5"),
            ({"rules": "base", "speedy": []}, "base rules have no"),
            ({"doctor": [9, 9], "last_stand": True}, "level that is over"),
        ):
            with self.subTest(changes):
                fields = json.loads(FIRST_FORMAT.read_bytes()) | changes
                path = self.write("bad.json", json.dumps(fields))
                self.assertIn(cause, str(self.refusal(read_game, path)))

    def test_damage(self):
        self.assert_survives_damage(
            lambda path: settled(read_game(path)), FIRST_FORMAT.read_bytes()
        )
