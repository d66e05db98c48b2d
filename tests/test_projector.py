"""Every window, at every text size and in every theme."""

from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.daleks.view.window import DaleksWindow
from coursework.grid.examples.windows import PicturesWindow, RaftWindow
from coursework.home.window import HomeWindow
from coursework.robot.view.window import RobotWindow
from coursework.rooms.view.window import RoomsWindow
from coursework.ui.look.palettes import PALETTES
from coursework.ui.look.theme import line_height
from coursework.ui.settings import load_settings
from coursework.ui.shell.window import Window

STATES = {
    HomeWindow: [],
    RobotWindow: ["End", "e", "Mod-r"],
    DaleksWindow: ["h"],
    RoomsWindow: ["Mod-2", "Mod-3"],
    RaftWindow: [],
    PicturesWindow: [],
}


class ProjectorTest(GuiTest):
    def use_a_small_projector(self):
        screen = {"winfo_screenwidth": lambda _: 1024, "winfo_screenheight": lambda _: 768}
        self.enter(mock.patch.multiple(Window, **screen))

    def test_nothing_is_clipped_at_the_smallest_size_on_a_small_projector(self):
        self.use_a_small_projector()
        for percent in (100, 200):
            self.desktop.change_settings(self.desktop.settings._replace(text_size=percent))
            for kind, keys in STATES.items():
                window = self.use(kind(self.desktop))
                self.assertLess(window.winfo_width(), 1024)
                self.assertLess(window.winfo_height(), 700)
                self.resize(*window.minsize())
                for key in ["Shift_L", *keys]:
                    with self.subTest(window=kind.NAME, percent=percent, key=key):
                        self.press(key)
                        self.wait_until_idle()
                        self.assert_nothing_is_clipped()
                window.destroy()

    def test_the_look_changes_live_everywhere_and_is_remembered(self):
        daleks = self.use(DaleksWindow(self.desktop))
        robot = self.use(RobotWindow(self.desktop))
        game, normal = daleks.game, line_height(robot)
        self.press("minus", "minus", "space", *["Mod-plus"] * 6)
        self.choose("View", "Dark")
        self.assertEqual((load_settings().theme, load_settings().text_size), ("dark", 200))
        self.assertGreater(line_height(daleks), 1.8 * normal)
        self.assertEqual(robot.card.queue["background"], PALETTES["dark"].card)
        self.assertEqual(daleks.card.pips["background"], PALETTES["dark"].card)
        self.assertEqual((daleks.game, robot.player.is_playing), (game, True))
        self.assert_board_is_fresh(robot.board)
        self.press("End")
        self.wait_until_idle()
        self.assert_nothing_is_clipped()
        self.press("Mod-0")
        self.assertEqual(line_height(robot), normal)

    def test_a_demos_code_is_beside_the_board_if_there_is_room_and_otherwise_under_it(self):
        for kind in (RobotWindow, RoomsWindow):
            window = self.use(kind(self.desktop))
            self.choose("Demos", window.scenes()[0].title)
            self.press("c")
            board, code = window.board, window.demo.code
            for lines, is_beside in ((90, True), (55, False)):
                self.resize(lines * line_height(window), 650)
                right = board.winfo_rootx() + board.winfo_width()
                bottom = board.winfo_rooty() + board.winfo_height()
                placing = (code.winfo_rootx() > right, code.winfo_rooty() > bottom)
                self.assertEqual(placing, (is_beside, not is_beside))
            self.press("Escape")
            self.assertFalse(code.winfo_viewable())
            self.assertEqual(window.main.winfo_height(), window.columns.winfo_height())

    def test_with_large_text_a_demos_code_has_the_whole_width_and_keeps_its_indentation(self):
        self.desktop.change_settings(self.desktop.settings._replace(text_size=200))
        self.use_a_small_projector()
        for kind in (RobotWindow, DaleksWindow, RoomsWindow):
            window = self.use(kind(self.desktop))
            self.choose("Demos", window.scenes()[1].title)
            self.press("c")
            code = window.demo.code
            self.assertEqual(code.winfo_width(), window.columns.winfo_width())
            self.assert_shows("scroll the code")
            code.clear()
            code.write("        indented" + " words" * 12)
            code.hang_lines()
            self.desktop.update()
            self.assertGreater(code.text.bbox("1.0 + 1 display lines")[0], code.text.bbox("1.8")[0])

    def test_f11_asks_for_the_full_screen(self):
        window = self.use(HomeWindow(self.desktop))
        with mock.patch.object(window, "attributes", return_value=0) as attributes:
            self.press("F11")
        attributes.assert_any_call("-fullscreen", True)
