from unittest import mock

from tests.gui import GuiTest, descendants, need_windows

need_windows()

import tkinter as tk

from coursework.daleks.sprites import MAGNET
from coursework.grid.drawing.raster import png_of
from coursework.home.previews import Preview
from coursework.home.window import APPS, HomeWindow
from coursework.ui.shell.desktop import ICON
from coursework.ui.shell.pages import HelpPage
from coursework.ui.start import window_class


class HomeTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.home = self.use(HomeWindow(self.desktop))

    def names(self):
        return [window.NAME for window in self.desktop.windows]

    def test_each_app_has_one_window_which_is_raised_when_opened_again(self):
        self.click_button("Open")
        robot = self.desktop.windows[-1]
        robot.withdraw()
        self.press("1", "2", "3", "2")
        self.assertEqual(
            self.names(), ["Coursework", "Robot Simulator", "Magnet Chase", "Room Explorer"]
        )
        self.assertEqual(robot.state(), "normal")

    def test_the_pictures_fill_their_cards_follow_the_theme_and_open_their_apps(self):
        previews = [each for each in descendants(self.home) if isinstance(each, Preview)]
        for size, theme in (((1600, 900), "Dark"), ((700, 500), "Light")):
            self.resize(*size)
            self.choose("View", theme)
            for preview in previews:
                left, top, right, bottom = preview.bbox("all")
                margins = (preview.winfo_width() - right, preview.winfo_height() - bottom)
                self.assertAlmostEqual(left, margins[0], delta=2)
                self.assertAlmostEqual(top, margins[1], delta=2)
                self.assertIn(min(left, top), range(-1, 5))
            floor = previews[0].itemcget(previews[0].find_all()[0], "fill")
            self.assertEqual(floor, self.desktop.theme.shade)
        self.click(previews[1])
        self.assertEqual(self.names()[1:], ["Magnet Chase"])

    def test_the_program_ends_only_with_its_last_window(self):
        end = self.enter(mock.patch.object(self.desktop, "quit"))
        self.press("2", "F1", "Mod-w")
        self.assertEqual(self.names(), ["Magnet Chase"])
        end.assert_not_called()
        self.use(self.desktop.windows[0])
        self.press("Mod-w")
        end.assert_called_once()

    def test_quit_asks_each_window_and_a_cancel_keeps_them_all(self):
        self.press("1", "3")
        self.use(self.desktop.windows[1])
        self.press("e", "Up")
        self.answers = ["Cancel", "Don't save"]
        self.desktop.tk.call("::tk::mac::Quit")
        self.assertEqual(len(self.names()), 3)
        self.press("Mod-q")
        self.assertEqual(self.names(), [])

    def test_the_cards_line_up_when_only_one_of_them_wraps(self):
        summary = next(
            each
            for each in descendants(self.home.cards[0])
            if "queue of" in getattr(each, "text", "")
        )
        summary.show("word " * 40)
        self.wait_until_idle()
        places = [
            [part.winfo_rooty() for part in descendants(card) if part.winfo_class() == "TLabel"]
            for card in self.home.cards
        ]
        self.assertEqual(places, [places[0]] * 3)

    def test_each_apps_demos_play_from_the_launcher(self):
        for app in APPS:
            title = window_class(app.window).demo_actions(self.desktop)[0].label
            self.use(self.home)
            self.choose("Demos", app.name, title)
            self.use(self.desktop.windows[-1])
            self.assert_shows(title.upper(), "Leave")

    def test_each_assignment_can_be_marked_from_the_launcher(self):
        for app in APPS:
            self.choose("Assignment", "Mark a class", f"{app.name}…")
        self.assertEqual(
            [type(each).__name__ for each in self.desktop.windows[1:]], ["ClassWindow"] * 3
        )

    def test_the_icon_is_our_magnet(self):
        with open(ICON, "rb") as file:
            shipped = tk.PhotoImage(master=self.desktop, data=file.read())
        drawn = tk.PhotoImage(master=self.desktop, data=png_of(MAGNET, shipped.width()))
        self.assertEqual(*(self.desktop.tk.call(each, "data") for each in (shipped, drawn)))

    def test_the_board_demos_open(self):
        self.choose("Demos", "Eight Men on a Raft")
        self.choose("Demos", "Pictures")
        self.assertEqual(self.names()[1:], ["Eight Men on a Raft", "Pictures"])

    def test_help_has_the_rules_the_files_and_the_real_keys(self):
        self.press("1", "2", "3")
        expected = (
            ("Demos", "Open Magnet Chase\t2"),
            ("CRASH", "Move Left", "Reload both files\tF5"),
            ("guard", "daleks-save.json", "Move north-west\t7  or  Q"),
            ("mutator", '"entrance"', "Go north\tN  or  ↑"),
        )
        for window, texts in zip(list(self.desktop.windows), expected, strict=True):
            self.use(window)
            self.press("F1")
            self.use(HelpPage.open(window))
            self.assert_shows(*texts)
