"""Learning how to work a student's program, and then taking it through a case."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.probe.dialog import Dialog, ProbedProgram, Program
from coursework.robot.checks.cases import Case, clear_case
from coursework.robot.checks.checker import check_text
from coursework.robot.checks.printed.prompts import (
    BOARD,
    COMMANDS,
    prompt_in,
    question_in,
    towards_a_run,
)
from coursework.robot.checks.printed.sightings import boards_in
from coursework.robot.commands import Command
from coursework.robot.world import START, World

Typing = tuple[str, ...]  # answers, in which the names below stand for paths

USUAL_OPENING = BOARD, COMMANDS
SECOND = {BOARD: "{board2}", COMMANDS: "{commands2}"}
# These are the assignment's own names, so that a program which assumes them can still be marked.
FILE_NAMES = {
    BOARD: "board.txt",
    COMMANDS: "robotCommands.txt",
    SECOND[BOARD]: "board2.txt",
    SECOND[COMMANDS]: "robotCommands2.txt",
}
PLACEHOLDER = re.compile("|".join(map(re.escape, FILE_NAMES)))
PRACTICE = clear_case(Dice("practice"), [Command.RIGHT, Command.DOWN] * 3)
MOST_TRIES = 30  # runs of the program, in looking for the answers that start a simulation
MOST_ANSWERS = 7  # before a simulation: enough for a menu with an item for each file
NEXT_STEP = " "  # not an empty line, which costs a command an extra run


class Attempt(NamedTuple):
    """A program's dialog up to the end of one run."""

    case: Case
    typed: Typing
    dialog: Dialog
    is_blind: bool = False  # all was typed at once, so we cannot know whether it waited at the end


