import os

from coursework.core.geometry import Coordinate
from coursework.daleks import session as pauses
from coursework.daleks.game import RefusedError, new_game, play
from coursework.daleks.rules import Action, Outcome, Rules
from coursework.daleks.session import Session
from coursework.daleks.storage.saves import SAVE_FILE
from tests.daleks.storage.test_saves import write_game
from tests.daleks.test_game import SHELTERED, SURROUNDED, game_at
from tests.support import FolderTest


class SessionTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.start = game_at(SHELTERED)
        self.session = Session(self.start)

    def run_clock(self):
        while self.session.pause is not None:
            self.session.go_on()

    def assert_practising(self, game):
        self.assertEqual(self.session.game, game._replace(practice=True))


class TurnsTest(SessionTest):
    def test_clicks(self):
        for square, full, base in (
            ((5, 5), Action.WAIT, Action.WAIT),
            ((4, 6), Action.NORTH_EAST, Action.NORTH_EAST),
            ((5, 7), Action.EAST, Action.TELEPORT),
            ((19, 4), Action.SOUTH_WEST, Action.TELEPORT),
        ):
            for rules, action in ((Rules.FULL, full), (Rules.BASE, base)):
                session = Session(game_at(SHELTERED, rules))
                self.assertIs(session.action_for_click(Coordinate(*square)), action)

    def test_a_choice_between_levels_only_ends_the_pause(self):
        for _ in range(4):
            self.session.choose(Action.WAIT)
        self.assertEqual(self.session.pause, pauses.BETWEEN_LEVELS)
        self.session.choose(Action.TELEPORT)
        game = self.session.game
        self.assertEqual((game.level, game.turns, self.session.last_turn), (4, 4, None))

    def test_a_hint_lasts_until_the_next_turn(self):
        self.session.ask_for_hint()
        self.assert_practising(self.start)
        self.assertIs(self.session.hint.action, Action.LAST_STAND)
        self.session.choose(Action.WAIT)
        self.assertIsNone(self.session.hint)
        self.assertEqual(
            self.session.last_turn, (Action.WAIT, SHELTERED, self.session.game.position)
        )

    def test_auto_plays_until_the_game_is_over(self):
        self.session.begin(new_game(2, Rules.BASE))
        self.session.toggle_auto()
        self.run_clock()
        self.assertIs(self.session.game.outcome, Outcome.CAPTURED)
        self.assertEqual((self.session.is_auto, self.session.game.practice), (False, True))


class UndoTest(SessionTest):
    def test_undo_and_redo_make_it_practice_for_good(self):
        self.session.choose(Action.WAIT)
        waited = self.session.game
        self.assertFalse(waited.practice)
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assert_practising(waited)
        self.session.choose(Action.WAIT)
        self.assertTrue(self.session.game.practice)

    def test_with_nothing_to_undo_nothing_changes(self):
        self.session.undo()
        self.session.redo()
        self.assertRaises(RefusedError, self.session.choose, Action.WEST)
        self.assertEqual(self.session.game, self.start)
        self.assertFalse(self.session.can_undo or self.session.can_redo)

    def test_a_whole_last_stand_and_the_new_level_are_one_step(self):
        self.session.choose(Action.LAST_STAND)
        self.run_clock()
        fresh = self.session.game
        self.assertEqual((fresh.level, fresh.position.safe_teleports), (4, 3))
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assert_practising(fresh)

    def test_undo_in_the_middle_of_a_last_stand(self):
        self.session.choose(Action.LAST_STAND)
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assertEqual((self.session.game.level, self.session.game.last_stand), (4, False))

    def test_undo_after_capture(self):
        self.session.begin(game_at(SURROUNDED))
        self.session.choose(Action.LAST_STAND)
        self.session.undo()
        self.assert_practising(game_at(SURROUNDED))

    def test_a_sitting_that_begins_in_a_last_stand_cannot_undo_into_it(self):
        self.session.begin(play(self.start, Action.LAST_STAND))
        self.run_clock()
        fresh = self.session.game
        self.assertFalse(self.session.can_undo)
        self.session.choose(Action.TELEPORT)
        self.session.undo()
        self.assert_practising(fresh)


class ProgressTest(SessionTest):
    def setUp(self):
        super().setUp()
        self.session.begin(new_game(3))
        self.document = self.session.document

    def test_only_turns_since_the_last_save_need_protecting(self):
        self.assertFalse(self.document.is_unsaved)
        self.session.choose(Action.SAFE_TELEPORT)
        self.assertTrue(self.document.is_unsaved)
        self.document.save(self.folder / "game.json")
        self.session.ask_for_hint()
        self.assertFalse(self.document.is_unsaved)
        self.session.choose(Action.SAFE_TELEPORT)
        self.assertTrue(self.document.is_unsaved)

    def test_a_game_is_unsaved_again_if_its_file_is_deleted_damaged_or_replaced(self):
        self.session.choose(Action.SAFE_TELEPORT)
        for spoil in (
            os.remove,
            lambda path: path.write_text("{"),
            lambda _: write_game(new_game(4)),
        ):
            self.document.save(SAVE_FILE)
            self.assertFalse(self.document.is_unsaved)
            spoil(SAVE_FILE)
            self.assertTrue(self.document.is_unsaved)

    def test_a_lost_game_needs_no_protecting(self):
        self.session.begin(game_at(SURROUNDED))
        self.session.choose(Action.LAST_STAND)
        self.assertFalse(self.session.document.is_unsaved)
