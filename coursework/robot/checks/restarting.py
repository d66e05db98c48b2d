"""A second run in the same process: finding the answer that goes again, and marking the run."""

from __future__ import annotations

from itertools import chain

from coursework.probe.dialog import Dialog
from coursework.robot.checks.attempts import mark_attempt, mark_run, thrown_in
from coursework.robot.checks.cases import Case
from coursework.robot.checks.checker import check_text
from coursework.robot.checks.conversation import PLACEHOLDER, SECOND, Attempt, Conversation, Typing
from coursework.robot.checks.ending import distance
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, wrong
from coursework.robot.checks.printed.exceptions import Thrown
from coursework.robot.checks.printed.prompts import (
    FILE,
    options_in,
    prompt_in,
    question_in,
    to_go_again,
)
from coursework.robot.checks.printed.sightings import boards_in
from coursework.robot.checks.quitting import MOST_TRIES, asked, listed
from coursework.robot.commands import file_text
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.world import START

Outcome = tuple[Mark, Attempt]  # a mark, and the run that it is about
MOST_QUESTIONS = 2  # before a second run's own, such as "Quit?" and then "Are you sure?"


def mark_restart(conversation: Conversation, first: Attempt, again: Case) -> Outcome:
    """The mark for a second run, after a first one that was right."""
    fresh = conversation.attempt(again)
    if not (mark := mark_attempt(conversation, fresh)).is_right:
        return mark, fresh
    if first.is_blind or conversation.reads_ahead or not first.dialog.waiting:
        return cannot_tell("The program cannot be seen to wait, so it was not restarted."), first
    mark, attempt = Restart(conversation, first, again).search()
    is_stale = mark.fault in (Fault.OLD_COMMANDS, Fault.OLD_SQUARE)
    if mark.is_wrong and not is_stale and not first.dialog.turns[0]:  # it too may read ahead
        mark = cannot_tell(f"The program reads before it asks, so this is in doubt. {mark.reason}")
    return mark, attempt


class Restart:
    def __init__(self, conversation: Conversation, first: Attempt, again: Case) -> None:
        self.conversation = conversation
        self.first = first
        self.again = again
        self.questions = [question_in(turn) for turn in first.dialog.turns]  # those that we know
        self.failures: list[Outcome] = []  # which stand only if no other answer works
        self.is_sure = True  # that no answer has led somewhere that we could not follow

    def search(self) -> Outcome:
        first = self.first
        tries = self.conversation.explore(first.case, first.typed, self.choices, MOST_TRIES)
        # The closing question may be the opening one, such as a menu, and so need no answer.
        is_at_start = self.questions[-1] == self.questions[0]
        for count, (typed, dialog) in enumerate(chain([((), first.dialog)] * is_at_start, tries)):
            rest = self.rest_of_opening(prompt_in(dialog.turns[-1])) if dialog.waiting else ()
            if not rest:
                self.note_dead_end(typed, dialog, is_likeliest=count == 0)
            elif outcome := self.second_run(typed, rest):
                return outcome
            self.is_sure &= count + 1 < MOST_TRIES and not dialog.stopped
        if self.failures:
            return self.failures[0]
        if not self.is_sure:
            return cannot_tell(f"No answer was found that goes again at {asked(first)}."), first
        tried = listed(to_go_again(prompt_in(first.dialog.turns[-1]))[:6])
        reason = f"At {asked(first)}, expected an answer that leads to new files, but none does."
        return wrong(Fault.CANNOT_RESTART, f"{reason} Among those tried were {tried}."), first

    def choices(self, prompt: str, typed: Typing) -> list[str]:
        is_done = len(typed) == MOST_QUESTIONS or (typed and self.rest_of_opening(prompt))
        return [] if is_done else to_go_again(prompt)

    def rest_of_opening(self, prompt: str) -> Typing:
        """If this question leads up to a run, the answers from here on, naming the second files."""
        opening, question = self.conversation.opening, question_in(prompt)
        if question in self.questions[: len(opening)]:
            start = self.questions.index(question)
        elif FILE.search(question) and not options_in(prompt):  # the same, in other words
            start = next((i for i, line in enumerate(opening) if PLACEHOLDER.search(line)), 0)
        else:
            return ()
        return tuple(
            PLACEHOLDER.sub(lambda name: SECOND[name[0]], each) for each in opening[start:]
        )

    def second_run(self, typed: Typing, rest: Typing) -> Outcome | None:
        """The outcome, if it is so clear that no other answer need be tried."""
        before = (*self.first.typed, *typed)
        both = self.conversation.talk(self.first.case, (*before, *rest))
        turns = both.turns[len(before) :] or [""]
        second = Attempt(
            self.again, rest, both._replace(turns=[prompt_in(turns[0]) + "\n", *turns[1:]])
        )
        mark = mark_second_run(self.first.case.run, second)
        has_run = bool(boards_in(second.dialog.output, self.again.run.world))
        has_both_files = all(name in "".join(rest) for name in SECOND.values())
        if mark.is_right or (has_run and has_both_files):
            return mark, second
        was_asked = typed and all(question_in(turn) in self.questions for turn in turns[:-1])
        if has_run or was_asked:
            self.failures.append((mark, second))
        else:
            self.is_sure = False
        return None

    def note_dead_end(self, typed: Typing, dialog: Dialog, is_likeliest: bool) -> None:
        turn = dialog.turns[-1]
        if thrown := thrown_in(dialog._replace(turns=[turn])):
            # A guess of ours may be the cause, unless the program had gone on to ask for a file.
            if is_likeliest or FILE.search(turn.partition("\n")[0]):
                reason = f"After {listed(typed)}, expected a second run, but it raised {thrown}."
                fault = Fault.EMPTY_NAME if is_empty_name(thrown) else Fault.CANNOT_RESTART
                self.failures.append((wrong(fault, reason), self.first))
        elif dialog.waiting and len(typed) == MOST_QUESTIONS:
            self.is_sure &= question_in(turn) in self.questions
        elif dialog.waiting:
            self.questions.append(question_in(turn))


def is_empty_name(thrown: Thrown | None) -> bool:
    """Java says "NAME (No such file or directory)" of a file that it cannot open."""
    if thrown is None or thrown.type != "FileNotFoundException":
        return False
    return thrown.message.lstrip().startswith("(")


def mark_second_run(first: Run, second: Attempt) -> Mark:
    """A fresh program makes this run correctly, so any fault is left over from the first."""
    run, output = second.case.run, second.dialog.output
    mark = mark_run(run, second.dialog, len(second.typed))
    mark = mark._replace(reason=f"In the second run: {mark.reason}")
    if not mark.is_wrong:
        return mark
    if is_empty_name(thrown_in(second.dialog)):
        return mark._replace(fault=Fault.EMPTY_NAME)
    left_over = file_text(first.script.commands[first.steps :])
    old_square = first.square_after(first.moves)
    if mark.ghost and mark.ghost != START and distance(mark.ghost, old_square) <= 1:
        reason = f"The second run starts in the wrong square, {old_square}, where the first ended."
        return mark._replace(reason=f"{reason} {mark.reason}", fault=Fault.OLD_SQUARE)
    if check_text(run_of(run.world, left_over + second.case.commands), output).is_right:
        reason = "The second run began with the commands that were left over from the first."
        return mark._replace(reason=reason, fault=Fault.OLD_COMMANDS)
    return mark._replace(fault=Fault.SECOND_RUN)
