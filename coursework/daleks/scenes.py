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
        Step("Three magnets are after Hex. All that Hex can do is dodge.", rules.take_turn),
        Step(
            "Hex waits. Each magnet steps toward it, diagonally if it can.",
            rules.step_toward,
            doing(Action.WAIT),
        ),
        Step(
            "Hex steps east. Two magnets reach the same square, and stick together in a clump.",
            rules.resolve_crashes,
            doing(Action.EAST),
        ),
        Step(
            "Magnets never steer round anything. Hex waits behind the clump.",
            rules.step_everyone,
            doing(Action.WAIT),
        ),
        Step(
            "The last magnet sticks to the clump, and the level is cleared.",
            rules.resolve_crashes,
            doing(Action.WAIT),
        ),
    ),
)

GUARD = Scene(
    "The move guard",
    setting(doctor=(10, 18), daleks=[(10, 16), (7, 17), (14, 17)]),
    (
        Step("The guard plays each move out in advance, to see if it is safe.", rules.safe_moves),
        Step(
            "A step west would end in capture. It is refused, and no turn is spent.",
            game.guard,
            doing(Action.WEST),
        ),
        Step("A step east is safe, so the turn is played.", game.play, doing(Action.EAST)),
        Step("Waiting is safe too, but the magnets close in.", rules.is_safe, doing(Action.WAIT)),
        Step(
            "Now no move is safe, so the guard says that Hex must teleport.",
            game.guard,
            doing(Action.WAIT),
        ),
    ),
)

SPEEDY = Scene(
    "A coil's second step",
    setting(doctor=(10, 12), daleks=[(4, 12)], speedy=[(10, 7)], wrecks=[(11, 11)], level=4),
    (
        Step("A coil is to the west, and a magnet to the north.", rules.take_turn),
        Step(
            "Hex waits. Both of them step, and then the coil steps again.",
            rules.step_speedy,
            doing(Action.WAIT),
        ),
        Step(
            "The square to the west is next to neither, but the coil's second step would reach it.",
            rules.is_safe,
            doing(Action.WEST),
        ),
        Step(
            "Hex steps south-east. The coil's second step takes it into the clump.",
            rules.take_turn,
            doing(Action.SOUTH_EAST),
        ),
    ),
)

TELEPORTS = Scene(
    "Safe and unsafe teleports",
    setting(
        doctor=(10, 10),
        daleks=[(9, 9), (9, 11), (11, 9), (11, 11), (3, 4), (16, 15), (4, 16)],
        safe_teleports=1,
        level=3,
        number=45,  # its third teleport is the unlucky one
    ),
    (
        Step("Hex is surrounded, and has one safe teleport left.", game.safe_landing),
        Step(
            "A safe teleport picks among the squares where Hex survives the turn.",
            game.teleport_safely,
            doing(Action.SAFE_TELEPORT),
        ),
        Step(
            "With none left it is refused. It never turns into an unsafe one.",
            game.refusal,
            doing(Action.SAFE_TELEPORT),
        ),
        Step(
            "An unsafe teleport is free, and can land anywhere. This time Hex is lucky.",
            game.teleport,
            doing(Action.TELEPORT),
        ),
        Step(
            "This time Hex lands next to a magnet, and is caught.",
            rules.take_turn,
            doing(Action.TELEPORT),
        ),
    ),
)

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
        Step("A clump shelters Hex, who has two safe teleports left.", game.stand_firm),
        Step(
            "Hex makes a last stand, and the magnets advance.", game.play, doing(Action.LAST_STAND)
        ),
        Step("There is no going back: every move is refused.", game.refusal, doing(Action.EAST)),
        Step(
            "Three magnets stick, and each gives back a safe teleport.",
            game.stand_firm,
            doing(Action.LAST_STAND),
        ),
        Step(
            "The last one sticks, and the level is cleared. Five safe teleports is the limit.",
            game.stand_firm,
            doing(Action.LAST_STAND),
        ),
    ),
)

SCENES: tuple[Scene[DemoState], ...] = (CHASE, GUARD, SPEEDY, TELEPORTS, LAST_STAND)
