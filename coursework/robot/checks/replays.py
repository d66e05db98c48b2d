"""A failed case as plain data, which is stored with the marks and shown again on the board."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.marking.results import Replay
from coursework.robot.checks.marks import Mark
from coursework.robot.checks.printed.sightings import boards_in
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.reading.board import parse_world


class FailedCase(NamedTuple):
    run: Run  # the right one
    step: int | None  # these three are as in a Mark
    ghost: Coordinate | None
    board_line: int | None

    def lines_by_step(self, output: str) -> dict[int, range]:
        """The lines of output that show each step, as far as the first wrong one."""
        run, height = self.run, self.run.world.height
        lines: dict[int, range] = {}
        step, end = 0, 1
        for board in boards_in(output, run.world):
            if step < run.moves and board.robot == run.square_after(step + 1):
                step += 1
            elif board.robot != run.square_after(step) and (step or board.changes):
                break
            lines[step] = range(board.line, end := board.line + height)
        # What follows the last right board is the crash, or else where the output breaks off.
        start = self.board_line or end
        lines[step + 1 if self.step is None else self.step] = range(start, start + height)
        return lines


def replay_of(run: Run, mark: Mark) -> Replay:
    files = {"board": run.world.text, "commands": run.script.text}
    ghost = mark.ghost and list(mark.ghost)
    return Replay("board", {**files, "step": mark.step, "ghost": ghost, "line": mark.board_line})


def read_replay(replay: Replay | None) -> FailedCase:
    data = replay.data if replay else {}
    try:
        run = run_of(parse_world(data["board"])[0], data["commands"])
        step, line = (None if data[key] is None else int(data[key]) for key in ("step", "line"))
        ghost = Coordinate(*map(int, data["ghost"])) if data["ghost"] else None
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError("This result has been changed, and no longer holds its case.") from None
    return FailedCase(run, step, ghost if ghost and run.world.contains(ghost) else None, line)
