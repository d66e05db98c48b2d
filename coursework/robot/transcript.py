"""A run as text, in the words of the assignment's example dialogs."""

from __future__ import annotations

from collections.abc import Iterator

from coursework.robot.simulation import Run
from coursework.robot.world import ROBOT

PIECE = 64 * 1024  # characters: few enough to stream, and enough to make each write worthwhile


def transcript(run: Run, final_only: bool = False) -> Iterator[str]:
    """The text of a run, a piece at a time, since all of it might not fit in memory."""
    board = run.world.text
    line_length = run.world.width + 1
    first = max(run.steps - 1, 0) if final_only else 0
    if not final_only or run.steps == 0:
        yield f"{ROBOT}{board[1:]}Simulation begin\n"

    boards_a_piece = PIECE // len(board) + 1
    for start in range(first, run.moves, boards_a_piece):
        piece = []
        for number in range(start, min(start + boards_a_piece, run.moves)):
            robot = run.rows[number + 1] * line_length + run.cols[number + 1]
            piece.append(f"Command {number}\n{board[:robot]}{ROBOT}{board[robot + 1 :]}")
        yield "".join(piece)

    if run.crashed:
        yield f"Command {run.moves}\nCRASH!\n"
    yield "Simulation end\n"
