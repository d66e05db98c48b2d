import gc

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.daleks.view.window import DaleksWindow
from coursework.home.window import HomeWindow
from coursework.marking.view.class_window import ClassWindow
from coursework.robot.view.window import RobotWindow
from coursework.rooms.view.window import RoomsWindow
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
