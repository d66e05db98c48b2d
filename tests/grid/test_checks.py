"""Each slip raises at the call, says what to write, and leaves the board as it was."""

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.core.geometry import Coordinate, Direction
from coursework.grid import shapes
from coursework.grid.board import Board
from tests.ui.test_window import Plain

SLIPS = {
    "Board(5, 5)": "Write Board(parent, rows, cols)",
    "Board(b.master, '5', 5)": "whole numbers",
    "b.resize(0, 3)": "at least one row",
    "b.put_peg(1, 2, 'red')": "Write put_peg(square, colour). A square is one value",
    "b.label_square(1, 2, 'x')": "Coordinate(row, col)",
    "b.draw_line(0, 0, 1, 1, 'red')": "Coordinate(row, col)",
    "b.move_piece(p, 1, 2)": "Coordinate(row, col)",
    "b.refresh(1, 2)": "Coordinate(row, col)",
    "b.put_peg('red', A)": "Coordinate(row, col)",
    "b.put_peg(A)": "Write put_peg(square, colour)",
    "b.put_peg(A, color='red')": "Write put_peg(square, colour)",
    "b.put_peg(C(5, 5), 'red')": "rows are 0 to 4",
    "b.move_piece(p, C(-1, 0))": "square.is_within(5, 5)",
    "b.put_peg(C(1.5, 1), 'red')": "// instead of /",
    "b.put_peg(C('1', 1), 'red')": "Use int()",
    "b.put_peg(A, 'glod')": "no colour 'glod'",
    "b.put_peg(A, (255, 0, 0))": "#RRGGBB",
    "b.colour_square(A, 'glod')": "no colour",
    "b.label_square(A, 'x', 'glod')": "no colour",
    "b.draw_line(A, A, 'glod')": "no colour",
    "b.set_shades('red', 'glod')": "no colour",
    "b.color_square(A, 'red')": "Write colour_square",
    "b.putPeg(A, 'red')": "Write put_peg",
    "b.nothing_like_it": "no attribute",
    "b.put_piece(A, 'red')": "put_peg takes a colour",
    "b.put_piece(A, DOT[0])": "last comma",
    "b.put_piece(A, list(DOT))": "round brackets",
    "b.mark_square(A, DOT[0] + DOT[0])": "commas between",
    "b.change_piece(p, (disc('glod', 50, 50, 9),))": "no colour",
    "b.put_piece(A, (disc(50, 50, 9, 'red'),))": "starts with its colour",
    "b.put_piece(A, (polygon('red', 0, 0, 9, 9, 0, 9),))": "points are pairs",
    "b.move_piece(A, A)": "Keep the one that put_piece returns",
    "b.move_piece(p)": "move_piece(piece, square)",
    "b.move_piece(p, Direction.EAST)": "square.step(Direction.EAST)",
    "b.move_piece(p, [A, A])": "put *",
    "b.move_piece(p, A, seconds=200)": "in seconds",
    "b.remove_piece(gone)": "not on this board",
    "b.follow(A)": "not a piece",
    "b.label_square(A, ['x'])": "str()",
    "b.show_message('hi', 'red')": "plain, success, warning, error",
    "b.show_message('Score', 3, 4)": "Write show_message(text, tone)",
    "b.start_timer(500, print)": "half a second is 0.5",
    "b.start_timer(print, 1)": "number of seconds",
    "b.start_timer(1, None)": "Leave the () off",
    "b.start_timer(1, lambda event: 0)": "Write lambda:",
    "b.when_still(None)": "Leave the () off",
    "b.set_scenery(lambda row, col: None)": "Write lambda square:",
    "b.set_listener(lambda square: None)": "square_clicked(self, square)",
    "b.set_listener(game(squareClicked=hear)())": "Name it square_clicked",
    "b.set_listener(game(square_click=hear)())": "Name it square_clicked",
    "b.set_listener(game(square_clicked=hear, keyPress=hear)())": "Name it key_pressed",
    "b.set_listener(game(square_clicked=hear))": "Write Game()",
    "b.set_listener(game(square_clicked=two)())": "Write def two(self, square):",
    "A.step('up')": "Direction.NORTH",
    "A + C(0, 1)": "square.step(",
}


def hear(self, square):
    pass


def two(self, row, col):
    pass


def game(**methods):
    return type("Game", (), methods)


class SlipTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.board = Board(self.use(Plain(self.desktop)).body, 5, 5)
        self.board.pack(fill="both", expand=True)

    def test_each_slip(self):
        board, dot = self.board, (shapes.disc("red", 50, 50, 30),)
        piece, gone = board.put_piece((0, 0), dot), board.put_piece((0, 0), dot)
        board.remove_piece(gone)
        names = {**globals(), **vars(shapes), "Direction": Direction, "C": Coordinate}
        names |= {"b": board, "p": piece, "gone": gone, "A": Coordinate(1, 1), "DOT": dot}
        for slip, advice in SLIPS.items():
            with self.subTest(slip):
                with self.assertRaises((TypeError, ValueError, AttributeError)) as caught:
                    exec(slip, names)
                self.assertIn(advice, str(caught.exception))
        self.wait_until_idle()
        self.assertEqual((board.pieces, piece.square, piece.sprite), ([piece], (0, 0), dot))
        self.assertEqual((board.look_at(Coordinate(1, 1)), board.message), (None, ""))

    def test_what_can_mean_only_one_thing_is_accepted(self):
        self.board.label_square((4 / 2, 1), 0)
        self.board.show_message(3)
        self.assertEqual(self.board.look_at(Coordinate(2, 1)).texts[0].words, "0")
        self.assertEqual(self.board.message, "3")

    def test_a_listener_may_have_tk_handlers_of_its_own(self):
        clicks = []
        methods = {"square_clicked": lambda _, square: clicks.append(square)}
        self.board.set_listener(game(**methods, key_press=lambda self, event: None)())
        self.desktop.update()
        self.click_square(Coordinate(1, 2), self.board)
        self.assertEqual(clicks, [(1, 2)])
