"""Learning how to work a student's program, and then taking it through a case.

practice run ─▶ the answers that lead to a run ─▶ any case ─▶ Attempt
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.probe.dialog import Dialog, Program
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
        last_file = max(
            (i for i, line in enumerate(answers) if PLACEHOLDER.search(line)), default=0
        )
        self.opening: Typing = answers[: last_file + 1] or USUAL_OPENING
        self.pause = ""  # the question that it asks between steps, if it does
        self.ends_board_line = True  # the assignment's format has no line end after the last row
        self.is_understood = False  # we have seen its robot move, so our answers are the right ones

    def learn(self) -> None:
        """Find the answers that make the robot move."""
        practice = self.attempt(PRACTICE)
        if not is_right(PRACTICE, practice.dialog.output) and not has_hung(practice.dialog):
            self.ends_board_line = False
            if is_right(PRACTICE, (other := self.attempt(PRACTICE)).dialog.output):
                practice = other
            else:
                self.ends_board_line = True
        if self.adopt(practice.typed, practice.dialog, practice.is_blind) or has_hung(
            practice.dialog
        ):
            return
        if self.answers:
            self.adopt(self.answers, self.talk(PRACTICE, self.answers))
            return
        for typed, dialog in self.explore(PRACTICE, (), towards_a_run, MOST_TRIES):
            if self.adopt(typed, dialog):
                return

    def adopt(self, typed: Typing, dialog: Dialog, is_blind: bool = False) -> bool:
        """If these answers moved the robot, keep as many of them as it took."""
        moving = (i for i, turn in enumerate(dialog.turns) if has_moved(turn, PRACTICE.run.world))
        needed = next(moving, None)
        if needed is None:
            return False
        self.is_understood = True
        if not is_blind:
            self.opening = typed[:needed]
            if dialog.waiting and not is_right(PRACTICE, "".join(dialog.turns[: needed + 1])):
                self.pause = question_in(dialog.turns[needed])
                if not is_right(PRACTICE, self.talk(PRACTICE, self.opening).output):
                    self.pause = ""
        return True

    def attempt(self, case: Case) -> Attempt:
        dialog = self.talk(case, self.opening)
        is_silent = not dialog.turns[0] or not dialog.turns[-1]
        if dialog.waiting and is_silent and not is_right(case, dialog.output):
            # It may read ahead, as `docker run` does, or hold its output back, as C does.
            typed = self.answers or (*self.opening, "true")
            blind = self.program.run(self.files_of(case), [*map(self.filled, typed), None])
            is_fuller = not dialog.output or has_more_boards(blind, dialog, case.run.world)
            if is_fuller or is_right(case, blind.output):
                return Attempt(case, typed, blind, is_blind=True)
        presses = (NEXT_STEP,) * (len(dialog.turns) - 1 - len(self.opening))
        return Attempt(case, (*self.opening, *presses)[: len(dialog.turns) - 1], dialog)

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
            board = part.board if self.ends_board_line else part.board.rstrip("\r\n")
            texts += board.encode(), part.commands.encode()
        return dict(zip(FILE_NAMES.values(), texts, strict=False))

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
