"""Find a route: choosing the target, and replaying the search that reaches it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.geometry import Coordinate
from coursework.core.jobs import Job, portion
from coursework.core.text import count_of
from coursework.robot.script_edits import with_commands
from coursework.robot.solver import Search, find_route
from coursework.robot.world import parse_square
from coursework.ui.actions import Action
from coursework.ui.timers import Timer

if TYPE_CHECKING:
    from coursework.robot.view.window import RobotWindow

QUESTION = "Find a route to which square? Click one, or type its row and column."
REPLAY_FRAMES = 80  # at most, however large the search
REPLAY_PAUSE = 50  # milliseconds


class RouteFinder:
    def __init__(self, window: RobotWindow) -> None:
        self._window = window
        self._work = window.work
        self._clock = Timer(window)
        self.action = Action("Find a route…", self._ask, "Mod+r")

    @property
    def wants_a_square(self) -> bool:
        return self._window.is_prompting(QUESTION)

    @property
    def is_replaying(self) -> bool:
        return self._clock.is_running

    def go_to(self, target: Coordinate) -> None:
        self._window.player.pause()
        self._window.progress.run("Searching", self._search(target), partial(self._replay, 0))
        self._window.prompt.disappear()

    def stop_replay(self) -> None:
        self._clock.cancel()
        if self._work.moment.search is not None:
            self._work.moment = self._work.moment.at(self._work.moment.cursor)

    def _ask(self) -> None:
        suggestion = "{}, {}".format(*self._work.draft.world.bottom_right)
        self._window.prompt.ask(QUESTION, suggestion, lambda text: self.go_to(parse_square(text)))

    def _search(self, target: Coordinate) -> Job[Search]:
        """The commands change at once. The replay that follows is only for show."""
        search = yield from portion(find_route(self._work.draft.world, target), 0, 0.9)
        if search.route is not None:
            text = with_commands(self._work.draft.script, search.route)
            yield from portion(self._work.change_commands(text, 0), 0.9, 1)
        return search

    def _replay(self, explored: int, search: Search) -> None:
        explored = min(explored, search.steps)
        self._work.moment = self._work.moment._replace(search=search, explored=explored)
        if explored < search.steps:
            further = explored + search.steps // REPLAY_FRAMES + 1
            self._clock.start(REPLAY_PAUSE, partial(self._replay, further, search))
        elif search.route is None:
            self._window.tell(f"There is no route to {search.target}.", "warning")
        else:
            moves = count_of(len(search.route), "move")
            self._window.tell(f"A shortest route to {search.target} takes {moves}.", "success")
        self._window.show()
