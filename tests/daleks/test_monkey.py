from tests.gui import need_windows

need_windows()

from coursework.daleks import sprites
from coursework.daleks.game import new_game
from coursework.daleks.view.window import DaleksWindow
from tests.daleks.test_window import pieces_of
from tests.monkey import Monkey


class DaleksMonkey(Monkey):
    def open_window(self):
        return DaleksWindow(self.desktop, new_game(self.dice.randrange(1000)))

    def check(self, window):
        self.assert_board_is_fresh(window.board)
        position = window.game.position
        flashes = (sprites.SPARKLE, sprites.CLACK)
        pieces = {(p.square, p.sprite) for p in window.board.pieces if p.sprite not in flashes}
        self.assertEqual(pieces, pieces_of(position))
        self.assertTrue(all(map(window.board.look_at, position.wrecks)))
        if window.session.puzzle:
            self.assertEqual(window.card.moves.text, f"{window.game.turns:,}")
        else:
            self.assertEqual(window.card.score.text, f"{window.game.score:,}")
            self.assertEqual(window.card.pips.count, position.safe_teleports)

    def test_nothing_breaks(self):
        self.run_monkey()
