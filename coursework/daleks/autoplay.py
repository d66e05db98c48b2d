"""Letting a program play whole games.

This teaches passing a strategy as a function: a player is anything that can be called with a
position and returns an action, so a student's five lines and our bot are played the same way.
"""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable, Generator, Iterator

from coursework.core.errors import InputError
from coursework.core.text import excerpt
from coursework.daleks.game import Game, RefusedError, new_game, next_level, play
from coursework.daleks.rules import Action, Outcome, Position, Rules
from coursework.daleks.save import position_fields
from coursework.daleks.turn import Turn

Player = Callable[[Position], Action]

MAX_LEVELS = 20  # a good player is seldom caught under the full rules, and a game has to end
MOST_TURNS_A_LEVEL = 1000


def play_game(
    player: Player, number: int, rules: Rules = Rules.FULL, max_levels: int = MAX_LEVELS
) -> Game:
    """Play until Hex is captured or has cleared `max_levels`, and return how it ended."""
    game, _ = deque(play_turns(player, number, rules, max_levels), maxlen=1).pop()
    return game


def play_turns(
    player: Player, number: int, rules: Rules = Rules.FULL, max_levels: int = MAX_LEVELS
) -> Iterator[tuple[Game, Turn]]:
    """Each turn of a game, with the game as that turn left it."""
    game = new_game(number, rules)
    while True:
        game = yield from play_level(player, game)
        if game.outcome is Outcome.CAPTURED or game.level >= max_levels:
            return
        game = next_level(game)


def play_level(player: Player, game: Game) -> Generator[tuple[Game, Turn], None, Game]:
    for _ in range(MOST_TURNS_A_LEVEL):
        game, turn = play_choice(player, game)
        yield game, turn
        if game.outcome is not Outcome.PLAYING:
            return game
    raise player_error(game, f"has not finished the level in {MOST_TURNS_A_LEVEL:,} turns.")


def play_choice(player: Player, game: Game) -> tuple[Game, Turn]:
    # The type is `object` because nothing has checked a student's code.
    action: object = Action.LAST_STAND if game.last_stand else player(game.position)
    if not isinstance(action, Action):
        raise player_error(game, f"returned {excerpt(repr(action))}, which is not an Action.")
    try:
        return play(game, action)
    except RefusedError as refused:
        raise player_error(game, f"chose {action}, which was refused. {refused}") from None


def player_error(game: Game, cause: str) -> InputError:
    where = f"Game {game.number}, level {game.level}, turn {game.turns + 1}"
    return InputError(f"{where}: the player {cause}")


def levels_cleared(game: Game) -> int:
    return game.level if game.outcome is Outcome.CLEARED else game.level - 1


def trace_line(game: Game, turn: Turn) -> str:
    """A turn as one line of JSON."""
    fields = {
        "game": game.number,
        "level": game.level,
        "action": turn.action.kind,
        "before": position_fields(turn.before),
        "after": position_fields(turn.after),
        "outcome": turn.outcome.value,
    }
    return json.dumps(fields)
