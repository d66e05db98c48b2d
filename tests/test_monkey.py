import gc
import tempfile
from pathlib import Path
from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.daleks.view.window import DaleksWindow
from coursework.home.window import HomeWindow
from coursework.marking.view.class_window import ClassWindow
from coursework.marking.view.trial_window import TrialWindow
from coursework.robot.view.window import RobotWindow
from coursework.rooms.view.window import RoomsWindow
from tests.marking import toy
from tests.marking.test_windows import CLASS
from tests.monkey import Monkey


class HomeMonkey(Monkey):
    def open_window(self):
        return HomeWindow(self.desktop)

    def check(self, window):
        # Several classes can be marked at once, but an app has only one window.
        owned = [each for each in self.desktop.windows if each.master is self.desktop]
        kinds = [type(each) for each in owned if not isinstance(each, ClassWindow)]
        self.assertEqual(len(kinds), len(set(kinds)))

    def test_nothing_breaks(self):
        self.run_monkey()


class MarkingMonkey(Monkey):
    """Both of marking's windows, on a toy assignment."""

    def setUp(self):
        super().setUp()
        toy.install(self)
        self.enter(mock.patch("coursework.marking.view.class_window.open_folder"))
        toy.write_files(self.folder / "class", CLASS)

    def check(self, window):
        if isinstance(window, ClassWindow) and window.roster.chosen is not None:
            self.assertIs(window.roster.listed[window.position], window.roster.chosen)
            self.assertIn(window.roster.chosen.student.name.upper(), self.text_of().upper())
        self.assertIn(window.NAME, window.title())

    def test_a_class(self):
        def open_window():
            window = ClassWindow(self.desktop, "toy")
            out = tempfile.mkdtemp(dir=self.folder)
            window.attempt(lambda: window.mark(self.folder / "class", Path(out), None))
            return window

        self.open_window = open_window
        self.run_monkey()

    def test_one_student(self):
        def open_window():
            window = TrialWindow(self.desktop, "toy")
            window.attempt(lambda: window.test(self.folder / "class" / "student2"))
            return window

        self.open_window = open_window
        self.run_monkey()


class LeakTest(GuiTest):
    def census(self):
        gc.collect()
        questions = (("image", "names"), ("after", "info"), ("info", "commands"), ("info", "vars"))
        return [len(self.desktop.tk.splitlist(self.desktop.tk.call(*each))) for each in questions]

    def test_a_window_closed_in_mid_animation_leaves_nothing_behind(self):
        for kind, key in ((RobotWindow, "space"), (DaleksWindow, "p"), (RoomsWindow, "Left")):
            counts = []
            for _ in range(3):
                self.use(kind(self.desktop))
                self.press(key)
                self.window.destroy()
                self.desktop.update()
                counts.append(self.census())
            self.assertEqual(counts[1], counts[2], kind.NAME)
