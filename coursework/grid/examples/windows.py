"""Windows for the programs that show how general the Board is."""

from __future__ import annotations

from functools import partial

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.examples import pictures
from coursework.grid.examples.lamps import COLS, ROWS, Lamps
from coursework.grid.examples.raft import START, Raft
from coursework.grid.export.action import save_picture_action
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.demo_window import DemoWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.widgets.flow import FlowRow


class BoardWindow(DemoWindow):
    """A Board under a row of buttons."""

    _hint = ""

    def lay_out(self, board: Board, actions: list[UserAction], hint: str) -> None:
        row = FlowRow(self.desk)
        row.add(*(self.controls.button(row, action) for action in actions))
        row.pack(fill="x", pady=(0, GAP))
        board.pack(fill="both", expand=True)
        self.add_menus([*actions, save_picture_action(self.shell, board, "board")])
        self._hint = hint
        self.show()

    def show(self) -> None:
        text, tone = self.shell.notice or (self._hint, "plain")
        self.status.hint.show(text, "Error" if tone == "error" else "Small")
        super().show()


class RaftWindow(BoardWindow):
    NAME = "Eight Men on a Raft"
    SIZE = (46, 16)
    SMALLEST = (26, 14)

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.board = Board(self.desk, 1, len(START))
        self.game = Raft(self.board)
        for col in range(len(START)):
            click = partial(self.game.square_clicked, Coordinate(0, col))
            self.controls.bind(UserAction(f"Square {col + 1}", click, str(col + 1)))
        again = UserAction("Start again", self.game.restart, "Mod+n", "r")
        self.lay_out(self.board, [again], "Click the squares, or press 1 to 9 · R starts again")

    def help_text(self) -> str:
        return (
            "# Eight Men on a Raft\n\n"
            "Make the blue pegs change places with the red ones. Blue moves only right and red "
            "only left. A peg slides into the gap, or jumps one peg of the other colour into it."
        )


class PicturesWindow(BoardWindow):
    NAME = "Pictures"
    SIZE = (44, 36)
    SMALLEST = (28, 24)

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.board = Board(self.desk, pictures.ROWS, pictures.COLS, smallest=10)
        self._draw("Collage")
        actions = [self._action(name, key) for key, name in enumerate(pictures.GALLERY, 1)]
        self.lay_out(self.board, actions, "Press 1 to 4")

    def help_text(self) -> str:
        return (
            "# Pictures\n\n"
            "Rectangles, circles and triangles are drawn in pegs, and clipped at the board's edge. "
            "A collage is a picture made of other pictures."
        )

    def _action(self, name: str, key: int) -> UserAction:
        return UserAction(
            name, partial(self._draw, name), str(key), checked=lambda: self.name == name
        )

    def _draw(self, name: str) -> None:
        self.name = name
        pictures.draw(self.board, pictures.GALLERY[name])


class ClickWindow(BoardWindow):
    """It opens on its demo. Behind that is the same game, to be clicked for real."""

    NAME = "From a click to the listener"
    SIZE = (57, 39)
    SMALLEST = (42, 28)
    DEMOS = "grid.examples.clicks.DEMOS"

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop)
        self.board = Board(self.desk, ROWS, COLS, numbered=True)
        self.game = Lamps(self.board)
        play = UserAction("Play the demo", lambda: self.play_demo(self.scenes()[0]), "d")
        self.lay_out(self.board, [play], "Click a square to light its lamp · D plays the demo")
        self.controls.perform(play)

    def help_text(self) -> str:
        return (
            "# From a click to the listener\n\n"
            "A program with a window spends its time waiting. The demo follows one click from its "
            "pixel to its square, into the listener, and back to the screen."
        )
