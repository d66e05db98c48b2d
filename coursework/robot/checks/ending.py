"""The second half of marking: does the run end as it should, and then stay ended?"""

from __future__ import annotations

from collections.abc import Sequence

from coursework.core.geometry import Coordinate
from coursework.core.text import count_of
from coursework.marking.results import Verdict
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, right, wrong_at
from coursework.robot.checks.moves import fault_in, ghost_in, quoted, wrong_picture
from coursework.robot.checks.printed.sightings import Fragment, PrintedBoard, Sighting
from coursework.robot.checks.printed.wording import (
    CLOSING,
    COMMAND,
    FILE_PROMPT,
    HEADING,
    Claim,
    Words,
)
from coursework.robot.editing.recording import Run
from coursework.robot.world import EMPTY, START

SPARE_BOARDS = 3  # repeats of the last board that a tidy program might show: at a crash, at the end
ANOTHER_WORLD = 4  # a board that differs in this many squares came from another file


class Ending:
    """Judges what follows the board of the last move that the robot survives."""

    def __init__(self, run: Run, welcome: Sequence[Sighting], moving: Sequence[Sighting]) -> None:
        self.run = run
        self.square = run.square_after(run.moves)
        self.commands_left = len(run.script.commands) - run.steps
        # Whatever was also printed while all was well is no news now.
        self.routine = {seen.shape for seen in moving if isinstance(seen, Words)}
        self.familiar = self.routine | {seen.shape for seen in welcome if isinstance(seen, Words)}

    def mark(self, sightings: Sequence[Sighting], stopped: str) -> Mark:
        boards = f"{count_of(self.run.moves, 'move')} shown correctly"
        if not self.run.crashed:
            return self.objection(sightings, None) or right(f"{boards}.")
        for index, seen in enumerate(sightings):
            if isinstance(seen, PrintedBoard) and not self.is_at_rest(seen):
                return wrong_picture(self.run, self.run.steps, seen)
            if isinstance(seen, Words) and self.claim_of(seen) >= Claim.LOOSE:
                mark = right(f"{boards}, and the crash at Command {self.run.moves}.")
                doubt = self.doubt_about_crash(sightings[:index])
                return self.objection(sightings[index + 1 :], seen) or doubt or mark
        return self.missing_crash(sightings, stopped)

    def claim_of(self, words: Words) -> Claim:
        if words.claim > Claim.NONE and words.shape in self.familiar:
            return Claim.ASIDE if words.claim is Claim.PLAIN else Claim.NONE
        return words.claim

    def is_at_rest(self, picture: PrintedBoard) -> bool:
        """Is this the last board again? At a crash it may show the collision, or no robot."""
        if self.run.crashed:
            scene = {self.square, self.run.crash_square}
            return picture.changes.keys() <= scene and EMPTY not in picture.changes.values()
        return picture.robot == self.square or (self.run.moves == 0 and not picture.changes)

    def next_is_blocked(self, square: Coordinate) -> bool:
        """Would a robot that ignored the crash, and stood here, crash at the next command?"""
        if not self.commands_left:
            return False
        direction = self.run.script.commands[self.run.steps].direction
        return not self.run.world.is_free(square.step(direction))

    def doubt_about_crash(self, before: Sequence[Sighting]) -> Mark | None:
        """A program that misses one crash may still announce the next."""
        run = self.run
        pictures = [seen for seen in before if isinstance(seen, PrintedBoard) and seen.changes]
        headings = [seen for seen in before if isinstance(seen, Words) and seen.is_a(HEADING)]
        # Each line of the file since the last move may have had a heading and a board.
        lines = run.script.lines[run.moves] - (run.script.lines[run.moves - 1] if run.moves else 0)
        dawdles = len(headings) > lines or len(pictures) > lines + (run.moves == 0)
        enters = any(seen.robot == run.crash_square for seen in pictures)
        if (dawdles and self.next_is_blocked(self.square)) or (
            enters and self.next_is_blocked(run.crash_square)
        ):
            return cannot_tell(f"The crash may be for Command {run.moves} or for a later one.")
        return None

    def missing_crash(self, sightings: Sequence[Sighting], stopped: str) -> Mark:
        due = f"the crash at Command {self.run.moves}"
        if stopped:
            return cannot_tell(f"The program was stopped {stopped}, before it showed {due}.")
        for seen in sightings:
            if isinstance(seen, Words) and self.claim_of(seen) is Claim.ASIDE:
                return cannot_tell(f"It is not clear that {due} is meant where {quoted(seen)}.")
        pictures = [seen for seen in sightings if isinstance(seen, PrintedBoard)]
        ghost = ghost_in(pictures[-1]) if pictures else self.square
        shown = 'the output does not say "crash" there'
        return wrong_at(self.run, self.run.steps, Fault.SILENT_CRASH, shown, ghost)

    def objection(self, sightings: Sequence[Sighting], crash: Words | None) -> Mark | None:
        """What is amiss after the run is over, if anything. A second run is not marked."""
        aftermath: list[Sighting] = []
        closed = crash is not None and crash.is_a(CLOSING)
        for seen in sightings:
            if isinstance(seen, PrintedBoard) and not self.is_at_rest(seen):
                if objection := self.extra_board(seen, closed):
                    return objection
                break
            if isinstance(seen, Words) and seen.shape not in self.routine:
                # With no steps to show, this may still be the first run asking for its commands.
                if seen.is_a(FILE_PROMPT) and self.run.steps > 0:
                    break
                closed = closed or seen.is_a(CLOSING)
            aftermath.append(seen)
        words = [seen for seen in aftermath if isinstance(seen, Words)]
        objection = self.going_on(words, crash) if crash else self.false_crash(words)
        return objection or self.repeated_boards(aftermath)

    def extra_board(self, picture: PrintedBoard, closed: bool) -> Mark | None:
        """A board that shows the robot going on, or a second run beginning."""
        run, robot = self.run, ghost_in(picture)
        origins = [self.square, run.crash_square] if run.crashed else [self.square]
        onward = robot is not None and any(distance(robot, origin) <= 1 for origin in origins)
        afresh = picture.robot == START or not picture.changes
        if closed:
            afresh |= picture.robot == run.square_after(1) or len(picture.changes) >= ANOTHER_WORLD
            onward &= self.commands_left > 0 or run.steps == 0
            if afresh and not onward:
                return None
        if afresh or (closed and not (onward and run.crashed)):
            return cannot_tell(f"The board on output line {picture.line} may be of a second run.")
        fault, shown = fault_in(picture, run.world)
        if run.crashed:
            mark = wrong_at(run, run.steps, Fault.GOES_ON, f"it goes on: {shown}", robot)
        else:
            mark = self.wrong_after_end(fault, shown, robot)
        return mark._replace(board_line=picture.line)

    def false_crash(self, words: Sequence[Words]) -> Mark | None:
        loudest = max(words, key=self.claim_of, default=None)
        if loudest is None or self.claim_of(loudest) < Claim.LOOSE:
            return None
        if self.claim_of(loudest) is Claim.LOOSE:
            return cannot_tell(f"No crash is due, but {quoted(loudest)}.")
        return self.wrong_after_end(Fault.FALSE_CRASH, quoted(loudest), self.square)

    def going_on(self, words: Sequence[Words], crash: Words) -> Mark | None:
        """A program can go on after a crash and never move, if the next commands crash too."""
        left = self.commands_left
        if not left:
            return None
        headings = [seen for seen in words if seen.is_a(HEADING)]
        steps = [seen for seen in words if seen.is_a(HEADING) or self.names_a_step(seen)]
        echoes = [seen for seen in words if seen.shape == crash.shape]
        if echoes:
            again = f"{quoted(echoes[0])} again"
            # An echo alone may be the same crash, told twice.
            if (steps and steps[0].line <= echoes[0].line) or 1 < len(echoes) == left:
                return wrong_at(self.run, self.run.steps, Fault.GOES_ON, f"it goes on: {again}")
            is_blocked = any(map(self.next_is_blocked, (self.square, self.run.crash_square)))
            if is_blocked or len(echoes) > 1:
                return cannot_tell(f"It may go on after the crash: {again}.")
        if len(headings) > 1:  # one may be the fatal command's own
            return cannot_tell(f"It may go on after the crash: {quoted(headings[1])}.")
        return None

    def names_a_step(self, words: Words) -> bool:
        return words.is_a(COMMAND) and words.shape in self.routine

    def repeated_boards(self, aftermath: Sequence[Sighting]) -> Mark | None:
        """More of the last board than the rest of the command file can explain."""
        script = self.run.script
        if self.run.crashed:
            allowed = 1 if self.commands_left else SPARE_BOARDS
        else:
            last_command = script.lines[-1] if script.lines else 0
            allowed = SPARE_BOARDS + 2 * (script.text.count("\n") - last_command)
        repeats = [seen for seen in aftermath if isinstance(seen, PrintedBoard)]
        if len(repeats) > allowed:
            return cannot_tell(f"The last board is shown {len(repeats):,} more times.")
        if fragment := next((seen for seen in aftermath if isinstance(seen, Fragment)), None):
            return unreadable(fragment, self.run)
        return None

    def wrong_after_end(self, fault: Fault, shown: str, ghost: Coordinate | None) -> Mark:
        steps = self.run.steps
        when = f"After Command {steps - 1}, the last," if steps else "With no commands,"
        reason = f"{when} expected the run to end at {self.square}, but {shown}."
        return Mark(Verdict.WRONG, reason, steps, ghost, fault)


def unreadable(fragment: Fragment, run: Run) -> Mark:
    size = f"{run.world.height}×{run.world.width}"
    return cannot_tell(f"The rows from output line {fragment.line} do not make a {size} board.")


def distance(square: Coordinate, other: Coordinate) -> int:
    return abs(square.row - other.row) + abs(square.col - other.col)
