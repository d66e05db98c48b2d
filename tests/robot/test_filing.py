import os
from pathlib import Path
from unittest import mock

from tests.gui import need_windows

need_windows()

from coursework.core.geometry import Coordinate
from coursework.robot.reading.files import EXAMPLES
from coursework.robot.view.window import RobotWindow
from tests.robot import test_window


class FilingTest(test_window.RobotTest):
    def setUp(self):
        super().setUp()
        self.load()
        self.click_button("Edit")

    def test_save_writes_only_what_changed_and_keeps_ignored_lines(self):
        self.load("_,_\n_,_\n", "# plan\nmove down\n")
        self.press("End", "Right")
        self.assertIn("c.txt*", self.window.title())
        self.press("Mod-s")
        self.assertEqual((self.folder / "c.txt").read_text(), "# plan\nmove down\nMove Right\n")
        self.assertEqual((self.folder / "b.txt").read_text(), "_,_\n_,_\n")
        self.assertNotIn("*", self.window.title())

    def test_save_asks_before_replacing_a_file_that_changed_on_disk(self):
        self.press("Right")
        self.write("c.txt", "Move Up\n")
        self.answers = ["Cancel"]
        self.press("Mod-s")
        self.assertEqual((self.folder / "c.txt").read_text(), "Move Up\n")

    def test_an_example_is_never_overwritten(self):
        self.press("Mod-1", "Left")
        before = EXAMPLES[0].commands.read_bytes()
        self.pick_files(EXAMPLES[0].commands)
        self.press("Mod-s")
        self.assert_shows("Save somewhere else")
        self.assertEqual(EXAMPLES[0].commands.read_bytes(), before)

    def test_unsaved_work_is_protected_everywhere(self):
        self.press("Right")
        self.pick_files(self.folder / "c.txt")
        for key in ("Mod-Shift-O", "F5", "Mod-2", "Mod-w", "Mod-q"):
            self.answers = ["Cancel"]
            self.press(key)
            self.assertEqual((self.answers, self.moves), ([], "DDR"))
        self.answers = ["Save"]
        self.press("Mod-w")
        self.assertFalse(self.window.winfo_exists())
        self.assertEqual((self.folder / "c.txt").read_text().count("Move"), 3)

    def test_opening_a_board_keeps_unsaved_commands(self):
        self.press("Right")
        self.pick_files(self.write("other.txt", "____\n"))
        self.press("Mod-o")
        self.assertEqual((self.rows, self.moves), (("____",), "DDR"))
        self.assertIn("c.txt*", self.window.title())

    def test_a_failed_save_keeps_the_file_the_work_and_the_window(self):
        self.press("Right")
        self.answers = ["Save", "Cancel"]
        with mock.patch.object(os, "fsync", side_effect=OSError(28, "No space left on device")):
            self.press("Mod-w")
        self.assert_shows("no space left")
        self.assertEqual(self.moves, "DDR")
        self.assertEqual((self.folder / "c.txt").read_text(), "Move Down\nMove Down\n")

    def test_a_saved_board_keeps_its_title_and_separators(self):
        self.load("My maze;;\n_;_;x\n_;_;_\n")
        self.click_square(Coordinate(1, 1))
        self.press("Mod-s")
        self.assertEqual(Path("b.txt").read_text(), "My maze;;\n_;_;x\n_;X;_\n")

    def test_any_name_will_do(self):
        for name in "b.csv", "BOARD.TXT", "plan v1.2":
            self.pick_files(self.folder / name)
            self.choose("File", "Save board as…")
            self.assertEqual(self.window.session.documents[0].place.read_text(), "___\n_X_\n___\n")
            self.assert_shows(f"Saved {name}")

    def test_one_question_covers_both_files(self):
        self.click_square(Coordinate(0, 1))
        self.press("Right")
        self.answers = ["Save"]
        self.press("Mod-w")
        (question,) = self.questions
        self.assertIn("the board (b.txt) and the commands (c.txt)", question)
        self.assertEqual(Path("b.txt").read_text(), "_X_\n_X_\n___\n")
        self.assertEqual(Path("c.txt").read_text(), "Move Down\nMove Down\nMove Right\n")

    def test_a_deleted_file_is_never_dropped_unasked(self):
        Path("c.txt").unlink()
        for key in "Mod-2", "Mod-q":
            self.answers = ["Cancel"]
            self.press(key)
            self.assertIn("only copy", self.questions.pop())
        self.press("F5")
        self.assert_shows("no such file")
        self.press("Mod-s")
        self.assertEqual(Path("c.txt").read_text(), "Move Down\nMove Down\n")

    def test_keys_pressed_while_simulating_are_obeyed_in_order(self):
        self.load(commands="Move Right\nMove Left\n" * 5000)
        self.wait_for(lambda: not self.window.is_busy())
        with mock.patch("coursework.ui.shell.bottom_bars.SLICE", 0.0002):
            self.window.event_generate("<Down>")
            self.assertTrue(self.window.shell.has_job)
            self.window.event_generate("<Up>")
            self.press("Mod-s")
            self.wait_until_idle()
        self.assertEqual(Path("c.txt").read_text()[:29], "Move Down\nMove Up\nMove Right\n")

    def test_editing_keys_in_a_prompt_leave_the_commands_alone(self):
        self.press("Right", "Mod-n", "Mod-BackSpace", "Mod-z", "Escape", "Mod-n")
        self.assertEqual((self.moves, self.window.shell.is_prompting()), ("DDR", True))

    def crash_and_start_again(self):
        self.wait_until_idle()
        self.window.destroy()
        self.use(RobotWindow(self.desktop))

    def test_a_crash_loses_neither_file_and_saving_removes_the_copies(self):
        self.load("Maze\n_,_\n_,_\n", "# plan\nmove down\n")
        self.click_square(Coordinate(0, 1))
        self.press("End", "Right")
        self.crash_and_start_again()
        self.assert_shows("the board (b.txt) and the commands (c.txt)")
        self.press("F8")
        self.assertEqual((self.rows, self.moves), (("_X", "__"), "DR"))
        self.assertIn("b.txt* · c.txt*", self.window.title())
        self.press("Mod-s")
        self.assertEqual(Path("b.txt").read_text(), "Maze\n_,X\n_,_\n")
        self.assertEqual(Path("c.txt").read_text(), "# plan\nmove down\nMove Right\n")
        self.crash_and_start_again()
        self.assert_hides("Unsaved work")

    def test_the_offer_of_kept_work_gives_way_to_a_demo(self):
        self.press("Right")
        self.crash_and_start_again()
        for scene in self.window.scenes()[:2]:
            self.choose("Demos", scene.title)
            self.assert_hides("Unsaved work")
        self.press("Escape")
        self.assert_shows("Unsaved work")
        self.press("F8")
        self.assertEqual(self.moves, "DDR")

    def test_commands_that_were_all_deleted_are_restored_too(self):
        self.load(commands="_____\nMove Down\n")
        self.press("Mod-BackSpace")
        self.crash_and_start_again()
        self.press("F8")
        self.assertEqual(self.window.session.script.text, "_____\n")
        self.assertIn("b.txt · c.txt*", self.window.title())
