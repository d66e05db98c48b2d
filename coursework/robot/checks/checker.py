"""Marking one output against one run. A wrong run is never right, and a guess is "cannot tell"."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from coursework.core.files import read_bytes
from coursework.robot.checks.ending import Ending, unreadable
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, wrong
from coursework.robot.checks.moves import end_of_welcome, follow_moves, quoted, starved_of_input
from coursework.robot.checks.printed.cropping import lost_edge
from coursework.robot.checks.printed.exceptions import Thrown, last_exception
from coursework.robot.checks.printed.lines import (
    LARGEST_OUTPUT,
    end_of,
    is_text,
    text_of,
    visible_lines,
)
from coursework.robot.checks.printed.sightings import Fragment, PrintedBoard, Sighting, sightings_in
from coursework.robot.checks.printed.wording import OUT_OF_INPUT, Claim, Words
from coursework.robot.checks.readings import stricter_runs
from coursework.robot.editing.recording import Run
from coursework.robot.world import OBSTACLE

NOT_TEXT = "This is not UTF-8 text. PowerShell's > writes UTF-16: save it as plain UTF-8 text."
ZIP = b"PK\x03\x04"
NOT_OUTPUT = "This is a zip, not a program's output. To mark a submission, use `robot test`."
BREAKING_OFF = Fault.STOPS_EARLY, Fault.STOPS_AT_INVALID, Fault.SILENT_CRASH, Fault.NO_BOARD
STRICTER = "That is with some inexactly spelt commands ignored, as the assignment allows."


def check_file(run: Run, path: Path) -> Mark:
    """Mark saved output. A file that cannot be read, or is past a limit, is an InputError."""
    return check_output(run, read_bytes(path, LARGEST_OUTPUT), path)


def check_output(run: Run, output: bytes, file: Path | None = None) -> Mark:
    text = text_of(output, file)
    if output.startswith(ZIP):
        return cannot_tell(NOT_OUTPUT)
    if not is_text(output):
        return cannot_tell(NOT_TEXT)
    return with_exception(check_text(run, text), run, last_exception(text))


def check_text(run: Run, text: str, stopped: str = "") -> Mark:
    """`stopped` says why the output may be incomplete, such as "at the time limit"."""
    lines = visible_lines(text)
    sightings = sightings_in(lines, run.world)
    mark = fairest_mark(run, sightings, stopped)
    if mark.is_right:  # which needs no board, if the crash is on the first move
        return mark
    boards = [seen for seen in sightings if isinstance(seen, PrintedBoard)]
    if not boards and (edge := lost_edge(lines, run.world)):
        reason = f"Expected the whole board, but the boards have lost their {edge}."
        return wrong(Fault.BOARD, reason)._replace(step=0)
    if boards:
        return mark
    size = f"{run.world.height}×{run.world.width}"
    stop = f" before the program was stopped {stopped}" if stopped else ""
    return cannot_tell(f"No {size} board was found{stop}. {end_of(lines)}")


def with_exception(mark: Mark, run: Run, thrown: Thrown | None) -> Mark:
    """If output breaks off and there is an exception, that is the fault to name."""
    if thrown is None or mark.fault not in BREAKING_OFF or OUT_OF_INPUT.search(thrown.type):
        return mark
    step = mark.step or 0
    if mark.fault is Fault.STOPS_AT_INVALID:
        fault = Fault.EXCEPTION_AT_INVALID
    elif step > run.moves and not run.world.contains(run.crash_square):
        fault = Fault.EXCEPTION_AT_EDGE
    else:
        fault = Fault.EXCEPTION
    return mark._replace(reason=f"{mark.reason} The program raised {thrown}.", fault=fault)


def fairest_mark(run: Run, sightings: Sequence[Sighting], stopped: str) -> Mark:
    """The best mark under any allowed reading of the command file."""
    best = compare(run, sightings, stopped)
    if best.is_right:
        return best
    best_merit = merit(best)
    for strict_run in stricter_runs(run):
        mark = compare(strict_run, sightings, stopped)
        if merit(mark) > best_merit:
            best_merit = merit(mark)
            best = mark._replace(reason=f"{mark.reason} {STRICTER}")
            if mark.step:  # the window's timeline follows every command
                step = bisect_right(run.script.lines, strict_run.script.lines[mark.step - 1])
                best = best._replace(step=min(step, run.steps))
        if best.is_right:
            break
    return best


def merit(mark: Mark) -> tuple[bool, bool, int]:
    """Right is better than unsure. Of two wrong marks, the one that explains more is better."""
    return mark.is_right, not mark.is_wrong, mark.step or 0


def compare(run: Run, sightings: Sequence[Sighting], stopped: str) -> Mark:
    start = end_of_welcome(sightings, run)
    welcome, simulation = sightings[:start], sightings[start:]
    if not any(isinstance(seen, PrintedBoard) for seen in simulation) and not run.crashed:
        return cannot_tell("No board was found.")
    if exception := starved_of_input(simulation):
        return cannot_tell(f"The program ran out of input before it began: {quoted(exception)}.")
    outcome = follow_moves(simulation, run, stopped)
    if isinstance(outcome, Mark):
        return unless_misread(outcome, sightings, run)

    moving, rest = simulation[:outcome], simulation[outcome:]
    mark = Ending(run, welcome, moving).mark(rest, stopped)
    if mark.is_right:
        return doubt_about(moving, run) or mark
    return unless_misread(mark, sightings, run)


def unless_misread(mark: Mark, sightings: Sequence[Sighting], run: Run) -> Mark:
    """A board that seems to be missing may be one that we could not read."""
    if not mark.is_wrong:
        return mark
    shown = 0
    for seen in sightings:
        if isinstance(seen, Fragment):
            return unreadable(seen, run)
        if isinstance(seen, PrintedBoard) and seen.changes:
            if shown < run.moves and seen.robot == run.square_after(shown + 1):
                shown += 1
            elif seen.robot != run.square_after(shown):
                break  # the difference comes before any fragment
    return mark


def doubt_about(moving: Sequence[Sighting], run: Run) -> Mark | None:
    """Something among right boards that may be a mistake."""
    glyphs = {
        cell for seen in moving if isinstance(seen, PrintedBoard) for cell in seen.changes.values()
    }
    if OBSTACLE in glyphs and len(glyphs) > 1:
        return cannot_tell("On some boards, but not all, the robot looks like an obstacle.")
    has_moved = False
    for seen in moving:
        if isinstance(seen, PrintedBoard):
            has_moved = has_moved or seen.robot == run.square_after(1)
        elif has_moved and isinstance(seen, Fragment):
            return unreadable(seen, run)
        elif has_moved and isinstance(seen, Words) and seen.claim is Claim.LOOSE:
            return cannot_tell(f"The boards are right, but no crash is due where {quoted(seen)}.")
    return None
