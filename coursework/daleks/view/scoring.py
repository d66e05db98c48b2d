"""Putting a finished game on the score list, under its player's name.

The code for the list is imported only when it is needed, so that the window opens quickly.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.daleks.game import Game
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.dialogs import confirm

if TYPE_CHECKING:
    from coursework.daleks.view.window import DaleksWindow


class Scoring:
    def __init__(self, window: DaleksWindow) -> None:
        self._window = window
        self._nameless: list[Game] = []  # games that have earned a place
        self._last_name = ""
        self.items = [
            UserAction("High scores", self._show_list, "F4", passive=True),
            UserAction("Add my score…", self._ask_name, when=lambda: bool(self._nameless)),
        ]

    def offer_place(self, game: Game) -> None:
        from coursework.daleks import scores

        try:
            entries = scores.read_scores()
        except InputError:  # the player hears about it when there is a name to add
            entries = []
        if scores.earns_place(game, entries):
            self._nameless.append(game)
            self._ask_name()

    def may_discard(self) -> bool:
        detail = "It has earned a place on the list, but has no name yet."
        return not self._nameless or confirm(self._window, "Lose your score?", detail, "Close")

    def _ask_name(self) -> None:
        game = self._nameless[-1]
        question = f"{game.score:,} points earns a place among the ten best. What is your name?"
        self._window.prompt.ask(question, self._last_name, partial(self._add, game))

    def _add(self, game: Game, name: str) -> None:
        from coursework.daleks import scores

        self._last_name = scores.checked_name(name)
        try:
            scores.read_scores()
        except InputError as error:
            detail = f"{error}\nThe old file will be kept under another name."
            if not confirm(self._window, "Start a new score list?", detail, "Start afresh"):
                raise
            scores.set_aside()
        place = scores.add_score(self._last_name, game)
        self._nameless.remove(game)
        if place is None:
            news = "The list already has a better score for you in this game, or ten better."
            self._window.tell(news)
        self._show_list(place)

    def _show_list(self, new_place: int | None = None) -> None:
        from coursework.daleks.view.high_scores import ScoresPage

        ScoresPage.open(self._window).list_scores(new_place)
