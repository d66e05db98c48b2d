"""Eight Men on a Raft: a puzzle that uses nothing but the Board's public methods.

The blue pegs must change places with the red ones. Blue moves only right and red only left, by
sliding into the gap or by jumping one peg of the other colour.
"""

from __future__ import annotations

from coursework.core.geometry import Coordinate
from coursework.grid.board import Board
from coursework.grid.shapes import frame

BLUE, RED, GAP = "B", "R", "_"
START = BLUE * 4 + GAP + RED * 4
COLOURS = {BLUE: "#2456C8", RED: "#C2362B"}
LABELS = {BLUE: "{}→", RED: "←{}"}  # a square's number, and the way that its peg goes
INVITATION = "Swap the blue pegs with the red. Click a peg, then the gap."


def objection(raft: str, source: int, target: int) -> str:
    """Why a move is illegal, or "" if it is not."""
    forward = 1 if raft[source] == BLUE else -1
    distance = (target - source) * forward
    if raft[target] != GAP:
        return "That square is taken, so its peg is now the chosen one."
    if distance < 0:
        return "Blue moves only right." if raft[source] == BLUE else "Red moves only left."
    if distance > 2:
        return "Too far: slide one square, or jump one peg."
    if distance == 2 and raft[source + forward] == raft[source]:
        return "A peg can jump only a peg of the other colour."
    return ""


def moved(raft: str, source: int, target: int) -> str:
    squares = list(raft)
    squares[source], squares[target] = GAP, raft[source]
    return "".join(squares)


def is_stuck(raft: str) -> bool:
    gap = raft.index(GAP)
    return all(objection(raft, source, gap) for source in range(len(raft)) if source != gap)


class Raft:
    def __init__(self, board: Board) -> None:
        self.board = board
        board.set_listener(self)
        self.restart()

    def restart(self) -> None:
        self.raft = START
        self.chosen: int | None = None
        self._draw()

    def square_clicked(self, square: Coordinate) -> None:
        source, self.chosen = self.chosen, None
        reason = ""
        if source is None and self.raft[square.col] == GAP:
            reason = "Click a peg first."
        elif source is None:
            self.chosen = square.col
        elif source != square.col:
            reason = objection(self.raft, source, square.col)
            if not reason:
                self.raft = moved(self.raft, source, square.col)
            elif self.raft[square.col] != GAP:
                self.chosen = square.col  # the player may have meant to choose this peg instead
        self._draw(reason)

    def _draw(self, reason: str = "") -> None:
        self.board.clear()
        for col, peg in enumerate(self.raft):
            if peg == GAP:
                self.board.label_square(Coordinate(0, col), str(col + 1))
            else:
                self.board.put_peg(Coordinate(0, col), COLOURS[peg])
                self.board.label_square(Coordinate(0, col), LABELS[peg].format(col + 1), "white")
        if self.chosen is not None:
            self.board.mark_square(Coordinate(0, self.chosen), frame("#FF9F2E", 6))

        if self.raft == START[::-1]:
            self.board.show_message("You win: everyone has crossed!", "success")
        elif is_stuck(self.raft):
            self.board.show_message("Stuck: no peg can move. Start again.", "error")
        else:
            self.board.show_message(reason or INVITATION, "warning" if reason else "plain")
