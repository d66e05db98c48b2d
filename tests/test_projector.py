"""Every window, at every text size and in every theme, and every step of every demo."""

from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.daleks.view.window import DaleksWindow
from coursework.grid.examples.windows import ClickWindow, PicturesWindow, RaftWindow
from coursework.home.window import HomeWindow
from coursework.robot.view.bench import QueueBench
from coursework.robot.view.window import RobotWindow
from coursework.rooms.view.bench import RoomBench
from coursework.rooms.view.window import RoomsWindow
from coursework.ui.look.palettes import PALETTES
from coursework.ui.look.theme import line_height
from coursework.ui.settings import load_settings
from tests.lectures import check_demos, use_screen

STATES = {
    HomeWindow: [],
    RobotWindow: ["End", "e", "Mod-r"],
    DaleksWindow: ["h"],
    RoomsWindow: ["Mod-2", "Mod-3"],
    ClickWindow: ["Escape"],
    RaftWindow: [],
    PicturesWindow: [],
}


class ProjectorTest(GuiTest):
    def test_nothing_is_clipped_at_the_smallest_size_on_a_small_projector(self):
        use_screen(self, 1024, 768)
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

    def test_f11_asks_for_the_full_screen(self):
        window = self.use(HomeWindow(self.desktop))
        with mock.patch.object(window, "attributes", return_value=0) as attributes:
            self.press("F11")
        attributes.assert_any_call("-fullscreen", True)


class LectureTest(GuiTest):
    def test_the_click_demo(self):
        check_demos(self, ClickWindow)

    def test_robot_demos(self):
        check_demos(self, RobotWindow)

    def test_daleks_demos(self):
        check_demos(self, DaleksWindow)

    def test_rooms_demos(self):
        check_demos(self, RoomsWindow)

    def test_queue_bench_demos(self):
        check_demos(self, QueueBench)

    def test_room_bench_demos(self):
        check_demos(self, RoomBench)
