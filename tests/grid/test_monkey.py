from tests.gui import need_windows

need_windows()

from coursework.core.geometry import Coordinate
from coursework.grid.examples.windows import ClickWindow, PicturesWindow, RaftWindow
from tests.monkey import Monkey


class RaftMonkey(Monkey):
    def open_window(self):
        return RaftWindow(self.desktop)

    def check(self, window):
        self.assert_board_is_fresh(window.board)
        gap = window.board.look_at(Coordinate(0, window.game.raft.index("_")))
        self.assertEqual(gap.sprite, ())

    def test_nothing_breaks(self):
        self.run_monkey()


class PicturesMonkey(Monkey):
    def open_window(self):
        return PicturesWindow(self.desktop)

    def check(self, window):
        self.assert_board_is_fresh(window.board)

    def test_nothing_breaks(self):
        self.run_monkey()


class ClickMonkey(Monkey):
    def open_window(self):
        return ClickWindow(self.desktop)

    def check(self, window):
        self.assertNotEqual(window.in_demo, bool(window.desk.winfo_manager()))
        if not window.in_demo:
            self.assert_board_is_fresh(window.board)

    def test_nothing_breaks(self):
        self.run_monkey()
