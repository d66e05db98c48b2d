"""The lecture demos. Every step is played through the real game, so none can break its rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.core.scenes import Scene, Step
from coursework.daleks import game, rules
from coursework.daleks.game import Game, RefusedError
from coursework.daleks.rules import Action, Position, Rules
from coursework.daleks.turn import Turn

Squares = Sequence[tuple[int, int]]


class DemoState(NamedTuple):
    """What a scene shows: the game, and the turn or the refusal that this step brought."""

    game: Game
    turn: Turn | None = None
    refusal: str = ""


def setting(
    doctor: tuple[int, int],
    daleks: Squares,
    speedy: Squares = (),
    wrecks: Squares = (),
    safe_teleports: int = 5,
    level: int = 1,
    number: int = 1,
) -> Callable[[], DemoState]:
    def squares(pairs: Squares) -> frozenset[Coordinate]:
        return frozenset(Coordinate(*pair) for pair in pairs)

    position = Position(
        Coordinate(*doctor), squares(daleks), squares(speedy), squares(wrecks), safe_teleports
    )
    return lambda: DemoState(Game(number, Rules.FULL, position, level, practice=True))


def doing(action: Action) -> Callable[[DemoState], DemoState]:
    def act(state: DemoState) -> DemoState:
        try:
            after = game.play(state.game, action)
        except RefusedError as refused:
            return DemoState(state.game, refusal=str(refused))
        return DemoState(after, Turn(action, state.game.position, after.position))

    return act


def squares_used(scene: Scene[DemoState]) -> set[Coordinate]:
    squares: set[Coordinate] = set()
    for index in range(len(scene.steps)):
        position = scene.state_at(index).game.position
        squares |= {position.doctor, *position.daleks, *position.speedy, *position.wrecks}
    return squares


CHASE = Scene(
    "How magnets chase and stick",
    setting(doctor=(10, 12), daleks=[(8, 6), (12, 6), (10, 4)]),
    (
        Step("Three magnets are after Hex. Their poles show which way they will step.",
             rules.take_turn, line="step_everyone("),
        Step("Each magnet comes one row nearer and one column nearer, unless it is level.",
             rules.step_toward, doing(Action.WAIT), line="row += 1",
             question="Hex waits. Where will each magnet step?"),
        Step("Two magnets reach the same square, and stick together in a clump.",
             rules.resolve_crashes, doing(Action.EAST), line="wrecks | {square}",
             question="Hex steps east. What happens to the two in front?"),
        Step("Magnets never steer round anything. Hex waits behind the clump.",
             rules.step_everyone, doing(Action.WAIT), line="in position.daleks"),
        Step("The last magnet sticks to the clump, and the level is cleared.",
             rules.resolve_crashes, doing(Action.WAIT), line="free_daleks ="),
    ),
)  # fmt: skip

GUARD = Scene(
    "The move guard",
    setting(doctor=(10, 18), daleks=[(10, 16), (7, 17), (13, 16)]),
    (
        Step("The guard plays each move out in advance: a dot is safe, and a cross is not.",
             rules.safe_moves, line="if is_safe("),
        Step("Hex would be caught there. The step is refused, and no turn is spent.",
             game.guard, doing(Action.WEST), "board facts", line="Not there: you",
             question="Why is there a cross to the west of Hex?"),
        Step("A step east is safe, so the turn is played.",
             game.guard, doing(Action.EAST), line="if is_safe("),
        Step("Waiting is safe too, but the magnets close in.",
             rules.is_safe, doing(Action.WAIT), line="return"),
        Step("No move is safe, so the guard says that Hex must teleport.",
             game.guard, doing(Action.WAIT), "board facts", line="MUST_TELEPORT",
             question="Hex is cornered. What should the guard say?"),
    ),
)  # fmt: skip

SPEEDY = Scene(
    "A coil's second step",
    setting(doctor=(10, 12), daleks=[(7, 16)], speedy=[(10, 7)], wrecks=[(11, 11)], level=4),
    (
        Step("A coil is to the west of Hex, and a magnet to the north-east.",
             rules.take_turn, line="if position.speedy"),
        Step("Both of them step, and then the coil steps again.",
             rules.step_speedy, doing(Action.WAIT), line="step_toward(",
             question="Hex waits. Where will the coil be?"),
        Step("West is next to neither of them, but the coil's second step would reach it.",
             rules.is_safe, doing(Action.WEST), "board facts", line="return"),
        Step("Hex steps south-east. The coil's second step takes it into the clump.",
             rules.take_turn, doing(Action.SOUTH_EAST), line="step_speedy(",
             question="Which step would get rid of the coil?"),
    ),
)  # fmt: skip

TELEPORTS = Scene(
    "Safe and unsafe teleports",
    setting(
        doctor=(10, 10),
        daleks=[(9, 9), (9, 11), (11, 9), (11, 11), (8, 5), (12, 14), (8, 15)],
        safe_teleports=1,
        level=3,
        number=36146,  # its teleports stay near the middle, and the third is unlucky
    ),
    (
        Step("Hex is surrounded, and has one safe teleport left.",
             game.guard, line="if not safe_moves("),
        Step("A safe teleport picks among the squares where Hex survives the turn.",
             game.safe_landing, doing(Action.SAFE_TELEPORT), line="is_safe("),
        Step("With none left it is refused. It never turns into an unsafe one.",
             game.refusal, doing(Action.SAFE_TELEPORT), line="no safe teleports",
             question="Hex asks for another safe teleport. What should happen?"),
        Step("An unsafe teleport is free, and can land anywhere. This time Hex is lucky.",
             game.teleport, doing(Action.TELEPORT), line="choice(SQUARES)"),
        Step("This time Hex lands next to a magnet, and is caught.",
             game.teleport, doing(Action.TELEPORT), line="return take_turn("),
    ),
    subject="board facts",
)  # fmt: skip

LAST_STAND = Scene(
    "The last stand's refill",
    setting(
        doctor=(10, 12),
        daleks=[(10, 9), (8, 8), (12, 8), (10, 7)],
        wrecks=[(10, 11)],
        safe_teleports=2,
        level=3,
    ),
    (
        Step("A clump shelters Hex, who has two safe teleports left.",
             rules.stand_firm, line="take_turn("),
        Step("Hex makes a last stand, and the magnets advance.",
             rules.stand_firm, doing(Action.LAST_STAND), line="take_turn("),
        Step("There is no going back: every move is refused.",
             game.refusal, doing(Action.EAST), line="making a last stand"),
        Step("Three magnets stick, and each wins back a safe teleport.",
             rules.stand_firm, doing(Action.LAST_STAND), line="stuck = "),
        Step("The level is cleared, but five safe teleports is the limit.",
             rules.stand_firm, doing(Action.LAST_STAND), line="refilled = ",
             question="The last magnet is about to stick. How many safe teleports then?"),
    ),
    subject="board facts",
)  # fmt: skip

SCENES: tuple[Scene[DemoState], ...] = (CHASE, GUARD, SPEEDY, TELEPORTS, LAST_STAND)
