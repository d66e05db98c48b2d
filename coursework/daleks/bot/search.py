"""Looking ahead, by best-first search, as far as the next teleport or the end of the level.

Between teleports nothing is left to chance, so moves can be tried in advance: keep the routes that
Hex survives in a priority queue, extend the most promising, and remember the best ending of any.
"""

from __future__ import annotations

import heapq
import math
from typing import NamedTuple

from coursework.daleks.bot.judgement import (
    PERFECT,
    finish_cost,
    moves_at,
    search_order,
    teleport_cost,
)
from coursework.daleks.rules import TELEPORTS, Action, Outcome, Position, take_turn

# The search stops after a number of turns, and not of seconds, so that its results repeat. A turn
# takes about as long as moving its magnets and ten more, so it may try more turns with few magnets.
EFFORT = 170_000
TURN_OVERHEAD = 10


class Route(NamedTuple):
    """Some moves, as a linked list that leads back from the position where they end."""

    position: Position
    moves: int = 0
    last_move: Action | None = None
    previous: Route | None = None


class Plan(NamedTuple):
    """A route and what to do at the end of it, which is None if it clears the level by itself."""

    route: Route
    ending: Action | None
    cost: float


class Search:
    """One search from one position. `wanted` is how many safe teleports there are to win back."""

    def __init__(self, start: Position, wanted: int) -> None:
        self._wanted = wanted
        self._turns_left = EFFORT // (start.daleks_left + TURN_OVERHEAD)
        self._seen = {start}
        self._queue = [(0, 0, Route(start))]

    def best_plan(self) -> Plan:
        best = Plan(self._queue[0][-1], Action.TELEPORT, math.inf)
        while self._queue and self._turns_left > 0 and best.cost != PERFECT:
            *_, route = heapq.heappop(self._queue)
            if finish_cost(route.position, self._wanted) >= best.cost:
                continue  # too few magnets are left for a refill that would beat the best plan
            plan = self._end(route)
            if plan.cost < best.cost:
                best = plan
            if plan.ending in TELEPORTS:
                self._extend(route)
        return best

    def _end(self, route: Route) -> Plan:
        """The best that Hex can do if the walk ends here."""
        position = route.position
        if position.outcome is Outcome.CLEARED:
            return Plan(route, None, finish_cost(position, self._wanted))
        # After a wait, the same last stand was tried a turn ago, and failed.
        if self._wanted and route.last_move is not Action.WAIT and self._survives_stand(position):
            return Plan(route, Action.LAST_STAND, finish_cost(position, self._wanted))
        teleport = Action.SAFE_TELEPORT if position.safe_teleports else Action.TELEPORT
        return Plan(route, teleport, teleport_cost(position, self._wanted))

    def _survives_stand(self, position: Position) -> bool:
        while position.outcome is Outcome.PLAYING:
            position = take_turn(position, position.doctor)
            self._turns_left -= 1
        return position.outcome is Outcome.CLEARED

    def _extend(self, route: Route) -> None:
        for move, square in moves_at(route.position.doctor).items():
            after = take_turn(route.position, square)
            self._turns_left -= 1
            if not after.is_captured and after not in self._seen:
                self._seen.add(after)
                longer = Route(after, route.moves + 1, move, route)
                order = search_order(after, longer.moves, self._wanted)
                # The count settles ties, in favour of the route that was found first.
                heapq.heappush(self._queue, (order, len(self._seen), longer))
