"""A whole game: levels, the score, and which actions are allowed.

This teaches keeping chance out of the state. A teleport rolls dice that are labelled with the
game's number and the turn, so a game is a plain value, and a restored one goes on as it would have.
"""

from __future__ import annotations

import random
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.daleks.levels import layout
from coursework.daleks.rules import (
    MOST_SAFE_TELEPORTS,
    MOVES,
    SQUARES,
    Action,
    Outcome,
    Position,
    Rules,
    is_safe,
    moves_from,
    safe_landings,
    safe_moves,
    stand_firm,
    take_turn,
)
from coursework.daleks.turn import Turn

HIGHEST_NUMBER = 999_999_999

GAME_OVER = "The game is over."
LEVEL_OVER = "This level is cleared."
STANDING = "Hex is making a last stand."
NOT_IN_BASE_RULES = "That is not part of the base rules."
EDGE = "Not there: that is off the board."
WRECK = "Not there: a clump is in the way."
UNSAFE_STEP = "Not there: a magnet would catch you."
UNSAFE_WAIT = "Do not wait: a magnet would catch you."
MUST_TELEPORT = "No move is safe: you must teleport."
NO_SAFE_TELEPORTS = "There are no safe teleports left."
NO_SAFE_SQUARE = "There is no safe square to teleport to."


class RefusedError(Exception):
    """An action that is not allowed now, with the reason in words. No turn is spent."""


class Game(NamedTuple):
    number: int
    rules: Rules
    position: Position
    level: int = 1
    score: int = 0
    turns: int = 0
    last_stand: bool = False  # True while one is under way
    practice: bool = False  # True once the player has had help

    @property
    def outcome(self) -> Outcome:
        return self.position.outcome

    @property
    def has_choice(self) -> bool:
        """Is it up to the player what happens next?"""
        return self.outcome is Outcome.PLAYING and not self.last_stand


def new_game(number: int | None = None, rules: Rules = Rules.FULL) -> Game:
    """The start of the game with this number, or of a random one."""
    if number is None:
        number = random.randint(1, 99_999)  # short enough to read out to a class
    safe_teleports = MOST_SAFE_TELEPORTS if rules is Rules.FULL else 0
    return Game(number, rules, layout(number, 1, rules, safe_teleports))


def next_level(game: Game) -> Game:
    """Go on from a cleared level."""
    if game.outcome is not Outcome.CLEARED:
        raise RefusedError("This level is not cleared.")
    level = game.level + 1
    position = layout(game.number, level, game.rules, game.position.safe_teleports)
    return game._replace(level=level, position=position)


def play(game: Game, action: Action) -> tuple[Game, Turn]:
    """Play one turn, or raise RefusedError. A last stand takes one call for each of its turns."""
    if reason := refusal(game, action):
        raise RefusedError(reason)
    turn = Turn(action, game.position, position_after(game, action))
    game = game._replace(
        position=turn.after,
        score=game.score + turn.points,
        turns=game.turns + 1,
        last_stand=action is Action.LAST_STAND and turn.outcome is Outcome.PLAYING,
    )
    return game, turn


def position_after(game: Game, action: Action) -> Position:
    position = game.position
    if action is Action.LAST_STAND:
        return stand_firm(position)
    if action is Action.TELEPORT:
        return teleport(game)
    if action is Action.SAFE_TELEPORT:
        return teleport_safely(game)
    return take_turn(position, moves_from(position.doctor)[action])


def teleport(game: Game) -> Position:
    """Land on any square at all, and then the magnets move."""
    return take_turn(game.position, teleport_dice(game).choice(SQUARES))


def teleport_safely(game: Game) -> Position:
    """Spend a safe teleport, to land on a square where Hex survives the turn."""
    shuffled = teleport_dice(game).sample(SQUARES, len(SQUARES))
    landing = next(safe_landings(game.position, shuffled))
    after = take_turn(game.position, landing)
    return after._replace(safe_teleports=after.safe_teleports - 1)


def teleport_dice(game: Game) -> Dice:
    return Dice("teleport", game.number, game.turns)


def refusal(game: Game, action: Action) -> str:
    """Why an action is not allowed now, or "" if it is."""
    if game.outcome is not Outcome.PLAYING:
        return GAME_OVER if game.outcome is Outcome.CAPTURED else LEVEL_OVER
    if game.last_stand and action is not Action.LAST_STAND:
        return STANDING
    if action in MOVES:
        if action not in moves_from(game.position.doctor):
            return EDGE
        return guard(game.position, action) if game.rules is Rules.FULL else ""
    if game.rules is Rules.BASE and action is not Action.TELEPORT:
        return NOT_IN_BASE_RULES
    return safe_teleport_refusal(game.position) if action is Action.SAFE_TELEPORT else ""


def guard(position: Position, move: Action) -> str:
    """Warn of a move that would end in capture this turn. A safe move gives ""."""
    square = moves_from(position.doctor)[move]
    if is_safe(position, square):
        return ""
    if not safe_moves(position):
        return MUST_TELEPORT
    if square in position.wrecks:
        return WRECK
    return UNSAFE_WAIT if move is Action.WAIT else UNSAFE_STEP


def safe_teleport_refusal(position: Position) -> str:
    if position.safe_teleports == 0:
        return NO_SAFE_TELEPORTS
    return "" if any(safe_landings(position)) else NO_SAFE_SQUARE


def settled(game: Game) -> Game:
    """The game when the player next has a choice: after any last stand, and on a fresh level."""
    while game.last_stand:
        game, _ = play(game, Action.LAST_STAND)
    return next_level(game) if game.outcome is Outcome.CLEARED else game
