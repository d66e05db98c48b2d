"""The checks of a submission's whole program: each generated case, and what it asks."""

from __future__ import annotations

from functools import partial

from coursework.core.text import count_of
from coursework.marking.checks import CannotTell, Check, Work, Wrong
from coursework.marking.results import Result, Verdict
from coursework.probe.dialog import ProbedProgram
from coursework.robot.checks.attempts import mark_attempt, thrown_in
from coursework.robot.checks.case_files import case_texts
from coursework.robot.checks.cases import KINDS, Case, generated
from coursework.robot.checks.conversation import Attempt, Conversation
from coursework.robot.checks.marks import Fault, Mark
from coursework.robot.checks.moves import fault_in
from coursework.robot.checks.printed.prompts import BOARD, COMMANDS
from coursework.robot.checks.printed.sightings import boards_in
from coursework.robot.checks.quitting import mark_offer, mark_quitting
from coursework.robot.checks.replays import replay_of
from coursework.robot.checks.restarting import mark_restart

MOST_MAINS = 3  # to try, when a submission has a tester or an editor's stub as well
BOARD_CASES = "clean-run", "no-final-newline", "crlf"
# These come last, because they are the likeliest to hang, and a student has only so much time.
LATE_CASES = "long", "crlf", "invalid-lines", "blank-lines"


class Runs:
    """One student's program, and its attempt at each case, made when it is first wanted."""

    def __init__(self, work: Work) -> None:
        self.conversation = find_program(work)
        self.made: dict[str, tuple[Mark, Attempt]] = {}

    def of(self, kind: str, case: Case) -> tuple[Mark, Attempt]:
        if kind not in self.made:
            attempt = self.conversation.attempt(case)
            self.made[kind] = mark_attempt(self.conversation, attempt), attempt
        return self.made[kind]


def find_program(work: Work) -> Conversation:
    """The first of the submission's programs that moves a robot, or else the likeliest."""
    conversations = []
    for main in work.submission.mains[:MOST_MAINS]:
        conversations.append(Conversation(ProbedProgram(work.probe, main)))
        conversations[-1].learn()
        if conversations[-1].is_understood:
            return conversations[-1]
    if not conversations:
        looked_for = "Looked for a main method, or for a Python file that does something when run"
        raise CannotTell("no program was found", happened=looked_for)
    return conversations[0]


def program_checks(seed: int) -> list[Check]:
    cases = dict(generated(len(KINDS), seed))

    def case_check(kind: str) -> Check:
        run = restart if kind == "restart" else run_case
        return Check(kind, KINDS[kind].description, partial(run, kind, cases[kind]))

    early = [kind for kind in KINDS if kind not in (*LATE_CASES, "restart")]
    return [
        *map(case_check, early),
        Check("asks-for-files", "Asks for the names of both files", asks_for_files),
        Check("asks-to-quit", "Offers to quit or restart after every run", asks_to_quit),
        *map(case_check, ("restart", *LATE_CASES)),
        Check("reads-board", "Shows the board that is in the file", partial(reads_board, cases)),
    ]


def run_case(kind: str, case: Case, work: Work) -> Result:
    return result_of(*work.once(Runs).of(kind, case))


def asks_for_files(work: Work) -> None:
    runs = work.once(Runs)
    opening = runs.conversation.opening
    if not runs.conversation.is_understood:
        # Its robot never moves, so go by what it read before it went wrong.
        made = runs.made.values()
        opening = max((attempt.typed for _, attempt in made), key=len, default=())
        has_drawn = any(boards_in(a.dialog.output, a.case.run.world) for _, a in made)
        if not any(mark.is_wrong for mark, _ in made) or (len(opening) < 2 and not has_drawn):
            raise CannotTell("the program never gets as far as a run")
    if BOARD not in opening or COMMANDS not in opening:
        raise Wrong(
            "the user cannot choose the files",
            did="Started the program",
            expected="a question for the board file, and one for the command file",
            happened=f"it read {count_of(len(opening), 'answer')} before the run",
            likely="A file's name is written into the code.",
        )


def asks_to_quit(work: Work) -> Result:
    """A wrong run may never have reached the offer, so right runs are looked at first."""
    runs = work.once(Runs)
    made = list(runs.made.values())
    ended = (
        [(mark, attempt) for mark, attempt in made if mark.is_right]
        or [(mark, attempt) for mark, attempt in made if mark.is_wrong and attempt.dialog.waiting]
        or [(mark, attempt) for mark, attempt in made if mark.is_wrong]
    )
    if not ended:
        raise CannotTell("no run could be followed to its end")
    for mark, attempt in ended:
        if mark.is_wrong and attempt.dialog.error:
            return result_of(mark, attempt)  # it is the same fault, and is counted once
        if not (offer := mark_offer(attempt)).is_right:
            return result_of(offer, attempt)
    _, attempt = ended[0]
    return result_of(mark_quitting(runs.conversation, attempt), attempt)


def restart(kind: str, case: Case, work: Work) -> Result:
    runs = work.once(Runs)
    mark, first = runs.of(kind, case)
    if mark.is_right:
        mark = mark_offer(first)
    if not mark.is_right or case.again is None:
        return result_of(mark, first)
    mark, attempt = mark_restart(runs.conversation, first, case.again)
    did = "Ran the program into a crash with commands left, and then tried a second run"
    return result_of(mark, attempt, did)._replace(inputs=tuple(case_texts(case).items()))


def reads_board(cases: dict[str, Case], work: Work) -> Result | None:
    """Only the first board counts, so that a fault in moving does not cost these points."""
    for kind in BOARD_CASES:
        mark, attempt = work.once(Runs).of(kind, cases[kind])
        if mark.is_right:
            continue
        world = attempt.case.run.world
        boards = boards_in(attempt.dialog.output, world)
        if boards and fault_in(boards[0], world)[0] is not Fault.BOARD:
            continue
        if not boards and kind != BOARD_CASES[0] and mark.fault is not Fault.BOARD:
            raise CannotTell(f"no board is shown in {kind}, and either file may be the cause")
        return result_of(mark, attempt)
    return None


def result_of(mark: Mark, attempt: Attempt, did: str = "") -> Result:
    case, output = attempt.case, attempt.dialog.output
    if mark.is_right:
        return Result(Verdict.RIGHT, output=output)
    commands = count_of(len(case.run.script.commands), "command")
    ending = "with a crash" if case.run.crashed else "with no crash"
    thrown = thrown_in(attempt.dialog) or attempt.dialog.error
    return Result(
        mark.verdict,
        mark.fault.cause if mark.fault else "the run could not be marked",
        did=did or f"Ran the program on a board and {commands}, {ending}",
        happened=mark.reason,
        likely=mark.fault.likely if mark.fault else "",
        file=thrown.file if thrown else "",
        line=thrown.line or None if thrown else None,
        replay=replay_of(case.run, mark),
        output=output,
        inputs=tuple(case_texts(case).items()),
    )
