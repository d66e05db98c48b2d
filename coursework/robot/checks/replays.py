"""A failed case as plain data, which is stored with the marks and shown again on the board."""

from __future__ import annotations

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.marking.results import Replay
from coursework.robot.checks.marks import Mark
from coursework.robot.checks.printed.sightings import boards_in
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.reading.board import parse_world


def replay_of(run: Run, mark: Mark) -> Replay:
    files = {"board": run.world.text, "commands": run.script.text}
    return Replay("board", {**files, "step": mark.step, "ghost": mark.ghost and list(mark.ghost)})


def read_replay(replay: Replay | None) -> tuple[Run, int | None, Coordinate | None]:
    """The right run, the first wrong step, and where the student's robot was then."""
    data = replay.data if replay else {}
    try:
        run = run_of(parse_world(data["board"])[0], data["commands"])
        step = None if data["step"] is None else int(data["step"])
        ghost = Coordinate(*map(int, data["ghost"])) if data["ghost"] else None
    except (KeyError, TypeError, ValueError, AttributeError):
        raise InputError("This result has been changed, and no longer holds its case.") from None
    return run, step, ghost if ghost and run.world.contains(ghost) else None


def lines_by_step(run: Run, output: str, wrong_step: int | None) -> dict[int, range]:
    """The lines of output that show each step, as far as the first wrong one."""
    height = run.world.height
    lines: dict[int, range] = {}
    step, end = 0, 1
    for board in boards_in(output, run.world):
        place = range(board.line, board.line + height)
        if (
            step < run.moves
            and board.robot == run.square_after(step + 1)
            and step + 1 != wrong_step
        ):
            step += 1
        elif wrong_step == 0 or (board.robot != run.square_after(step) and (step or board.changes)):
            return {**lines, step + 1 if wrong_step is None else wrong_step: place}
        lines[step], end = place, place.stop
    # What follows the last board is the crash, or else where the output breaks off.
    rest = range(end, min(end + height, output.count("\n") + 2))
    return {**lines, step + 1 if wrong_step is None else wrong_step: rest}
