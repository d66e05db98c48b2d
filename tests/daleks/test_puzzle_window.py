from tests.gui import need_windows

need_windows()

from coursework.daleks.game import new_game
from coursework.daleks.puzzles import all_puzzles
from tests.daleks.test_window import DaleksTest


class PuzzleWindowTest(DaleksTest):
    def setUp(self):
        super().setUp()
        self.start(new_game(3))

    def test_solving_one_and_going_on(self):
        self.press("Mod-p")
        self.assert_shows("PUZZLE 1 OF 24", "Line them up", "Step level with the gap")
        self.press("t")
        self.assert_shows("A puzzle has no teleports")
        self.press("5", "r", "h")
        self.assert_shows("solves the puzzle in 1 move")
        self.press("8")
        self.assert_shows("Solved in 1 move. That is par!", "1★")
        self.assert_hides("your name")
        self.press("Return")
        self.assert_shows("Take cover")
        self.assertFalse(self.is_offered("File", "Save") or self.is_offered("Game", "Auto"))
        self.assertFalse((self.folder / "daleks-scores.json").exists())

    def test_every_puzzle_is_whole_in_close_up_and_leaving_zooms_out(self):
        board = self.window.board
        whole = board.view.size
        self.choose("Puzzles", "Choose a puzzle", "24  The whole toolbox")
        for puzzle in all_puzzles():
            self.press("n")
            self.assert_shows(puzzle.name)
            self.assertGreater(board.view.size, whole)
            self.assertTrue(all(board.view.shows(piece.square) for piece in board.pieces))
        self.assert_nothing_is_clipped()
        self.choose("Puzzles", "Leave the puzzles")
        self.assertEqual(board.view.size, whole)

    def test_the_close_up_follows_hex_out_of_the_puzzle(self):
        self.press("Mod-p", "n", *"666666")
        self.assertEqual(self.game.turns, 6)
        self.assertTrue(
            all(self.window.board.view.shows(p.square) for p in self.window.board.pieces)
        )

    def test_both_panels_fit_the_window_as_it_opens(self):
        for key in ("m", "Mod-p"):
            self.press(key)
            self.wait_until_idle()
            self.assertLessEqual(
                self.window.card.winfo_reqheight(), self.window.columns.side.winfo_height()
            )
            self.assert_nothing_is_clipped()

    def test_a_game_in_progress_is_protected(self):
        self.press("f")
        self.answers = ["Cancel"]
        self.press("Mod-p")
        self.assertEqual((self.window.session.puzzle, self.game.turns), (None, 1))
