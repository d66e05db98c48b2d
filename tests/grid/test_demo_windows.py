import re

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.core.geometry import Coordinate
from coursework.grid.examples import pictures
from coursework.grid.examples.raft import START, moved, objection
from coursework.grid.examples.windows import ClickWindow, PicturesWindow, RaftWindow


class RaftTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(RaftWindow(self.desktop))

    def move(self, source, target):
        self.click_square(Coordinate(0, source))
        self.click_square(Coordinate(0, target))

    def test_it_can_be_won_in_24_moves(self):
        routes = {START: []}
        for raft in (waiting := [START]):
            gap = raft.index("_")
            for source in range(9):
                if source != gap and not objection(raft, source, gap):
                    waiting.append(moved(raft, source, gap))
                    routes[waiting[-1]] = [*routes[raft], (source, gap)]
        self.assertEqual(len(routes[START[::-1]]), 24)
        for move in routes[START[::-1]]:
            self.move(*move)
        self.assert_shows("You win")

    def test_an_illegal_move_says_why(self):
        for source, target, why in ((0, 4, "Too far"), (2, 4, "other colour"), (3, 5, "taken")):
            self.move(source, target)
            self.assert_shows(why)
        self.assertEqual(self.window.game.raft, START)
        self.click_square(Coordinate(0, 4))  # the peg that was in the way is the chosen one
        self.move(4, 5)
        self.assert_shows("Red moves only left")

    def test_being_stuck_is_announced_and_the_keys_play_too(self):
        self.press("4", "5", "3", "4", "2", "3", "1", "2")
        self.assert_shows("Stuck")
        self.press("r")
        self.assertEqual(self.window.game.raft, START)


class PicturesTest(GuiTest):
    def test_the_shapes(self):
        self.assertEqual(set(pictures.rectangle(1, 2, 1, 2, "red")), {(1, 2), (1, 3)})
        self.assertEqual(set(pictures.triangle(0, 1, 2, "red")), {(0, 1), (1, 0), (1, 1), (1, 2)})
        self.assertEqual(len(pictures.circle(0, 0, 2, "red")), 21)
        dot, cover = pictures.circle(0, 0, 0, "red"), pictures.circle(0, 0, 0, "blue")
        self.assertEqual(pictures.collage(dot, pictures.collage(cover)), {(0, 0): "blue"})

    def test_each_picture_is_drawn_in_pegs_and_clipped(self):
        board = self.use(PicturesWindow(self.desktop)).board
        for name, picture in pictures.GALLERY.items():
            self.click_button(name)
            inside = [square for square in picture if square.is_within(board.rows, board.cols)]
            self.assertLess(len(inside), len(picture))
            self.assertEqual(len(board.canvas.find_withtag("still")), len(inside))


class ClickTest(GuiTest):
    def test_the_demo_follows_a_click_whose_pixel_is_really_in_its_square(self):
        subject = self.use(ClickWindow(self.desktop)).demo.stage.subjects["click"]
        square = Coordinate(1, 2)
        self.press("space", "space")
        self.assert_shows("Which row and column")
        self.assertEqual(subject.trace.rows["square"], "")
        self.press("space")
        for width in (1200, 1000):
            self.resize(width, width * 2 // 3)
            x, y, size = map(int, re.findall(r"\d+", "{pixel} {size}".format(**subject.trace.rows)))
            self.assertEqual((y // size, x // size, size), (*square, subject.board.view.size))
        self.assert_shows("Coordinate(1, 2)")
        self.press("space", "space")
        self.assert_shows("{(0, 0), (1, 2)}", "has not changed yet")
        unlit = subject.board.look_at(square)
        self.press("space")
        self.assertNotEqual(subject.board.look_at(square), unlit)
        self.press("space", "space")
        self.assertEqual(subject.board.look_at(square), unlit)

    def test_the_game_behind_it_takes_real_clicks(self):
        self.use(ClickWindow(self.desktop))
        self.press("Escape")
        self.click_square(Coordinate(2, 3))
        self.click_square(Coordinate(0, 0))
        self.assertEqual(self.window.game.lit, {(2, 3)})
