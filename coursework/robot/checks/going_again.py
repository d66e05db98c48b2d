"""What a program does once a run is over: it must offer to quit or restart, and do either."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from coursework.core.text import excerpt
from coursework.robot.checks.attempts import mark_attempt, mark_run, thrown_in
from coursework.robot.checks.cases import Case
from coursework.robot.checks.checker import check_text
from coursework.robot.checks.conversation import PLACEHOLDER, SECOND, Attempt, Conversation, Typing
from coursework.robot.checks.ending import distance
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, right, wrong
from coursework.robot.checks.printed.exceptions import last_exception
from coursework.robot.checks.printed.prompts import (
    AGAIN,
    FILE,
    QUIT,
    options_in,
    prompt_in,
    question_in,
    to_go_again,
    to_quit,
    unique,
)
from coursework.robot.checks.printed.wording import CRASH, HEADING
from coursework.robot.commands import file_text
from coursework.robot.editing.recording import Run, run_of
from coursework.robot.world import START

MOST_TRIES = 100  # runs of the program, in looking for an answer


def mark_offer(attempt: Attempt) -> Mark:
    """Does the program ask whether to quit or restart, and wait for the answer?"""
    dialog = attempt.dialog
    prompt, question = prompt_in(dialog.turns[-1]), question_in(dialog.turns[-1])
    has_offered = bool(QUIT.search(prompt) or AGAIN.search(prompt))
    asks = right(f"After the run it asks {asked(attempt)}.")
    expected = "After the run, expected an offer to quit or restart, but the program"

    if attempt.is_blind or (dialog.stopped and not dialog.error):  # we cannot see it wait
        if has_offered or (attempt.is_blind and QUIT.search(dialog.output)):
            return asks
        return cannot_tell("It is not clear whether the program offers to quit or restart.")
    if not dialog.waiting:
        thrown = thrown_in(dialog)
        ending = f"raised {thrown}" if thrown else dialog.error or "ended without waiting"
        return wrong(Fault.NO_OFFER, f"{expected} {ending}.")
    if QUIT.search(dialog.output) or has_offered or options_in(prompt):
        return asks
    if not question or CRASH.fullmatch(question.strip("!. ")) or HEADING.search(question):
        return wrong(Fault.NO_OFFER, f"{expected} waits without asking anything.")
    if attempt.typed and question == question_in(dialog.turns[0]):
        return wrong(Fault.NO_OFFER, f"{expected} only asks again, {asked(attempt)}.")
    return asks


def mark_quitting(conversation: Conversation, attempt: Attempt) -> Mark:
    """Does some answer to the closing question end the program?"""
    turns = attempt.dialog.turns

    def choices(prompt: str, typed: Typing) -> list[str]:
        """A second answer is given only to a menu, or to a question such as "Are you sure?"."""
        has_way_out = len(typed) == 1 and (QUIT.search(prompt) or options_in(prompt))
        return to_quit(prompt) if has_way_out or not typed else []

    questions = set(map(question_in, turns))
    is_sure = True  # that every answer led back to a question that we know
    for typed, dialog in conversation.explore(attempt.case, attempt.typed, choices, MOST_TRIES):
        has_failed = dialog.stopped or dialog.error or last_exception(dialog.turns[-1])
        if not dialog.waiting and not has_failed:
            return right(f"It offers to quit, and does so at {listed(typed)}.")
        is_sure &= dialog.waiting and question_in(dialog.turns[-1]) in questions
    offered = unique(option.answer for option in options_in(prompt_in(turns[-1])))
    if offered and is_sure:
        reason = f"At {asked(attempt)}, expected an answer that quits, but after {listed(offered)}"
        return wrong(Fault.CANNOT_QUIT, f"{reason} and the usual others the program goes on.")
    return cannot_tell(f"No answer was found that quits at {asked(attempt)}.")


def mark_restart(conversation: Conversation, first: Attempt, again: Case) -> tuple[Mark, Attempt]:
    """The mark for a second run after a right first one, and the attempt that it is about."""
    fresh = conversation.attempt(again)
    if not (mark := mark_attempt(conversation, fresh)).is_right:
        return mark, fresh
    if not first.dialog.waiting:
        return cannot_tell("The program cannot be seen to wait, so it was not restarted."), first

    def choices(prompt: str, typed: Typing) -> list[str]:
        is_done = len(typed) == 2 or (typed and rest_of_opening(conversation, first, prompt))
        return [] if is_done else to_go_again(prompt)

    # The closing question may itself be the menu, or the first file's question, and need no answer.
    tries = chain(
        [((), first.dialog)], conversation.explore(first.case, first.typed, choices, MOST_TRIES)
    )
    questions = set(map(question_in, first.dialog.turns))
    failure = None
    is_sure = True  # that no answer led somewhere that we could not follow
    for count, (typed, dialog) in enumerate(tries):
        prompt = prompt_in(dialog.turns[-1])
        if rest := rest_of_opening(conversation, first, prompt) if dialog.waiting else ():
            if not typed and question_in(prompt) != question_in(first.dialog.turns[0]):
                continue
            both = conversation.talk(first.case, (*first.typed, *typed, *rest))
            start = len(first.typed) + len(typed)
            second = Attempt(again, rest, both._replace(turns=[prompt, *both.turns[start + 1 :]]))
            mark = mark_second_run(first.case.run, second)
            if mark.is_right or all(name in "".join(rest) for name in SECOND.values()):
                return mark, second
            failure = failure or (mark, second)
        elif typed and (thrown := thrown_in(dialog._replace(turns=dialog.turns[-1:]))):
            if count == 1 or FILE.search(dialog.turns[-1].partition("\n")[0]):
                reason = f"After {listed(typed)}, expected a second run, but it raised {thrown}."
                failure = failure or (wrong(Fault.CANNOT_RESTART, reason), first)
        elif len(typed) == 2 and dialog.waiting:
            is_sure &= question_in(prompt) in questions
        questions |= {question_in(prompt)} if len(typed) == 1 else set()
        is_sure &= count < MOST_TRIES and not dialog.stopped
    if failure:
        return failure
    if not is_sure:
        return cannot_tell(f"No answer was found that goes again at {asked(first)}."), first
    tried = listed(to_go_again(prompt_in(first.dialog.turns[-1]))[:6])
    reason = f"At {asked(first)}, expected an answer that leads to new files, but none does."
    return wrong(Fault.CANNOT_RESTART, f"{reason} Among those tried were {tried}."), first


def rest_of_opening(conversation: Conversation, first: Attempt, prompt: str) -> Typing:
    """If this question leads up to a run, the answers from here on, naming the second files."""
    opening, question = conversation.opening, question_in(prompt)
    questions = [question_in(turn) for turn in first.dialog.turns[: len(opening)]]
    if question in questions:
        start = questions.index(question)
    elif FILE.search(question) and not options_in(prompt) and "?" not in question[-1:]:
        start = next((i for i, line in enumerate(opening) if PLACEHOLDER.search(line)), 0)
    else:
        return ()
    return tuple(PLACEHOLDER.sub(lambda name: SECOND[name[0]], line) for line in opening[start:])


def mark_second_run(first: Run, second: Attempt) -> Mark:
    """A fresh program makes this run correctly, so any fault is left over from the first."""
    run, output = second.case.run, second.dialog.output
    mark = mark_run(run, second.dialog, len(second.typed))
    mark = mark._replace(reason=f"In the second run: {mark.reason}")
    if not mark.is_wrong:
        return mark
    left_over = file_text(first.script.commands[first.steps :])
    old_square = first.square_after(first.moves)
    if mark.ghost and mark.ghost != START and distance(mark.ghost, old_square) <= 1:
        reason = f"The second run starts in the wrong square, {old_square}, where the first ended."
        return mark._replace(reason=f"{reason} {mark.reason}", fault=Fault.OLD_SQUARE)
    if check_text(run_of(run.world, left_over + second.case.commands), output).is_right:
        reason = "The second run began with the commands that were left over from the first."
        return mark._replace(reason=reason, fault=Fault.OLD_COMMANDS)
    return mark._replace(fault=Fault.SECOND_RUN)


def asked(attempt: Attempt) -> str:
    question = prompt_in(attempt.dialog.turns[-1]).rpartition("\n")[2]
    return f'"{excerpt(question, 80)}"'


def listed(answers: Sequence[str]) -> str:
    return ", ".join(f'"{answer}"' if answer else "Enter" for answer in answers)
