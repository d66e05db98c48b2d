"""Marking a run that we watched, where we also know what was asked and how the program ended."""

from __future__ import annotations

import re
from collections import Counter

from coursework.probe.dialog import Dialog
from coursework.probe.dialog_command import OUTPUT_CAP
from coursework.robot.checks.checker import BREAKING_OFF, check_text, with_exception
from coursework.robot.checks.conversation import Attempt, Conversation, has_moved
from coursework.robot.checks.marks import Fault, Mark, cannot_tell, wrong
from coursework.robot.checks.printed.exceptions import Thrown, last_exception
from coursework.robot.checks.printed.lines import end_of, visible_lines
from coursework.robot.checks.printed.prompts import AGAIN, ASKS_FOR, QUIT, prompt_in, question_in
from coursework.robot.checks.printed.wording import CRASH, any_of
from coursework.robot.editing.recording import Run
from coursework.robot.world import OBSTACLE

ROOMIEST_STYLE = 30  # times the size of a plain board: colours and borders take no more than this
SYMBOL = re.compile(rf"[^\w\s]|[\d_{OBSTACLE}]")
# Exceptions that may come of how we run a program, and not of how it was written.
OUR_DOING = any_of(
    r"Headless|AWTError|TclError|\bConsole\b|ModuleNotFound|ImportError|ClassNotFound|NoClassDef",
    r"UnsupportedClassVersion|Unicode|termios",
)
BEGINS = re.compile(r"[^\w?]*simulation (begin|start)\w*[^\w?]*", re.IGNORECASE)
NO_SUCH_FILE = any_of(r"not ?(be )?found|no ?such ?file|n[o']t (exist|find|open|read)|invalid file")


def mark_attempt(conversation: Conversation, attempt: Attempt) -> Mark:
    """The mark for the boards and the crash. What comes after the run is marked separately."""
    dialog = attempt.dialog
    welcome = 0 if attempt.is_blind else len(conversation.opening)
    mark = mark_run(attempt.case.run, dialog, welcome)
    if mark.is_right:
        return mark
    thrown = thrown_in(dialog)
    if thrown and OUR_DOING.search(f"{thrown.type} {thrown.message}"):
        return cannot_tell(f"The program needs something that it is not given here: {thrown}.")
    is_understood = conversation.is_understood or has_moved(dialog.output, attempt.case.run.world)
    if not is_understood and waits_unasked(attempt):
        return wrong(
            Fault.WAITS, "It says that the run begins, and then waits. Enter does not help."
        )
    if mark.is_wrong and not (is_understood or mark.fault is Fault.BOARD or is_plain(attempt)):
        raised = f" It raised {thrown}." if thrown else ""
        end = end_of(visible_lines(dialog.output))
        return cannot_tell(f"No answers were found that start a run.{raised} {end}")
    script = attempt.case.run.script
    has_other_lines = len(script.commands) < script.text.count("\n")
    if mark.fault is Fault.EXCEPTION and mark.step is None and conversation.is_understood:
        return mark._replace(fault=Fault.EXCEPTION_AT_INVALID) if has_other_lines else mark
    return mark


def mark_run(run: Run, dialog: Dialog, welcome: int) -> Mark:
    """The mark, if the answers were the right ones. The first `welcome` turns led up to the run."""
    welcome = min(welcome, len(dialog.turns) - 1)
    running = "".join(dialog.turns[welcome:])
    output = CRASH.sub("", "".join(dialog.turns[:welcome])) + running
    if is_endless(run, dialog):
        mark = check_text(run, output)
        if mark.is_right or (mark.is_wrong and mark.fault not in BREAKING_OFF):
            return mark
        reason = f"{mark.reason if mark.is_wrong else ''} The program {dialog.error}.".lstrip()
        return wrong(Fault.ENDLESS, reason)._replace(step=mark.step, ghost=mark.ghost)

    mark, thrown = check_text(run, output, dialog.stopped), thrown_in(dialog)
    if not (mark.is_right or mark.is_wrong or dialog.stopped) and shows_nothing(run, running):
        end = "" if thrown else f" {end_of(visible_lines(dialog.output))}"
        mark = wrong(Fault.NO_BOARD, f"Expected a board after each command, but got none.{end}")
    return with_exception(mark, run, thrown)


def is_endless(run: Run, dialog: Dialog) -> bool:
    """A very long run may fill the output cap and be right."""
    kind = dialog.error.kind if dialog.error else ""
    longest_output = ROOMIEST_STYLE * len(run.world.text) * (run.steps + 2)
    return kind == "hung" or (kind == "flooded" and longest_output < OUTPUT_CAP)


def shows_nothing(run: Run, output: str) -> bool:
    """Is there too little here to be a board in any style, or a crash that needs no board?"""
    text = "\n".join(visible_lines(output))
    fewest_symbols = max(run.world.text.count(OBSTACLE), run.world.width)
    has_symbols = any(count >= fewest_symbols for count in Counter(SYMBOL.findall(text)).values())
    return not has_symbols and (run.moves > 0 or (run.crashed and not CRASH.search(text)))


def is_plain(attempt: Attempt) -> bool:
    """Though the robot never moves, is it certain that our answers are not to blame?"""
    dialog = attempt.dialog
    if not attempt.typed:  # words alone may only say that the program could not be started
        return not dialog.output.strip() or thrown_in(dialog) is not None or "__" in dialog.output
    question = question_in(dialog.turns[-1])
    is_over = not dialog.waiting or QUIT.search(question) or AGAIN.search(question)
    complaint = f"{''.join(dialog.turns[1:])} {dialog.error}"
    return bool(was_asked(attempt) and is_over and not NO_SUCH_FILE.search(complaint))


def was_asked(attempt: Attempt) -> bool:
    """Was each answer the name of the file that the program had just asked for?"""
    return all(
        answer in ASKS_FOR and ASKS_FOR[answer].search(" ".join(prompt_in(turn).split("\n")[-2:]))
        for answer, turn in zip(attempt.typed, attempt.dialog.turns, strict=False)
    )


def waits_unasked(attempt: Attempt) -> bool:
    """With both files, does it announce the run and then read the keyboard with no question?"""
    last_line = attempt.dialog.turns[-1].strip().rpartition("\n")[2]
    has_both = len(attempt.typed) == len(ASKS_FOR) and was_asked(attempt)
    return bool(attempt.dialog.waiting and has_both and BEGINS.fullmatch(last_line.strip()))


def thrown_in(dialog: Dialog) -> Thrown | None:
    """The exception that ended the program, or else the last one that it caught and printed."""
    error = dialog.error
    if error and error.kind == "raised":
        return Thrown(error.type, error.message, error.file, error.line or None)
    return last_exception(dialog.output)