class Conversation:
    def __init__(self, program: Program, answers: Typing = ()) -> None:
        """`answers` are the user's own, if they know better than to let us find them."""
        self.program = program
        self.answers = answers
        files = [index for index, line in enumerate(answers) if PLACEHOLDER.search(line)]
        self.opening: Typing = answers[: files[-1] + 1] if files else USUAL_OPENING
        self.is_understood = False  # we have seen its robot move, so our answers are the right ones
        self.pause = ""  # the question that it asks between steps, if it does
        self.wants_bare_board = False  # with no last line end, as in the assignment's format
        self.reads_ahead = False  # as `docker run` does, so that reading is no sign of waiting

    def learn(self) -> None:
        """Find the answers that make the robot move, and anything else that the program needs."""
        practice = self.attempt(PRACTICE)
        self.adopt(practice)
        if is_right(PRACTICE, practice.dialog.output) or has_hung(practice.dialog):
            return
        if not self.is_understood:
            self.search()
        if not self.manages_practice():
            self.wants_bare_board = True
            self.wants_bare_board = self.manages_practice()
            self.reads_ahead = not self.wants_bare_board
            self.reads_ahead = self.reads_ahead and self.manages_practice()

    def search(self) -> None:
        tries: Iterable[tuple[Typing, Dialog]]
        if self.answers:
            tries = [(self.answers, self.talk(PRACTICE, self.answers))]
        else:
            tries = self.explore(PRACTICE, (), towards_a_run, MOST_TRIES)
        for typed, dialog in tries:
            self.adopt(Attempt(PRACTICE, typed, dialog))
            if self.is_understood:
                return

    def manages_practice(self) -> bool:
        practice = self.attempt(PRACTICE)
        has_managed = is_right(PRACTICE, practice.dialog.output)
        self.is_understood |= has_managed
        return has_managed

    def adopt(self, practice: Attempt) -> None:
        """If these answers moved the robot, keep as many of them as it took."""
        turns = practice.dialog.turns
        moving = (i for i, turn in enumerate(turns) if has_moved(turn, PRACTICE.run.world))
        needed = next(moving, None)
        self.is_understood = needed is not None
        if needed is None or practice.is_blind:
            return
        self.opening = practice.typed[:needed]
        if practice.dialog.waiting and not is_right(PRACTICE, "".join(turns[: needed + 1])):
            self.pause = question_in(turns[needed])
            self.pause = self.pause if self.manages_practice() else ""

    def attempt(self, case: Case) -> Attempt:
        dialog = self.talk(case, self.opening)
        # C holds its output back, and then it too seems to wait with the run unfinished.
        may_not_be_waiting = self.reads_ahead or not dialog.turns[0] or not dialog.turns[-1]
        if dialog.waiting and may_not_be_waiting and not is_right(case, dialog.output):
            typed = self.answers or (*self.opening, "true")
            blind = self.program.run(self.files_of(case), [*map(self.filled, typed), None])
            is_fuller = not dialog.output or has_more_boards(blind, dialog, case.run.world)
            if is_fuller or is_right(case, blind.output):
                return Attempt(case, typed, blind, is_blind=True)
        answered = len(dialog.turns) - 1
        return Attempt(case, (*self.opening, *[NEXT_STEP] * answered)[:answered], dialog)

    def talk(self, case: Case, typed: Typing) -> Dialog:
        """Type the answers, and then press Enter for as long as it pauses between steps."""
        lines = sum(part.commands.count("\n") + 2 for part in case.parts)
        presses = [NEXT_STEP] * lines if self.pause else []
        dialog = self.program.run(self.files_of(case), [*map(self.filled, typed), *presses])
        for index in range(len(typed), len(dialog.turns) - 1):
            if question_in(dialog.turns[index]) != self.pause:
                return Dialog(dialog.turns[: index + 1], waiting=True)
        return dialog

    def files_of(self, case: Case) -> dict[str, bytes]:
        texts: list[bytes] = []
        for part in case.parts:
            board = part.board.rstrip("\r\n") if self.wants_bare_board else part.board
            texts += board.encode(), part.commands.encode()
        files = dict(zip(FILE_NAMES.values(), texts, strict=False))
        if isinstance(self.program, ProbedProgram):  # it may assume the starter's name instead
            files["commands.txt"] = texts[1]
        return files

    def filled(self, answer: str) -> str:
        return PLACEHOLDER.sub(lambda name: self.program.path_to(FILE_NAMES[name[0]]), answer)

    def explore(
        self,
        case: Case,
        start: Typing,
        choices: Callable[[str, Typing], Sequence[str]],
        most_tries: int,
    ) -> Iterator[tuple[Typing, Dialog]]:
        """Try answers after `start`, depth first. `choices` gets the prompt and those so far."""

        def onward(typed: Typing, dialog: Dialog) -> Iterator[tuple[Typing, Dialog]]:
            if not dialog.waiting or len(typed) >= MOST_ANSWERS:
                return
            for answer in choices(prompt_in(dialog.turns[-1]), typed):
                reply = self.talk(case, (*start, *typed, answer))
                yield (*typed, answer), reply
                is_refused = question_in(reply.turns[-1]) == question_in(dialog.turns[-1])
                if not is_refused or answer in FILE_NAMES:
                    yield from onward((*typed, answer), reply)

        for typed, dialog in islice(onward((), self.talk(case, start)), most_tries):
            yield typed, dialog
            if has_hung(dialog):
                return  # each hang costs a time limit


def has_moved(output: str, world: World) -> bool:
    return any(
        set(board.figures) - {START} and len(board.changes) <= 2
        for board in boards_in(output, world)
    )


def has_more_boards(dialog: Dialog, other: Dialog, world: World) -> bool:
    return len(boards_in(dialog.output, world)) > len(boards_in(other.output, world))


def is_right(case: Case, output: str) -> bool:
    return check_text(case.run, output).is_right


def has_hung(dialog: Dialog) -> bool:
    return bool(dialog.stopped) and not (dialog.error and dialog.error.kind == "flooded")
