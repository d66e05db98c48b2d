import unittest
from pathlib import Path

from coursework.daleks.game import RefusedError, play
from coursework.daleks.rules import Action, Outcome
from coursework.daleks.session import Session
from tests.daleks.test_game import SHELTERED, SURROUNDED, game_at


class UndoTest(unittest.TestCase):
    def setUp(self):
        self.start = game_at(SHELTERED)
        self.session = Session(self.start)

    def assert_practising(self, game):
        self.assertEqual(self.session.game, game._replace(practice=True))

    def test_undo_and_redo_make_it_practice_for_good(self):
        self.session.play(Action.WAIT)
        waited = self.session.game
        self.assertFalse(waited.practice)
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assert_practising(waited)
        self.session.play(Action.WAIT)
        self.assertTrue(self.session.game.practice)

    def test_with_nothing_to_undo_nothing_changes(self):
        self.session.undo()
        self.session.redo()
        self.assertRaises(RefusedError, self.session.play, Action.WEST)
        self.assertEqual(self.session.game, self.start)
        self.assertFalse(self.session.can_undo or self.session.can_redo)

    def test_a_whole_last_stand_and_the_new_level_are_one_step(self):
        while self.session.game.outcome is Outcome.PLAYING:
            self.session.play(Action.LAST_STAND)
        self.session.next_level()
        fresh = self.session.game
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assert_practising(fresh)

    def test_undo_in_the_middle_of_a_last_stand(self):
        self.session.play(Action.LAST_STAND)
        self.session.undo()
        self.assert_practising(self.start)
        self.session.redo()
        self.assertEqual((self.session.game.level, self.session.game.last_stand), (4, False))

    def test_undo_after_capture(self):
        self.session = Session(game_at(SURROUNDED))
        self.session.play(Action.LAST_STAND)
        self.session.undo()
        self.assert_practising(game_at(SURROUNDED))

    def test_a_sitting_that_begins_in_a_last_stand_cannot_undo_into_it(self):
        self.session = Session(play(self.start, Action.LAST_STAND)[0])
        while self.session.game.last_stand:
            self.session.play(Action.LAST_STAND)
        self.session.next_level()
        fresh = self.session.game
        self.assertFalse(self.session.can_undo)
        self.session.play(Action.TELEPORT)
        self.session.undo()
        self.assert_practising(fresh)


class ProgressTest(unittest.TestCase):
    def test_only_turns_since_the_last_save_need_protecting(self):
        session = Session(game_at(SHELTERED))
        self.assertFalse(session.has_unsaved_progress)
        session.play(Action.WAIT)
        self.assertTrue(session.has_unsaved_progress)
        session.mark_saved(Path("game.json"))
        session.mark_practice()
        self.assertFalse(session.has_unsaved_progress)
        session.play(Action.WAIT)
        self.assertTrue(session.has_unsaved_progress)

    def test_a_lost_game_needs_no_protecting(self):
        session = Session(game_at(SURROUNDED))
        session.play(Action.LAST_STAND)
        self.assertFalse(session.has_unsaved_progress)
