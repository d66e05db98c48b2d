"""Letting a program play whole games. A player is any function from a position to an action."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator

from coursework.core.errors import InputError
from coursework.core.text import excerpt
from coursework.daleks.game import Game, new_game, next_level, play, refusal
from coursework.daleks.rules import Action, Outcome, Position, Rules
from coursework.daleks.turn import Turn

Player = Callable[[Position], Action]

MAX_LEVELS = 20  # a good player is seldom caught under the full rules, and a game has to end
MOST_TURNS_A_LEVEL = 1000


class PlayerError(Exception):
    """A player gave no answer. The message says what it did instead: "raised KeyError."."""


def play_game(
    player: Player, number: int, rules: Rules = Rules.FULL, max_levels: int = MAX_LEVELS
) -> Game:
    """Play until Hex is caught or has cleared `max_levels`, and return how it ended."""
    game, _ = deque(play_turns(player, number, rules, max_levels), maxlen=1).pop()
    return game


def play_turns(
    player: Player, number: int, rules: Rules = Rules.FULL, max_levels: int = MAX_LEVELS
) -> Iterator[tuple[Game, Turn]]:
    """Each turn of a game, with the game as that turn left it."""
    game, level_began = new_game(number, rules), 0
    while True:
        if game.turns - level_began == MOST_TURNS_A_LEVEL:
            raise player_error(game, f"has not finished the level in {MOST_TURNS_A_LEVEL:,} turns.")
        before, action = game.position, choice_of(player, game)
        game = play(game, action)
        yield game, Turn(action, before, game.position)
        if game.outcome is Outcome.CLEARED and game.level < max_levels:
            game, level_began = next_level(game), game.turns
        elif game.outcome is not Outcome.PLAYING:
            return


def choice_of(player: Player, game: Game) -> Action:
    """What a player does now, or an InputError if the rules do not allow it."""
    try:
        # The type is `object` because nothing has checked a student's code.
        action: object = Action.LAST_STAND if game.last_stand else player(game.position)
    except PlayerError as error:
        raise player_error(game, str(error)) from None
    if not isinstance(action, Action):
        raise player_error(game, f"returned {excerpt(repr(action))}, which is not an Action.")
    if reason := refusal(game, action):
        raise player_error(game, f"chose {action}, which was refused. {reason}")
    return action


def player_error(game: Game, cause: str) -> InputError:
    where = f"Game {game.number}, level {game.level}, turn {game.turns + 1}"
    return InputError(f"{where}: the player {cause}")


def levels_cleared(game: Game) -> int:
    return game.level if game.outcome is Outcome.CLEARED else game.level - 1
