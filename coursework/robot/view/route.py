"""Find a route: choosing the target, and replaying the search that reaches it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.core.geometry import Coordinate
from coursework.core.jobs import Job, scale_progress
from coursework.robot.editing.solver import Search, find_route
from coursework.robot.reading.board import parse_square
from coursework.ui.shell.actions import UserAction

if TYPE_CHECKING:
    from coursework.robot.view.window import RobotWindow

QUESTION = "Find a route to which square? Click one, or type its row and column."


class RouteFinder:
    def __init__(self, window: RobotWindow) -> None:
        self._window = window
        self._work = window.work
        self.action = UserAction("Find a route…", self._ask, "Mod+r")

    @property
    def wants_a_square(self) -> bool:
        return self._window.is_prompting() and self._window.prompt.question.text == QUESTION

    def go_to(self, target: Coordinate) -> None:
        self._window.player.pause()
        self._window.progress.run("Searching", self._search(target), self._replay)
        self._window.close_prompt()

    def _ask(self) -> None:
        suggestion = "{}, {}".format(*self._work.draft.world.bottom_right)
        self._window.prompt.ask(QUESTION, suggestion, lambda text: self.go_to(parse_square(text)))

    def _search(self, target: Coordinate) -> Job[Search]:
        """The commands change at once. The replay that follows is only for show."""
        search = yield from scale_progress(find_route(self._work.draft.world, target), 0, 0.9)
        if search.route is not None:
            text = self._work.draft.script.with_commands(search.route)
            yield from scale_progress(self._work.change_commands(text, 0), 0.9, 1)
        return search

    def _replay(self, search: Search) -> None:
        self._work.moment = self._work.moment._replace(search=search, explored=0)
        if self._work.moment.is_searching:
            self._window.player.wait_for_tick()
