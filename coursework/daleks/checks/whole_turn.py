"""The check of the starter's turn function, with the game's own `take_turn` as the referee."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.core.geometry import Coordinate
from coursework.daleks.checks.finding import (
    CHASER,
    CRASH,
    CRASHED,
    PLAYER,
    blame_the_build,
    place,
    square_of,
)  # fmt: skip
from coursework.daleks.rules import SQUARES, Outcome, Position, take_turn
from coursework.marking.checks import Check, Work, Wrong
from coursework.probe.calls import show
from coursework.probe.errors import CannotTellError
from coursework.probe.probe import Remote

TURN = "take_turn"
HEX = Coordinate(5, 6)
RANDOM_CASES = 20


class Case(NamedTuple):
    """The magnets and clumps round Hex, who has just moved to HEX."""

    subject: str
    magnets: list[tuple[int, int]]
    clumps: list[tuple[int, int]]
    likely: str


CASES = (
    Case("nothing meets", [(1, 1), (9, 6)], [],
         "Advance every magnet once, and return the outcome."),
    Case("two magnets meet", [(4, 2), (6, 2), (0, 6)], [],
         "Crash both magnets of a pair."),
    Case("three magnets meet", [(4, 2), (5, 2), (6, 2), (0, 6)], [],
         "Compare every pair, crashed or not."),
    Case("one follows another", [(5, 1), (5, 2), (5, 10), (5, 11)], [],
         "Move them all first, and only then look for crashes."),
    Case("a clump is in the way", [(5, 2), (0, 0)], [(5, 3)],
         "A crashed magnet stays put, and stops any that reaches it."),
    Case("the last magnets meet", [(4, 2), (6, 2)], [(9, 9)],
         "The level is cleared once every magnet has crashed."),
    Case("a magnet reaches Hex", [(4, 5), (0, 0)], [],
         "Look for a capture after the magnets have moved."),
    Case("two reach Hex at once", [(4, 5), (6, 7)], [],
         "A capture counts even if they crash, and comes before a win."),
    Case("Hex lands on a magnet", [(5, 6), (0, 0)], [],
         "Sharing a square with a magnet is a capture."),
    Case("Hex lands on a clump", [(0, 0)], [(5, 6)],
         "Sharing a square with a crashed magnet is a capture too."),
)  # fmt: skip


def whole_turn(seed: int) -> Check:
    description = "A turn moves the magnets, crashes those that meet, and gives the outcome"
    return Check("whole-turn", description, partial(play_cases, seed), needs="chaser-steps")


def play_cases(seed: int, work: Work) -> None:
    for case in (*CASES, *random_cases(seed)):
        play_case(work, case)


def random_cases(seed: int) -> Iterator[Case]:
    dice = Dice("whole-turn", seed)
    # None is next to Hex, or most of these turns would be captures.
    around = [at for at in SQUARES if 2 <= max(abs(at.row - HEX.row), abs(at.col - HEX.col)) <= 4]
    for _ in range(RANDOM_CASES):
        squares: list[tuple[int, int]] = list(dice.sample(around, 11))
        yield Case("the board is crowded", squares[:9], squares[9:], "Every pair must be compared.")


def position_of(case: Case) -> Position:
    magnets, clumps = (frozenset(Coordinate(*at) for at in each) for each in case[1:3])
    return Position(HEX, magnets, wrecks=clumps)


def play_case(work: Work, case: Case) -> None:
    work.probe.reset()
    player = place(work, PLAYER, HEX)
    # A clump is two crashed magnets. One goes first and one last, as the order must not matter.
    squares = [*case.clumps, *case.magnets, *case.clumps]
    chasers = [place(work, CHASER, Coordinate(*square)) for square in squares]
    for square, chaser in zip(squares, chasers, strict=True):
        if square in case.clumps:
            chaser.call(CRASH)
    answer = call_turn(work, player, chasers)

    before = position_of(case)
    expected = take_turn(before, HEX)
    wrong = partial(
        Wrong,
        f"the turn goes wrong when {case.subject}",
        did=f"took a turn with Hex at {tuple(HEX)}, {listed(before.daleks, before.wrecks)}",
        likely=case.likely,
    )
    if (
        expected.outcome is not Outcome.CAPTURED
    ):  # where they end does not matter once Hex is caught
        ends = [(square_of(chaser), chaser.get(CRASHED)) for chaser in chasers]
        free = [square for square, is_crashed in ends if not is_crashed]
        clumps = {square for square, is_crashed in ends if is_crashed}
        if listed(free, clumps) != listed(expected.daleks, expected.wrecks):
            raise wrong(
                expected=listed(expected.daleks, expected.wrecks), happened=listed(free, clumps)
            )
    word = str(getattr(answer, "name", answer)).lower()  # a member of an enum will do
    if word.replace("caught", "captured") != expected.outcome.value:
        happened = f"it returned {show(answer, work.submission.language)}"
        raise wrong(expected=f'"{expected.outcome.value}"', happened=happened)


def call_turn(work: Work, player: Remote, chasers: list[Remote]) -> object:
    probe = work.probe
    for info in probe.classes:
        if info.statics().method(TURN, 2):
            return probe.static(info).call(TURN, player, chasers)
    try:
        return probe.call(TURN, player, chasers)
    except CannotTellError:
        for info in probe.classes:  # they may have left out `static`
            if info.method(TURN, 2) and any(each.takes(0) for each in info.constructors):
                return probe.new(info).call(TURN, player, chasers)
        blame_the_build(work, r"(def|String)\s+take_?turn\b")
        raise


def listed(magnets: Iterable[Coordinate], clumps: Iterable[Coordinate]) -> str:
    def squares(kind: str, group: Iterable[Coordinate]) -> str:
        pairs = " ".join(f"({row}, {col})" for row, col in sorted(group))
        return f"{kind} at {pairs}" if pairs else f"no {kind}"

    return f"{squares('magnets', magnets)} and {squares('clumps', clumps)}"
