from pathlib import Path
from unittest import mock

from tests.gui import GuiTest, need_windows
from tests.support import run_cli

need_windows()

from coursework.core.geometry import Coordinate
from coursework.robot import queue, sprites
from coursework.robot.view.window import RobotWindow


class RobotTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(RobotWindow(self.desktop))

    @property
    def robot(self):
        return self.window.board.robot.square

    @property
    def moves(self):
        return "".join(command.name[0] for command in self.window.session.script.commands)

    @property
    def rows(self):
        return self.window.session.world.rows

    def load(self, board="___\n_X_\n___\n", commands="Move Down\nMove Down\n"):
        self.pick_files(self.write("b.txt", board), self.write("c.txt", commands))
        self.click_button("Open board…")
        self.click_button("Open commands…")


class WatchingTest(RobotTest):
    def test_it_opens_on_the_first_example(self):
        self.assertIn("Robot Simulator", self.window.title())
        self.assert_shows("QUEUE · 18 WAITING", "← head", "← tail", "0 of 18 done")
        self.assertEqual(self.robot, (0, 0))

    def test_stepping_forward_and_back(self):
        self.press(*["Right"] * 8)
        self.assert_shows("Command 7: Move Down", "line 8", "row 4, column 4", "10 WAITING")
        self.assert_board_is_fresh(self.window.board)
        self.click_button("Back")
        self.assertEqual(self.robot, (3, 4))
        self.assertIsNone(self.window.board.look_at(Coordinate(4, 4)))
        self.assert_board_is_fresh(self.window.board)
        self.click_button("Reset")
        self.assertEqual(self.robot, (0, 0))

    def test_each_number_says_what_it_counts(self):
        self.load(commands="# plan\nMove Down\nMove Down\nMove Right\nMove Right\n")
        self.press("Right", "Right", "Right")
        self.assert_shows("Command 2: Move Right", "The 3rd out (0 came first)", "3 of 4 done")
        self.assert_shows("From line 4 of the file")
        row = self.window.card.queue.rows.describe(3)
        self.assertEqual(row[:3], (3, "→ Move Right", "← head\n← tail"))

    def test_the_open_buttons_are_there_with_a_small_font(self):
        self.window.destroy()
        for name in self.desktop.tk.splitlist(self.desktop.tk.call("font", "names")):
            self.desktop.tk.call("font", "configure", name, "-size", 8)
        self.use(RobotWindow(self.desktop))
        self.wait_until_idle()
        self.assert_shows("Open board…", "Open commands…")

    def test_a_picture_of_the_board_can_be_saved(self):
        self.pick_files(self.folder / "slide.svg")
        self.choose("File", "Save picture…")
        self.wait_until_idle()
        self.assertIn("<svg", (self.folder / "slide.svg").read_text("utf-8"))

    def test_the_head_is_seen_to_leave(self):
        queue = self.window.card.queue
        self.window.controls.perform(self.window.player.play)
        self.assertTrue(queue.find_withtag("leaving"))
        self.window.player.pause()
        self.wait_until_idle()
        self.assertFalse(queue.find_withtag("leaving"))

    def test_play_runs_to_the_end_and_offers_what_to_do_next(self):
        self.choose("Run", "Speed", "16×")
        self.click_button("Play")
        self.wait_until_idle()
        self.assertEqual(self.robot, (9, 9))
        self.assert_shows("SIMULATION END", "Run again", "Open…", "Quit")
        self.choose("Run", "Speed", "¼×")
        self.click_button("Run again")
        self.assertEqual((self.robot, self.window.player.is_playing), ((0, 0), True))

    def test_controls_answer_at_once_at_the_slowest_speed(self):
        self.press("minus", "minus", "minus", "space")
        self.assert_shows("¼×", "Pause", "1 of 18 done")
        self.press("space")
        self.assertFalse(self.window.player.is_playing)
        self.choose("Run", "Speed", "Instant")
        self.press("space")
        self.assertEqual(self.robot, (9, 9))

    def test_space_plays_whichever_button_was_clicked_last(self):
        self.click_button("Step")
        self.press("space")
        self.assert_shows("Pause", "2 of 18 done")

    def test_the_timeline_goes_where_it_is_dragged(self):
        timeline = self.window.player.timeline
        self.click(timeline, timeline.winfo_width() // 2, 5)
        self.assert_shows("9 of 18 done")
        timeline.event_generate("<B1-Motion>", x=5000, y=5)
        self.assertEqual(self.robot, (9, 9))

    def test_a_crash_is_marked_and_explained_and_the_rest_stay_queued(self):
        self.choose("File", "Examples", "Into an obstacle")
        self.press(*["Right"] * 6)
        cause = (
            "Command 3 (Move Right, from line 4 of the file) hits the obstacle at row 1, column 3"
        )
        self.assert_shows("CRASH!", cause, "22 NEVER RAN")
        self.assertEqual(self.robot, (1, 2))
        self.assert_board_is_fresh(self.window.board)
        self.press("Left")
        self.assertEqual(self.window.board.robot.sprite, sprites.ROBOT)
        self.assert_board_is_fresh(self.window.board)

    def test_a_big_board_follows_the_robot_and_zooms(self):
        self.load(("_" * 200 + "\n") * 200, "Move Down\nMove Right\n" * 150)
        board = self.window.board
        close_up = board.view.size
        self.press("End", "bracketleft")
        self.assertLess(board.view.size, close_up)
        self.assertTrue(board.view.shows(Coordinate(150, 150)))
        self.assert_board_is_fresh(board)

    def test_skipped_lines_are_listed_briefly(self):
        self.load("My maze\n__\n__\n", "Move Rigth\nmove down\n" + "junk\n" * 50)
        self.assert_shows('Line 1: "Move Rigth"', "Did you mean Move Right?", "51 LINES")
        self.assert_shows("46 more", "move down", "My maze")

    def test_no_commands_is_said_prominently(self):
        self.load(commands="{\\rtf1 [exit]\n")
        self.assertIn("no valid commands", self.window.board.banner.text)
        self.assert_shows("{\\rtf1 [exit]")

    def test_a_bad_file_changes_nothing(self):
        self.press("Right")
        self.pick_files(self.write("bad.txt", "__\n_?\n"), None)
        self.press("Mod-o")
        self.assert_shows("bad.txt, line 2, column 2", "1 of 18 done")
        self.press("Mod-o")  # cancelled
        self.assert_shows("1 of 18 done")

    def test_reload_reads_both_files_and_dialogs_remember_the_folder(self):
        self.load()
        self.write("b.txt", "__\n")
        self.write("c.txt", "Move Right\n")
        self.press("F5")
        self.assertEqual((self.rows, self.moves), (("__",), "R"))
        dialog = self.pick_files(None)
        self.press("Mod-o")
        self.assertEqual(dialog.call_args.kwargs["initialdir"], str(self.folder))

    def test_a_long_load_shows_progress_and_can_be_cancelled(self):
        path = self.write("long.txt", "Move Right\nMove Left\n" * 20_000)
        self.pick_files(path, path)
        with mock.patch("coursework.ui.shell.bottom_bars.SLICE", 0.0002):
            self.window.controls.perform(self.window.filing.open_commands)
            self.assertTrue(self.window.shell.has_job)
            self.window.event_generate("<Escape>")
        self.wait_until_idle()
        self.assert_shows("0 of 18 done")
        self.click_button("Open commands…")
        self.wait_until_idle()
        self.assert_shows("0 of 40,000 done")


class EditingTest(RobotTest):
    def setUp(self):
        super().setUp()
        self.load()
        self.click_button("Edit")

    def test_a_stroke_paints_or_erases_and_is_one_step_of_undo(self):
        self.drag(self.window.board, Coordinate(0, 2), Coordinate(2, 2))
        self.assertEqual(self.rows, ("__X", "_XX", "__X"))
        self.drag(self.window.board, Coordinate(1, 1), Coordinate(1, 2))
        self.assertEqual(self.rows, ("__X", "___", "__X"))
        self.press("Mod-z", "Mod-z")
        self.assertEqual(self.rows, ("___", "_X_", "___"))
        self.assertNotIn("*", self.window.title())
        self.press("Mod-y")
        self.assertEqual(self.rows, ("__X", "_XX", "__X"))
        self.assert_board_is_fresh(self.window.board)

    def test_going_back_to_run_takes_away_the_whole_trail(self):
        self.press("Prior", "e")
        self.assert_board_is_fresh(self.window.board)
        self.assertIsNone(self.window.board.look_at(Coordinate(2, 0)))

    def test_a_message_never_moves_the_board_under_the_brush(self):
        self.press("Mod-s")
        board, view = self.window.board, self.window.board.view
        board.canvas.event_generate("<Button-1>", x=5, y=2 * view.size + 2)
        self.desktop.update()
        self.assertEqual(board.view, view)

    def test_a_new_board_asks_about_the_old_one(self):
        self.click_square(Coordinate(0, 1))
        self.answers = ["Save"]
        self.press("Mod-n")
        self.type("2 2")
        self.assertEqual((self.folder / "b.txt").read_text(), "_X_\n_X_\n___\n")

    def test_reloading_an_edited_example_reads_the_file_it_was_saved_in(self):
        self.press("Mod-1")
        self.click_square(Coordinate(9, 0))
        self.answers = ["Save"]
        self.pick_files(self.folder / "mine.txt")
        self.press("F5")
        self.assertEqual(self.rows[9], "X_XX______")

    def test_the_command_that_crashes_and_those_that_never_run_are_marked(self):
        self.press("e", "Mod-3", "e")
        self.assert_shows("26 COMMANDS · 22 NEVER RUN", "CRASH", "never\nruns", "After 4 of 26")
        rows = self.window.card.queue.rows
        kinds = [rows.describe(index).kind for index in (2, 3, 4, 25)]
        self.assertEqual(kinds, ["plain", "crash", "never runs", "never runs"])
        self.press(*["Mod-plus"] * 5)
        self.wait_until_idle()
        self.assert_nothing_is_clipped()
        self.press("BackSpace", "Up")
        self.assertEqual(self.window.card.queue.rows.describe(3).kind, "chosen")

    def test_the_start_cannot_be_painted(self):
        self.click_square(Coordinate(0, 0))
        self.assert_shows("cannot be an obstacle")
        self.assertEqual(self.rows[0], "___")

    def test_the_keys_paint_too(self):
        self.press("Shift-Right", "x")
        self.assertEqual(self.rows[2], "_X_")

    def test_commands_are_recorded_inserted_and_deleted_at_the_cursor(self):
        self.press("Right", "Right", "Prior", "Prior", "Up")
        self.assertEqual(self.moves, "DDURR")
        self.press("Delete", "BackSpace")
        self.assertEqual(self.moves, "DDR")
        self.click(self.window.card.queue, 20, 5)
        self.press("Left")
        self.assertEqual(self.moves, "DLDR")
        self.press("Mod-z", "e", "End")
        self.assertEqual(self.robot, (2, 1))

    def test_a_new_board_keeps_the_commands_and_never_replaces_the_old_file(self):
        self.press("Mod-n")
        self.type("2 x 1001")
        self.assert_shows("from 1 to 1000")
        self.type("4x2")
        self.assertEqual((self.rows, self.moves), (("__",) * 4, "DD"))
        self.pick_files(self.folder / "new.txt")
        self.press("Mod-s")
        self.assertEqual((self.folder / "new.txt").read_text(), "__\n" * 4)
        self.assertEqual((self.folder / "b.txt").read_text(), "___\n_X_\n___\n")


class ToolsTest(RobotTest):
    def test_a_route_is_searched_in_view_and_is_one_step_of_undo(self):
        self.load()
        self.choose("Edit", "Find a route…")
        self.click_square(Coordinate(1, 2))
        self.assert_shows("BREADTH-FIRST SEARCH")
        self.wait_until_idle()
        self.assert_shows("takes 3 moves")
        solved = run_cli("robot", "solve", "b.txt", "--to", "1,2").out
        self.assertEqual(self.window.session.script.text, solved)
        self.press("Mod-z")
        self.assertEqual(self.moves, "DD")

    def test_a_search_can_be_paused_and_stepped_and_outlasts_a_change_of_look(self):
        self.press("minus", "minus", "Mod-r", "Return", "space", "Home", "Right", "Mod-plus")
        self.assert_shows("1 square explored", "row 1, col 0", "row 0, col 1")
        self.press("End", "bracketleft")
        self.assert_shows("takes 18 moves", "18 WAITING")
        self.press("Right")
        self.assert_shows("Command 0")
        self.assert_board_is_fresh(self.window.board)

    def test_a_search_takes_the_place_of_the_editors_buttons_until_it_ends(self):
        self.press("e", "Mod-r", "Return")
        self.assert_shows("End skips")
        self.assert_hides("New board")
        self.press("End")
        self.assert_shows("New board", "Arrows record")

    def test_no_route_leaves_the_commands_alone(self):
        self.load("_X\nX_\n")
        self.press("Mod-r", "Return")
        self.wait_until_idle()
        self.assert_shows("no route to row 1, column 1")
        self.assertEqual(self.moves, "DD")

    def test_comparing_goes_to_the_first_difference_with_a_ghost(self):
        self.load()
        output = "Command 0\n___\nOX_\n___\nCommand 1\nO__\n_X_\n___\n"
        self.pick_files(self.write("student.txt", output))
        self.choose("Assignment", "Compare with output…")
        self.wait_until_idle()
        self.assert_shows("student.txt: wrong", "2 of 2 done")
        self.press("Left")
        self.assertEqual(len(self.window.board.pieces), 1)
        self.press("Right")
        pieces = {piece.sprite: piece.square for piece in self.window.board.pieces}
        self.assertEqual(pieces, {sprites.ROBOT: (2, 0), sprites.GHOST: (0, 0)})

    def test_making_test_cases(self):
        self.pick_files(self.folder / "cases")
        self.choose("Assignment", "Make test cases…")
        self.assert_shows(f"Wrote {len(list(self.folder.glob('cases/*/expected.txt')))} test cases")

    def test_a_demo_leaves_unsaved_work_alone(self):
        self.press("e", "Up")
        before = self.window.session.playback
        self.choose("Demos", "First in, first out")
        self.press("space", "space", "Down", "Mod-z", "BackSpace")
        self.click_square(Coordinate(2, 2))
        self.assertEqual(self.window.demo.stage.subjects["board"].board.robot.square, (1, 0))
        self.press("Escape")
        self.assertIs(self.window.session.playback, before)
        self.assert_shows("19 COMMANDS")


class OtherQueueTest(RobotTest):
    def run_from(self, label):
        self.choose("Run", "Run from", label)
        self.wait_for(lambda: not self.window.is_busy(), 60)

    def test_a_stack_sends_the_robot_the_wrong_way_until_an_edit(self):
        self.load(commands="Move Down\nMove Down\nMove Right\n")
        self.run_from("A stack")
        self.assert_shows("the 1st out was Command 2, not Command 0", "OUT OF A STACK · 3 WAITING")
        self.press("Right")
        self.assertEqual(self.robot, (0, 1))
        self.assert_shows("Command 2: Move Right", "The 1st out, not Command 0", "From line 3")
        self.press("End")
        self.assert_shows("CRASH!", "Command 1 (Move Down, from line 2 of the file) hits")
        self.assert_board_is_fresh(self.window.board)
        self.press("e", "e", "End")
        self.assertEqual((self.robot, self.moves), ((2, 1), "DDR"))
        self.assertNotIn("*", self.window.title())

    def test_f5_keeps_the_unsaved_run_that_a_queue_is_being_tried_on(self):
        self.load()
        for paints in (False, True):
            self.press("e", "End", "Right")
            if paints:
                self.click_square(Coordinate(0, 1))
            self.press("e")
            before = self.rows, self.moves
            self.pick_files(self.write("mine.py", "class Queue(:\n"))
            self.run_from("A student's file or zip…")
            self.write("mine.py", Path(queue.__file__).read_bytes())
            self.press("F5")
            self.wait_for(lambda: not self.window.is_busy(), 60)
            self.assert_shows("Every command came out in order.", "c.txt*")
            self.assertEqual((self.rows, self.moves), before)
            self.run_from("The model queue")

    def test_the_bench_opens_on_the_queue_that_is_running(self):
        self.run_from("A stale tail")
        self.assert_shows("It was right until it had been emptied. Filled again: ")
        self.choose("Assignment", "Bench")
        (bench,) = (each for each in self.desktop.windows if each is not self.window)
        self.wait_for(lambda: "a stale tail" in bench.title(), 60)

    def test_f5_reloads_a_students_queue_even_after_it_failed(self):
        self.pick_files(self.write("mine.py", "class Queue(:\n"))
        self.run_from("A student's file or zip…")
        self.assert_shows("Running from mine.py: mine.py, line 1", "0 of 18 done")
        self.write("mine.py", Path(queue.__file__).read_bytes())
        self.press("F5")
        self.wait_for(lambda: not self.window.is_busy(), 60)
        self.assert_shows("Running from mine.py. Every command came out in order.")
        self.run_from("The model queue")
        self.assert_hides("mine.py")
