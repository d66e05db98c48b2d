from unittest import mock

from tests.gui import need_windows

need_windows()

from coursework.daleks import session
from coursework.daleks.autoplay import play_game
from coursework.daleks.game import new_game
from coursework.daleks.rules import Rules
from coursework.daleks.view.window import DaleksWindow
from tests.daleks.test_players import JUMPY, jumpy
from tests.daleks.test_window import DaleksTest


class WatchingTest(DaleksTest):
    def setUp(self):
        super().setUp()
        self.enter(mock.patch.dict(session.AUTO_SPEEDS, Normal=1))
        self.enter(mock.patch.object(session, "BETWEEN_LEVELS", 1))

    def test_an_error_is_shown_at_its_line_and_f5_plays_the_mended_file(self):
        self.write("mine.py", "def player(position):\n    return oops\n")
        self.use(DaleksWindow(self.desktop, new_game(3, Rules.BASE), None, "mine.py"))
        self.wait_for(lambda: not self.window.session.is_auto, seconds=30)
        self.assert_shows("raised NameError", "mine.py, line 2")
        self.write("mine.py", JUMPY)
        self.press("F5")
        self.wait_for(lambda: self.window.session.is_over, seconds=30)
        self.assertEqual(self.game, play_game(jumpy, 3, Rules.BASE)._replace(practice=True))
        self.assert_shows("F5 reloads mine.py")

    def test_the_user_can_take_over_from_a_player_that_is_stuck(self):
        self.start(new_game(3))
        self.pick_files(self.write("stuck.py", "def player(position):\n    while True: pass\n"))
        self.choose("Assignment", "Watch my player…")
        self.assert_shows("Watching stuck.py")
        self.press("f")
        self.assertEqual((self.game.turns, self.window.session.watched), (1, None))
        self.answers = ["Cancel"]
        self.press("F5")
        self.assertEqual(self.game.turns, 1)
