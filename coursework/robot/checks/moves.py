"""The first half of marking: is there a right board for every move that the robot survives?

A move always changes the robot's square, so the same board twice running is never a move, and
programs are free to repeat one.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from coursework.core.geometry import Coordinate
from coursework.core.text import excerpt
from coursework.marking.results import Verdict
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, wrong_at
from coursework.robot.checks.printed.sightings import PrintedBoard, Sighting
from coursework.robot.checks.printed.wording import (
    CLOSING,
    FILE_PROMPT,
    HEADING,
    OUT_OF_INPUT,
    PAUSE,
    Claim,
    Words,
)
from coursework.robot.editing.recording import Run
from coursework.robot.reading.script import lines_of
from coursework.robot.world import EMPTY, OBSTACLE, START, World

START_BOARDS = 2  # as it was read, and with the robot on it


def end_of_welcome(sightings: Sequence[Sighting], run: Run) -> int:
    """The index of the first sighting that belongs to the simulation."""
    prompts = (
        seen.line for seen in sightings if isinstance(seen, Words) and seen.is_a(FILE_PROMPT)
    )
    first_prompt = next(prompts, 0)
    crashes_at_once = run.crashed and run.moves == 0  # then there may be no board at all
    for index, seen in enumerate(sightings):
        if isinstance(seen, PrintedBoard) or (isinstance(seen, Words) and seen.is_a(HEADING)):
            return index
        announces = (
            isinstance(seen, Words) and seen.claim is Claim.PLAIN and seen.line >= first_prompt
        )
        if crashes_at_once and announces:
            return index
    return len(sightings)


def starved_of_input(sightings: Sequence[Sighting]) -> Words | None:
    """The exception of a program that showed the board, but wanted more answers before starting."""
    boards = 0
    for seen in sightings:
        if isinstance(seen, PrintedBoard):
            boards += 1
            if boards > START_BOARDS or seen.changes.keys() - {START}:
                break
        elif isinstance(seen, Words):
            if seen.claim is Claim.PLAIN or seen.is_a(HEADING) or seen.is_a(CLOSING):
                break
            if seen.is_a(OUT_OF_INPUT):
                return seen
    return None


def follow_moves(sightings: Sequence[Sighting], run: Run, stopped: str) -> Mark | int:
    """How many sightings it takes to show every move, or else the mark for failing to."""
    moves = 0
    for index, seen in enumerate(sightings):
        if moves == run.moves:
            return index
        here = run.square_after(moves)
        if isinstance(seen, PrintedBoard):
            if seen.robot == run.square_after(moves + 1):
                moves += 1
            elif seen.robot != here and (moves > 0 or seen.changes):
                is_start = index == 0 and not set(seen.figures) - {here}
                return with_skipped_line(
                    wrong_picture(run, 0 if is_start else moves + 1, seen), run
                )
        elif isinstance(seen, Words) and seen.claim is Claim.PLAIN:
            mark = wrong_at(run, moves + 1, Fault.FALSE_CRASH, quoted(seen), here)
            return with_skipped_line(mark, run)
    return len(sightings) if moves == run.moves else unfinished(sightings, run, moves, stopped)


def unfinished(sightings: Sequence[Sighting], run: Run, moves: int, stopped: str) -> Mark:
    """The mark for output that is right as far as it goes."""
    if stopped:
        return cannot_tell(f"The program was stopped {stopped}, before it showed Command {moves}.")
    if any(isinstance(seen, Words) and seen.is_a(PAUSE) for seen in sightings):
        return cannot_tell(f"The program seems to wait for a key before Command {moves}.")
    boards = [seen for seen in sightings if isinstance(seen, PrintedBoard)]
    here = run.square_after(moves)
    if moves == 0 and len(boards) > START_BOARDS and not any(seen.robot for seen in boards):
        return wrong_at(run, 1, Fault.NO_ROBOT, "no board shows the robot")
    if skipped := skipped_line(run, moves + 1):
        reason = f"Expected {skipped} to be ignored, but the output leaves the robot at {here}."
        return Mark(Verdict.WRONG, reason, moves + 1, here, Fault.STOPS_AT_INVALID)
    return wrong_at(run, moves + 1, Fault.STOPS_EARLY, f"the output leaves it at {here}", here)


def skipped_line(run: Run, step: int) -> str:
    """Names the first line that is not a command, if any come just before this step's."""
    numbers = run.script.lines
    number = numbers[step - 2] + 1 if step > 1 else 1
    if step > len(numbers) or numbers[step - 1] == number:
        return ""
    text = next(islice(lines_of(run.script.pieces), number - 1, None)).strip()
    return f'the invalid line {number}, "{excerpt(text)}",' if text else f"the blank line {number}"


def with_skipped_line(mark: Mark, run: Run) -> Mark:
    """What went wrong at a command may really have gone wrong at the line before it."""
    if not mark.step or (mark.step == 1 and mark.fault is Fault.WRONG_SQUARE):
        return mark  # a program whose very first move is wrong has a plainer fault
    skipped = skipped_line(run, mark.step).rstrip(",")
    hint = f" Just before it comes {skipped}, which must be ignored." if skipped else ""
    return mark._replace(reason=mark.reason + hint)


def wrong_picture(run: Run, step: int, picture: PrintedBoard) -> Mark:
    fault, shown = fault_in(picture, run.world)
    if step > run.moves and fault in (Fault.WRONG_SQUARE, Fault.BOARD) and run.moves:
        is_obstacle = run.world.contains(run.crash_square)
        fault = Fault.MISSED_OBSTACLE if is_obstacle else Fault.MISSED_EDGE
    return wrong_at(run, step, fault, shown, ghost_in(picture))._replace(board_line=picture.line)


def fault_in(picture: PrintedBoard, world: World) -> tuple[Fault, str]:
    board = f"the board on output line {picture.line}"
    if picture.robot:
        place = "at" if world.is_free(picture.robot) else "on the obstacle at"
        return Fault.WRONG_SQUARE, f"{board} shows the robot {place} {picture.robot}"
    for square, cell in picture.changes.items():
        if cell == EMPTY:
            return Fault.BOARD, f"{board} has lost the obstacle at {square}"
        if cell == OBSTACLE:
            return Fault.BOARD, f"{board} has an extra obstacle at {square}"
    if picture.figures:
        first, second = picture.figures[:2]
        return Fault.TRAIL, f"{board} has a robot or a trail at both {first} and {second}"
    return Fault.NO_ROBOT, f"{board} shows no robot"


def ghost_in(picture: PrintedBoard) -> Coordinate | None:
    return picture.figures[0] if len(picture.figures) == 1 else picture.robot


def quoted(words: Words) -> str:
    return f'output line {words.line} says "{excerpt(words.text.strip(), 60)}"'
