"""Once a run is over, a program must offer to quit or restart, and some answer must quit."""

from __future__ import annotations

from collections.abc import Sequence

from coursework.core.text import excerpt
from coursework.robot.checks.attempts import thrown_in
from coursework.robot.checks.conversation import Attempt, Conversation, Typing
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, right, wrong
from coursework.robot.checks.printed.exceptions import last_exception
from coursework.robot.checks.printed.prompts import (
    AGAIN,
    QUIT,
    WAY_OUT,
    options_in,
    prompt_in,
    question_in,
    to_quit,
    unique,
)
from coursework.robot.checks.printed.wording import CLOSING, CRASH, HEADING

MOST_TRIES = 100  # runs of the program, in looking for an answer


def mark_offer(attempt: Attempt) -> Mark:
    """Does the program ask whether to quit or restart, and wait for the answer?"""
    dialog = attempt.dialog
    prompt, question = prompt_in(dialog.turns[-1]), question_in(dialog.turns[-1])
    has_way_out = WAY_OUT.search(dialog.output) is not None
    has_offered = has_way_out or AGAIN.search(prompt) is not None
    asks = right(f"After the run it asks {asked(attempt)}.")
    expected = "After the run, expected an offer to quit or restart, but the program"

    if attempt.is_blind or (dialog.stopped and not dialog.error):  # we cannot see it wait
        if has_offered:
            return asks
        return cannot_tell("It is not clear whether the program offers to quit or restart.")
    if not dialog.waiting:
        thrown = thrown_in(dialog)
        ending = f"raised {thrown}" if thrown else dialog.error or "ended without waiting"
        return wrong(Fault.NO_OFFER, f"{expected} {ending}.")
    if attempt.typed and question == question_in(dialog.turns[0]) and not has_way_out:
        if options_in(prompt):
            return cannot_tell(f"It is not clear that the user can quit at {asked(attempt)}.")
        return wrong(Fault.NO_OFFER, f"{expected} only asks again, {asked(attempt)}.")
    is_news = not question or any(kind.search(question) for kind in (CRASH, HEADING, CLOSING))
    if is_news and not (has_offered or options_in(prompt) or question.endswith(("?", ":", ">"))):
        return wrong(Fault.NO_OFFER, f"{expected} waits without asking anything.")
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


def asked(attempt: Attempt) -> str:
    question = prompt_in(attempt.dialog.turns[-1]).rpartition("\n")[2]
    return f'"{excerpt(question, 80)}"'


def listed(answers: Sequence[str]) -> str:
    return ", ".join(f'"{answer}"' if answer else "Enter" for answer in answers)
