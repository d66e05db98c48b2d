"""The bot."""

from __future__ import annotations

from typing import NamedTuple

from coursework.daleks.rules import Action, Position, Rules, moves_from, safe_moves, take_turn


class Hint(NamedTuple):
    action: Action
    why: str


class Bot:
    """A player: call it with a position, and it returns an action."""

    def __init__(self, rules: Rules = Rules.FULL) -> None:
        self.rules = rules

    def __call__(self, position: Position) -> Action:
        return self.hint(position).action

    def hint(self, position: Position) -> Hint:
        squares = moves_from(position.doctor)
        if moves := safe_moves(position):
            best = min(moves, key=lambda move: take_turn(position, squares[move]).daleks_left)
            return Hint(best, "it is safe")
        action = Action.SAFE_TELEPORT if position.safe_teleports else Action.TELEPORT
        return Hint(action, "no move is safe")
