"""The checks of the two classes. They keep to 12×12 squares, so that either size of board works."""

from __future__ import annotations

from functools import partial
from itertools import product

from coursework.core.geometry import Coordinate
from coursework.daleks.checks.finding import (
    CHASER,
    CRASH,
    CRASHED,
    PLAYER,
    described,
    find_class,
    line_of,
    place,
    square_of,
)  # fmt: skip
from coursework.daleks.rules import SIZE, moves_from, step_toward
from coursework.marking.checks import CannotTell, Work, Wrong, check
from coursework.probe.calls import show
from coursework.probe.probe import Remote

SMALL_SIZE = 12  # of the board in the assignment's earlier version
ADVANCE = ("advance towards", "advance toward", "advance", "move towards", "step toward")
MOVE = ("move", "move to")
START = Coordinate(4, 7)
CORNERS = [Coordinate(*corner) for corner in product((0, SMALL_SIZE - 1), repeat=2)]
TRIES = 21  # of each of 24 teleports: fair dice miss a row or column less than once in a billion


@check("chaser-steps", needs=None)
def chaser_steps(work: Work) -> None:
    """A magnet takes one step toward the player, and remembers that it has crashed"""
    bystander = place(work, CHASER, START)
    for rows, cols in product((-4, -1, 0, 1, 4), repeat=2):
        if rows or cols:
            target = Coordinate(START.row + rows, START.col + cols)
            expect_step(work, place(work, CHASER, START), target)
    walker = place(work, CHASER, CORNERS[0])
    for corner in (*[CORNERS[3]] * 11, *[CORNERS[1]] * 11, *[CORNERS[2]] * 11, CORNERS[0]):
        expect_step(work, walker, corner)

    expect_crashed(work, walker, False, "made it and advanced it")
    walker.call(CRASH)
    expect_crashed(work, walker, True, "called crash() on it")
    if square_of(bystander) != START or bystander.get(CRASHED):
        raise Wrong(
            "all the magnets share their fields",
            did="moved and crashed one magnet",
            expected="the others to stay as they were",
            happened="another one changed too",
            likely="A field is static, or belongs to the class.",
            file=walker.info.file,
        )


def expect_step(work: Work, chaser: Remote, target: Coordinate) -> None:
    try:
        player = place(work, PLAYER, target)
    except Wrong as fault:
        detail = fault.result.reason
        raise CannotTell("there is no working player to chase", happened=detail) from None
    start = square_of(chaser)
    chaser.call(ADVANCE, player)
    expected, found = step_toward(start, target), square_of(chaser)
    if found != expected:
        likely = "Compare the rows and then the columns: each changes by 1, unless it is level."
        raise Wrong(
            "a magnet does not move" if found == start else "a magnet steps to the wrong square",
            did=f"advanced a magnet at {start} toward the player at {target}",
            expected=str(expected),
            happened=described(work, found),
            likely=likely,
            file=chaser.info.file,
            line=line_of(chaser, ADVANCE),
        )


def expect_crashed(work: Work, chaser: Remote, expected: bool, did: str) -> None:
    found = chaser.get(CRASHED)
    if bool(found) != expected:
        language = work.submission.language
        raise Wrong(
            "a magnet is wrong about whether it has crashed",
            did=f"{did}, and asked if it has crashed",
            expected=show(expected, language),
            happened=show(found, language),
            likely="One field must start false, be set by crash(), and be what is returned.",
            file=chaser.info.file,
        )


@check("player-moves", needs=None)
def player_moves(work: Work) -> None:
    """The player steps to a neighbour, waits, or teleports to a random square"""
    for start in (START, *CORNERS):
        for click in moves_from(start).values():
            if click.is_within(SMALL_SIZE, SMALL_SIZE):
                expect_walk(work, place(work, PLAYER, start), click)
    walker = place(work, PLAYER, START)
    for col in range(START.col, -1, -1):
        expect_walk(work, walker, Coordinate(START.row, col))

    wrong = partial(Wrong, file=walker.info.file, line=line_of(walker, MOVE))
    landings: set[Coordinate] = set()
    for rows, cols in product((-4, -2, -1, 0, 1, 2, 4), repeat=2):
        if max(abs(rows), abs(cols)) == 2 or {abs(rows), abs(cols)} in ({4}, {0, 4}):
            landings |= teleports(work, Coordinate(START.row + rows, START.col + cols))
    size = SMALL_SIZE if max(map(max, landings)) <= SMALL_SIZE else SIZE
    if outside := sorted(square for square in landings if not square.is_within(size, size)):
        raise wrong(
            "a teleport can land off the board",
            did="teleported many times",
            expected=f"rows and columns from 0 to {size - 1}",
            happened=f"it landed on {outside[0]}",
            likely="The range of the random numbers is out by one.",
        )
    if len(landings) < size * size // 4:
        raise wrong(
            "a teleport reaches only a few squares",
            did="teleported many times",
            expected="landings all over the board",
            happened=f"only {len(landings)} different squares",
            likely="The row and the column each need a random number of their own.",
        )
    for kind, reached in zip(("row", "column"), zip(*landings, strict=True), strict=True):
        if missed := set(range(size)) - set(reached):
            raise wrong(
                "a teleport never reaches part of the board",
                did="teleported many times",
                expected=f"landings in every {kind}",
                happened=f"none in {kind} {min(missed)}",
                likely="The range of the random numbers is too small.",
            )


def expect_walk(work: Work, player: Remote, click: Coordinate) -> None:
    start = square_of(player)
    player.call(MOVE, *click)
    if (found := square_of(player)) != click:
        raise Wrong(
            "the player does not wait" if click == start else "the player does not step",
            did=f"move({click.row}, {click.col}) from {start}",
            expected=str(click),
            happened=described(work, found),
            likely="If the row and the column each differ by at most 1, go to that very square.",
            file=player.info.file,
            line=line_of(player, MOVE),
        )


def teleports(work: Work, click: Coordinate) -> set[Coordinate]:
    """Where the player lands after the same far click, time after time."""
    landings = set()
    for _ in range(TRIES):
        player = work.probe.new(find_class(work, PLAYER), *START)
        player.call(MOVE, *click)
        landings.add(square_of(player))
    rows, cols = map(set, zip(*landings, strict=True))
    if len(rows) == 1 or len(cols) == 1 or any(type(n) is not int for n in rows | cols):
        raise Wrong(
            "a far click does not teleport to a random square",
            did=f"move({click.row}, {click.col}) from {START}, {TRIES} times over",
            expected="whole-numbered rows and columns that vary",
            happened=" and ".join(sorted(described(work, each) for each in landings)[:2]),
            likely="A click is far if its row or its column differs by 2 or more, either way.",
            file=player.info.file,
            line=line_of(player, MOVE),
        )
    return landings
