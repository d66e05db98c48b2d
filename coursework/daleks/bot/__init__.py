"""The bot: a player that plans ahead, and can say why it does what it does."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.text import count_of
from coursework.daleks.bot.search import Plan, Search
from coursework.daleks.rules import (
    MOST_SAFE_TELEPORTS,
    Action,
    Outcome,
    Position,
    Rules,
    safe_moves,
)


class Hint(NamedTuple):
    action: Action
    why: str


class Bot:
    """Call it with a position, and it returns an action."""

    def __init__(self, rules: Rules = Rules.FULL) -> None:
        self.rules = rules
        # Looked up by position, so the plan is dropped as soon as the game departs from it.
        self._planned: dict[Position, Hint] = {}

    def __call__(self, position: Position) -> Action:
        return self.hint(position).action

    def hint(self, position: Position) -> Hint:
        if position.outcome is not Outcome.PLAYING:
            raise ValueError("There is nothing to choose on a level that is over.")
        if position not in self._planned:
            spent = MOST_SAFE_TELEPORTS - position.safe_teleports
            search = Search(position, wanted=spent if self.rules is Rules.FULL else 0)
            self._planned = hints_along(search.best_plan())
        return self._planned[position]


def hints_along(plan: Plan) -> dict[Position, Hint]:
    """What to do in each position that a plan passes through."""
    route = plan.route
    hints = {}
    if plan.ending:
        hints[route.position] = Hint(plan.ending, why_end(plan))
    while route.previous and route.last_move:
        moves_left = plan.route.moves - route.previous.moves
        hints[route.previous.position] = Hint(
            route.last_move, why_move(plan, route.previous.position, moves_left)
        )
        route = route.previous
    return hints


def why_move(plan: Plan, position: Position, moves_left: int) -> str:
    turns = count_of(moves_left, "turn")
    if plan.ending is None:
        return f"it clears the level in {turns}"
    if plan.ending is Action.LAST_STAND:
        return f"it sets up a winning last stand in {turns}"
    crashes = position.daleks_left - plan.route.position.daleks_left
    if crashes:
        return f"it leads to {count_of(crashes, 'magnet')} sticking within {turns}"
    return f"it bunches the magnets up for a safer teleport in {turns}"


def why_end(plan: Plan) -> str:
    position = plan.route.position
    if plan.ending is Action.LAST_STAND:
        refill = min(position.daleks_left, MOST_SAFE_TELEPORTS - position.safe_teleports)
        return f"it clears the level and wins back {count_of(refill, 'safe teleport')}"
    return "walking on gains nothing" if safe_moves(position) else "no move is safe"
