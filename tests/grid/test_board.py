import re
import sys
import unittest
from pathlib import Path
from unittest import mock

from tests.gui import GuiTest, need_windows
from tests.support import PROJECT, run_python

need_windows()

import tkinter as tk

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.look import Look, Text
from coursework.grid.shapes import disc
from tests.ui.test_window import Plain

DOT = (disc("#FF0000", 50, 50, 30),)
A, B = Coordinate(0, 1), Coordinate(2, 3)
LABEL_IN_A_PLAIN_WINDOW = """
import tkinter as tk
from coursework.grid.board import Board

board = Board(tk.Tk(), 1, 1, smallest=300)
board.place(width=302, height=302)
board.master.geometry("400x400")
board.label_square((0, 0), "Dr. Novick's Office and Laboratory")
while not board.canvas.find_withtag("still"):
    board.update()
print(board.density >= 2, board.canvas.itemcget("still", "text"))
"""


class BoardTest(GuiTest):
    def make(self, rows=4, cols=5, **options):
        window = Plain(self.desktop)
        self.board = window.board = Board(window.body, rows, cols, **options)
        self.board.pack(fill="both", expand=True)
        self.use(window)
        return self.board

    def colour_at(self, square):
        """The colour in the middle of whichever image is on top there."""
        self.desktop.update()
        canvas, (x, y) = self.board.canvas, self.board.view.centre_of(square)
        top = [
            item for item in canvas.find_overlapping(x, y, x, y) if canvas.type(item) == "image"
        ][-1]
        left, upper, _, _ = canvas.bbox(top)
        rgb = canvas.tk.call(canvas.itemcget(top, "image"), "get", int(x) - left, int(y) - upper)
        return "#" + bytes(map(int, canvas.tk.splitlist(rgb))).hex().upper()

    def test_the_floor_is_chequered_wherever_it_is_scrolled_to(self):
        board = self.make(300, 300)
        board.set_shades("#111111", "#222222")
        for square in (Coordinate(0, 0), Coordinate(151, 100), Coordinate(299, 299)):
            board.scroll_to(square)
            self.assertEqual(self.colour_at(square), ("#111111", "#222222")[sum(square) % 2])

    def test_pegs_colours_and_marks_come_and_go(self):
        board = self.make()
        floor = self.colour_at(A)
        board.colour_square(A, "yellow")
        self.assertEqual(self.colour_at(A), "#FFFF00")
        board.put_peg(A, "blue")
        self.assertEqual(self.colour_at(A), "#0000FF")
        board.mark_square(A, DOT)
        self.assertEqual(self.colour_at(A), "#FF0000")
        board.mark_square(A, None)
        board.remove_peg(A)
        self.assertEqual(self.colour_at(A), "#FFFF00")
        board.colour_square(A, None)
        self.assertEqual(self.colour_at(A), floor)
        self.assertEqual(board.canvas.find_withtag("still"), ())

    def test_labels_and_messages_stay_text(self):
        board = self.make()
        board.label_square(A, "$x {")
        board.show_message("[exit] $y")
        self.desktop.update()
        self.assert_shows("$x {", "[exit] $y")
        board.label_square(A, "")
        board.show_message("")
        self.desktop.update()
        self.assert_hides("$x", "$y")

    def test_long_text_is_cut_to_its_square(self):
        board = self.make()
        board.set_scenery(lambda _: Look(texts=(Text("word " * 50, size=15),)))
        self.desktop.update()
        item = board.canvas.find_withtag("still")[0]
        _, top, _, bottom = board.canvas.bbox(item)
        self.assertLess(bottom - top, board.view.size)
        self.assertTrue(board.canvas.itemcget(item, "text").endswith("…"))

    def test_a_line_joins_centres_at_any_size_until_it_is_removed(self):
        board = self.make()
        board.draw_line(A, B, "red")
        self.resize(500, 400)
        self.assertEqual(
            board.canvas.coords("line"), [*board.view.centre_of(A), *board.view.centre_of(B)]
        )
        board.remove_line(B, A)
        self.desktop.update()
        self.assertEqual(board.canvas.find_withtag("line"), ())

    def test_a_piece_glides_but_is_on_its_new_square_at_once(self):
        board = self.make()
        piece = board.put_piece(A, DOT)
        arrived = mock.Mock()
        board.move_piece(piece, B)
        board.when_still(arrived)
        self.assertEqual(piece.square, B)
        x, _ = board.canvas.coords(piece.item)
        self.assertTrue(board.view.centre_of(A)[0] < x < board.view.centre_of(B)[0] - 1)
        self.wait_until_idle()
        arrived.assert_called_once()
        self.assertEqual(self.colour_at(B), "#FF0000")
        board.remove_piece(piece)
        self.assertEqual(board.canvas.find_withtag("piece"), ())

    def test_only_the_one_listener_hears_clicks_and_only_on_squares(self):
        board = self.make(1, 9)
        self.click_square(A)  # with no listener
        first, second = mock.Mock(), mock.Mock()
        board.set_listener(first)
        board.set_listener(second)
        self.click_square(Coordinate(0, 8))
        self.click(board.canvas, 5, board.view.size + 5)
        self.click(board.canvas.master, 1, 1)
        first.square_clicked.assert_not_called()
        second.square_clicked.assert_called_once_with(Coordinate(0, 8))

    def test_a_quick_drag_reports_every_square_that_it_crosses(self):
        board, listener = self.make(), mock.Mock()
        board.set_listener(listener)
        self.drag(board, Coordinate(1, 0), Coordinate(1, 3))
        self.assertEqual(
            [call.args[0].col for call in listener.square_dragged.mock_calls], [1, 2, 3]
        )
        listener.drag_ended.assert_called_once()

    def test_squares_stay_square_and_shrink_to_a_minimum(self):
        board = self.make(20, 20, smallest=24)
        self.resize(900, 700)
        self.assertGreater(board.view.size, 24)
        self.assertEqual(board.canvas.winfo_width(), board.canvas.winfo_height())
        self.resize(450, 350)
        self.assertEqual(board.view.size, 24)
        self.assertTrue(board.view.down.scrolls)

    def test_a_huge_board_follows_its_piece_and_asks_only_about_what_is_seen(self):
        board, asked = self.make(1000, 1000, numbered=True), set()
        board.set_scenery(
            lambda square: asked.add(square) or (Look(DOT) if square.row % 3 else None)
        )
        piece = board.put_piece(A, DOT)
        board.follow(piece)
        board.move_piece(piece, Coordinate(700, 900))
        self.desktop.update()
        self.assertIn(Coordinate(700, 900), asked)
        self.assertTrue(all(map(board.view.shows, asked)))
        self.assert_shows("700", "900")
        self.assert_board_is_fresh(board)

    def test_the_wheel_scrolls_and_clicks_allow_for_it(self):
        board, listener = self.make(100, 100), mock.Mock()
        board.set_listener(listener)
        notch = 3 if self.window.controls.platform == "aqua" and tk.TkVersion < 9 else 120
        board.canvas.event_generate("<MouseWheel>", delta=-2 * notch)
        board.canvas.event_generate("<Shift-MouseWheel>", delta=-notch)
        self.click(board.canvas, 1, 1)
        down, across = board.view.down.offset, board.view.across.offset
        self.assertEqual((down, board.canvas.canvasy(0)), (2 * across, down))
        listener.square_clicked.assert_called_once_with(Coordinate(down // 16, across // 16))
        self.assertGreater(across, 0)

    def test_what_falls_off_a_shrinking_board_is_gone(self):
        board = self.make()
        board.put_peg(B, "red")
        board.resize(1, 1)
        board.resize(4, 5)
        self.assertIsNone(board.look_at(B))

    def test_a_square_that_is_not_there_is_refused(self):
        with self.assertRaisesRegex(ValueError, "4×5 board has no row 4, column 0"):
            self.make().put_peg(Coordinate(4, 0), "red")

    def test_sprites_take_colour_names(self):
        board = self.make()
        board.put_piece(A, (disc("sky blue", 50, 50, 30),))
        board.set_scenery(lambda square: Look((disc("red", 50, 50, 30),)) if square == B else None)
        self.assertEqual((self.colour_at(A), self.colour_at(B)), ("#87CEEB", "#FF0000"))

    def test_a_close_up_is_whole_however_large_the_smallest_square_is(self):
        board = self.make(50, 50, smallest=100)
        board.close_up(Coordinate(20, 20), Coordinate(34, 49))
        self.assertEqual(board.wanted_area, (range(19, 36), range(19, 50)))
        self.assertTrue(
            board.view.shows(Coordinate(19, 19)) and board.view.shows(Coordinate(35, 49))
        )
        self.assertEqual(board.view.across.offset % board.view.size, 0)
        board.close_up()
        self.assertEqual(board.view.size, 100)

    def test_the_smallest_and_largest_squares_grow_with_the_screens_density(self):
        self.desktop.tk.call("font", "configure", "TkMenuFont", "-size", -30)
        board = self.make(1, 1)
        self.resize(700, 700)
        self.assertGreaterEqual(board.density, 2)
        self.assertEqual(
            (board.smallest, board.view.size), (16 * board.density, 200 * board.density)
        )

    @unittest.skipUnless(sys.platform == "linux", "only X11 has Xft.dpi")
    def test_text_fits_on_a_desktop_that_doubles_every_font(self):
        Path("resources").write_text("Xft.dpi: 192\n")
        _, out, err = run_python("-c", LABEL_IN_A_PLAIN_WINDOW, env={"XENVIRONMENT": "resources"})
        self.assertEqual((out, err), ("True Dr. Novick's Office and Laboratory\n", ""))

    def test_a_destroyed_board_frees_its_images_at_once(self):
        board = self.make()
        board.put_piece(A, DOT)
        board.put_peg(B, "red")
        self.desktop.update()
        canvas = board.canvas
        images = {canvas.itemcget(item, "image") for item in canvas.find_all()}
        board.destroy()
        self.assertEqual(len(images), 3)
        self.assertFalse(images & set(map(str, self.desktop.image_names())))

    def test_keys_are_named_plainly_and_shortcuts_and_typing_are_left_out(self):
        board, listener = self.make(), mock.Mock()
        for _ in range(2):
            board.set_listener(listener)
        self.press("a", "Shift-B", "Left", "space", "7", "Return", "Shift_L", "Mod-j")
        entry = tk.Entry(self.window)
        entry.place(x=0, y=0)
        self.desktop.update()
        entry.focus_force()
        self.press("x")
        self.window.focus_force()
        board.destroy()
        self.press("y")
        keys = [call.args[0] for call in listener.key_pressed.mock_calls]
        self.assertEqual(keys, ["a", "b", "Left", "space", "7", "Return"])

    def test_the_timer_repeats_until_it_is_stopped_replaced_or_destroyed(self):
        board, ticks = self.make(), []

        def tick():
            ticks.append(len(ticks))
            if len(ticks) == 3:
                board.stop_timer()

        board.start_timer(0, lambda: ticks.append("replaced"))
        board.start_timer(0.001, tick)
        self.wait_until_idle()
        board.start_timer(0.001, tick)
        board.destroy()
        self.wait_until_idle()
        self.assertEqual(ticks, [0, 1, 2])


class PageTest(GuiTest):
    """The programs in docs/board.md, each in the plain tk.Tk() that it makes."""

    def run_example(self, number):
        page = (PROJECT / "docs" / "board.md").read_text(encoding="utf-8")
        self.source = re.findall("```python\n(.*?)```", page, re.DOTALL)[number]
        names = {}
        with mock.patch.object(tk.Misc, "mainloop"):
            exec(self.source, names)
        return names

    def show(self, board):
        root = board.winfo_toplevel()
        root.report_callback_exception = self.desktop.report_callback_exception
        self.addCleanup(root.destroy)
        self.wait_for(lambda: board.view.size > 1)
        self.use(root)
        return board

    def test_lights_out_has_twenty_lines_and_can_be_won(self):
        board = self.show(self.run_example(0)["board"])
        self.assertLessEqual(len(self.source.splitlines()), 20)
        for square in Coordinate(3, 3), Coordinate(0, 0), Coordinate(1, 2):
            self.assertEqual(board.banner.text, "Turn off the lights.")
            self.click_square(square, board)
        self.assertEqual(board.banner.text, "You win!")

    def test_starfall_is_played_with_keys_a_right_click_and_the_timer(self):
        self.enter(mock.patch("random.randrange", return_value=0))
        names = self.run_example(1)
        board, game = names["board"], names["game"]
        board.stop_timer()  # so that the test can set the pace
        self.show(board)
        self.press("Right", "Right", "Right")
        self.assertEqual(game.basket.square, (7, 4))
        for _ in range(8):
            game.tick()
        board.stop_timer()
        x, y = self.pixel_of(board, game.star.square)
        board.canvas.event_generate("<<ContextMenu>>", x=x, y=y)
        self.assertEqual(board.message, "Caught: 1. Pops left: 2.")
        board.start_timer(0.001, game.tick)
        self.wait_for(lambda: board.message == "Missed! You caught 1.")

    def test_the_sprites_can_be_drawn(self):
        names = self.run_example(2)
        board = self.show(self.run_example(0)["board"])
        for name in ("HOUSE", "LOLLIPOP"):
            piece = board.put_piece(A, names[name])
            self.assertTrue(board.canvas.itemcget(piece.item, "image"))
