"""A whole game: levels, the score, teleports, and which actions are allowed.

This teaches keeping chance out of the state. A teleport rolls dice that are labelled with the
game's number and the turn, so a game is a plain value, and a restored one goes on as it would have.
"""

from __future__ import annotations

import random
from typing import NamedTuple

from coursework.core.dice import Dice
from coursework.core.geometry import Coordinate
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
    safe_moves,
    stand_firm,
    take_turn,
)  # fmt: skip

HIGHEST_NUMBER = 999_999_999
DALEK_POINTS = 10
SPEEDY_POINTS = 20
MUST_TELEPORT = "No move is safe: you must teleport."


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


def new_game(number: int | None = None, rules: Rules = Rules.FULL) -> Game:
    """The start of the game with this number, or of a random one."""
    if number is None:
        number = random.randint(1, 99_999)  # short enough to read out to a class
    safe_teleports = MOST_SAFE_TELEPORTS if rules is Rules.FULL else 0
    return Game(number, rules, layout(number, 1, rules, safe_teleports))


def next_level(game: Game) -> Game:
    position = layout(game.number, game.level + 1, game.rules, game.position.safe_teleports)
    return game._replace(level=game.level + 1, position=position)


def play(game: Game, action: Action) -> Game:
    """Play one turn. A last stand takes a call for each of its turns."""
    if reason := refusal(game, action):
        raise RefusedError(reason)
    before = game.position
    if action is Action.LAST_STAND:
        after = stand_firm(before)
    elif action is Action.TELEPORT:
        after = teleport(game)
    elif action is Action.SAFE_TELEPORT:
        after = teleport_safely(game)
    else:
        after = take_turn(before, moves_from(before.doctor)[action])
    score = game.score + points_left(before) - points_left(after)
    standing = action is Action.LAST_STAND and after.outcome is Outcome.PLAYING
    return game._replace(position=after, score=score, turns=game.turns + 1, last_stand=standing)


def points_left(position: Position) -> int:
    return DALEK_POINTS * len(position.daleks) + SPEEDY_POINTS * len(position.speedy)


def teleport(game: Game) -> Position:
    """Land on any square at all, and then the magnets move."""
    landing = Dice("teleport", game.number, game.turns).choice(SQUARES)
    return take_turn(game.position, landing)


def teleport_safely(game: Game) -> Position:
    """Spend a safe teleport, to land where Hex survives the turn."""
    after = take_turn(game.position, safe_landing(game))
    return after._replace(safe_teleports=after.safe_teleports - 1)


def safe_landing(game: Game) -> Coordinate:
    dice = Dice("teleport", game.number, game.turns)
    for square in dice.sample(SQUARES, len(SQUARES)):
        if square != game.position.doctor and is_safe(game.position, square):
            return square
    raise RefusedError("There is no safe square to teleport to.")


def refusal(game: Game, action: Action) -> str:
    """Why an action is not allowed now, or "" if it is."""
    if game.outcome is not Outcome.PLAYING:
        return "This level is over."
    if game.last_stand and action is not Action.LAST_STAND:
        return "Hex is making a last stand."
    if action in MOVES:
        if action not in moves_from(game.position.doctor):
            return "Not there: that is off the board."
        return guard(game.position, action) if game.rules is Rules.FULL else ""
    if game.rules is Rules.BASE and action is not Action.TELEPORT:
        return "That is not part of the base rules."
    if action is Action.SAFE_TELEPORT and game.position.safe_teleports == 0:
        return "There are no safe teleports left."
    return ""


def guard(position: Position, move: Action) -> str:
    """Warn of a move on which Hex would be caught. A safe one gives ""."""
    square = moves_from(position.doctor)[move]
    if is_safe(position, square):
        return ""
    if not safe_moves(position):
        return MUST_TELEPORT
    if square in position.wrecks:
        return "Not there: a clump is in the way."
    if move is Action.WAIT:
        return "Do not wait: you would be caught."
    return "Not there: you would be caught."
